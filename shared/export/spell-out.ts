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

export function spellOutSchematic(schematic: JsonObject, catalog: Catalog): JsonObject {
  const whole = (id: string): JsonObject | string => {
    const affix = catalog.find(affixes.name, id)?.value;
    return affix ? withoutEditorFields(affix) : id;
  };
  return { affixes: (schematic.affixes as string[]).map(whole) };
}

export function spellOutEvolution(evolution: JsonObject, catalog: Catalog): JsonObject {
  const tierOf = (field: string): string | undefined =>
    catalog.find(djinn.name, evolution[field] as string)?.value?.tier as string | undefined;
  return present({
    sourceTier: tierOf('sourceDjinnId'),
    targetTier: tierOf('targetDjinnId'),
    requiresPlayerChoice: evolution.requiresPlayerChoice ?? true,
  });
}

export function spellOutDjinn(form: JsonObject, catalog: Catalog): JsonObject {
  const uses = catalog
    .usesOf(djinn.name, form.id as string)
    .filter(({ entry }) => entry.kind.name === evolutions.name);
  const [next, previous] = ['sourceDjinnId', 'targetDjinnId'].map(
    (field) => uses.find(({ path }) => path[0] === field)?.entry.value,
  );
  return present({
    evolvesInto: next?.targetDjinnId,
    evolvedFrom: previous?.sourceDjinnId,
    evolutionRequirements: next && present({ bondLevel: next.bondRequired, storyFlag: next.storyFlag }),
  });
}
