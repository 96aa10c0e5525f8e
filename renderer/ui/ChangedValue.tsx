import { diffArrays } from 'diff';
import type { ReactElement } from 'react';
import { isObject, sameJson, type Json, type Path } from '../../schemas/base/json-value';
import type { Field } from '../../schemas/fields/descriptor';
import { targetKinds } from '../../schemas/fields/references';
import { childField, fieldAt, resolve } from '../../schemas/fields/walk';
import type { Entry } from '../../shared/core/project/entry';
import { currentWorkspace } from '../state/app-state';
import { Aside } from './Aside';
import { formatName } from './format';
import { optionInWords } from '../../shared/core/labels/option-words';
import { Marked, WordDifference } from './WordDifference';

/** A value as a person reads it: with labels, and with names in place of ids. */
function inWords(declared: Field | undefined, value: Json | undefined): string {
  const field = declared && resolve(declared, value);
  if (value === undefined || value === null) return '(none)';
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (Array.isArray(value))
    return value.map((item, at) => inWords(field && childField(field, at), item)).join('; ') || '(empty)';
  if (isObject(value)) {
    const parts = Object.entries(value).map(([key, part]) => {
      const child = field && childField(field, key);
      const words = inWords(child, part);
      return `${(field?.type === 'group' && child?.label) || formatName(key)}: ${isObject(part) ? `(${words})` : words}`;
    });
    return parts.join(', ') || '(empty)';
  }
  const text = String(value);
  if (field?.type === 'choice') return optionInWords(text, field.words);
  if (field?.type === 'term') return optionInWords(text);
  const { catalog } = currentWorkspace().project;
  const target =
    field?.type === 'reference'
      ? targetKinds(field)
          .map((kind) => catalog.find(kind, text))
          .find(Boolean)
      : undefined;
  return target?.title ?? (text || '(empty)');
}

interface Props {
  entry: Pick<Entry, 'kind' | 'value'> | undefined;
  path: Path;
  before: Json | undefined;
  after: Json | undefined;
  side: 'before' | 'after';
}

/** One side of a change, without JSON: a text with its changed words marked, and a list item by item. */
export function ChangedValue({ entry, path, before, after, side }: Props): ReactElement {
  const field = entry && fieldAt(entry.kind.field, entry.value, path);
  const [value, other] = side === 'before' ? [before, after] : [after, before];
  if (Array.isArray(value) && value.length > 0) {
    const list = field && resolve(field, value);
    const parts = diffArrays(Array.isArray(other) ? other : [], value, { comparator: sameJson }).filter(
      ({ removed }) => !removed,
    );
    return (
      <ul style={{ margin: 0, paddingLeft: 16, overflowWrap: 'anywhere' }}>
        {parts.flatMap(({ value: items, added }, part) =>
          !added && items.length > 2 ? (
            <li key={part}>
              <Aside>{items.length} unchanged</Aside>
            </li>
          ) : (
            items.map((item, at) => {
              const words = inWords(list && childField(list, 0), item);
              return (
                <li key={`${part} ${at}`}>
                  {added ? <Marked as={side === 'before' ? 'del' : 'ins'}>{words}</Marked> : words}
                </li>
              );
            })
          ),
        )}
      </ul>
    );
  }
  const [was, now] = [inWords(field, before), inWords(field, after)];
  const isProse = typeof before === 'string' && typeof after === 'string' && /\s/.test(before + after);
  // Two values that read alike, such as 1 and "1", are told apart as they are stored.
  if (was === now && !sameJson(before, after)) return <code>{JSON.stringify(value) ?? was}</code>;
  if (isProse || (isObject(before) && isObject(after)))
    return <WordDifference before={was} after={now} side={side} />;
  return (
    <span dir="auto" style={{ overflowWrap: 'anywhere', whiteSpace: 'pre-wrap' }}>
      {side === 'before' ? was : now}
    </span>
  );
}
