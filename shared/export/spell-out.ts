import type { JsonObject } from '../../schemas/json-value';
import { affixes } from '../../schemas/kinds/affixes';
import { djinn } from '../../schemas/kinds/djinn';
import { evolutions } from '../../schemas/kinds/evolutions';
import type { Catalog } from '../project/catalog';

export function withoutEditorFields({
  $schema: _schema,
  $editor: _editor,
  ...record
}: JsonObject): JsonObject {
  return record;
}

function present(fields: Partial<JsonObject>): JsonObject {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as JsonObject;
}

/** Nothing is spelt out from a project's own kind, whose records may have any shape. */
function builtInRecord(catalog: Catalog, kind: string, id: string): JsonObject | undefined {
  const entry = catalog.find(kind, id);
  return entry?.kind.own ? undefined : entry?.value;
}

export function spellOutSchematic(schematic: JsonObject, catalog: Catalog): JsonObject {
  const whole = (id: string): JsonObject | string => {
    const affix = builtInRecord(catalog, affixes.name, id);
    return affix ? withoutEditorFields(affix) : id;
  };
  return { affixes: (schematic.affixes as string[]).map(whole) };
}

export function spellOutEvolution(evolution: JsonObject, catalog: Catalog): JsonObject {
  const tierOf = (field: string): string | undefined =>
    builtInRecord(catalog, djinn.name, evolution[field] as string)?.tier as string | undefined;
  return present({
    sourceTier: tierOf('sourceDjinnId'),
    targetTier: tierOf('targetDjinnId'),
    requiresPlayerChoice: evolution.requiresPlayerChoice ?? true,
  });
}

export function spellOutDjinn(form: JsonObject, catalog: Catalog): JsonObject {
  const uses = catalog
    .usesOf(djinn.name, form.id as string)
    .filter(({ entry }) => entry.kind.name === evolutions.name && !entry.kind.own);
  const [next, previous] = ['sourceDjinnId', 'targetDjinnId'].map(
    (field) => uses.find(({ path }) => path[0] === field)?.entry.value,
  );
  return present({
    evolvesInto: next?.targetDjinnId,
    evolvedFrom: previous?.sourceDjinnId,
    evolutionRequirements: next && present({ bondLevel: next.bondRequired, storyFlag: next.storyFlag }),
  });
}
