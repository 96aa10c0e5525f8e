import type { z } from '../../../schemas/base/zod';
import { group, worded } from '../../../schemas/fields';
import type { SubjectForm } from '../../core/project/figure-group';
import { capitalize } from '../../base/wording';

/** `measures` has the subject's `of`, with what forms call it, and `help` explains that choice. */
export function subjectForm<Fields extends z.ZodRawShape>(
  measures: Readonly<Record<string, string>>,
  help: string,
  fields: Fields,
  address: (subject: z.infer<z.ZodObject<Fields>> & { of: string }) => ReturnType<SubjectForm['address']>,
): SubjectForm {
  return {
    schema: group('Figure', undefined, { of: worded('Measures', help, measures), ...fields }),
    address,
  };
}

/** The options of a choice between figures. */
export function wordsOf(figures: readonly { name: string; label: string }[]): Record<string, string> {
  return Object.fromEntries(figures.map(({ name, label }) => [name, capitalize(label)]));
}
