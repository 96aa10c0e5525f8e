import type { z } from '../../../schemas/base/zod';
import type { SubjectForm } from '../../core/project/figure-group';
import { capitalize } from '../../base/wording';

export function subjectForm<Schema extends z.ZodObject>(
  schema: Schema,
  address: SubjectForm<Schema>['address'],
): SubjectForm {
  return { schema, address };
}

/** The options of a choice between figures. */
export function wordsOf(figures: readonly { name: string; label: string }[]): Record<string, string> {
  return Object.fromEntries(figures.map(({ name, label }) => [name, capitalize(label)]));
}
