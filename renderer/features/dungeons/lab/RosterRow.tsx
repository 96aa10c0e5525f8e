import BlockIcon from '@mui/icons-material/Block';
import { Box, Stack, Typography } from '@mui/material';
import { useMemo, type CSSProperties, type ReactElement } from 'react';
import type { SwapCandidate, SlotTrial, Swap } from '../../../../shared/game/dungeons/swaps';
import { monsterName } from '../../../../shared/rules';
import { formatSigned } from '../../../ui/format';
import { Term } from '../../../ui/TermMark';
import { startDrag } from './dragged';

interface Props {
  id: string;
  candidate: SwapCandidate;
  trial: SlotTrial | undefined;
  isActive: boolean;
  style: CSSProperties;
  onPlace: () => void;
}

export const ROSTER_ROW_HEIGHT = 60;

function consequences({ gains, loses }: Swap): { text: string; color: string }[] {
  return [
    ...(gains.length > 0 ? [{ text: `gains ${gains.join(', ')}`, color: 'success' }] : []),
    ...(loses.length > 0 ? [{ text: `loses ${loses.join(', ')}`, color: 'error' }] : []),
  ];
}

/** A monster, with what it would change in the selected slot. */
export function RosterRow({
  id,
  candidate: { monster, objections },
  trial,
  isActive,
  style,
  onPlace,
}: Props): ReactElement {
  const swap = useMemo(() => trial?.swap(monster), [trial, monster]);
  const isPlaced = trial?.holder?.id === monster.id;
  const change = Math.abs(swap?.effective ?? 0) < 0.005 ? 0 : (swap?.effective ?? 0);
  const outcome = isPlaced
    ? [{ text: 'In this slot now', color: 'primary' }]
    : swap
      ? [
          ...consequences(swap),
          { text: `${formatSigned(Math.round(swap.power))} power`, color: 'textSecondary' },
        ]
      : [];
  const notes = [...objections.map((text) => ({ text, color: 'error' })), ...outcome];
  return (
    <Box
      id={id}
      role="option"
      aria-selected={isActive}
      draggable
      onDragStart={(event) => startDrag(event, monster.id)}
      onClick={onPlace}
      style={style}
      sx={{
        px: 1,
        py: 0.375,
        cursor: 'pointer',
        borderBottom: 1,
        borderColor: 'divider',
        '&:hover': { bgcolor: 'action.hover' },
        ':focus-within > * > * > * > &[aria-selected="true"]': { bgcolor: 'action.selected' },
      }}
    >
      <Stack direction="row" sx={{ alignItems: 'center', gap: 0.5 }}>
        {objections.length > 0 && (
          <BlockIcon color="error" titleAccess="Not allowed here" sx={{ fontSize: 14 }} />
        )}
        <Typography variant="subtitle2" component="span" noWrap sx={{ flex: 1, lineHeight: 1.35 }}>
          {monsterName(monster)}
        </Typography>
        {swap && (
          <Typography
            variant="caption"
            color={change > 0 ? 'success' : change < 0 ? 'error' : 'textSecondary'}
            sx={{ flex: 'none', fontWeight: change === 0 ? 400 : 650 }}
          >
            {change === 0 ? '±0' : formatSigned(change)} effective
          </Typography>
        )}
      </Stack>
      <Typography
        variant="caption"
        component="div"
        color="textSecondary"
        sx={{ display: 'flex', gap: 0.5, ml: -0.25, whiteSpace: 'nowrap', overflow: 'hidden' }}
      >
        <Term vocabulary="types" value={monster.type} />
        <Term vocabulary="elements" value={monster.element} />
        <span style={{ overflow: 'hidden', textOverflow: 'ellipsis' }}>
          · {monster.family} · {monster.biome}
        </span>
      </Typography>
      <Stack direction="row" sx={{ flexWrap: 'wrap', columnGap: 1 }}>
        {notes.map(({ text, color }) => (
          <Typography
            key={text}
            variant="caption"
            color={color}
            sx={{ overflowWrap: 'anywhere', lineHeight: 1.35 }}
          >
            {text}
          </Typography>
        ))}
      </Stack>
    </Box>
  );
}
