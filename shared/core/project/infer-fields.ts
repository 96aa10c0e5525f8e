import { GROUP_DEPTH, type DeclaredType } from '../../../schemas/settings/declarations';
import { groupInside } from '../../../schemas/fields/extend';
import { describe } from '../../../schemas/fields/describe';
import { walk } from '../../../schemas/fields/walk';
import { isObject, samePath, type Json, type JsonObject } from '../../../schemas/base/json-value';
import type { Kind } from './kind';
import { keyFault } from './own-fields';
import type { Project } from './project';
import { recordKinds } from './settings';

export type Typing = JsonObject & { type: DeclaredType };

export interface UnknownField {
  /** Such as `effects.chance`. */
  name: string;
  records: number;
  /** Absent where the values are of mixed types, which no declaration would allow. */
  declaration: Typing | undefined;
  /** Whether the checks take it for a misspelling of a known field. */
  looksMisspelt: boolean;
}

const LONG_TEXT = 80;
const MOST_OPTIONS = 8;
/** A set of words counts as closed only once each has been seen this often, on average. */
const USES_AN_OPTION = 4;
/** An object with more keys than this is a table of the game's, and not a group of fields. */
const MOST_KEYS = 40;

function textTyping(project: Project, key: string, texts: string[]): Typing {
  const distinct = [...new Set(texts)];
  if (distinct.some((text) => text.length > LONG_TEXT || text.includes('\n'))) return { type: 'longText' };
  const targets = recordKinds(project.settings.registry).filter(({ name }) =>
    distinct.every((id) => project.catalog.find(name, id)),
  );
  const [target] = targets;
  if (target && targets.length === 1 && (distinct.length > 1 || /(Id|_id)s?$/.test(key)))
    return { type: 'reference', kind: target.name };
  const isClosed =
    distinct.length > 1 &&
    distinct.length <= Math.min(MOST_OPTIONS, texts.length / USES_AN_OPTION) &&
    distinct.every((text) => /^[\p{L}\d_-]{1,24}$/u.test(text));
  return isClosed ? { type: 'choice', options: distinct } : { type: 'text' };
}

function groupTyping(project: Project, objects: JsonObject[], depth: number): Typing | undefined {
  const keys = [...new Set(objects.flatMap((object) => Object.keys(object)))];
  if (depth === 0 || keys.length > MOST_KEYS) return undefined;
  const fields = keys.flatMap((key) => {
    const values = objects.flatMap((object) => (Object.hasOwn(object, key) ? [object[key] ?? null] : []));
    const typing = keyFault(key) ? undefined : typingOf(project, key, values, depth - 1);
    return typing ? [{ key, ...typing }] : [];
  });
  return { type: 'group', fields };
}

/** The narrowest declaration that allows every one of the values. */
function typingOf(project: Project, key: string, values: Json[], depth: number): Typing | undefined {
  if (values.length === 0) return { type: 'text' };
  if (values.every((value) => typeof value === 'string')) return textTyping(project, key, values);
  if (values.every((value) => typeof value === 'number')) return { type: 'number' };
  if (values.every((value) => typeof value === 'boolean')) return { type: 'boolean' };
  if (values.every(isObject)) return groupTyping(project, values, depth);
  if (!values.every((value) => Array.isArray(value))) return undefined;
  const item = typingOf(project, key, values.flat(), depth);
  return item && item.type !== 'list' ? { type: 'list', item } : undefined;
}

/** The fields that a kind's records hold and its descriptors lack, where a declaration could go. */
export function unknownFieldsOf(project: Project, kind: Kind): UnknownField[] {
  const found = new Map<
    string,
    { keys: string[]; values: Json[]; holders: Set<string>; misspelt: boolean }
  >();
  for (const { handle, value: record, findings } of project.catalog.all(kind.name)) {
    walk(kind.field, record ?? null, {
      known: () => undefined,
      unknown(_parent, value, path) {
        const keys = path.filter((step) => typeof step === 'string');
        const place = JSON.stringify(keys);
        const field = found.get(place) ?? { keys, values: [], holders: new Set(), misspelt: false };
        found.set(place, field);
        field.values.push(value);
        field.holders.add(handle);
        field.misspelt ||= findings.some(
          (each) => each.code === 'misspelt-field' && samePath(each.path, path),
        );
      },
    });
  }
  return [...found.values()].flatMap(({ keys, values, holders, misspelt }): UnknownField[] => {
    const [inside, key = ''] = [keys.slice(0, -1), keys.at(-1)];
    const isExported = Object.hasOwn(groupInside(describe(kind.exportSchema), inside)?.fields ?? {}, key);
    const hasHome =
      groupInside(kind.field, inside) && !inside.some((step) => step.includes('.') || !step.trim());
    if (!hasHome || isExported || keyFault(key)) return [];
    const typing = typingOf(project, key, values, GROUP_DEPTH);
    const declaration = typing && { key, ...typing, ...(inside.length > 0 && { inside: inside.join('.') }) };
    return [{ name: keys.join('.'), records: holders.size, declaration, looksMisspelt: misspelt }];
  });
}
