import BlockIcon from '@mui/icons-material/Block';
import { useMemo, type CSSProperties, type ReactElement } from 'react';
import { reasonInWords } from '../../../../shared/game/dungeons/sentences';
import type { SlotTrial, SwapCandidate, Swap } from '../../../../shared/game/dungeons/swaps';
import { monsterName } from '../../../../shared/rules';
import { optionInWords } from '../../../../shared/core/labels/option-words';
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

/** For what holds the list. */
export const ROSTER_ROWS = {
  '& [role="option"]': {
    px: 1,
    py: 0.375,
    cursor: 'pointer',
    borderBottom: 1,
    borderColor: 'divider',
    '&:hover': { bgcolor: 'action.hover' },
  },
  '&:focus-within [role="option"][aria-selected="true"]': { bgcolor: 'action.selected' },
};

const ONE_LINE = { whiteSpace: 'nowrap', overflow: 'hidden', textOverflow: 'ellipsis' };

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
      ? [...consequences(swap), { text: `${formatSigned(Math.round(swap.power))} power`, color: 'quiet' }]
      : [];
  const notes = [
    ...objections.map(({ slotId, reason }) => ({ text: reasonInWords(slotId, reason), color: 'error' })),
    ...outcome,
  ];
  return (
    <div
      id={id}
      role="option"
      aria-selected={isActive}
      draggable
      onDragStart={(event) => startDrag(event, monster.id)}
      onClick={onPlace}
      style={style}
    >
      <div className="lw-row">
        {objections.length > 0 && (
          <BlockIcon color="error" titleAccess="Not allowed here" sx={{ fontSize: 14 }} />
        )}
        <span className="lw-subtitle" style={{ ...ONE_LINE, flex: 1, lineHeight: 1.35 }}>
          {monsterName(monster)}
        </span>
        {swap && (
          <span
            className={`lw-caption lw-${change > 0 ? 'success' : change < 0 ? 'error' : 'quiet'}`}
            style={{ flex: 'none', fontWeight: change === 0 ? 400 : 650 }}
          >
            {change === 0 ? '±0' : formatSigned(change)} effective
          </span>
        )}
      </div>
      <div className="lw-caption lw-quiet lw-row" style={{ ...ONE_LINE, marginLeft: -2 }}>
        <Term vocabulary="types" value={monster.type} />
        <Term vocabulary="elements" value={monster.element} />
        <span style={ONE_LINE}>
          · {optionInWords(monster.family)} · {optionInWords(monster.biome)}
        </span>
      </div>
      <div style={{ display: 'flex', flexWrap: 'wrap', columnGap: 8 }}>
        {notes.map(({ text, color }) => (
          <span key={text} className={`lw-caption lw-wraps lw-${color}`} style={{ lineHeight: 1.35 }}>
            {text}
          </span>
        ))}
      </div>
    </div>
  );
}
