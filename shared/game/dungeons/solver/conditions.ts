import {
  AXES,
  ofType,
  splitCondition,
  sum,
  type AffixEffect,
  type Clause,
  type Synergy,
} from '../../../rules';
import type { SolverBoard } from './board';
import type { Candidate } from './candidates';

/** How many slots some candidates hold or, when `weighted`, what they weigh together. */
export interface Tally {
  key: string;
  /** The same for the count and the weight of one set of candidates. */
  membersKey: string;
  members: readonly Candidate[];
  weighted: boolean;
}

export interface Threshold {
  type: 'atLeast' | 'below';
  tally: Tally;
  amount: number;
}

/** Something that is true or false of a full board. */
export type Condition = boolean | Threshold | { type: 'some'; need: number; of: readonly Condition[] };

/** What a synergy is worth when it fires, and the largest of its `extras` whose condition holds too. */
export interface Prize {
  when: Condition;
  worth: number;
  extras: readonly { when: Condition; worth: number }[];
}

/** What some prizes come to if all are won, each with its largest extra. */
export function ceilingOf(prizes: readonly Prize[]): number {
  return sum(prizes.map(({ worth, extras }) => worth + Math.max(0, ...extras.map((extra) => extra.worth))));
}

function some(wanted: number, conditions: readonly Condition[]): Condition {
  const open = conditions.filter((each) => typeof each !== 'boolean');
  const need = wanted - conditions.filter((each) => each === true).length;
  if (need <= 0 || need > open.length) return need <= 0;
  return open.length === 1 && open[0] ? open[0] : { type: 'some', need, of: open };
}

export const allOf = (conditions: readonly Condition[]): Condition => some(conditions.length, conditions);
export const anyOf = (conditions: readonly Condition[]): Condition => some(1, conditions);

export function not(condition: Condition): Condition {
  if (typeof condition === 'boolean') return !condition;
  if (condition.type === 'some') return some(condition.of.length - condition.need + 1, condition.of.map(not));
  return { ...condition, type: condition.type === 'atLeast' ? 'below' : 'atLeast' };
}

function threshold(
  board: SolverBoard,
  members: readonly Candidate[],
  weighted: boolean,
  amount: number,
): Threshold {
  const sets = board.once('sets of candidates', () => new Map<string, string>());
  const listed = members.map(({ index }) => index).join();
  const membersKey = sets.get(listed) ?? String(sets.size);
  sets.set(listed, membersKey);
  const key = `${weighted} ${membersKey}`;
  return {
    type: 'atLeast',
    tally: board.once(`tally ${key}`, () => ({ key, membersKey, members, weighted })),
    amount,
  };
}

function holdSlots(board: SolverBoard, members: readonly Candidate[], count: number): Condition {
  if (count > board.room(members)) return false;
  return members.length === board.candidates.length || threshold(board, members, false, count);
}

/** How many of one weight reach `min`, added one by one as the engine adds them. */
function countToReach(weight: number, min: number, most: number): number {
  let count = 1;
  while (count <= most && sum(Array<number>(count).fill(weight)) < min) count++;
  return count;
}

function weighAtLeast(board: SolverBoard, members: readonly Candidate[], min: number): Condition {
  const weights = [...new Set(members.map(({ weight }) => weight))];
  if (weights.length === 0) return false;
  const [fewest, most] = [Math.max(...weights), Math.min(...weights)].map((weight) =>
    countToReach(weight, min, board.size),
  ) as [number, number];
  if (fewest === most || fewest > board.room(members)) return holdSlots(board, members, fewest);
  return threshold(board, members, true, weights.every(Number.isInteger) ? Math.ceil(min) : min);
}

/** A way in which a clause can hold, with the candidates that then count towards it. */
interface Way {
  members: readonly Candidate[];
  holds: Condition;
}

function waysOf(board: SolverBoard, clause: Clause): Way[] {
  return board.once(`ways of ${JSON.stringify(clause)}`, () => findWays(board, clause));
}

function findWays(board: SolverBoard, clause: Clause): Way[] {
  const byWeight = clause.test === 'count' || clause.test === 'shared';
  if (!byWeight && board.size < clause.min) return [];
  if (clause.test === 'distinct') {
    const present = board.along(clause.axis).map((group) => holdSlots(board, group, 1));
    return [{ members: board.candidates, holds: some(board.size, present) }];
  }
  const groups =
    clause.test === 'count' || clause.test === 'all'
      ? [board.matching(clause.where)]
      : board
          .along(clause.axis)
          .filter(
            ([{ monster }]) => clause.axis !== 'element' || !board.neutralElements.includes(monster.element),
          );
  return groups.map((members) => ({
    members,
    holds: byWeight ? weighAtLeast(board, members, clause.min) : holdSlots(board, members, board.size),
  }));
}

/** The condition under which a synergy's trigger holds (rules S1 to S3). */
export function fires(board: SolverBoard, { trigger }: Pick<Synergy, 'trigger'>): Condition {
  return board.once(`fires ${JSON.stringify(trigger)}`, () =>
    allOf(trigger.map((clause) => anyOf(waysOf(board, clause).map(({ holds }) => holds)))),
  );
}

/** For a clause that holds: the condition that one of the chosen candidates is among those counted. */
export function countsOn(
  board: SolverBoard,
  clause: Clause,
  isChosen: (each: Candidate) => boolean,
): Condition {
  const ways = waysOf(board, clause).filter(({ holds }) => holds !== false);
  return anyOf(
    ways.map(({ members, holds }) => {
      const chosen = members.filter(isChosen);
      const holdsThisWay = ways.length === 1 || holds;
      return allOf([holdsThisWay, chosen.length === members.length || holdSlots(board, chosen, 1)]);
    }),
  );
}

/** S4, given that the synergy fires: whether it has a tag that an amplifier's condition matches. */
export function isTagged(
  board: SolverBoard,
  { trigger }: Synergy,
  { condition = '' }: AffixEffect,
): Condition {
  const [prefix, value] = splitCondition(condition);
  const axis = AXES.find((each) => each === prefix);
  if (!axis) return false;
  const tagging = trigger.filter((clause) =>
    clause.test === 'count' || clause.test === 'all'
      ? clause.where[axis] !== undefined
      : clause.test !== 'distinct' && clause.axis === axis,
  );
  return board.once(`tagged ${JSON.stringify([condition, tagging])}`, () =>
    anyOf(
      tagging.map(
        (clause) => value === '' || countsOn(board, clause, ({ monster }) => monster[axis] === value),
      ),
    ),
  );
}

export function amplifiersOn(board: SolverBoard): AffixEffect[] {
  return ofType(board.effects, 'amplify').filter(({ value }) => value > 1);
}
