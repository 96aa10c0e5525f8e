import type { Project } from '../../../shared/core/project/project';
import type { Problem } from '../../../shared/core/problems/problem';
import { pluralize, formatList } from '../../../shared/base/wording';

/** Advice that is about what the game would be given, and not about taste. */
const DOUBTS = new Map<string, string>([
  ['blank-text', 'blank text'],
  ['near-twin', 'doubtful spelling'],
  ['unused-field', 'unused field'],
]);

export function doubtsAbout({ problems, catalog }: Project): Problem[] {
  return problems.filter(({ code, handle }) => DOUBTS.has(code) && catalog.get(handle)?.kind.ships);
}

/** Such as "The game would get 2 blank texts.", or nothing where there is no doubt. */
export function describeDoubts(doubts: readonly Problem[]): string | undefined {
  const counts = [...DOUBTS].flatMap(([code, noun]) => {
    const count = doubts.filter((doubt) => doubt.code === code).length;
    return count > 0 ? pluralize(count, noun) : [];
  });
  return counts.length > 0 ? `The game would get ${formatList(counts, 'and')}.` : undefined;
}
