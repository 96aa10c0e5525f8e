import { AXES, type Axis, type Clause, type Monster, type Placed, type Where } from './dungeon';
import { brief, sum } from './figure';
import { groupedBy } from './grouping';

export interface ClauseResult {
  holds: boolean;
  have: number;
  need: number;
  /** Such as "2 of 3 Demon monsters", or "8 Fire monsters (needs 1)" with some to spare. */
  progress: string;
  /** The slots whose monsters count towards it. */
  slotIds: string[];
  /** S4: `axis:value` texts that an amplifier can match. */
  tags: string[];
}

export interface Board {
  placed: readonly Placed[];
  slotCount: number;
  neutralElements: readonly string[];
}

export function matches(monster: Monster, where: Where): boolean {
  return AXES.every((axis) => where[axis]?.includes(monster[axis]) ?? true);
}

/** Such as "Fire Dragon" or "Wolf or Bear". */
export function describeWhere(where: Where): string {
  const parts = [where.biome, where.element, where.family, where.type].filter(
    (values) => values !== undefined,
  );
  const separator = parts.length > 1 ? '/' : ' or ';
  return parts.map((values) => values.join(separator)).join(' ');
}

const weigh = (placed: readonly Placed[]): number => sum(placed.map((each) => each.weight));

function groupsOn({ placed }: Board, axis: Axis): [Placed, ...Placed[]][] {
  return groupedBy(placed, ({ monster }) => monster[axis]);
}

/** S2: the groups that can satisfy `shared` or `uniform`, largest first. */
function alikeGroups(board: Board, axis: Axis, size: (group: Placed[]) => number): [string, Placed[]][] {
  return groupsOn(board, axis)
    .map((group): [string, Placed[]] => [group[0].monster[axis], group])
    .filter(([value]) => axis !== 'element' || !board.neutralElements.includes(value))
    .sort(([, a], [, b]) => size(b) - size(a));
}

function result(
  have: number,
  need: number,
  what: string,
  counted: readonly Placed[],
  tags: () => string[],
): ClauseResult {
  const holds = have >= need;
  return {
    holds,
    have,
    need,
    progress:
      have > need
        ? `${brief(have)} ${what} (needs ${brief(need)})`
        : `${brief(have)} of ${brief(need)} ${what}`,
    slotIds: counted.map((each) => each.slot.id),
    tags: holds ? [...new Set(tags())] : [],
  };
}

/** A clause about the whole board needs every slot to count, and at least `min` of them. */
function wholeBoard(
  board: Board,
  min: number,
  what: string,
  counted: readonly Placed[],
  tags: () => string[],
): ClauseResult {
  const small = board.slotCount < min ? `, but there are only ${board.slotCount} slots` : '';
  return result(counted.length, Math.max(min, board.slotCount), `slots ${what}${small}`, counted, tags);
}

/** S1 */
export function evaluateClause(clause: Clause, board: Board): ClauseResult {
  if (clause.test === 'count' || clause.test === 'all') {
    const { where, min } = clause;
    const matching = board.placed.filter((each) => matches(each.monster, where));
    const tags = (): string[] =>
      AXES.filter((axis) => where[axis]).flatMap((axis) =>
        matching.map((each) => `${axis}:${each.monster[axis]}`),
      );
    const have = weigh(matching);
    const isOne = clause.test === 'count' && Math.max(have, min) === 1;
    const monsters = `${describeWhere(where)} ${isOne ? 'monster' : 'monsters'}`;
    return clause.test === 'count'
      ? result(have, min, monsters, matching, tags)
      : wholeBoard(board, min, `hold ${monsters}`, matching, tags);
  }
  const { axis, min } = clause;
  if (clause.test === 'distinct') {
    const firsts = groupsOn(board, axis).map(([first]) => first);
    return wholeBoard(board, min, `differ in ${axis}`, firsts, () => []);
  }
  const groups = alikeGroups(board, axis, clause.test === 'shared' ? weigh : (group) => group.length);
  const [value, largest = []] = groups[0] ?? [];
  const which = value === undefined ? '' : ` (${value})`;
  if (clause.test === 'uniform')
    return wholeBoard(board, min, `share one ${axis}${which}`, largest, () => [`${axis}:${value}`]);
  const reached = groups.filter(([, group]) => weigh(group) >= min);
  const counted = reached.length > 0 ? reached.flatMap(([, group]) => group) : largest;
  return result(weigh(largest), min, `monsters share one ${axis}${which}`, counted, () =>
    reached.map(([each]) => `${axis}:${each}`),
  );
}
