import { qualifies } from '../reach';
import { isSimulated, type Affix, type BuildResult, type Monster, type Synergy } from '../../../rules';
import { synergiesIn } from '../../../rules/build';
import { groupedBy } from '../../../rules/grouping';
import { checkLegality } from '../../../rules/legality';
import { formatList, quoted } from '../../../base/wording';
import type { TimeBudget } from '../solver/budget';
import { bySlot, evaluateLineup, type Lineup } from '../solver/dungeons';
import { alikeMonsters, type Explorer, type BalanceNote, type Witness } from './reach';
import type { SolverBoard } from '../solver/board';
import type { Candidate } from '../solver/candidates';
import {
  allOf,
  amplifiersOn,
  anyOf,
  countsOn,
  fires,
  isTagged,
  not,
  type Condition,
} from '../solver/conditions';

export interface Idle {
  found: BalanceNote[];
  /** Ids that there was no time to settle. */
  undecided: string[];
}

/** One small search for each synergy is far quicker than one for all, and the first nearly always succeeds. */
function findWithAny(
  synergies: readonly Synergy[],
  budget: TimeBudget,
  find: (synergy: Synergy) => Witness,
): Witness {
  let answer: Witness = 'none';
  for (const synergy of synergies) {
    const witness = budget.left === 0 ? 'undecided' : find(synergy);
    if (typeof witness === 'object') return witness;
    if (witness === 'undecided') answer = witness;
  }
  return answer;
}

function lifts(board: SolverBoard, synergy: Synergy, affixId: string): Condition {
  const amplifiers = amplifiersOn(board);
  const own = amplifiers.find((each) => each.affixId === affixId);
  if (!own) return false;
  const larger = amplifiers.filter(({ value }) => value > own.value);
  return allOf([
    isTagged(board, synergy, own),
    ...larger.map((each) => not(isTagged(board, synergy, each))),
    fires(board, synergy),
  ]);
}

export function idleAmplifiers(
  explorer: Explorer,
  affixes: readonly Affix[],
  synergies: readonly Synergy[],
  budget: TimeBudget,
): Idle {
  const idle: Idle = { found: [], undecided: [] };
  for (const { id, effect } of affixes.filter((affix) => affix.effect.type === 'amplify')) {
    const holders = explorer.dungeons.schematics.filter((each) =>
      each.affixes.some((affix) => affix.id === id),
    );
    const boards = explorer.boards.filter(({ schematic }) => holders.includes(schematic));
    const witness = findWithAny(synergies, budget, (synergy) =>
      explorer.find((board) => lifts(board, synergy, id), budget, boards),
    );
    if (witness === 'undecided') idle.undecided.push(id);
    if (witness !== 'none') continue;
    const places = formatList(holders.map((each) => quoted(each.id)));
    const rivals = boards.some((board) => amplifiersOn(board).some(({ value }) => value > effect.value));
    const unless = rivals ? ' without a larger amplifier taking its place' : '';
    let reason = `No legal build of ${places} fires a synergy by ${quoted(effect.condition ?? '')}${unless}.`;
    if (!isSimulated(effect.type, effect.condition))
      reason = 'It needs a condition such as `element` or `element:Fire`.';
    if (effect.value === 1) reason = 'It multiplies by 1.';
    if (holders.length === 0) reason = 'No schematic has it.';
    idle.found.push({ id, reason });
  }
  return idle;
}

/** The monsters that count towards an active synergy of a build. */
export function feedersIn({ placed, active }: Pick<BuildResult, 'placed' | 'active'>): string[] {
  const slotIds = new Set(active.flatMap((synergy) => synergy.slotIds));
  return placed.filter(({ slot }) => slotIds.has(slot.id)).map(({ monster }) => monster.id);
}

/** Whether the engine finds that a monster feeds a synergy, when it takes one slot or all of an example of it. */
function feedsExample({ dungeons, examples }: Explorer, synergy: Synergy, monster: Monster): boolean {
  const example = examples.get(synergy);
  if (!example) return false;
  const { board, lineup } = example;
  const { schematic, effects } = board;
  const feeds = (changed: Lineup): boolean => {
    const placements = new Map(bySlot(schematic, changed));
    if (!checkLegality(schematic.slots, placements, effects).legal) return false;
    const result = synergiesIn({ schematic, placements, synergies: [synergy], rules: dungeons.rules });
    return feedersIn(result).includes(monster.id);
  };
  return feeds(lineup.map(() => monster)) || lineup.some((_, at) => feeds(lineup.with(at, monster)));
}

/** Most monsters are cleared by a change to an example of a synergy. Only the rest need a search. */
export function idleMonsters(explorer: Explorer, synergies: readonly Synergy[], budget: TimeBudget): Idle {
  const idle: Idle = { found: [], undecided: [] };
  const { dungeons, boards } = explorer;
  const unlike = groupedBy(synergies, ({ trigger }) => JSON.stringify(trigger)).map(([first]) => first);
  // Those that have cleared most monsters are tried first.
  const cleared = new Map<Synergy, number>();
  const fed = new Set<string>();
  for (const group of alikeMonsters(dungeons)) {
    if (group.some(({ id }) => fed.has(id))) continue;
    const wanting = unlike
      .filter(({ trigger }) =>
        trigger.some((clause) => qualifies(group[0], clause, dungeons.rules.neutralElements)),
      )
      .sort((a, b) => (cleared.get(b) ?? 0) - (cleared.get(a) ?? 0));
    const feeding = wanting.find((synergy) => feedsExample(explorer, synergy, group[0]));
    if (feeding) {
      cleared.set(feeding, (cleared.get(feeding) ?? 0) + 1);
      continue;
    }
    const isIt = ({ monsters }: Candidate): boolean => monsters.includes(group[0]);
    const isHome = (board: SolverBoard): boolean => board.candidateOf(group[0]) !== undefined;
    const feeds = (board: SolverBoard, synergy: Synergy): Condition => {
      const counts = isHome(board) && anyOf(synergy.trigger.map((clause) => countsOn(board, clause, isIt)));
      return counts !== false && allOf([counts, fires(board, synergy)]);
    };
    const witness = findWithAny(wanting, budget, (synergy) =>
      explorer.find((board) => feeds(board, synergy), budget),
    );
    const reason =
      witness !== 'none' || boards.some(isHome)
        ? 'It counts towards no synergy that fires in a legal build.'
        : 'No legal build has a slot for it.';
    if (witness === 'none') idle.found.push(...group.map(({ id }) => ({ id, reason })));
    else if (witness === 'undecided') idle.undecided.push(...group.map(({ id }) => id));
    else
      for (const id of feedersIn(evaluateLineup(dungeons, witness.board.schematic, witness.lineup)))
        fed.add(id);
  }
  return idle;
}
