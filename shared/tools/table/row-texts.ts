/** What a search of the grid looks through. */
import { startsWith } from '../../../schemas/base/json-value';
import type { Field } from '../../../schemas/fields/descriptor';
import { memoizeWeak } from '../../base/memoize-weak';
import type { Catalog } from '../../core/project/catalog';
import type { Entry } from '../../core/project/entry';
import { optionInWords } from '../../core/labels/option-words';
import { figureWords } from './arrange';
import { cellWords, holds, keptUntilEdit, namesOf } from './cell-words';
import { cellValue, type Column } from './columns';
import { glanceAt } from './display';

const letters = (text: string): string => text.replaceAll(' ', '').toLowerCase();

/** Most labels are their value's words, which a search finds in the value: "buff damage" in `buffDamage`. */
function hasOwnWords(field: Field): boolean {
  if (field.type !== 'choice') return field.type === 'variants';
  return field.options.some((each) => letters(optionInWords(each, field.words)) !== letters(String(each)));
}

/** A row's cells as one text, stored and shown. It is worked out once, and not again for each letter of a search. */
export function rowTexts(catalog: Catalog, columns: readonly Column[]): (entry: Entry) => string {
  const fields = columns.filter(({ figure }) => !figure);
  const labelled = fields.filter(({ field }) => holds(field, hasOwnWords));
  const referring = fields.filter(({ field }) => holds(field, ({ type }) => type === 'reference'));
  const stored = memoizeWeak((entry: Entry) =>
    [entry.id, ...fields.map((column) => glanceAt(cellValue(column, entry.value)))].join('\n'),
  );
  const shown = keptUntilEdit(catalog, (entry) => {
    const uses = entry.references.filter((use) => referring.some(({ path }) => startsWith(use.path, path)));
    return labelled.reduce(
      (text, column) => `${text}\n${cellWords(catalog, column, entry, cellValue(column, entry.value))}`,
      `${stored(entry)}\n${namesOf(catalog, uses)}`,
    );
  });
  // Figures follow other records in too many ways for their words to be kept.
  const figures = columns.flatMap(({ figure }) => figure ?? []);
  return (entry) => figures.reduce((text, figure) => `${text}\n${figureWords(figure(entry))}`, shown(entry));
}
