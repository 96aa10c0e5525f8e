import {
  Box,
  Pagination,
  Table,
  TableBody,
  TableCell,
  TableHead,
  TableRow,
  ToggleButton,
  ToggleButtonGroup,
} from '@mui/material';
import { useState, type ReactElement } from 'react';
import { curvesOf, pinOf, type BossCurve } from '../../../shared/game/bosses/curves';
import { bossResult } from '../../../shared/game/bosses/read';
import type { Entry } from '../../../shared/core/project/entry';
import type { BossLevel } from '../../../shared/rules';
import { FigureCell } from '../../ui/Explained';
import { formatName } from '../../ui/format';
import { Previewed, usePreview } from '../../ui/Previewed';
import { RecordLinks } from '../../ui/RecordLink';
import { Section } from '../../ui/Section';

const LEVELS_A_PAGE = 50;
/** More than this do not fit the pane, and are split into stats and the rest. */
const MOST_COLUMNS = 5;

function LevelRows({
  bossId,
  level,
  measures,
  gained,
}: {
  bossId: string;
  level: number;
  measures: BossCurve[];
  gained: string[];
}): ReactElement {
  return (
    <>
      <TableRow sx={gained.length > 0 ? { '& td': { border: 0 } } : undefined}>
        <TableCell>{level}</TableCell>
        {measures.map((measure) => (
          <FigureCell
            key={measure.key}
            figure={measure.figure}
            title={`${formatName(measure.name)} at level ${level}`}
            pin={pinOf(measure, bossId, level)}
          />
        ))}
      </TableRow>
      {gained.length > 0 && (
        <TableRow>
          <TableCell colSpan={measures.length + 1} sx={{ pt: 0, fontSize: 12, color: 'text.secondary' }}>
            Gains <RecordLinks kind="abilities" ids={gained} />
          </TableCell>
        </TableRow>
      )}
    </>
  );
}

function LevelTable({ bossId, levels }: { bossId: string; levels: BossLevel[] }): ReactElement {
  const [half, setHalf] = useState<'stats' | 'rest'>('stats');
  const [wantedPage, setPage] = useState(1);
  const all = levels.slice(0, 1).flatMap(curvesOf);
  const isSplit = all.length > MOST_COLUMNS && all.some(({ of }) => of !== 'bossStat');
  const isShown = ({ of }: BossCurve): boolean => !isSplit || (of === 'bossStat') === (half === 'stats');
  const pages = Math.ceil(levels.length / LEVELS_A_PAGE);
  const page = Math.min(wantedPage, pages);
  return (
    <>
      {isSplit && (
        <ToggleButtonGroup
          exclusive
          aria-label="Columns"
          value={half}
          onChange={(_event, next: typeof half | null) => setHalf(next ?? half)}
        >
          <ToggleButton value="stats">Stats</ToggleButton>
          <ToggleButton value="rest">
            {levels[0]?.recommendedPower ? 'Rewards and power' : 'Rewards'}
          </ToggleButton>
        </ToggleButtonGroup>
      )}
      {pages > 1 && (
        <Pagination
          aria-label={`Levels, ${LEVELS_A_PAGE} a page`}
          size="small"
          count={pages}
          page={page}
          onChange={(_event, next) => setPage(next)}
          sx={{ my: 0.5 }}
        />
      )}
      <Box sx={{ overflowX: 'auto' }}>
        <Table aria-label="Stats by level" sx={{ '& td, & th': { px: 0.5 } }}>
          <TableHead>
            <TableRow>
              <TableCell>Level</TableCell>
              {all.filter(isShown).map(({ key, name }) => (
                <TableCell key={key} align="right">
                  {formatName(name)}
                </TableCell>
              ))}
            </TableRow>
          </TableHead>
          <TableBody>
            {levels.slice((page - 1) * LEVELS_A_PAGE, page * LEVELS_A_PAGE).map((each) => (
              <LevelRows
                key={each.level}
                bossId={bossId}
                level={each.level}
                measures={curvesOf(each).filter(isShown)}
                gained={each.abilities.filter((id) => !levels[each.level - 2]?.abilities.includes(id))}
              />
            ))}
          </TableBody>
        </Table>
      </Box>
    </>
  );
}

export function BossPreview({ entry }: { entry: Entry }): ReactElement {
  const levels = usePreview((reader) => bossResult(reader, entry), [entry]);
  return (
    <Section title="Stats by level">
      <Previewed result={levels}>{(value) => <LevelTable bossId={entry.id} levels={value} />}</Previewed>
    </Section>
  );
}
