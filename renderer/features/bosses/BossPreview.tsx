import { Fragment, useState, type CSSProperties, type ReactElement } from 'react';
import { curvesOf, pinOf, type BossCurve } from '../../../shared/game/bosses/curves';
import type { Entry } from '../../../shared/core/project/entry';
import type { BossLevel } from '../../../shared/rules';
import { FigureCell } from '../../ui/Explained';
import { formatName } from '../../ui/format';
import { Paged } from '../../ui/Paged';
import { RecordLinks } from '../../ui/RecordLink';
import { Section } from '../../ui/Section';
import { Toggles } from '../../ui/Toggles';
import { BossLevels, gainedAt } from './curves/BossLevels';

const LEVELS_A_PAGE = 50;
/** More than this do not fit the pane, and are split into stats and the rest. */
const MOST_COLUMNS = 5;
/** A row with more digits than this does not fit the pane either, and its page's numbers are shortened. */
const MOST_DIGITS = 22;

const NARROW_CELLS = { '--cell-padding': '4px' } as CSSProperties;

interface PageProps {
  bossId: string;
  levels: BossLevel[];
  page: BossLevel[];
  measuresOf: (level: BossLevel) => BossCurve[];
}

function LevelPage({ bossId, levels, page, measuresOf }: PageProps): ReactElement {
  const columns = page.slice(-1).flatMap(measuresOf);
  const isBrief = columns.map(({ figure }) => Math.round(figure.value)).join('').length > MOST_DIGITS;
  // With shares of their own, the columns stay where they are while one's digits grow.
  const width = `${80 / columns.length}%`;
  const rowsOf = (each: BossLevel): ReactElement => {
    const { level } = each;
    const gained = gainedAt(levels, each);
    return (
      <Fragment key={level}>
        <tr style={gained.length > 0 ? { borderBottomStyle: 'hidden' } : undefined}>
          <td>{level}</td>
          {measuresOf(each).map((measure) => (
            <FigureCell
              key={measure.key}
              figure={measure.figure}
              title={`${formatName(measure.name)} at level ${level}`}
              pin={pinOf(measure, bossId, level)}
              brief={isBrief}
            />
          ))}
        </tr>
        {gained.length > 0 && (
          <tr>
            <td colSpan={columns.length + 1} className="lw-quiet" style={{ paddingTop: 0, fontSize: 12 }}>
              Gains <RecordLinks kind="abilities" ids={gained} />
            </td>
          </tr>
        )}
      </Fragment>
    );
  };
  return (
    <div style={{ overflowX: 'auto' }}>
      <table aria-label="Stats by level" className="lw-table" style={NARROW_CELLS}>
        <thead>
          <tr>
            <th scope="col">Level</th>
            {columns.map(({ key, name }) => (
              <th key={key} scope="col" className="lw-number" style={{ width }}>
                {formatName(name)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{page.map(rowsOf)}</tbody>
      </table>
    </div>
  );
}

function LevelTable({ bossId, levels }: Pick<PageProps, 'bossId' | 'levels'>): ReactElement {
  const [half, setHalf] = useState<'stats' | 'rest'>('stats');
  const all = levels.slice(0, 1).flatMap(curvesOf);
  const isSplit = all.length > MOST_COLUMNS && all.some(({ of }) => of !== 'bossStat');
  const measuresOf = (level: BossLevel): BossCurve[] =>
    curvesOf(level).filter(({ of }) => !isSplit || (of === 'bossStat') === (half === 'stats'));
  const rest = levels[0]?.recommendedPower ? 'Rewards and power' : 'Rewards';
  return (
    <>
      {isSplit && (
        <Toggles label="Columns" value={half} options={{ stats: 'Stats', rest }} onChange={setHalf} />
      )}
      <Paged label="levels" items={levels} size={LEVELS_A_PAGE} buttonsFirst>
        {(page) => <LevelPage bossId={bossId} levels={levels} page={page} measuresOf={measuresOf} />}
      </Paged>
    </>
  );
}

export function BossPreview({ entry }: { entry: Entry }): ReactElement {
  return (
    <Section title="Stats by level">
      <BossLevels entry={entry}>{(levels) => <LevelTable bossId={entry.id} levels={levels} />}</BossLevels>
    </Section>
  );
}
