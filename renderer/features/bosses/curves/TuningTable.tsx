import { alpha, Box, Link, Stack, styled, Typography } from '@mui/material';
import { Fragment, type ReactElement } from 'react';
import { curvesOf, pinOf, type BossCurve } from '../../../../shared/game/bosses/curves';
import type { Entry } from '../../../../shared/core/project/entry';
import type { BossLevel } from '../../../../shared/rules';
import { NumberAt } from '../../../forms/NumberAt';
import { problemsAt } from '../../../forms/parts/form';
import { setView } from '../../../state/app-state';
import { useProject } from '../../../state/live';
import { Explained } from '../../../ui/Explained';
import { formatName } from '../../../ui/format';
import { NotesRow, ProblemNotes } from '../../../ui/ProblemNote';

interface Props {
  entry: Entry;
  levels: BossLevel[];
  /** The measure on the chart, which follows the row that is being typed in. */
  shownKey: string;
  onShow: (key: string) => void;
}

/** The least figure whose digits do not fit the last column. */
const TOO_LONG = 1e10;

const Boxes = styled('table')(({ theme: { palette } }) => ({
  tableLayout: 'fixed',
  '& td': { paddingBlock: 3 },
  '& tr.shown': { background: alpha(palette.primary.main, palette.action.selectedOpacity) },
}));

const FOOT = (
  <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', gap: 1, mt: 1, pl: 1 }}>
    <Typography variant="body2">Highest level</Typography>
    <Box sx={{ width: 90, mr: 'auto' }}>
      <NumberAt path={['maxPowerLevel']} label="Highest level" hideNotes />
    </Box>
    <Link component="button" variant="caption" onClick={() => setView('form')}>
      Add stats, currencies or a recommended power in the form
    </Link>
  </Stack>
);

export function TuningTable({ entry, levels, shownKey, onShow }: Props): ReactElement {
  const highest = levels.length;
  const problems = useProject().problemsOf(entry.handle);
  const rowsOf = (measure: BossCurve): ReactElement => {
    const { key, of, figure, basePath, growthPath } = measure;
    const name = formatName(measure.name);
    const isCurrency = of === 'bossReward';
    return (
      <Fragment key={key}>
        <tr
          className={key === shownKey ? 'shown' : undefined}
          onFocus={() => onShow(key)}
          onClick={() => onShow(key)}
        >
          <td style={{ fontWeight: 600, overflowWrap: 'anywhere' }}>{name}</td>
          <td>
            <NumberAt
              path={basePath}
              label={`${name} base`}
              whenEmpty={isCurrency ? '0' : undefined}
              hideNotes
            />
          </td>
          <td>
            <NumberAt
              path={growthPath}
              label={`${name} ${isCurrency ? 'per level' : 'scaling'}`}
              unit={isCurrency ? '+' : '×'}
              whenEmpty={isCurrency ? '0' : of === 'bossStat' ? '1' : undefined}
              hideNotes
            />
          </td>
          <td className="lw-number">
            <Explained
              figure={figure}
              title={`Highest ${name}`}
              pin={pinOf(measure, entry.id, highest)}
              brief={figure.value >= TOO_LONG}
            />
          </td>
        </tr>
        <NotesRow problems={[basePath, growthPath].flatMap((path) => problemsAt(problems, path))} span={4} />
      </Fragment>
    );
  };
  return (
    <div>
      <Boxes aria-label="Tuning" className="lw-table">
        <thead>
          <tr>
            <th scope="col" style={{ width: '17%' }}>
              Figure
            </th>
            <th scope="col">At level 1</th>
            <th scope="col">Each level</th>
            <th scope="col" className="lw-number" style={{ width: '23%' }}>
              At level {highest}
            </th>
          </tr>
        </thead>
        <tbody>{levels.slice(-1).flatMap(curvesOf).map(rowsOf)}</tbody>
      </Boxes>
      {FOOT}
      <ProblemNotes problems={problemsAt(problems, ['maxPowerLevel'])} />
    </div>
  );
}
