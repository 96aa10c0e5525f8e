import { sameJson } from '../../../schemas/base/json-value';
import { expectations } from '../../../schemas/kinds/expectations';
import { createRecord, freeId } from '../../core/editing/records';
import { Failure } from '../../base/failure';
import { measure, unknown } from '../../core/figures/measure';
import { preview } from '../../core/project/reader';
import type { Entry } from '../../core/project/entry';
import type { Project } from '../../core/project/project';
import type { Handle } from '../../core/store/draft';
import type { Transaction } from '../../core/store/transaction';
import { figureAddressOf, describeSubject, type Subject } from './subject';

const LEEWAY = 0.05;

/** 5% either way, widened to numbers that a person would have typed. */
export function rangeAround(value: number): { min: number; max: number } {
  if (value === 0) return { min: 0, max: 0 };
  const leeway = Math.abs(value) * LEEWAY;
  const finest = Number.isInteger(value) ? 0 : -Infinity;
  const step = 10 ** Math.max(finest, Math.floor(Math.log10(leeway)));
  const tidy = (steps: number): number => Number((steps * step).toPrecision(12));
  return { min: tidy(Math.floor((value - leeway) / step)), max: tidy(Math.ceil((value + leeway) / step)) };
}

export function expectationOf({ catalog }: Project, subject: Subject): Entry | undefined {
  return catalog.all(expectations.name).find(({ value }) => sameJson(value?.subject, subject));
}

export function createExpectation(
  transaction: Transaction,
  project: Project,
  subject: Subject,
  range: { min?: number; max?: number },
): Handle {
  const { of, ...parts } = subject;
  const stem =
    Object.values(parts)
      .flat()
      .map(String)
      .join('_')
      .replace(/[^\w-]/g, '_') || of;
  return createRecord(transaction, project, expectations, freeId(project, expectations, stem), {
    name: describeSubject(project, subject),
    subject,
    ...range,
  });
}

/** The range that a pin starts with. Throws when the figure has no number just now. */
export function rangeForPin(project: Project, pin: Subject): { min: number; max: number } {
  const result = preview(project, (reader) => measure(reader, figureAddressOf(project, pin)));
  const reading = result.ok ? result.value : unknown(result.reason);
  if (reading.type === 'question') throw new Failure('Nothing to pin: this figure has to be solved first.');
  if (reading.type === 'unknown') throw new Failure(`Nothing to pin: ${reading.reason}`);
  if (reading.value === null)
    throw new Failure(
      `Nothing to pin: ${reading.absent === 'never' ? 'that battle never comes' : 'it has no value'}.`,
    );
  return rangeAround(reading.value);
}
