import {
  Box,
  Link,
  Stack,
  Table,
  TableBody,
  TableCell,
  TableHead,
  TableRow,
  Typography,
} from '@mui/material';
import type { ReactElement } from 'react';
import { curvesOf, pinOf } from '../../../../shared/game/bosses/curves';
import type { Entry } from '../../../../shared/core/project/entry';
import type { BossLevel } from '../../../../shared/rules';
import { NumberAt } from '../../../forms/NumberAt';
import { setView } from '../../../state/app-state';
import { Explained } from '../../../ui/Explained';
import { formatName } from '../../../ui/format';

interface Props {
  entry: Entry;
  levels: BossLevel[];
  /** The measure on the chart, which follows the row that is being typed in. */
  shownKey: string;
  onShow: (key: string) => void;
}

export function TuningTable({ entry, levels, shownKey, onShow }: Props): ReactElement {
  const highest = levels.length;
  return (
    <div>
      <Table aria-label="Tuning" sx={{ tableLayout: 'fixed', '& td': { py: '3px' } }}>
        <TableHead>
          <TableRow>
            <TableCell width="17%">Figure</TableCell>
            <TableCell>At level 1</TableCell>
            <TableCell>Each level</TableCell>
            <TableCell align="right" width="23%">
              At level {highest}
            </TableCell>
          </TableRow>
        </TableHead>
        <TableBody>
          {levels
            .slice(-1)
            .flatMap(curvesOf)
            .map((measure) => {
              const { key, of, basePath, growthPath } = measure;
              const name = formatName(measure.name);
              const isCurrency = of === 'bossReward';
              return (
                <TableRow
                  key={key}
                  selected={key === shownKey}
                  onFocus={() => onShow(key)}
                  onClick={() => onShow(key)}
                >
                  <TableCell sx={{ fontWeight: 600, overflowWrap: 'anywhere' }}>{name}</TableCell>
                  <TableCell>
                    <NumberAt
                      path={basePath}
                      label={`${name} base`}
                      whenEmpty={isCurrency ? '0' : undefined}
                    />
                  </TableCell>
                  <TableCell>
                    <NumberAt
                      path={growthPath}
                      label={`${name} ${isCurrency ? 'per level' : 'scaling'}`}
                      unit={isCurrency ? '+' : '×'}
                      whenEmpty={isCurrency ? '0' : of === 'bossStat' ? '1' : undefined}
                    />
                  </TableCell>
                  <TableCell align="right">
                    <Explained
                      figure={measure.figure}
                      title={`Highest ${name}`}
                      pin={pinOf(measure, entry.id, highest)}
                    />
                  </TableCell>
                </TableRow>
              );
            })}
        </TableBody>
      </Table>
      <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', gap: 1, mt: 1, pl: 1 }}>
        <Typography variant="body2">Highest level</Typography>
        <Box sx={{ width: 90, mr: 'auto' }}>
          <NumberAt path={['maxPowerLevel']} label="Highest level" />
        </Box>
        <Link component="button" variant="caption" onClick={() => setView('form')}>
          Add stats, currencies or a recommended power in the form
        </Link>
      </Stack>
    </div>
  );
}
