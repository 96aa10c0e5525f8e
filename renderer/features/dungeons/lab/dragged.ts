import type { DragEvent } from 'react';

const MONSTER = 'application/x-lorewright-monster';
const FROM_SLOT = 'application/x-lorewright-slot';

export function startDrag({ dataTransfer }: DragEvent, monsterId: string, fromSlotId?: string): void {
  dataTransfer.setData(MONSTER, monsterId);
  if (fromSlotId !== undefined) dataTransfer.setData(FROM_SLOT, fromSlotId);
}

export function carriesMonster({ dataTransfer }: DragEvent): boolean {
  return dataTransfer.types.includes(MONSTER);
}

export function droppedBy({ dataTransfer }: DragEvent): { monsterId: string; fromSlotId?: string } {
  return {
    monsterId: dataTransfer.getData(MONSTER),
    fromSlotId: dataTransfer.getData(FROM_SLOT) || undefined,
  };
}
