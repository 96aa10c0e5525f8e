/** Finds values for some of a project's numbers that bring figures into their ranges. */
import type { Highs } from 'highs';
import {
  formatPath,
  samePath,
  sameJson,
  valueAt,
  type Json,
  type Path,
} from '../../../schemas/base/json-value';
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
  /** Where the goals are not met: the fewest other expectations that a try which did meet them broke. */
  inTheWay: string[];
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

/** A field that is left out is tuned from its default. */
function numberAt({ kind, value }: Entry, path: Path): Json | undefined {
  return valueAt(value, path) ?? fieldAt(kind.field, value, path)?.fallback;
}

function dialFor(project: Project, variable: Variable): Dial {
  const entry = entryAt(project, variable);
  const { kind, value } = entry;
  const [start, name] = [
    numberAt(entry, variable.path),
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
    if (numberAt(entry, change.path) !== change.before)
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
  const solved = new Map<string, unknown>();
  /** Measures as `lorewright test` does, and puts no question to the solver twice. */
  const measure = ({ reading }: Aim): Measurement =>
    reading.type === 'question' ? answer(project.kinds, reading, highs, seconds, solved) : reading;
  const isMet = (aim: Aim): boolean => passes(aim, measure(aim));
  const aimOf = ({ handle }: Entry): Aim => trialOf(project, project.catalog.get(handle) as Entry);
  const others = expectationsIn(project).filter(
    ({ value }) => !goal || !sameJson(value?.subject, goal.subject),
  );
  const atStart = new Map(others.map((entry) => [entry, aimOf(entry)]));
  const passedAtStart = (entry: Entry): boolean => isMet(atStart.get(entry) as Aim);
  const isWanted = ({ id }: Entry): boolean => expect.includes(id);
  const isSlow = (entry: Entry): boolean => atStart.get(entry)?.reading.type === 'question';
  const ownAims = (): Aim[] => (goal ? [{ ...goal, reading: readingOf(project, goal.subject) }] : []);
  const countErrors = (): number => project.problems.filter(({ severity }) => severity === 'error').length;
  const errorsAtStart = countErrors();

  let changes: TunedChange[] = [];
  /** Each try is one step from the start, as applying it would be, since an edit may be carried to other records. */
  const moveTo = (point: Point): void => {
    if (changes.length > 0) scratch.undo();
    changes = variables.flatMap(({ kind, id, path }, at) => {
      const [before, after] = [dials[at]?.start ?? 0, point[at] ?? 0];
      return before === after ? [] : { kind, id, path, before, after };
    });
    scratch.transact('Tune', (transaction) => applyChanges(transaction, project, changes));
  };
  /** An expectation that the changes do not reach, or that failed from the start, is in nobody's way. */
  const isUnmet = (entry: Entry): boolean => {
    const key = questionKey(aimOf(entry).reading);
    if (isWanted(entry)) return !isMet(aimOf(entry));
    if (key !== '' && key === questionKey((atStart.get(entry) as Aim).reading)) return false;
    return passedAtStart(entry) && !isMet(aimOf(entry));
  };
  const runOf = (entry: Entry): string => {
    const reading = atStart.get(entry)?.reading;
    return reading?.type === 'question' ? JSON.stringify(reading.input) : '';
  };
  const counts = (entry: Entry): boolean => isWanted(entry) || (!mayBreak && passedAtStart(entry));
  // A slow expectation is left out of the search until it fails an answer that the others accept.
  const watched = others.filter((entry) => !isSlow(entry) && counts(entry));
  const wanted = others.filter(isWanted);
  let tries = 0;
  /** Of the tries that met the goals but broke other expectations, what the mildest one broke. */
  let fewestBroken: Entry[] = [];
  const gapsOf = (aims: Aim[]): number[] => aims.map((aim) => gapOf(aim, measure(aim)));
  const judge = (point: Point): number[] => {
    moveTo(point);
    onProgress(++tries);
    const [ownGaps, gaps] = [gapsOf(ownAims()), gapsOf(watched.map(aimOf))];
    const addsErrors = countErrors() > errorsAtStart;
    const failing = watched.filter((_, at) => gaps[at] !== 0);
    const meetsGoals =
      !addsErrors &&
      ownGaps.every((gap) => gap === 0) &&
      wanted.every((entry) => watched.includes(entry) && !failing.includes(entry));
    if (meetsGoals && (fewestBroken.length === 0 || failing.length < fewestBroken.length))
      fewestBroken = failing;
    return [...ownGaps, ...gaps, addsErrors ? NaN : 0];
  };

  const deadline = performance.now() + seconds * 1000;
  let ranOutOfTime = false;
  const isTimeUp = (): boolean => (ranOutOfTime = performance.now() > deadline);
  for (;;) {
    const effort = {
      isTimeUp,
      isSlow: watched.some(isSlow) || ownAims().some(({ reading }) => reading.type === 'question'),
    };
    const isFound = judge(search(dials, judge, effort)).every((gap) => gap === 0);
    const unmet = others.filter(isUnmet);
    const broken = unmet.filter((entry) => counts(entry) && !watched.includes(entry));
    if (isFound && broken.length > 0 && !broken.some(isWanted)) fewestBroken = broken;
    // One run of fights gives a win rate and a length, so watching the second costs nothing.
    const runs = new Set(broken.map(runOf));
    watched.push(
      ...others.filter((entry) => !watched.includes(entry) && runs.has(runOf(entry)) && counts(entry)),
    );
    if (isFound && broken.length > 0 && !isTimeUp()) continue;
    const [reached] = ownAims().map(measure);
    const met = isFound && broken.length === 0;
    const inTheWay = met ? [] : fewestBroken.map(({ id }) => id);
    return { met, changes, unmet: unmet.map(({ id }) => id), inTheWay, reached, ranOutOfTime };
  }
}
