/** Finds the numbers that a figure really depends on, by nudging each that it may have read. */
import { isObject, type Json, type Path } from '../../../schemas/base/json-value';
import { fieldAt, resolve } from '../../../schemas/fields/walk';
import { Failure } from '../../base/failure';
import { setValue } from '../../base/json/edit';
import { figureAt } from '../../core/figures/names';
import type { Entry } from '../../core/project/entry';
import type { Kind } from '../../core/project/kind';
import { Project } from '../../core/project/project';
import type { Handle } from '../../core/store/draft';
import { codeAt } from '../../core/store/link';
import type { Problem } from '../../core/problems/problem';
import { draftsAndLinks, type Snapshot } from '../../core/workspace/snapshot';
import { figureAddressOf, type Subject } from '../expectations/subject';
import { readingOf } from '../expectations/trial';
import type { Variable } from './tune';

export interface Suggestions {
  variables: (Variable & { value: number })[];
  /** Whether there were more numbers than it tried. */
  isCut: boolean;
}

const MOST_NUDGED = 400;

/** A reader asks for the problems of each record that it reads, so this hears of them all. */
class ListeningProject extends Project {
  readonly asked = new Set<Handle>();

  override problemsOf(handle: Handle): readonly Problem[] {
    this.asked.add(handle);
    return super.problemsOf(handle);
  }
}

function numbersIn(value: Json | undefined, path: Path = []): [Path, number][] {
  if (typeof value === 'number') return [[path, value]];
  if (Array.isArray(value)) return value.flatMap((item, at) => numbersIn(item, [...path, at]));
  return isObject(value)
    ? Object.entries(value).flatMap(([key, item]) => numbersIn(item, [...path, key]))
    : [];
}

/** The figure's own record, those that its explanation names, those that were read, and those that all these refer to. */
function recordsBehind(project: ListeningProject, subject: Subject): Entry[] {
  const { catalog } = project;
  const [address, reading] = [figureAddressOf(project, subject), readingOf(project, subject)];
  const own = catalog.find(address.kind, address.id);
  if (reading.type === 'unknown' || !own)
    throw new Failure(`The figure cannot be computed. ${reading.type === 'unknown' ? reading.reason : ''}`);
  const rows = (reading.type === 'value' && reading.figure?.rows) || [];
  const inputs = figureAt(own.kind, address)?.definition.inputs?.(catalog, own) ?? [];
  const named = [...rows, ...inputs].map(({ source }) => source && catalog.find(source.kind, source.id));
  const read = [own, ...named, ...Array.from(project.asked, (handle) => catalog.get(handle))];
  const referred = read.flatMap(
    (entry) => entry?.references.map(({ of, name }) => catalog.find(of, name)) ?? [],
  );
  return [...new Set([...read, ...referred])].filter((entry) => entry !== undefined);
}

/** Half to double, within the field's own limits. A growth factor has its growth halved and doubled. */
function rangeFor({ kind, value: record }: Entry, path: Path, value: number): [number, number] | undefined {
  const declared = fieldAt(kind.field, record, path);
  const field = declared && resolve(declared, value);
  const isId = path.length === 1 && path[0] === (kind.idField ?? 'id');
  if (isId || field?.type === 'reference' || field?.type === 'choice') return undefined;
  const { min = -Infinity, max = Infinity, unit = '' } = field?.type === 'number' ? field : {};
  const rest = unit === '×' && value > 1 ? 1 : 0;
  const ends =
    value === 0 ? [0, 10] : [0.5, 2].map((factor) => Number((rest + (value - rest) * factor).toPrecision(6)));
  const isWhole = Number.isInteger(value) && unit !== 'chance' && unit !== '×';
  const low = Math.max(min, Math.min(...ends));
  const high = Math.min(max, unit === 'chance' ? 1 : Infinity, Math.max(...ends));
  return isWhole ? [Math.ceil(low), Math.floor(high)] : [low, high];
}

export function suggestVariables(kinds: readonly Kind[], snapshot: Snapshot, subject: Subject): Suggestions {
  const { drafts, links } = draftsAndLinks(snapshot);
  const project = new ListeningProject(kinds, drafts, 'edit', links);
  const numbers = recordsBehind(project, subject).flatMap((entry) =>
    numbersIn(entry.value).flatMap(([path, value]) => {
      const range = codeAt(entry.link, path) ? undefined : rangeFor(entry, path, value);
      return range ? { entry, path, value, range } : [];
    }),
  );
  /** A quick figure's value, or all that a slow one is worked out from. */
  const outcome = (): string | undefined => {
    const reading = readingOf(project, subject);
    if (reading.type === 'unknown') return undefined;
    return JSON.stringify(reading.type === 'value' ? reading.value : reading.input);
  };
  const before = outcome();
  const variables = numbers.slice(0, MOST_NUDGED).flatMap(({ entry, path, value, range }) => {
    const { handle, draft, kind, id } = entry;
    const matters = range.some((end) => {
      project.update(new Map([[handle, { ...draft, text: setValue(draft.text, path, end) }]]));
      return (outcome() ?? before) !== before;
    });
    project.update(new Map([[handle, draft]]));
    return matters ? { kind: kind.name, id, path, value, low: range[0], high: range[1] } : [];
  });
  return { variables, isCut: numbers.length > MOST_NUDGED };
}
