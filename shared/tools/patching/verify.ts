/** L7: compares what the patched texts give with what the batch was foretold to give. */
import { formatPath, type Path } from '../../../schemas/base/json-value';
import { quoted } from '../../base/wording';
import type { ModuleValues } from '../modules/read-module';
import {
  isContainer,
  SourceList,
  SourceObject,
  Unreadable,
  type Container,
  type Origin,
  type SourceValue,
} from '../sources/source-value';
import { Refusal } from './edits';
import type { Game, Reading } from './game';
import { codeAt } from './places';
import type { Plan } from './plan';
import { childAt, entriesOf, holds } from './readable';

/** A module's exports and constants as one object. */
export function allValues(values: ModuleValues | Unreadable, file: string): SourceValue {
  if (values instanceof Unreadable) return values;
  const all = new SourceObject({ file, line: 1 });
  for (const [name, value] of [...values.others, ...values.offered]) all.fields.set(name, value);
  return all;
}

const repeatsIn = (value: Container): number => (value instanceof SourceObject ? value.repeats.length : 0);

function isAlike(a: SourceValue, b: SourceValue): boolean {
  if (a instanceof Unreadable)
    return b instanceof Unreadable && a.nature === b.nature && a.reason === b.reason;
  if (!isContainer(a) || !isContainer(b)) return a === b || Object.is(a, b);
  if (a instanceof SourceList)
    return b instanceof SourceList && a.items.length === b.items.length && a.gaps.size === b.gaps.size;
  return b instanceof SourceObject && a.gaps.size === b.gaps.size && repeatsIn(b) <= repeatsIn(a);
}

interface Pair {
  expected: SourceValue;
  actual: SourceValue;
  at: Origin;
  key?: string | number;
  above?: Pair;
}

const pathOf = ({ above, key }: Pair): Path => (above && key !== undefined ? [...pathOf(above), key] : []);

/** It keeps its own list of work, since constants can be nested very deeply, or hold themselves. */
function compare(waiting: Pair[]): void {
  const seen = new Map<Container, Set<Container>>();
  for (let pair = waiting.pop(); pair; pair = waiting.pop()) {
    const { expected, actual, at } = pair;
    if (!isAlike(expected, actual)) {
      const why = actual instanceof Unreadable ? ` ${actual.reason}` : '';
      throw new Refusal(
        `After this change ${quoted(formatPath(pathOf(pair)) || at.file)} would not be what was intended.${why}`,
        at,
      );
    }
    if (!isContainer(expected) || !isContainer(actual) || seen.get(expected)?.has(actual)) continue;
    seen.set(expected, (seen.get(expected) ?? new Set<Container>()).add(actual));
    const visit = (key: string | number, mine: SourceValue, theirs: SourceValue): void => {
      if (mine !== theirs)
        waiting.push({ expected: mine, actual: theirs, at: expected.at, key, above: pair });
    };
    for (const [key, child] of entriesOf(expected)) visit(key, child, childAt(actual, key));
    if (expected instanceof SourceObject && actual instanceof SourceObject)
      for (const [key, child] of actual.fields) if (!expected.fields.has(key)) visit(key, undefined, child);
  }
}

/** Refuses a batch that takes away something that other data looks up, whatever text would be written. */
export function refuseBrokenUses({ game, trace }: Plan): void {
  for (const [node, scope] of trace.missing)
    if (!game.trace.missing.has(node))
      throw new Refusal(
        `${quoted(codeAt({ node, scope }))} uses what this change takes away.`,
        scope.at(node),
      );
}

export function verify(plan: Plan, expected: Reading, actual: Game): void {
  for (const [path, values] of actual.values)
    if (values instanceof Unreadable && !(expected.values.get(path) instanceof Unreadable))
      throw new Refusal(`The changed file could not be read again. ${values.reason}`, values.at);
  for (const [path, json] of plan.newRecords) {
    const [values, file] = [actual.values.get(path), actual.files.get(path)?.name ?? path];
    if (
      !values ||
      values instanceof Unreadable ||
      ![...values.offered.values()].some((value) => holds(value, json))
    )
      throw new Refusal('The new file would not hold the record.', { file, line: 1 });
  }
  compare(
    [...expected.values].flatMap(([path, values]): Pair[] => {
      const [found, file] = [actual.values.get(path), plan.game.files.get(path)?.name ?? path];
      if (plan.files.has(path)) return [];
      return [
        { expected: allValues(values, file), actual: found && allValues(found, file), at: { file, line: 1 } },
      ];
    }),
  );
}
