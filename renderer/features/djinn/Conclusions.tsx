import CheckIcon from '@mui/icons-material/CheckCircle';
import HourglassIcon from '@mui/icons-material/HourglassBottom';
import { Box, Link, Stack, Table, TableBody, TableCell, TableRow, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { ChainReport } from '../../../shared/game/djinn/chain-report';
import type { Conclusion } from '../../../shared/game/djinn/conclusion';
import { OUTCOME_FIGURES, outcomeText } from './outcome-figures';
import { goToPage } from '../../state/navigation';
import { Explained } from '../../ui/Explained';
import { Message } from '../../ui/Message';
import { PinButton } from '../../ui/PinButton';
import { SeverityIcon } from '../../ui/ProblemNote';
import { RecordLink } from '../../ui/RecordLink';

function ConclusionCard({
  report,
  conclusion,
}: {
  report: ChainReport;
  conclusion: Conclusion;
}): ReactElement {
  const { outcome, headline, details, advice } = conclusion;
  const { id, evolution, bond, evolvedAt } = outcome;
  const subject = {
    of: 'evolution',
    djinnId: report.input.djinnId,
    evolutionId: id,
    profileId: report.profileId,
  } as const;
  return (
    <Box
      component="article"
      aria-label={headline}
      sx={{ p: 1.25, border: 1, borderColor: 'divider', borderRadius: 1, bgcolor: 'background.paper' }}
    >
      <Stack direction="row" sx={{ gap: 0.75, mb: 0.5 }}>
        {evolvedAt === null ? <HourglassIcon color="warning" /> : <CheckIcon color="success" />}
        <Typography variant="subtitle2" component="h3" sx={{ fontSize: 14 }}>
          {headline}
        </Typography>
      </Stack>
      <Typography variant="body2">{details.join(' ')}</Typography>
      {advice && (
        <Stack direction="row" role="note" sx={{ gap: 0.5, mt: 0.75 }}>
          <SeverityIcon severity="advice" />
          <Typography variant="caption" color="info" sx={{ overflowWrap: 'anywhere' }}>
            <Message text={advice} />
          </Typography>
        </Stack>
      )}
      <Table
        aria-label={`Figures of ${id}`}
        sx={{
          my: 0.75,
          '& td, & th': { p: 0, border: 0, fontSize: 12 },
          '& button': { p: '2px' },
          '& svg': { fontSize: 15 },
        }}
      >
        <TableBody>
          {OUTCOME_FIGURES.map(({ figure, label }) => (
            <TableRow key={figure}>
              <TableCell component="th" scope="row" sx={{ color: 'text.secondary' }}>
                {label}
              </TableCell>
              <TableCell align="right">{outcomeText(outcome, figure)}</TableCell>
              <TableCell align="right" width={26}>
                <PinButton pin={{ ...subject, figure }} />
              </TableCell>
            </TableRow>
          ))}
        </TableBody>
      </Table>
      <Typography variant="caption" component="div" color="textSecondary">
        <RecordLink kind="djinn" id={evolution.sourceDjinnId} /> has{' '}
        {bond ? <Explained title="Bond reached" figure={bond} /> : 'none'} of the{' '}
        <RecordLink kind="evolutions" id={id} path={['bondRequired']}>
          {evolution.bondRequired} required
        </RecordLink>
        .
      </Typography>
    </Box>
  );
}

export function Conclusions({ report }: { report: ChainReport }): ReactElement {
  if (report.conclusions.length === 0)
    return (
      <Typography color="textSecondary">
        This Djinn does not evolve. Connect it to its next form in the{' '}
        <Link
          component="button"
          sx={{ font: 'inherit', verticalAlign: 'baseline' }}
          onClick={() => goToPage('chains')}
        >
          chain graph
        </Link>
        .
      </Typography>
    );
  return (
    <Stack spacing={1}>
      {report.conclusions.map((conclusion, at) => (
        <ConclusionCard key={at} report={report} conclusion={conclusion} />
      ))}
    </Stack>
  );
}
