import { KIND_NAMES } from '../base/vocabularies';
import { group, number, referenceVia, term, text, variants, worded } from '../fields';
import { defineKind, type KindShape } from '../fields/kind';
import type { z } from '../base/zod';

const anyFigure = group('Figure', undefined, {
  of: worded('Measures', 'Any figure of any record, a formula included.', {
    figure: 'Any figure',
  }),
  kind: term('Kind', undefined, KIND_NAMES),
  recordId: referenceVia('Record', 'kind'),
  name: text('Name', 'Such as raw or stat:hp@20.'),
});

interface Expectation {
  id: string;
  name: string;
  subject: { of: string };
  min?: number;
  max?: number;
}

/** `subjects` are the forms that a subject can take beside the one for any figure. */
export function defineExpectations(subjects: readonly z.ZodObject[]): KindShape<Expectation> {
  const [first, ...others] = [...subjects, anyFigure];
  return defineKind({
    name: 'expectations',
    singular: 'Expectation',
    plural: 'Expectations',
    about: 'A range that a figure is meant to stay in, checked as you edit and by `lorewright test`.',
    section: 'Balance',
    titleField: 'name',
    ships: false,
    fields: {
      name: text('Name', 'The intent, in your own words.'),
      subject: variants('Figure', 'What is measured.', 'of', [first, ...others]),
      min: number('At least', 'Empty means no lower limit.').optional(),
      max: number('At most', 'Empty means no upper limit.').optional(),
    },
  }) as KindShape as KindShape<Expectation>;
}

export const expectations = defineExpectations([]);
