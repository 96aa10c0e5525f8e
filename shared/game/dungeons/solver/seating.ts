import { groupedBy } from '../../../rules/grouping';
import { slotPower } from '../../../rules/run-figures';
import type { Monster } from '../../../rules';
import type { Lineup } from './dungeons';
import type { SolverBoard } from './board';
import type { Candidate } from './candidates';
import type { Tally } from './conditions';
import type { MonsterClass } from './dominance';
import type { LinearTerm } from './equations';
import type { Program } from './program';

export function powerIn({ schematic, effects }: SolverBoard, slotIndex: number, monster: Monster): number {
  const slot = schematic.slots[slotIndex];
  const run = { schematic, effects, placed: [], byType: [] };
  return slot ? slotPower(run, { slot, slotIndex, monster, weight: 1 }).amount : 0;
}

/**
 * S8 as a transport problem: so many of each class, sent to groups of like slots. Counting, in place of
 * choosing slot by slot, spares the search every reordering of one build.
 */
export class Seating {
  readonly #counts: { members: MonsterClass; column: number }[];
  /** By the index of a class's first candidate. -1 for any other. */
  readonly #columnsByLeader: Int32Array;
  readonly #routes: { pool: { members: MonsterClass; column: number }[]; slots: number[]; column: number }[] =
    [];

  constructor(
    program: Program,
    private readonly board: SolverBoard,
    classes: readonly MonsterClass[],
    aim: 'synergies' | 'power',
  ) {
    this.#counts = classes.map((members) => ({
      members,
      column: program.column(board.room(members)),
    }));
    this.#columnsByLeader = new Int32Array(board.candidates.length).fill(-1);
    for (const { members, column } of this.#counts) this.#columnsByLeader[members[0].index] = column;
    const pools = groupedBy(this.#counts, (count) =>
      aim === 'power' ? count : count.members[0].fits.join(),
    );
    const slotGroups = groupedBy(board.schematic.slots.keys(), (at) =>
      JSON.stringify([
        pools.map(([{ members }]) => members[0].fits[at]),
        aim === 'power' && board.schematic.slots[at]?.themed,
      ]),
    );
    const arrivals = slotGroups.map((): LinearTerm[] => []);
    const wild: LinearTerm[] = [];
    for (const pool of pools) {
      const { members } = pool[0];
      const balance = pool.map(({ column }): LinearTerm => [column, -1]);
      for (const [at, slots] of slotGroups.entries()) {
        const fit = members[0].fits[slots[0]];
        if (fit === 'barred') continue;
        const column = program.column(slots.length);
        if (aim === 'power')
          program.gain(column, powerIn(board, slots[0], this.#strongest(members, slots[0])));
        if (fit === 'wildcard') wild.push([column, 1]);
        balance.push([column, 1]);
        arrivals[at]?.push([column, 1]);
        this.#routes.push({ pool, slots, column });
      }
      program.between(0, balance, 0);
    }
    slotGroups.forEach(({ length }, at) => program.between(length, arrivals[at] ?? [], length));
    if (wild.length > 0) program.atMost(wild, board.wildcards);
  }

  /** The classes that count towards a tally, each with what one of its monsters adds. */
  termsOf({ members, weighted }: Tally): LinearTerm[] {
    const terms: LinearTerm[] = [];
    for (const { index, weight } of members) {
      const column = this.#columnsByLeader[index] ?? -1;
      if (column >= 0) terms.push([column, weighted ? weight : 1]);
    }
    return terms;
  }

  countsOf(seated: readonly Candidate[]): Map<number, number> {
    return new Map(
      this.#counts.map(({ members, column }) => [
        column,
        seated.filter((each) => members.includes(each)).length,
      ]),
    );
  }

  lineupOf(values: Float64Array): Lineup {
    const copies = (column: number): number[] => Array.from({ length: Math.round(values[column] ?? 0) });
    const waiting = new Map(
      this.#routes.map(({ pool }) => [
        pool,
        pool.flatMap(({ members, column }) => copies(column).map(() => members)),
      ]),
    );
    const lineup: Monster[] = [];
    for (const { pool, slots, column } of this.#routes) {
      for (const _ of copies(column)) {
        const [at, members] = [slots.find((each) => !lineup[each]), waiting.get(pool)?.pop()];
        if (at !== undefined && members) lineup[at] = this.#strongest(members, at);
      }
    }
    return lineup;
  }

  #strongest(members: MonsterClass, slotIndex: number): Monster {
    return members
      .map(({ monster }) => ({ monster, power: powerIn(this.board, slotIndex, monster) }))
      .reduce((best, each) => (each.power > best.power ? each : best)).monster;
  }
}
