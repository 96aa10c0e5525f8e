import { expectations } from '../../../schemas/kinds/expectations';
import { describeAmount, describeRange, placesToTell } from '../../core/figures/amounts';
import {
  measure as measureFigure,
  unknown,
  type Measurement,
  type Question,
} from '../../core/figures/measure';
import { preview, type Preview } from '../../core/project/reader';
import { derived } from '../../core/project/derived';
import type { Entry } from '../../core/project/entry';
import type { Project } from '../../core/project/project';
import { memoizeWeak } from '../../base/memoize-weak';
import { inRange } from '../../base/range';
import { figureAddressOf, describeSubject, type Subject } from './subject';

/** An expectation with its figure or, where that takes the solver, the question to put. */
export interface Trial {
  entry: Entry;
  /** Names the figure. */
  label: string;
  min?: number;
  max?: number;
  reading: Measurement | Question;
}

/** A project's own kind of the same name holds something else. */
export function expectationsIn({ catalog }: Project): Entry[] {
  return catalog.all(expectations.name).filter(({ kind }) => !kind.own);
}

/** Why a preview is no good for a test. Last good values would pass here what the command line fails. */
function faultOf(result: Preview<unknown>): string | undefined {
  const [problem] = result.ok ? result.held : result.problems;
  return problem ? `${problem.file}: ${problem.message}` : result.ok ? undefined : result.reason;
}

export function readingOf(project: Project, subject: Subject): Measurement | Question {
  const result = preview(project, (reader) => measureFigure(reader, figureAddressOf(project, subject)));
  const reason = faultOf(result);
  return result.ok && !reason ? result.value : unknown(reason ?? '');
}

export const trialOf = derived((project, entry: Entry): Trial => {
  const written = preview(project, (reader) => reader.read(entry, expectations, ['subject', 'min', 'max']));
  const fault = faultOf(written);
  if (!written.ok || fault) return { entry, label: entry.title, reading: unknown(fault ?? '') };
  const { subject, min, max } = written.value;
  return { entry, label: describeSubject(project, subject), min, max, reading: readingOf(project, subject) };
});

/** The content of a question. An edit to a name gives a new one with the same content, which is not asked again. */
export const questionKey = memoizeWeak((reading: Measurement | Question) =>
  reading.type === 'question' ? JSON.stringify(reading) : '',
);

/** A figure that cannot be computed fails, and a battle that never comes is above every range. */
export function passes(
  { min = -Infinity, max = Infinity }: Pick<Trial, 'min' | 'max'>,
  measure: Measurement,
): boolean {
  return measure.type === 'value' && inRange(measure.value ?? Infinity, { min, max });
}

/** Such as "Valinar: hp at level 20 is 88,947; expected at most 80,000." */
export function describeOutcome(trial: Trial, measure: Measurement): string {
  if (measure.type === 'unknown') return `The figure cannot be computed. ${measure.reason}`;
  const detail = measure.detail === undefined ? '' : ` ${measure.detail}`;
  const { value } = measure;
  const { min = -Infinity, max = Infinity } = trial;
  const places =
    value === null || passes(trial, measure) ? undefined : placesToTell(value, value < min ? min : max);
  return `${trial.label} is ${describeAmount(value, measure.absent, places)}; expected ${describeRange(trial)}.${detail}`;
}
