import {
  Alert,
  Box,
  Stack,
  Table,
  TableBody,
  TableCell,
  TableHead,
  TableRow,
  Typography,
} from '@mui/material';
import type { ReactElement } from 'react';
import { buildResult } from '../../../shared/preview/build';
import type { Entry } from '../../../shared/project/entry';
import type { BuildResult } from '../../../shared/rules';
import { FigureTile } from '../../ui/Explained';
import { formatNumber } from '../../ui/format';
import { Previewed, usePreview } from '../../ui/Previewed';
import { RecordLink } from '../../ui/RecordLink';
import { Section } from '../../ui/Section';

function BuildFigures({ result }: { result: BuildResult }): ReactElement {
  return (
    <Stack spacing={2}>
      {!result.legal && (
        <Alert severity="warning">Not legal: {result.faults.map(({ reason }) => reason).join('; ')}.</Alert>
      )}
      <Box sx={{ display: 'grid', gridTemplateColumns: '1fr 1fr', gap: 1 }}>
        <FigureTile large title="Raw total" figure={result.raw} unit="%" />
        <FigureTile large title="Effective total" figure={result.effective} unit="%" />
        <FigureTile title="Power" figure={result.power} />
        <FigureTile title="Duration" figure={result.duration} unit=" min" />
        <FigureTile title="Loot bonus" figure={result.lootBonus} unit="%" />
        <FigureTile title="XP bonus" figure={result.xpBonus} unit="%" />
      </Box>
      {result.guaranteedDrops.map(({ label, target }, at) => (
        <Typography key={at}>Guaranteed drop: {target ?? label}</Typography>
      ))}
      {result.notSimulated.map(({ label, type }, at) => (
        <Typography key={at} color="textSecondary">
          Not simulated: {label} ({type})
        </Typography>
      ))}
      <Section title="Active synergies">
        {result.active.length === 0 ? (
          <Typography color="textSecondary">None fires yet. The nearest are below.</Typography>
        ) : (
          <Table>
            <TableHead>
              <TableRow>
                <TableCell>Synergy</TableCell>
                <TableCell align="right">Base</TableCell>
                <TableCell align="right">Amplifier</TableCell>
                <TableCell align="right">Gives</TableCell>
              </TableRow>
            </TableHead>
            <TableBody>
              {result.active.map(({ id, base, multiplier, amplified }) => (
                <TableRow key={id}>
                  <TableCell>
                    <RecordLink kind="synergies" id={id} />
                  </TableCell>
                  <TableCell align="right">{formatNumber(base)}</TableCell>
                  <TableCell align="right">
                    {multiplier === 1 ? '–' : `×${formatNumber(multiplier)}`}
                  </TableCell>
                  <TableCell align="right" sx={{ fontWeight: 600 }}>
                    {formatNumber(amplified)}%
                  </TableCell>
                </TableRow>
              ))}
            </TableBody>
          </Table>
        )}
      </Section>
      <Section title="Nearest inactive">
        {result.inactive
          .toSorted((a, b) => a.shortBy - b.shortBy)
          .slice(0, 6)
          .map(({ id, reason }) => (
            <Box key={id} sx={{ mb: 0.75 }}>
              <RecordLink kind="synergies" id={id} />
              <Typography variant="caption" component="div" color="textSecondary">
                {reason}
              </Typography>
            </Box>
          ))}
      </Section>
    </Stack>
  );
}

export function BuildPreview({ entry }: { entry: Entry }): ReactElement {
  const result = usePreview((reader) => buildResult(reader, entry), [entry]);
  return <Previewed result={result}>{(value) => <BuildFigures result={value} />}</Previewed>;
}
