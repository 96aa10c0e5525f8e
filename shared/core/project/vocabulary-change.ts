import { termKey } from '../../../schemas/base/vocabularies';
import type { Entry } from './entry';
import type { Settings } from './settings';

const listing = ({ vocabulary }: Settings): string =>
  JSON.stringify(Array.from(vocabulary, ([name, values]) => [name, [...values.values()]]));

/** Picks out every record whose findings a change of the vocabularies can alter, and few others. */
export function touchedByVocabulary(before: Settings, after: Settings): (entry: Entry) => boolean {
  if (listing(before) === listing(after)) return () => false;
  const lost: ((text: string) => boolean)[] = [];
  for (const [name, values] of after.vocabulary) {
    const former = before.vocabulary.get(name);
    // A list that has just been closed can fault any value.
    if (!former) return () => true;
    for (const key of former.keys())
      if (!values.has(key)) lost.push((text) => termKey(name, text).includes(key));
  }
  // A finding names the values that are allowed, and an escape can hide a value from a search of the text.
  return ({ findings, draft: { text } }) =>
    findings.length > 0 || (lost.length > 0 && text.includes('\\')) || lost.some((isIn) => isIn(text));
}
