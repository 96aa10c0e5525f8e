/** What the window calls a field, and the values that it may hold. No command prints these. */
import type { Json, Path } from '../../../schemas/base/json-value';
import { KIND_NAMES, termKey } from '../../../schemas/base/vocabularies';
import type { Field, FieldOf } from '../../../schemas/fields/descriptor';
import { targetKinds } from '../../../schemas/fields/references';
import { labelAt } from '../../../schemas/fields/walk';
import { memoizeWeak } from '../../base/memoize-weak';
import type { Entry } from '../../core/project/entry';
import type { Project } from '../../core/project/project';
import { targetOf } from '../../core/project/references';
import { shownTitle } from '../../core/project/shown-title';
import { suggestionsFor, type Suggestion } from '../../core/project/terms';
import { withAbbreviations } from '../../core/labels/abbreviations';
import { optionInWords } from '../../core/labels/option-words';

/** By label: the first value of a list that has it. */
const ownersIn = memoizeWeak(
  (listed: { values: () => Iterable<string> }) =>
    new Map([...listed.values()].toReversed().map((value) => [optionInWords(value), value])),
);

/**
 * Of several spellings only the listed or usual one has the label. Any other is shown as it is stored, and in quotes
 * where it would pass for that label.
 */
function termInWords({ catalog, settings }: Project, field: FieldOf<'term'>, value: string): string {
  const { vocabulary } = field;
  if (field.defines || vocabulary === 'warningCodes') return value;
  if (vocabulary === KIND_NAMES) return settings.registry.get(value)?.plural ?? value;
  const label = optionInWords(value);
  const closed = settings.vocabulary.get(vocabulary);
  const listed = closed ?? field.suggested;
  const usual =
    (listed && ownersIn(listed).get(label)) ??
    (closed ? value : (catalog.spellings.meant(vocabulary, value) ?? value));
  if (usual !== value) return optionInWords(usual) === value ? `“${value}”` : value;
  return closed?.has(termKey(vocabulary, value)) === false ? value : label;
}

/** A value's label, or the name of its record. One that the field does not allow stays as its problem quotes it. */
export function valueInWords(project: Project, field: Field, value: string): string {
  switch (field.type) {
    case 'term':
      return termInWords(project, field, value);
    case 'part':
      return optionInWords(value);
    case 'choice':
      return field.options.map(String).includes(value) ? optionInWords(value, field.words) : value;
    case 'reference': {
      const target = targetOf(project.catalog, targetKinds(field), value);
      return target ? shownTitle(project, target) : value;
    }
    default:
      return value;
  }
}

/** Stands in for a field where a vocabulary's value is shown or picked outside a form. */
export const termField = (vocabulary: string): Field => ({ type: 'term', label: '', vocabulary });

/** What a picker offers for a field of a record, each with its label or name. */
export function choicesFor(project: Project, field: Field, record?: Json): Suggestion[] {
  return suggestionsFor(project, field, record).map(({ value, title }) => {
    const words = valueInWords(project, field, value);
    return { value, title: words === value ? title : words };
  });
}

/**
 * For a sentence that commands print too: each id that it quotes becomes the name of that record of some kinds.
 * An id that may mean either of two records stays.
 */
export function withNames({ catalog }: Project, kinds: readonly string[], sentence: string): string {
  return sentence.replace(/`([^`]+)`/g, (whole, id: string) => {
    const [title = id, other] = new Set(kinds.flatMap((kind) => catalog.find(kind, id)?.title ?? []));
    return title === id || other !== undefined ? whole : `“${title}”`;
  });
}

/** The way to a field of a record: "Base rewards › Gold min". */
export function placeInWords(
  project: Project,
  { kind, value }: Pick<Entry, 'kind' | 'value'>,
  path: Path,
): string {
  return withAbbreviations(
    labelAt(kind.field, value, path, (keyField, key) => valueInWords(project, keyField, key)),
  );
}
