/** Takes back what the grid shows: a record's name for its id, and a label for its stored value. */
import type { Json } from '../../../schemas/base/json-value';
import type { Field } from '../../../schemas/fields/descriptor';
import { referenceValue, referredId, targetKinds } from '../../../schemas/fields/references';
import { getOrCreate } from '../../base/maps';
import { memoizeWeak } from '../../base/memoize-weak';
import { MultiMap } from '../../base/multi-map';
import { formatList, quoted } from '../../base/wording';
import type { Project } from '../../core/project/project';
import { targetOf } from '../../core/project/references';
import { suggestionsFor } from '../../core/project/terms';
import { optionInWords } from '../../core/labels/option-words';
import { EXACT, readCell, type CellReader } from './cells';

const MOST_QUOTED = 4;

/** Finds the stored values that a text may stand for. A stored value or an alias stands only for itself. */
function meaningsIn(project: Project, field: Field): (text: string) => string[] {
  const stored = new Set<string>();
  const [exact, loose] = [new MultiMap<string, string>(), new MultiMap<string, string>()];
  for (const { value, title } of suggestionsFor(project, field)) {
    const words = title ?? optionInWords(value, field.type === 'choice' ? field.words : undefined);
    stored.add(value);
    if (words === value) continue;
    exact.add(words.trim(), value);
    loose.add(words.trim().toLowerCase(), value);
  }
  const kinds = field.type === 'reference' ? targetKinds(field) : [];
  return (text) =>
    stored.has(text) || targetOf(project.catalog, kinds, text)
      ? [text]
      : [...(exact.get(text).size > 0 ? exact.get(text) : loose.get(text.toLowerCase()))];
}

/** Reads cells as `readCell` does, and also by names and labels. It is good for one edit, as it keeps what it looks up. */
export function wordsReader(project: Project): CellReader {
  // A variant's field is made anew for each record, so equal fields share by their content.
  const known = new Map<string, ReturnType<typeof meaningsIn>>();
  const meaningsOf = memoizeWeak((field: Field) =>
    getOrCreate(known, JSON.stringify(field), () => meaningsIn(project, field)),
  );
  return (field, text) => {
    const reading = readCell(field, text, project.settings.vocabulary);
    const item = field.type === 'list' ? field.item : field;
    if (
      reading.state !== 'value' ||
      text.trim().startsWith(EXACT) ||
      !['reference', 'term', 'choice'].includes(item.type)
    )
      return reading;
    const values: Json[] = [];
    for (const value of [reading.value].flat()) {
      const isName =
        typeof value === 'string' && (item.type !== 'reference' || referredId(item, value) !== undefined);
      const [meant, ...others] = isName ? meaningsOf(item)(value) : [];
      if (isName && meant !== undefined && others.length > 0) {
        const some = formatList([meant, ...others].slice(0, MOST_QUOTED).map(quoted));
        return {
          state: 'ambiguous',
          message: `${quoted(value)} could be ${some}. Write the one that you mean.`,
        };
      }
      values.push(meant === undefined ? value : referenceValue(item, meant));
    }
    return { state: 'value', value: Array.isArray(reading.value) ? values : (values[0] ?? null) };
  };
}
