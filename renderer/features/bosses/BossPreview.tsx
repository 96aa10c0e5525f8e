import { Pagination } from '@mui/material';
import { useState, type CSSProperties, type ReactElement } from 'react';
import { curvesOf, pinOf, type BossCurve } from '../../../shared/game/bosses/curves';
import { bossResult } from '../../../shared/game/bosses/read';
import type { Entry } from '../../../shared/core/project/entry';
import type { BossLevel } from '../../../shared/rules';
import { FigureCell } from '../../ui/Explained';
import { formatName } from '../../ui/format';
import { Previewed, usePreview } from '../../ui/Previewed';
import { RecordLinks } from '../../ui/RecordLink';
import { Section } from '../../ui/Section';
import { Toggles } from '../../ui/Toggles';

const LEVELS_A_PAGE = 50;
/** More than this do not fit the pane, and are split into stats and the rest. */
const MOST_COLUMNS = 5;

const NARROW_CELLS = { '--cell-padding': '4px' } as CSSProperties;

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
      <tr style={gained.length > 0 ? { borderBottomStyle: 'hidden' } : undefined}>
        <td>{level}</td>
        {measures.map((measure) => (
          <FigureCell
            key={measure.key}
            figure={measure.figure}
            title={`${formatName(measure.name)} at level ${level}`}
            pin={pinOf(measure, bossId, level)}
          />
        ))}
      </tr>
      {gained.length > 0 && (
        <tr>
          <td colSpan={measures.length + 1} className="lw-quiet" style={{ paddingTop: 0, fontSize: 12 }}>
            Gains <RecordLinks kind="abilities" ids={gained} />
          </td>
        </tr>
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
  // With shares of their own, the columns stay where they are while one's digits grow.
  const width = `${80 / all.filter(isShown).length}%`;
  const pages = Math.ceil(levels.length / LEVELS_A_PAGE);
  const page = Math.min(wantedPage, pages);
  return (
    <>
      {isSplit && (
        <Toggles
          label="Columns"
          value={half}
          options={{ stats: 'Stats', rest: levels[0]?.recommendedPower ? 'Rewards and power' : 'Rewards' }}
          onChange={setHalf}
        />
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
      <div style={{ overflowX: 'auto' }}>
        <table aria-label="Stats by level" className="lw-table" style={NARROW_CELLS}>
          <thead>
            <tr>
              <th scope="col">Level</th>
              {all.filter(isShown).map(({ key, name }) => (
                <th key={key} scope="col" className="lw-number" style={{ width }}>
                  {formatName(name)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {levels.slice((page - 1) * LEVELS_A_PAGE, page * LEVELS_A_PAGE).map((each) => (
              <LevelRows
                key={each.level}
                bossId={bossId}
                level={each.level}
                measures={curvesOf(each).filter(isShown)}
                gained={each.abilities.filter((id) => !levels[each.level - 2]?.abilities.includes(id))}
              />
            ))}
          </tbody>
        </table>
      </div>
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
