import type { ReactElement } from 'react';
import { useProject } from '../../../state/live';
import { NewRecordDialog } from '../../records/NewRecordDialog';

const MOST_STARTING_SLOTS = 12;

/** Starts with as many slots as the guideline asks for. */
export function NewSchematicDialog(): ReactElement {
  const { min } = useProject().settings.guidelines.slotsByRarity.common;
  const slots = Array.from({ length: Math.min(Math.max(1, min), MOST_STARTING_SLOTS) }, (_, at) => ({
    id: `slot_${at + 1}`,
    position: at + 1,
    allowedTypes: [],
  }));
  return <NewRecordDialog kindName="schematics" fields={{ rarity: 'common', slots }} startAt={['rarity']} />;
}

/** Starts on the first schematic, so that there is a board to fill. */
export function NewBuildDialog(): ReactElement {
  const [first] = useProject().catalog.all('schematics');
  return <NewRecordDialog kindName="builds" fields={first && { schematicId: first.id }} />;
}
