import type { JsonObject } from '../../../schemas/base/json-value';
import { affixes } from '../../../schemas/kinds/affixes';
import { withoutEditorFields } from '../../tools/export/datasets';
import type { Catalog } from '../../core/project/catalog';

/** An affix that is external, or of a project's own kind, stays an id. */
export function spellOutSchematic(schematic: JsonObject, catalog: Catalog): JsonObject {
  const whole = (id: string): JsonObject | string => {
    const affix = catalog.find(affixes.name, id);
    return affix?.value && !affix.kind.own ? withoutEditorFields(affix.value) : id;
  };
  return { affixes: (schematic.affixes as string[]).map(whole) };
}
