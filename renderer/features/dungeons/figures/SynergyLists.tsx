import CheckIcon from '@mui/icons-material/Check';
import CloseIcon from '@mui/icons-material/Close';
import { Box, LinearProgress, Stack, Table, TableBody, TableCell, TableRow } from '@mui/material';
import type { ReactElement } from 'react';
import { nearestFirst } from '../../../../shared/game/dungeons/standing';
import type { ActiveSynergy, InactiveSynergy } from '../../../../shared/rules';
import { FiguresHead } from '../../../parts/FiguresHead';
import { Aside } from '../../../ui/Aside';
import { Explained } from '../../../ui/Explained';
import { FirstFew } from '../../../ui/FirstFew';
import { formatNumber } from '../../../ui/format';
import { RecordLink } from '../../../ui/RecordLink';
import { Section } from '../../../ui/Section';
import { memoDeep } from '../../../ui/memo-deep';
import { useLighting } from '../parts/lit-slots';

export const ActiveSynergies = memoDeep(function ActiveSynergies({
  active,
}: {
  active: readonly ActiveSynergy[];
}): ReactElement {
  const lighting = useLighting();
  return (
    <Section title="Active synergies">
      {active.length === 0 ? (
        <Aside>None fires yet. The nearest are below.</Aside>
      ) : (
        <Table sx={{ '& td, & th': { px: 0.5 } }}>
          <FiguresHead name="Synergy" figures={['Base', 'Amplifier', 'Gives']} />
          <TableBody>
            {active.map(({ id, name, base, amplifier, amplified, effects, slotIds }) => (
              <TableRow key={id} hover {...lighting(slotIds)}>
                <TableCell>
                  <RecordLink kind="synergies" id={id} />
                </TableCell>
                <TableCell align="right">{formatNumber(base)}</TableCell>
                <TableCell align="right" title={amplifier?.label}>
                  {amplifier ? (
                    <RecordLink {...amplifier.source}>×{formatNumber(amplifier.value)}</RecordLink>
                  ) : (
                    '–'
                  )}
                </TableCell>
                <TableCell align="right" sx={{ fontWeight: 600 }}>
                  <Explained title={`${name} gives`} figure={{ value: amplified, rows: effects }} unit="%" />
                </TableCell>
              </TableRow>
            ))}
          </TableBody>
        </Table>
      )}
    </Section>
  );
});

export type Progress = Pick<InactiveSynergy, 'shortBy' | 'clauses'>;

/** How far each clause of a synergy has got, and so which part fails. */
export function ClauseProgress({
  synergy,
  children,
}: {
  synergy: Progress;
  children: ReactElement;
}): ReactElement {
  return (
    <>
      <Stack
        direction="row"
        sx={{ justifyContent: 'space-between', alignItems: 'baseline', gap: 1, fontSize: 13 }}
      >
        {children}
        <Box sx={{ flex: 'none' }}>
          <Aside>{formatNumber(synergy.shortBy)} short</Aside>
        </Box>
      </Stack>
      {synergy.clauses.map(({ holds, have, need, progress }, at) => {
        const Verdict = holds ? CheckIcon : CloseIcon;
        return (
          <Stack key={at} direction="row" sx={{ alignItems: 'center', gap: 0.5 }}>
            <Verdict
              titleAccess={holds ? 'Holds' : 'Fails'}
              color={holds ? 'success' : 'warning'}
              sx={{ fontSize: 14 }}
            />
            <Box sx={{ flex: 1, minWidth: 0 }}>
              <Aside>{progress}</Aside>
            </Box>
            <LinearProgress
              aria-hidden
              variant="determinate"
              color={holds ? 'success' : 'primary'}
              value={Math.min(100, (100 * have) / need)}
              sx={{ width: 44, flex: 'none', borderRadius: 2, bgcolor: 'divider' }}
            />
          </Stack>
        );
      })}
    </>
  );
}

export const InactiveSynergies = memoDeep(function InactiveSynergies({
  inactive,
}: {
  inactive: readonly InactiveSynergy[];
}): ReactElement | null {
  const lighting = useLighting();
  if (inactive.length === 0) return null;
  return (
    <Section title="Inactive, nearest first">
      <FirstFew items={nearestFirst(inactive)} count={8}>
        {(shown) =>
          shown.map((synergy) => (
            <Box
              key={synergy.id}
              role="group"
              aria-label={synergy.name}
              {...lighting(synergy.slotIds)}
              sx={{ p: 0.5, borderRadius: 1, '&:hover': { bgcolor: 'action.hover' } }}
            >
              <ClauseProgress synergy={synergy}>
                <RecordLink kind="synergies" id={synergy.id} />
              </ClauseProgress>
            </Box>
          ))
        }
      </FirstFew>
    </Section>
  );
});
