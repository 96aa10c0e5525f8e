import type { JsonObject } from '../../../schemas/base/json-value';
import type { Catalog } from '../project/catalog';
import type { FigureAddress, FigureDefinition, FigureGroup } from '../project/figure-group';
import type { Kind } from '../project/kind';
import { capitalize } from '../../base/wording';

/** A figure of a kind, with its item and arguments filled in. */
export interface FigureRef {
  group: FigureGroup;
  definition: FigureDefinition<unknown>;
  item?: string;
  args: JsonObject;
}

const choiceIn = ({ group: { parameter }, args }: FigureRef): string | number =>
  args[parameter?.key ?? ''] as string | number;

/** Such as `raw`, `evolvedAt:average` or `stat:hp@20`. */
export function figureName(ref: FigureRef): string {
  const { group, definition, item } = ref;
  const stem = item === undefined ? definition.name : `${definition.name}:${item}`;
  return group.parameter ? `${stem}${group.parameter.separator}${choiceIn(ref)}` : stem;
}

/** Such as "raw total" or "hp at level 20". */
export function figureLabel(ref: FigureRef, catalog: Catalog): string {
  const { group, definition, item, args } = ref;
  const stem = definition.describe?.(item ?? '', catalog, args) ?? item ?? definition.label;
  return group.parameter ? `${stem} ${group.parameter.describe(choiceIn(ref), catalog)}` : stem;
}

/** For a table: "Raw total (%)". */
export function headingOf({ label, unit }: { label: string; unit?: string }): string {
  return capitalize(unit ? `${label} (${unit})` : label);
}

export function figureAt(
  kind: Kind | undefined,
  { figure, item, args }: FigureAddress,
): FigureRef | undefined {
  for (const group of kind?.figures ?? []) {
    const definition = group.figures.find(({ name }) => name === figure);
    if (definition) return { group, definition, item, args };
  }
  return undefined;
}

/** The reverse of `figureName`. */
export function figureNamed(kind: Kind | undefined, name: string): FigureRef | undefined {
  for (const group of kind?.figures ?? []) {
    const { parameter } = group;
    const end = parameter ? name.lastIndexOf(parameter.separator) : name.length;
    if (end < 0) continue;
    const [stem, choice] = [name.slice(0, end), name.slice(end + 1)];
    const definition = group.figures.find((each) =>
      each.items ? stem.startsWith(`${each.name}:`) : stem === each.name,
    );
    if (!definition) continue;
    const args = parameter ? { [parameter.key]: parameter.separator === '@' ? Number(choice) : choice } : {};
    return { group, definition, args, item: definition.items && stem.slice(definition.name.length + 1) };
  }
  return undefined;
}
