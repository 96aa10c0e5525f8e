import { Box, Stack, Table, TableBody, TableCell, TableRow } from '@mui/material';
import type { ReactElement } from 'react';
import { chainReport } from '../../../shared/game/djinn/chain-report';
import { firstForms } from '../../../shared/game/djinn/chains';
import type { Conclusion } from '../../../shared/game/djinn/conclusion';
import type { Entry } from '../../../shared/core/project/entry';
import { asText } from '../../forms/parts/form';
import { FiguresHead } from '../../parts/FiguresHead';
import { useDerived } from '../../state/live';
import { EmptyState } from '../../ui/EmptyState';
import { Message } from '../../ui/Message';
import { Paged } from '../../ui/Paged';
import { usePreview } from '../../ui/Previewed';
import { RecordLink } from '../../ui/RecordLink';
import { TermMark } from '../../ui/TermMark';
import { WRAPPED_HEADING } from './bond/compact-table';
import { OUTCOME_FIGURES, outcomeText } from './outcome-figures';
import { ProfilePicker } from './parts/StudyPicker';

const CHAINS_A_PAGE = 25;
const HOLDERS: Record<Conclusion['heldBy'], string> = {
  bond: 'Bond',
  story: 'Story',
  neither: 'Neither',
  choice: 'Choice',
  earlier: 'Earlier form',
};

function ChainRows({ start, profile }: { start: Entry; profile: Entry }): ReactElement {
  const result = usePreview((reader) => chainReport(reader, start.id, profile), [start, profile]);
  const element = asText(start.value?.element);
  if (!result.ok)
    return (
      <TableRow>
        <TableCell colSpan={OUTCOME_FIGURES.length + 2} sx={{ color: 'error.main' }}>
          <RecordLink kind="djinn" id={start.id} />: <Message text={result.reason} />
        </TableCell>
      </TableRow>
    );
  return (
    <>
      {result.value.conclusions.map(({ outcome, heldBy }, at) => (
        <TableRow key={at}>
          <TableCell title={element}>
            <TermMark vocabulary="djinnElements" value={element} />
            <RecordLink kind="evolutions" id={outcome.id} />
          </TableCell>
          {OUTCOME_FIGURES.map(({ figure }) => {
            const isAmiss = outcome[figure] === null || (figure === 'shortBy' && outcome.shortBy > 0);
            return (
              <TableCell
                key={figure}
                align="right"
                sx={isAmiss ? { color: 'warning.main', fontWeight: 600 } : undefined}
              >
                {outcomeText(outcome, figure)}
              </TableCell>
            );
          })}
          <TableCell align="right">{HOLDERS[heldBy]}</TableCell>
        </TableRow>
      ))}
    </>
  );
}

/** Every chain under one profile. */
export function AllChains({ profile, canSwitch }: { profile: Entry; canSwitch: boolean }): ReactElement {
  const starts = useDerived(firstForms, []);
  if (starts.length === 0)
    return (
      <EmptyState title="No chains yet" advice="Make a new chain, or connect two Djinn in the chain graph." />
    );
  return (
    <Stack spacing={1}>
      {canSwitch && <ProfilePicker profile={profile} />}
      <Paged label="chains" items={starts} size={CHAINS_A_PAGE}>
        {(shown) => (
          <Box sx={{ overflow: 'auto', maxHeight: 'max(200px, 100vh - 340px)' }}>
            <Table
              stickyHeader
              aria-label="All chains"
              sx={{ '& td': { px: 0.5, whiteSpace: 'nowrap' }, '& th': { px: 0.5, ...WRAPPED_HEADING } }}
            >
              <FiguresHead
                name="Evolution"
                figures={[...OUTCOME_FIGURES.map(({ label }) => label), 'Held by']}
              />
              <TableBody>
                {shown.map((start) => (
                  <ChainRows key={start.handle} start={start} profile={profile} />
                ))}
              </TableBody>
            </Table>
          </Box>
        )}
      </Paged>
    </Stack>
  );
}
