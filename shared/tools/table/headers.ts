import type { Field } from '../../../schemas/fields/descriptor';
import { samePath, type Path } from '../../../schemas/base/json-value';
import { parseJson } from '../../base/json/parse';
import { memoizeWeak } from '../../base/memoize-weak';
import { folded } from '../../base/wording';
import { fieldUnder, listIn, namedFields, unknownField } from './nesting';

const SEPARATOR = ' › ';
/** Past this, a number after a list's name is not taken for a position. */
const MOST_POSITIONS = 1000;

type KeysByName = Record<'exact' | 'loose', ReadonlyMap<string, string>>;

/** An exact label goes before an exact key, and a loose key before a loose label. Of equals, the first field wins. */
const keysByName = memoizeWeak((parent: Field): KeysByName => {
  const fields = [...namedFields(parent)].toReversed();
  const keys = fields.map(([key]) => [key, key] as const);
  const labels = fields.map(([key, { label }]) => [label, key] as const);
  const loose = new Map([...labels, ...keys].map(([name, key]) => [folded(name), key]));
  return { exact: new Map([...keys, ...labels]), loose };
});

function keyNamed(parent: Field, name: string): string | undefined {
  const quoted = name.startsWith('"') ? parseJson(name).value : undefined;
  if (typeof quoted === 'string') return quoted;
  const { exact, loose } = keysByName(parent);
  return exact.get(name) ?? loose.get(folded(name));
}

/** "Loot table 2" counts from 1, as people do, and `lootTable[1]` from 0, as code does. */
function stepsNamed(parent: Field, name: string): Path {
  const key = keyNamed(parent, name);
  if (key !== undefined) return [key];
  // The lookbehind keeps a long run of digits from being tried again at each of them.
  const ending = /\[(\d+)\]$|(?<!\d)(\d+)$/.exec(name);
  const [, index, number] = ending ?? [];
  const stem = name.slice(0, ending?.index ?? 0);
  const list = stem === '' ? undefined : keyNamed(parent, stem.trim());
  const field = list === undefined ? undefined : fieldUnder(parent, list);
  const at = index === undefined ? Number(number) - 1 : Number(index);
  return list !== undefined && field && listIn(field) && at >= 0 && at < MOST_POSITIONS ? [list, at] : [name];
}

function namesIn(root: Field, header: string): string[] {
  const names = (header.match(/(?:"(?:[^"\\]|\\.)*"|[^›>])+/g) ?? []).map((name) => name.trim());
  const dotted = header.trim().split('.');
  const [first = ''] = stepsNamed(root, dotted[0] ?? '');
  const isDotted = names.length === 1 && dotted.length > 1 && fieldUnder(root, first) !== undefined;
  return isDotted && keyNamed(root, header.trim()) === undefined ? dotted : names;
}

/** Reads a header by labels or by keys, in any letter case. A name that no field has is an unknown field's key. */
export function pathOfHeader(root: Field, header: string): Path {
  const path: (string | number)[] = [];
  let field = root;
  for (const name of namesIn(root, header).filter((each) => each !== '')) {
    for (const step of stepsNamed(field, name)) {
      path.push(step);
      field = fieldUnder(field, step) ?? unknownField('');
    }
  }
  return path;
}

/** Labels where they lead back to the path, or else keys, in quotes where even those would mislead. */
export function headerOf(root: Field, path: Path): string {
  let header = '';
  let field = root;
  for (const [at, step] of path.entries()) {
    const before = at === 0 ? '' : header + SEPARATOR;
    const candidates =
      typeof step === 'number'
        ? [`${header} ${step + 1}`, `${header}[${step}]`]
        : [namedFields(field).get(step)?.label ?? step, step, JSON.stringify(step)].map(
            (name) => before + name,
          );
    const leadsBack = (each: string): boolean => samePath(pathOfHeader(root, each), path.slice(0, at + 1));
    header = candidates.find(leadsBack) ?? candidates.at(-1) ?? '';
    field = fieldUnder(field, step) ?? unknownField('');
  }
  return header;
}
