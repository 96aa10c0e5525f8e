import CloseIcon from '@mui/icons-material/Close';
import { alpha, Box, IconButton } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { formatPath } from '../../../../schemas/base/json-value';
import { textAt } from '../../../../shared/base/json/loose';
import { reasonInWords } from '../../../../shared/game/dungeons/sentences';
import type { SlotSketch } from '../../../../shared/game/dungeons/slots';
import { matchesTheme, type BuildResult } from '../../../../shared/rules';
import { optionInWords } from '../../../../shared/core/labels/option-words';
import { useProject } from '../../../state/live';
import { formatNumber } from '../../../ui/format';
import { Term, useElementColour } from '../../../ui/TermMark';
import { useLitSlots } from '../parts/lit-slots';
import { SlotRules, SlotTile } from '../parts/SlotTile';
import { carriesMonster, droppedBy, startDrag } from './dragged';

interface Props {
  slot: SlotSketch;
  monsterId: string | undefined;
  /** Absent while an error stops the engine. */
  result: BuildResult | undefined;
  selected: boolean;
  onSelect: () => void;
  /** The keyboard asks for the roster. */
  onBrowse: () => void;
  onClear: () => void;
  onDrop: (monsterId: string, fromSlotId?: string) => void;
}

export function BoardSlot({
  slot,
  monsterId,
  result,
  selected,
  onSelect,
  onBrowse,
  onClear,
  onDrop,
}: Props): ReactElement {
  const monster = useProject().catalog.find('monsters', monsterId ?? '');
  const [type = '', element = ''] = ['type', 'element'].map((axis) => textAt(monster?.value, axis));
  const colour = useElementColour(element);
  const isLit = useLitSlots(({ slotIds }) => slotIds?.includes(slot.id));
  const [isTarget, setTarget] = useState(false);
  const placed = result?.placed.find((each) => each.slot.id === slot.id);
  const faults = (result?.faults ?? [])
    .filter(({ slotId, rule }) => slotId === slot.id && rule !== 'empty')
    .map(({ reason }) => reasonInWords(slot.id, reason));
  if (monsterId !== undefined && !monster) faults.push('This monster is not in the project');
  const name = monster?.title ?? monsterId;
  return (
    <Box
      data-path={formatPath(['placements', slot.id])}
      data-lit={isLit}
      onDragOver={(event) => {
        if (!carriesMonster(event)) return;
        event.preventDefault();
        setTarget(true);
      }}
      onDragLeave={() => setTarget(false)}
      onDrop={(event) => {
        if (!carriesMonster(event)) return;
        event.preventDefault();
        setTarget(false);
        const dropped = droppedBy(event);
        onDrop(dropped.monsterId, dropped.fromSlotId);
      }}
      sx={{
        position: 'relative',
        minWidth: 0,
        borderRadius: 1,
        opacity: isLit === false ? 0.4 : 1,
        transition: 'opacity 120ms',
      }}
    >
      <SlotTile
        aria-pressed={selected}
        tabIndex={selected ? 0 : -1}
        draggable={monsterId !== undefined}
        onDragStart={(event) => startDrag(event, monsterId ?? '', slot.id)}
        onClick={({ detail }) => {
          onSelect();
          if (detail === 0) onBrowse();
        }}
        onKeyDown={({ key }) => (key === 'Delete' || key === 'Backspace') && onClear()}
        sx={({ palette }) => ({
          borderStyle: name === undefined ? 'dashed' : 'solid',
          ...(monster && { backgroundImage: `linear-gradient(90deg, ${colour} 3px, transparent 3px)` }),
          ...(faults.length > 0 && { borderColor: palette.error.main }),
          ...((isLit === true || isTarget) && { backgroundColor: alpha(palette.primary.main, 0.2) }),
        })}
      >
        <Box component="span" sx={{ color: 'text.secondary', fontSize: 11, pr: 2 }}>
          {optionInWords(slot.id)}
          {placed && placed.weight !== 1 && ` · counts as ${formatNumber(placed.weight)}`}
          {result?.wildcardSlotIds.includes(slot.id) && ' · wildcard'}
        </Box>
        <Box
          component="span"
          sx={{
            fontSize: 13,
            lineHeight: 1.25,
            ...(name === undefined ? { color: 'text.secondary' } : { fontWeight: 600 }),
          }}
        >
          {name ?? 'Empty'}
        </Box>
        {monster && (
          <Box
            component="span"
            sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 0.25, ml: -0.25, fontSize: 11.5 }}
          >
            <Term vocabulary="types" value={type} />
            <Term vocabulary="elements" value={element} />
          </Box>
        )}
        <Box
          component="span"
          sx={{
            mt: 'auto',
            fontSize: 11.5,
            '&:not(:empty)': { pt: 0.25, borderTop: 1, borderColor: 'divider' },
          }}
        >
          <SlotRules slot={slot} earned={placed && matchesTheme(placed.slot, placed.monster)} />
        </Box>
        {faults.map((reason) => (
          <Box key={reason} component="span" sx={{ color: 'error.main', lineHeight: 1.3 }}>
            {reason}.
          </Box>
        ))}
      </SlotTile>
      {name !== undefined && (
        <IconButton
          aria-label={`Empty ${optionInWords(slot.id)}`}
          tabIndex={-1}
          onClick={onClear}
          sx={{ position: 'absolute', top: 1, right: 1 }}
        >
          <CloseIcon sx={{ fontSize: 13 }} />
        </IconButton>
      )}
    </Box>
  );
}
