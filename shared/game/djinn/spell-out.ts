import type { JsonObject } from '../../../schemas/base/json-value';
import { djinn } from '../../../schemas/kinds/djinn';
import { evolutions } from '../../../schemas/kinds/evolutions';
import type { Catalog } from '../../core/project/catalog';
import { definedFields } from '../../core/project/dialect';
import { validFields } from '../../core/project/entry';

export function spellOutEvolution(evolution: JsonObject, catalog: Catalog): JsonObject {
  const tierOf = (field: string): string | undefined =>
    validFields(catalog.find(djinn.name, evolution[field] as string), djinn, 'tier')?.tier;
  return definedFields({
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
  return definedFields({
    evolvesInto: next?.targetDjinnId,
    evolvedFrom: previous?.sourceDjinnId,
    evolutionRequirements: next && definedFields({ bondLevel: next.bondRequired, storyFlag: next.storyFlag }),
  });
}
