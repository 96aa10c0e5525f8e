/** Finds values for some of a project's numbers that bring figures into their ranges. */
import type { Highs } from 'highs';
import { formatPath, samePath, sameJson, valueAt, type Path } from '../../../schemas/base/json-value';
import { fieldAt, resolve } from '../../../schemas/fields/walk';
import { Failure } from '../../base/failure';
import { quoted } from '../../base/wording';
import { setFieldAt } from '../../core/editing/set-field';
import { answer, type Measurement } from '../../core/figures/measure';
import type { Entry } from '../../core/project/entry';
import type { Project } from '../../core/project/project';
import type { Transaction } from '../../core/store/transaction';
import type { Workspace } from '../../core/workspace/workspace';
import type { Subject } from '../expectations/subject';
import { expectationsIn, passes, questionKey, readingOf, trialOf, type Trial } from '../expectations/trial';
import { MOST_DIALS, search } from './search';
import type { Dial, Point } from './space';

export interface NumberPlace {
  kind: string;
  id: string;
  path: Path;
}

export interface Variable extends NumberPlace {
  low: number;
  high: number;
}

export interface TunedChange extends NumberPlace {
  before: number;
  after: number;
}

export interface TuningRequest {
  variables: readonly Variable[];
  /** The ids of the expectations that have to pass. Those that pass already are kept passing too. */
  expect: readonly string[];
  /** A range for a figure. It stands in for any expectation of the same figure. */
  goal?: { subject: Subject; min?: number; max?: number };
  /** Lets other expectations fail. `unmet` then names those that do. */
  mayBreak?: boolean;
  seconds: number;
}

export interface Tuning {
  met: boolean;
  /** Where the goals are not met, this is the nearest try. */
  changes: TunedChange[];
  /** The ids of the expectations that fail with those changes, of the ones that have to pass. */
  unmet: string[];
  /** What the request's own goal comes to. */
  reached?: Measurement;
  ranOutOfTime: boolean;
}

export const TUNING_SECONDS = 60;

type Aim = Pick<Trial, 'min' | 'max' | 'reading'>;

function entryAt({ catalog }: Project, { kind, id }: NumberPlace): Entry {
  const entry = catalog.find(kind, id);
  if (!entry) throw new Failure(`There is no ${quoted(`${kind}/${id}`)}.`, 'call');
  return entry;
}

function dialFor(project: Project, variable: Variable): Dial {
  const { kind, value } = entryAt(project, variable);
  const [start, name] = [
    valueAt(value, variable.path),
    quoted(`${variable.id}:${formatPath(variable.path)}`),
  ];
  if (typeof start !== 'number') throw new Failure(`${name} holds no number, so it cannot be tuned.`, 'call');
  const declared = fieldAt(kind.field, value, variable.path);
  const field = declared && resolve(declared, start);
  const isWhole =
    (field?.type === 'number' && field.integer === true) ||
    [start, variable.low, variable.high].every(Number.isInteger);
  const [low, high] = isWhole
    ? [Math.ceil(variable.low), Math.floor(variable.high)]
    : [variable.low, variable.high];
  if (!(low <= high) || !Number.isFinite(high - low))
    throw new Failure(`${name} can take no value from ${variable.low} to ${variable.high}.`, 'call');
  return { start, low, high, isWhole };
}

/** Throws, and so changes nothing, if a number is no longer what it was tuned from. */
export function applyChanges(
  transaction: Transaction,
  project: Project,
  changes: readonly TunedChange[],
): void {
  for (const change of changes) {
    const entry = entryAt(project, change);
    if (valueAt(entry.value, change.path) !== change.before)
      throw new Failure(`${entry.title} has changed meanwhile. Tune it again.`);
    setFieldAt(transaction, entry, change.path, change.after);
  }
}

/** How far a figure is below or above its range, on a scale that a figure's size does not swamp. */
function gapOf(aim: Aim, measure: Measurement): number {
  if (passes(aim, measure)) return 0;
  if (measure.type === 'unknown') return NaN;
  const value = measure.value ?? Number.MAX_SAFE_INTEGER;
  const bound = (value < (aim.min ?? -Infinity) ? aim.min : aim.max) ?? 0;
  return Math.asinh((value - bound) / (Math.abs(bound) || 1));
}

/** Measures as `lorewright test` does, and puts no question to the solver twice. */
function measurer({ kinds }: Project, highs: Highs, seconds: number): (aim: Aim) => Measurement {
  const solved = new Map<string, unknown>();
  return ({ reading }) =>
    reading.type === 'question' ? answer(kinds, reading, highs, seconds, solved) : reading;
}

function checkVariables(variables: readonly Variable[]): void {
  if (variables.length < 1 || variables.length > MOST_DIALS)
    throw new Failure(`Tuning takes 1 to ${MOST_DIALS} numbers, not ${variables.length}.`, 'call');
  const twice = variables.find((one, at) =>
    variables
      .slice(0, at)
      .some(({ kind, id, path }) => kind === one.kind && id === one.id && samePath(path, one.path)),
  );
  if (twice) throw new Failure(`${quoted(`${twice.id}:${formatPath(twice.path)}`)} is named twice.`, 'call');
}

/** Edits `scratch` as it goes, and leaves it at the answer. Give it a copy that is never saved. */
export function tune(
  scratch: Workspace,
  { variables, expect, goal, mayBreak, seconds }: TuningRequest,
  highs: Highs,
  onProgress: (tries: number) => void = () => {},
): Tuning {
  const { project } = scratch;
  checkVariables(variables);
  const dials = variables.map((variable) => dialFor(project, variable));
  const measure = measurer(project, highs, seconds);
  const aimOf = (handle: string): Aim => trialOf(project, project.catalog.get(handle) as Entry);
  const others = expectationsIn(project).filter(
    ({ value }) => !goal || !sameJson(value?.subject, goal.subject),
  );
  const wanted = others.filter(({ id }) => expect.includes(id));
  const atStart = new Map(others.map(({ handle }) => [handle, aimOf(handle)]));
  const guards = others.filter((entry) => !wanted.includes(entry));
  const ownAim = (): Aim | undefined => goal && { ...goal, reading: readingOf(project, goal.subject) };
  const countErrors = (): number => project.problems.filter(({ severity }) => severity === 'error').length;
  const errorsAtStart = countErrors();

  let held: Point = dials.map(({ start }) => start);
  const changesTo = (from: Point, to: Point): TunedChange[] =>
    variables.flatMap(({ kind, id, path }, at) =>
      from[at] === to[at] ? [] : { kind, id, path, before: from[at] ?? 0, after: to[at] ?? 0 },
    );
  const moveTo = (point: Point): void => {
    scratch.transact('Tune', (transaction) => applyChanges(transaction, project, changesTo(held, point)));
    held = point;
  };
  /** An expectation that the changes do not reach, or that failed from the start, is in nobody's way. */
  const guardGap = ({ handle }: Entry, isWorthSolving: boolean): number => {
    const [before, now] = [atStart.get(handle) as Aim, aimOf(handle)];
    const key = questionKey(now.reading);
    if (key !== '' && (!isWorthSolving || key === questionKey(before.reading))) return 0;
    return passes(before, measure(before)) ? gapOf(now, measure(now)) : 0;
  };
  let tries = 0;
  const judge = (point: Point): number[] => {
    moveTo(point);
    onProgress(++tries);
    const aims = [ownAim() ?? [], wanted.map(({ handle }) => aimOf(handle))].flat();
    const gaps = [...aims.map((aim) => gapOf(aim, measure(aim))), countErrors() > errorsAtStart ? NaN : 0];
    const isWorthSolving = gaps.every((gap) => gap === 0);
    return mayBreak ? gaps : [...gaps, ...guards.map((entry) => guardGap(entry, isWorthSolving))];
  };

  const [start, deadline] = [held, performance.now() + seconds * 1000];
  let ranOutOfTime = false;
  const found = search(dials, judge, () => (ranOutOfTime = performance.now() > deadline));
  const met = judge(found).every((gap) => gap === 0);
  const unmet = [
    ...wanted.filter(({ handle }) => !passes(aimOf(handle), measure(aimOf(handle)))),
    ...guards.filter((entry) => guardGap(entry, true) !== 0),
  ].map(({ id }) => id);
  const own = ownAim();
  return { met, changes: changesTo(start, found), unmet, reached: own && measure(own), ranOutOfTime };
}
