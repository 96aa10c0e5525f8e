import type { Highs } from 'highs';
import type { BuildPlan } from '../read';
import {
  AXES,
  brief,
  describeWhere,
  matches,
  slotFaults,
  type Clause,
  type Monster,
  type Synergy,
} from '../../../rules';
import { groupedBy } from '../../../rules/grouping';
import { pluralize, formatList, quoted } from '../../../base/wording';
import type { TimeBudget } from '../solver/budget';
import { evaluateLineup, placementsOf, type Dungeons, type Lineup } from '../solver/dungeons';
import { SolverBoard } from '../solver/board';
import { fires, type Condition } from '../solver/conditions';
import { Answers } from '../solver/answers';

export type Reach =
  | { id: string; state: 'reachable'; example: BuildPlan }
  | { id: string; state: 'unreachable'; reason: string }
  | { id: string; state: 'undecided' };

export interface BalanceNote {
  id: string;
  reason: string;
}

export interface SeatedBuild {
  board: SolverBoard;
  lineup: Lineup;
}

/** A legal build that meets a condition, `none` when it is proved that there is none. */
export type Witness = SeatedBuild | 'none' | 'undecided';

/** Groups the monsters that no synergy and no slot can tell apart. */
export function alikeMonsters({ monsters }: Dungeons): [Monster, ...Monster[]][] {
  return groupedBy(monsters, (each) => JSON.stringify([AXES.map((axis) => each[axis]), each.tags]));
}

function planOf({ schematic }: SolverBoard, lineup: Lineup): BuildPlan {
  return { schematicId: schematic.id, placements: placementsOf(schematic, lineup) };
}

function describeClause(clause: Clause): string {
  const min = brief(clause.min);
  switch (clause.test) {
    case 'count':
      return `${min} ${describeWhere(clause.where)} ${clause.min === 1 ? 'monster' : 'monsters'}`;
    case 'shared':
      return `${min} monsters of one ${clause.axis}`;
    case 'all':
      return `${describeWhere(clause.where)} monsters in all of ${min} or more slots`;
    case 'uniform':
      return `one ${clause.axis} in all of ${min} or more slots`;
    case 'distinct':
      return `a different ${clause.axis} in each of ${min} or more slots`;
  }
}

/** Answers questions of the form "is there a legal build, of any schematic, in which…". */
export class Explorer {
  /** A board for each schematic that can be filled. */
  readonly boards: SolverBoard[] = [];
  readonly unfillable: BalanceNote[] = [];
  /** For each synergy that `reach` has found reachable, the build that shows it. */
  readonly examples = new Map<Synergy, SeatedBuild>();

  constructor(
    private readonly highs: Highs,
    readonly dungeons: Dungeons,
    private readonly answers = new Answers(),
  ) {
    for (const schematic of dungeons.schematics) {
      const board = new SolverBoard(dungeons, schematic);
      if (board.isFillable) this.boards.push(board);
      else this.unfillable.push({ id: schematic.id, reason: this.#whyUnfillable(board) });
    }
  }

  find(conditionOn: (board: SolverBoard) => Condition, budget: TimeBudget, boards = this.boards): Witness {
    let answer: Witness = 'none';
    for (const board of boards) {
      if (budget.left === 0) return 'undecided';
      const must = conditionOn(board);
      if (must === false) continue;
      const { lineup, finished } = this.answers.search(this.highs, board, { must }, { seconds: budget.left });
      if (lineup) return { board, lineup };
      if (!finished) answer = 'undecided';
    }
    return answer;
  }

  /** A synergy is called reachable only once the engine has seen it fire in a legal build. */
  reach(synergy: Synergy, budget: TimeBudget): Reach {
    const { id } = synergy;
    const absent = this.#absentMonsters(synergy);
    const witness = absent ? 'none' : this.find((board) => fires(board, synergy), budget);
    if (witness === 'none')
      return { id, state: 'unreachable', reason: absent ?? this.#whyUnreachable(synergy, budget) };
    if (witness === 'undecided') return { id, state: 'undecided' };
    const { board, lineup } = witness;
    const { legal, active } = evaluateLineup(
      { ...this.dungeons, synergies: [synergy] },
      board.schematic,
      lineup,
    );
    if (!legal || active.length === 0) return { id, state: 'undecided' };
    this.examples.set(synergy, witness);
    return { id, state: 'reachable', example: planOf(board, lineup) };
  }

  #absentMonsters({ trigger }: Synergy): string | undefined {
    const absent = trigger.flatMap((clause) =>
      (clause.test === 'count' || clause.test === 'all') &&
      !this.dungeons.monsters.some((monster) => matches(monster, clause.where))
        ? `no ${describeWhere(clause.where)} monster`
        : [],
    );
    return absent.length > 0 ? `There is ${formatList([...new Set(absent)], 'and')}.` : undefined;
  }

  #whyUnreachable({ trigger }: Synergy, budget: TimeBudget): string {
    if (this.boards.length === 0) return 'There is no schematic that can be filled.';
    const hopeless = trigger.filter(
      (clause) => this.find((board) => fires(board, { trigger: [clause] }), budget) === 'none',
    );
    return hopeless.length > 0
      ? `No legal build has ${formatList(hopeless.map(describeClause))}.`
      : `No one legal build has ${formatList(trigger.map(describeClause), 'and')} together.`;
  }

  #whyUnfillable(board: SolverBoard): string {
    const { monsters } = this.dungeons;
    if (monsters.length === 0) return `There are no monsters.`;
    const fits = board.bestFits();
    const needy = board.schematic.slots.filter((_, at) => fits[at] !== 'fits');
    const wants = needy.map((slot) => {
      const { id, allowedTypes, requiredElements = [], requiredTags = [] } = slot;
      const tags = requiredTags.length > 0 ? `tagged ${formatList(requiredTags, 'and')}` : '';
      const parts = [formatList(requiredElements), formatList(allowedTypes), tags].filter(
        (part) => part !== '',
      );
      return `${quoted(id)} (${parts.join(', ')})`;
    });
    const isShortOfWildcards = needy.every((slot) =>
      monsters.some((monster) => slotFaults(slot, monster).every(({ rule }) => rule === 'type')),
    );
    const wildcards =
      isShortOfWildcards && board.wildcards > 0
        ? `, and it has only ${pluralize(board.wildcards, 'wildcard')}`
        : '';
    return `No monster fits ${formatList(wants)}${wildcards}.`;
  }
}
