import { capitalize } from './wording';

const wordsOf = (name: string): string[] =>
  name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .split(/[\s_-]+/);

/** The ways of writing a name: snake_case, kebab-case, with spaces or run together, each in four cases. */
const CASES: readonly ((name: string) => string)[] = ['_', '-', ' ', ''].flatMap((gap) => [
  (name: string): string => wordsOf(name).join(gap),
  (name: string): string =>
    wordsOf(name)
      .map((word, at) => (at === 0 ? word : capitalize(word)))
      .join(gap),
  (name: string): string => wordsOf(name).map(capitalize).join(gap),
  (name: string): string => wordsOf(name).join(gap).toUpperCase(),
]);

/**
 * A name as some samples would write it: the sample that is that name, or else in the case that most of them have.
 * It stays as it is where they give no reason to change it.
 */
export function speltLike(name: string, samples: readonly string[]): string {
  const letters = wordsOf(name).join('');
  const same = samples.find((sample) => wordsOf(sample).join('') === letters);
  if (same !== undefined) return same;
  const counts = CASES.map((write) => samples.filter((sample) => write(sample) === sample).length);
  const most = Math.max(...counts);
  const spellings = CASES.filter((_, at) => counts[at] === most).map((write) => write(name));
  return most === 0 || spellings.includes(name) ? name : (spellings[0] as string);
}
