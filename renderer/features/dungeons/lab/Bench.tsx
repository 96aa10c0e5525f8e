import { Box, Button, Stack } from '@mui/material';
import { useEffect, useMemo, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { getOwn } from '../../../../schemas/base/json-value';
import { boardOf, nextEmpty, withPlaced } from '../../../../shared/game/dungeons/plans';
import { readBuildInput, type BuildPlan } from '../../../../shared/game/dungeons/read';
import { evaluateBuild } from '../../../../shared/rules';
import { optionInWords } from '../../../../shared/core/labels/option-words';
import { openDialog } from '../../../state/app-state';
import { useProject } from '../../../state/live';
import { Aside } from '../../../ui/Aside';
import { EmptyState } from '../../../ui/EmptyState';
import { usePreview } from '../../../ui/Previewed';
import { NewSchematicDialog } from '../parts/new-dialogs';
import { moveOverSlots, SlotGrid } from '../parts/SlotTile';
import { BenchTools, type PlanProps } from './BenchTools';
import { BoardSlot } from './BoardSlot';
import { Roster } from './Roster';

function Table({
  plan,
  onChange,
  children,
}: Omit<PlanProps, 'title'> & { children?: ReactNode }): ReactElement {
  const project = useProject();
  const board = boardOf(project, plan.schematicId);
  const [chosen, select] = useState(() => nextEmpty(plan, board));
  const selected = board.find(({ id }) => id === chosen) ?? board[0];
  const reading = usePreview((reader) => readBuildInput(reader.lenient(), plan), [plan]);
  const input = reading.ok ? reading.value : undefined;
  const result = useMemo(() => input && evaluateBuild(input), [input]);
  const grid = useRef<HTMLDivElement>(null);
  const searchBox = useRef<HTMLInputElement>(null);
  const selectedTile = (): HTMLElement | null | undefined =>
    grid.current?.querySelector('[aria-pressed="true"]');
  // Placing a monster moves the selection on, perhaps below the fold.
  useEffect(() => {
    selectedTile()?.scrollIntoView({ block: 'nearest' });
  }, [chosen]);
  if (!selected)
    return (
      <EmptyState title="No board yet" advice="Choose a schematic that has slots, and they appear here.">
        <Button onClick={() => openDialog(<NewSchematicDialog />)}>New schematic</Button>
      </EmptyState>
    );

  const place = (slotId: string, monsterId: string, fromSlotId?: string): BuildPlan => {
    const moved =
      fromSlotId === undefined
        ? plan
        : withPlaced(plan, board, [fromSlotId, getOwn(plan.placements, slotId)]);
    const next = withPlaced(moved, board, [slotId, monsterId]);
    onChange(next, `Place ${project.catalog.titleOf('monsters', monsterId)} in ${optionInWords(slotId)}`);
    return next;
  };
  return (
    <Box
      sx={{
        flex: 1,
        minHeight: 0,
        display: 'grid',
        gridTemplate: 'minmax(0, 1fr) / minmax(136px, 1fr) minmax(200px, max(256px, 45%))',
        gap: 1,
      }}
    >
      <Stack sx={{ overflowY: 'auto', p: 0.5, ml: -0.5, gap: 1 }}>
        <SlotGrid
          ref={grid}
          role="group"
          aria-label="Board"
          data-path="placements"
          onKeyDown={(event) => moveOverSlots(event, (at) => select(board[at]?.id))}
        >
          {board.map((slot) => (
            <BoardSlot
              key={slot.index}
              slot={slot}
              monsterId={getOwn(plan.placements, slot.id)}
              result={result}
              selected={slot === selected}
              onSelect={() => select(slot.id)}
              onBrowse={() => searchBox.current?.focus()}
              onClear={() =>
                onChange(withPlaced(plan, board, [slot.id, undefined]), `Empty ${optionInWords(slot.id)}`)
              }
              onDrop={(monsterId, fromSlotId) => {
                place(slot.id, monsterId, fromSlotId);
                select(slot.id);
              }}
            />
          ))}
        </SlotGrid>
        {children}
        <Aside>
          Click or drag a monster in. On the board, arrows move, Enter searches and Delete empties.
        </Aside>
      </Stack>
      <Roster
        input={input}
        slotId={selected.id}
        searchRef={searchBox}
        onPlace={(monsterId) =>
          select(nextEmpty(place(selected.id, monsterId), board, selected.id) ?? selected.id)
        }
        onLeave={() => selectedTile()?.focus()}
      />
    </Box>
  );
}

/** A board and the roster that fills it, for a saved build or a scratch one. Children stand under the board. */
export function Bench({ children, ...props }: PlanProps & { children?: ReactNode }): ReactElement {
  return (
    <Stack sx={{ height: '100%', minHeight: 320, gap: 1 }}>
      <BenchTools {...props} />
      <Table key={props.plan.schematicId} plan={props.plan} onChange={props.onChange}>
        {children}
      </Table>
    </Stack>
  );
}
