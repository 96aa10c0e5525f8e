import type { Json } from '../../../schemas/base/json-value';
import { listAt, numberAt, textAt, textsAt } from '../../base/json/loose';

/** What can be drawn of a slot, whatever state it is in. */
export interface SlotSketch {
  /** Its place in the file. */
  index: number;
  id: string;
  position?: number;
  allowedTypes: string[];
  requiredElements: string[];
  requiredTags: string[];
  theme?: { vocabulary: string; value: string; bonus: number; bonusType: string };
}

const THEME_VOCABULARIES = new Map([
  ['element', 'elements'],
  ['monsterType', 'types'],
  ['family', 'families'],
]);

function themeOf(slot: Json): SlotSketch['theme'] {
  const vocabulary = THEME_VOCABULARIES.get(textAt(slot, 'themed', 'type') ?? '');
  if (vocabulary === undefined) return undefined;
  return {
    vocabulary,
    value: textAt(slot, 'themed', 'value') ?? '',
    bonus: numberAt(slot, 'themed', 'bonus') ?? 0,
    bonusType: textAt(slot, 'themed', 'bonusType') ?? '',
  };
}

/** A schematic's slots in the order of the board. */
export function slotsOf(schematic: Json | undefined): SlotSketch[] {
  const place = ({ position }: SlotSketch): number => position ?? Number.MAX_SAFE_INTEGER;
  return listAt(schematic, 'slots')
    .map((slot, index) => ({
      index,
      id: textAt(slot, 'id') ?? '',
      position: numberAt(slot, 'position'),
      allowedTypes: textsAt(slot, 'allowedTypes'),
      requiredElements: textsAt(slot, 'requiredElements'),
      requiredTags: textsAt(slot, 'requiredTags'),
      theme: themeOf(slot),
    }))
    .toSorted((a, b) => place(a) - place(b));
}
