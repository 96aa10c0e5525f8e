import type { Highs } from 'highs';
import { memoizeWeak } from '../../../base/memoize-weak';
import type { SolverBoard } from './board';
import type { Condition, Tally } from './conditions';
import { digestOf } from './digest';
import { winnable, type Goal } from './model';
import type { Limits } from './branching';
import { findLineup, type SearchResult } from './search';

/** Answers as plain data, least recently used first, each under a digest of all that it was worked out from. */
export type KeptAnswers = Map<string, unknown>;

interface KeptSearch {
  /** The candidates' indexes, by slot. */
  seated?: number[];
  finished: boolean;
  bound: number;
}

const MOST_KEPT = 10_000;

const tallyDigest = memoizeWeak(({ members, weighted }: Tally) =>
  digestOf(`${weighted} ${members.map(({ index }) => index).join()}`),
);

const formulaDigest = memoizeWeak((condition: Exclude<Condition, boolean>): string =>
  condition.type === 'some'
    ? digestOf(`${condition.need} of ${condition.of.map(conditionDigest).join()}`)
    : `${condition.type} ${condition.amount} ${tallyDigest(condition.tally)}`,
);

function conditionDigest(condition: Condition): string {
  return typeof condition === 'boolean' ? String(condition) : formulaDigest(condition);
}

/**
 * Work that has been finished before, in this report or an earlier one. An answer is found by its whole question, so
 * no list says which edits spoil it: after any other edit, the question is the same.
 */
export class Answers {
  /** With `recall only`, a question that has no answer yet is left unfinished. */
  constructor(
    readonly kept: KeptAnswers = new Map(),
    private readonly mode: 'work' | 'recall only' = 'work',
  ) {}

  /** The answer to a question, from before or else from `work`. It is kept only if it is final. */
  to<Answer>(
    question: unknown,
    work: () => Answer,
    isFinal: (answer: Answer) => boolean,
  ): Answer | undefined {
    const { kept } = this;
    const key = digestOf(JSON.stringify(question));
    const known = kept.get(key) as Answer | undefined;
    const answer = known ?? (this.mode === 'work' ? work() : undefined);
    if (answer === undefined || !isFinal(answer)) return answer;
    kept.delete(key);
    kept.set(key, answer);
    for (const oldest of kept.keys()) {
      if (kept.size <= MOST_KEPT) break;
      kept.delete(oldest);
    }
    return answer;
  }

  /** As `findLineup`. */
  search(highs: Highs, board: SolverBoard, goal: Omit<Goal, 'keeping'>, limits: Limits): SearchResult {
    const prizes = winnable(goal).map((prize) =>
      [prize, ...prize.extras].map(({ when, worth }) => [conditionDigest(when), worth]),
    );
    const answer = this.to(
      [board.digest, conditionDigest(goal.must), prizes],
      (): KeptSearch => {
        const { lineup, finished, bound } = findLineup(highs, board, goal, limits);
        return { seated: lineup?.map((monster) => board.candidateOf(monster)?.index ?? -1), finished, bound };
      },
      ({ finished }) => finished,
    );
    if (!answer) return { finished: false, bound: Infinity };
    const { seated, finished, bound } = answer;
    return { lineup: seated?.flatMap((index) => board.candidates[index]?.monster ?? []), finished, bound };
  }
}
