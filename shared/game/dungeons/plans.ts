import { getOwn, type Json, type JsonObject } from '../../../schemas/base/json-value';
import { parseJson } from '../../base/json/parse';
import type { BuildPlan } from './read';
import type { Project } from '../../core/project/project';
import { objectAt, textAt, textsAt } from '../../base/json/loose';
import { slotsOf, type SlotSketch } from './slots';

/** What can be read of a build's record. */
export function planOf(value: Json | undefined): BuildPlan {
  const named = Object.entries(objectAt(value, 'placements')).filter(
    (pair): pair is [string, string] => typeof pair[1] === 'string',
  );
  return {
    schematicId: textAt(value, 'schematicId') ?? '',
    placements: Object.fromEntries(named),
    heroTags: textsAt(value, 'heroTags'),
  };
}

/** A plan from the lab's address, or nothing if the text is not one. */
export function parsePlan(text: string): BuildPlan | undefined {
  const { value } = parseJson(text);
  return textAt(value, 'schematicId') === undefined ? undefined : planOf(value);
}

/** A plan as the fields of a build's record. */
export function fieldsOf({ schematicId, placements, heroTags = [] }: BuildPlan): JsonObject {
  return { schematicId, placements, ...(heroTags.length > 0 && { heroTags: [...heroTags] }) };
}

export function boardOf(project: Project, schematicId: string): SlotSketch[] {
  return slotsOf(project.latestValue(project.catalog.find('schematics', schematicId)));
}

/** Fills or empties slots. Placements are listed in the order of the board, so that files read well. */
export function withPlaced(
  plan: BuildPlan,
  board: readonly SlotSketch[],
  ...changes: [slotId: string, monsterId: string | undefined][]
): BuildPlan {
  const placed = new Map([...Object.entries(plan.placements), ...changes]);
  const slotIds = new Set([...board.map(({ id }) => id), ...placed.keys()]);
  const pairs = [...slotIds].flatMap((slotId) => {
    const monsterId = placed.get(slotId);
    return monsterId === undefined ? [] : [[slotId, monsterId] as const];
  });
  return { ...plan, placements: Object.fromEntries(pairs) };
}

/** The same monsters in another schematic, each keeping its place on the board as far as there is room. */
export function movedTo(project: Project, plan: BuildPlan, schematicId: string): BuildPlan {
  const [from, to] = [boardOf(project, plan.schematicId), boardOf(project, schematicId)];
  const monsterIds =
    from.length > 0 ? from.map(({ id }) => getOwn(plan.placements, id)) : Object.values(plan.placements);
  const changes = to.map(({ id }, at): [string, string | undefined] => [id, monsterIds[at]]);
  return withPlaced({ ...plan, schematicId, placements: {} }, to, ...changes);
}

/** The first empty slot after one, going round the board. */
export function nextEmpty(plan: BuildPlan, board: readonly SlotSketch[], after?: string): string | undefined {
  const start = board.findIndex(({ id }) => id === after) + 1;
  return [...board.slice(start), ...board.slice(0, start)].find(
    ({ id }) => getOwn(plan.placements, id) === undefined,
  )?.id;
}
