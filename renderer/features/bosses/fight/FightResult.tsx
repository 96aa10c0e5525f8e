import { Alert, Box, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { pluralize } from '../../../../shared/base/wording';
import type { FightFigure } from '../../../../shared/game/fights/figures';
import type { FightChoice } from '../../../../shared/game/fights/read';
import { describeInterval, MODEL_NOTE, percent } from '../../../../shared/game/fights/wording';
import { notSimulatedIn } from '../../../../shared/rules/fight-coverage';
import { FIGHT_DEFAULTS, type FightSetup } from '../../../../shared/rules/fight-setup';
import { rangeAround } from '../../../../shared/tools/expectations/pinning';
import { Aside } from '../../../ui/Aside';
import { Message } from '../../../ui/Message';
import { PinButton } from '../../../ui/PinButton';
import { useEstimate } from './use-estimate';

/** A pinned win rate starts with ten points of room to either side. */
function winRange(winRate: number): { min: number; max: number } {
  const twentieths = Math.round(winRate * 20);
  return { min: Math.max(0, twentieths - 2) / 20, max: Math.min(20, twentieths + 2) / 20 };
}

export function FightResult({ setup, choice }: { setup: FightSetup; choice: FightChoice }): ReactElement {
  const estimate = useEstimate(setup);
  const gaps = notSimulatedIn(setup);
  const { partyLevel, ...named } = choice;
  const tile = (
    figure: FightFigure,
    title: string,
    value: string | undefined,
    note: string | undefined,
  ): ReactElement => (
    <Box
      role="group"
      aria-label={title}
      sx={{ flex: 1, px: 1.25, py: 0.75, border: 1, borderColor: 'divider', borderRadius: 1 }}
    >
      <Stack direction="row" sx={{ justifyContent: 'space-between', alignItems: 'center', height: 30 }}>
        <Aside>{title}</Aside>
        {estimate?.runs === FIGHT_DEFAULTS.runs && (
          <PinButton
            pin={{ of: 'fight', ...named, ...(partyLevel !== undefined && { partyLevel }), figure }}
            range={figure === 'winRate' ? winRange(estimate.winRate) : rangeAround(estimate.rounds)}
          />
        )}
      </Stack>
      <Typography sx={{ fontSize: 20, fontWeight: 600 }}>{value ?? '…'}</Typography>
      <Aside>{note ?? 'Fighting'}</Aside>
    </Box>
  );
  return (
    <Stack spacing={0.5}>
      <Stack direction="row" sx={{ gap: 1 }}>
        {tile(
          'winRate',
          'Win rate',
          estimate && percent(estimate.winRate),
          estimate && `${describeInterval(estimate)}, at 95%`,
        )}
        {tile(
          'rounds',
          'Mean length',
          estimate && `${estimate.rounds.toFixed(1)} rounds`,
          estimate && `From ${pluralize(estimate.runs, 'fight')}`,
        )}
      </Stack>
      {estimate?.winRate === 0 && estimate.rounds === setup.maxRounds && (
        <Alert severity="warning" role="status">
          Every fight lasts to the limit of {pluralize(setup.maxRounds, 'round')}, and is lost there. The
          limit and the damage formula are under Combat in Project settings.
        </Alert>
      )}
      <Aside>
        {MODEL_NOTE} {gaps.length > 0 ? 'Not simulated:' : 'It simulates all that these abilities hold.'}
        {gaps.length > 0 && (
          <Box component="ul" tabIndex={0} sx={{ m: 0, pl: 2, maxHeight: 100, overflowY: 'auto' }}>
            {gaps.map((gap) => (
              <li key={gap}>
                <Message text={gap} />
              </li>
            ))}
          </Box>
        )}
      </Aside>
    </Stack>
  );
}
