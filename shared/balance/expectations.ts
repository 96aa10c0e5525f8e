import { expectations } from '../../schemas/kinds/expectations';
import { preview } from '../preview/reader';
import type { Entry } from '../project/entry';
import type { Project } from '../project/project';
import { inRange } from '../validation/checks/range';
import { measurePin, unknown, type Measure } from './measure';
import type { Pin } from './pin';
import { needsSolver, readQuestion, type Question } from './questions';
import { describeRange, describeSubject, describeValue, placesToTell } from './subject';

/** An expectation with its figure or, where that takes the solver, the question to put. */
export interface Trial {
  entry: Entry;
  /** Names the figure. */
  label: string;
  min?: number;
  max?: number;
  reading: Measure | { type: 'question'; question: Question };
}

/** A project's own kind of the same name holds something else. */
export function expectationsIn({ catalog }: Project): Entry[] {
  return catalog.all(expectations.name).filter(({ kind }) => !kind.own);
}

export function trialOf(project: Project, entry: Entry): Trial {
  const result = preview(project, (reader): Trial => {
    const { subject, min, max } = reader.read(entry, expectations, ['subject', 'min', 'max']);
    const reading = needsSolver(subject)
      ? ({ type: 'question', question: readQuestion(reader, subject) } as const)
      : measurePin(reader, subject as Pin);
    return { entry, label: describeSubject(project, subject), min, max, reading };
  });
  // Last good values would pass here what the command line fails.
  const [problem] = result.ok ? result.held : result.problems;
  if (result.ok && !problem) return result.value;
  const reason = problem ? `${problem.file}: ${problem.message}` : result.ok ? '' : result.reason;
  return { entry, label: entry.title, reading: unknown(reason) };
}

/** A figure that cannot be computed fails, and a battle that never comes is above every range. */
export function passes({ min = -Infinity, max = Infinity }: Trial, measure: Measure): boolean {
  return measure.type === 'value' && inRange(measure.value ?? Infinity, { min, max });
}

/** Such as "Valinar: hp at level 20 is 88,947; expected at most 80,000." */
export function describeOutcome(trial: Trial, measure: Measure): string {
  if (measure.type === 'unknown') return `The figure cannot be computed. ${measure.reason}`;
  const detail = measure.detail === undefined ? '' : ` ${measure.detail}`;
  const { value } = measure;
  const { min = -Infinity, max = Infinity } = trial;
  const places =
    value === null || passes(trial, measure) ? undefined : placesToTell(value, value < min ? min : max);
  return `${trial.label} is ${describeValue(value, places)}; expected ${describeRange(trial)}.${detail}`;
}
