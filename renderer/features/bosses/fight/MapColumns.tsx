import { Typography, type Theme } from '@mui/material';
import { useMemo, type ReactElement } from 'react';
import type { Entry } from '../../../../shared/core/project/entry';
import { bandOf } from '../../../../shared/game/fights/level-map';
import type { FightChoice } from '../../../../shared/game/fights/read';
import type { MapLevel } from '../../../../shared/game/fights/read-map';
import { percent } from '../../../../shared/game/fights/wording';
import { useJob } from '../../../jobs/use-job';
import { AbilityName } from './AbilityName';

const tint = (colour: 'error' | 'success' | 'info'): { bgcolor: (theme: Theme) => string } => ({
  bgcolor: ({ palette, vars }) =>
    `color-mix(in srgb, ${(vars?.palette ?? palette)[colour].main} ${colour === 'success' ? 45 : 20}%, transparent)`,
});

/** Plain elements under one style, since a map has hundreds of cells. */
export const MAP_LOOK = {
  display: 'grid',
  gap: '1px',
  fontSize: 10.5,
  '& .column': {
    gridRow: 1,
    display: 'grid',
    gridAutoRows: 20,
    gap: '1px',
    textAlign: 'center',
    lineHeight: '20px',
  },
  '& .column > *': { minWidth: 0, overflow: 'hidden', whiteSpace: 'nowrap' },
  '& .headings': { textAlign: 'right', pr: 0.5, color: 'text.secondary' },
  '& [aria-busy="true"]': { opacity: 0.3 },
  '& button': {
    border: 0,
    p: 0,
    font: 'inherit',
    color: 'inherit',
    cursor: 'pointer',
    bgcolor: 'action.hover',
  },
  '& [aria-pressed="true"]': { outline: '2px solid', outlineOffset: -2, fontWeight: 700 },
  '& .wall': { borderLeft: 2, borderColor: 'warning.main' },
  '& .hopeless': tint('error'),
  '& .fair': tint('success'),
  '& .trivial': tint('info'),
} as const;

const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 2 });

interface Props {
  boss: Entry;
  levels: readonly MapLevel[];
  rows: readonly number[];
  choice: FightChoice;
  isStale: boolean;
  onPick: (level: number, partyLevel: number) => void;
}

/** The columns that one thread fights, and a sentence for each wall among them. */
export function MapColumns({ boss, levels, rows, choice, isStale, onPick }: Props): ReactElement {
  const job = useJob(
    'map',
    useMemo(() => levels.map(({ input }) => input), [levels]),
  );
  const isCurrent = job.state === 'done' && !isStale;
  const columns = job.state === 'done' ? job.result : undefined;
  return (
    <>
      {levels.map(({ level, recommendedPower }, at) => {
        const column = columns?.[at];
        const cells = rows.map((partyLevel, row) => {
          const rate = column?.winRates[row];
          return (
            <button
              key={partyLevel}
              type="button"
              // The two level boxes do the same from the keyboard.
              tabIndex={-1}
              className={rate === undefined ? undefined : bandOf(rate)}
              aria-label={`Boss level ${level}, party level ${partyLevel}${rate === undefined ? '' : `: ${percent(rate, 0)}`}`}
              aria-pressed={level === choice.level && partyLevel === choice.partyLevel}
              onClick={() => onPick(level, partyLevel)}
            >
              {rate !== undefined && percent(rate, 0).slice(0, -1)}
            </button>
          );
        });
        return (
          <div key={level} className={column?.wall ? 'column wall' : 'column'} aria-busy={!isCurrent}>
            <span>{level}</span>
            {cells.toReversed()}
            <strong>{column && (column.winnableAt ?? '–')}</strong>
            <span title={recommendedPower?.toLocaleString('en-US')} style={{ fontSize: 9 }}>
              {recommendedPower === undefined ? '–' : compact.format(recommendedPower)}
            </span>
          </div>
        );
      })}
      {job.error && (
        <Typography sx={{ gridColumn: '1 / -1' }} color="error">
          {job.error}
        </Typography>
      )}
      {levels.map(({ level, input }, at) => {
        const wall = columns?.[at]?.wall;
        return (
          wall && (
            <Typography
              key={level}
              variant="caption"
              className="wall"
              aria-busy={!isCurrent}
              sx={{ gridColumn: '1 / -1', pl: 1, mt: 0.5 }}
            >
              A wall at level {level}: a party of level {wall.partyLevel} wins {percent(wall.with, 0)}, and{' '}
              {percent(wall.without, 0)} without{' '}
              {input.unlocked.map((id, place) => (
                <span key={id}>
                  {place > 0 && ' and '}
                  <AbilityName owner={boss} id={id} />
                </span>
              ))}
              .
            </Typography>
          )
        );
      })}
    </>
  );
}
