import type { Field } from '../../../schemas/fields/descriptor';
import { fieldAt, labelAt, walk } from '../../../schemas/fields/walk';
import { formatPath, getOwn, valueAt, type Json, type Path } from '../../../schemas/base/json-value';
import { memoizeWeak } from '../../base/memoize-weak';
import type { Entry } from './entry';

/** One text that players read, or the place for one. */
export interface PlayerText {
  /** Unique within the open project, and the same after the text is edited. */
  key: string;
  entry: Entry;
  path: Path;
  /** The path as it is written: `hints[1].text`. */
  field: string;
  /** Such as "Description" or "Hint 2 › Text". */
  label: string;
  /** Empty where the field is absent. */
  text: string;
  optional: boolean;
  /** Prose, and not a name. */
  long: boolean;
}

function gather(entry: Entry): PlayerText[] {
  const { value: record, kind, handle } = entry;
  if (!record) return [];
  const texts: PlayerText[] = [];
  const add = (field: Field, value: Json | undefined, path: Path): void => {
    if (field.type !== 'text' || !field.playerFacing) return;
    if (value === undefined ? kind.wantsText?.(record, path) === false : typeof value !== 'string') return;
    const written = formatPath(path);
    texts.push({
      key: `${handle} ${written}`,
      entry,
      path,
      field: written,
      label: labelAt(kind.field, record, path),
      text: typeof value === 'string' ? value : '',
      optional: field.optional === true,
      long: field.long === true,
    });
  };
  walk(kind.field, record, {
    known(field, value, path, isKey) {
      if (field.type === 'group') {
        for (const [key, child] of Object.entries(field.fields))
          add(child, valueAt(value, [key]), [...path, key]);
      } else if (field.type === 'text' && !isKey) {
        // A group lists its own texts, so that an absent one keeps its place among them.
        const parent = fieldAt(kind.field, record, path.slice(0, -1));
        const isListed =
          parent?.type === 'group' && getOwn(parent.fields, String(path.at(-1)))?.type === 'text';
        if (!isListed) add(field, value, path);
      }
    },
  });
  return texts;
}

/** A record's texts, absent ones included. A field that holds something other than text is left out. */
export const textsOf: (entry: Entry) => readonly PlayerText[] = memoizeWeak(gather);

export function isMissing({ text }: Pick<PlayerText, 'text'>): boolean {
  return text.trim() === '';
}
