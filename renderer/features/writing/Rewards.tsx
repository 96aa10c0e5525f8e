import EmojiEventsIcon from '@mui/icons-material/EmojiEvents';
import LockIcon from '@mui/icons-material/LockOutlined';
import { Box, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { labelFromKey } from '../../../shared/core/labels/option-words';
import type { Milestone } from '../../../shared/rules';
import { Aside } from '../../ui/Aside';
import { Section } from '../../ui/Section';

function milestoneName({ event, tier }: Milestone): string {
  return {
    firstIntermediate: 'First intermediate synergy',
    firstHidden: 'First hidden synergy',
    categoryComplete: `Every ${tier} synergy`,
    halfFound: 'Half of all synergies',
  }[event];
}

function prize({ rewards }: Milestone): string {
  const given = Object.entries(rewards)
    .filter(([, value]) => value !== false)
    .map(([key, value]) => {
      const name = labelFromKey(key).toLowerCase();
      return value === true ? name : `${name}: ${value}`;
    });
  return given.join(', ') || 'No reward is set';
}

export function Rewards({ milestones }: { milestones: readonly Milestone[] }): ReactElement {
  return (
    <Section title="Discovery rewards">
      {milestones.map((milestone) => {
        const { earned, have, need } = milestone;
        const name = milestoneName(milestone);
        return (
          <Stack key={name} role="group" aria-label={name} direction="row" sx={{ gap: 1, py: 0.75 }}>
            {earned ? <EmojiEventsIcon color="warning" /> : <LockIcon color="disabled" />}
            <Box sx={{ minWidth: 0 }}>
              <Typography variant="body2" sx={{ fontWeight: earned ? 650 : 400 }}>
                {name}
              </Typography>
              <Aside>
                {earned ? 'Earned' : `${have} of ${need}`} · {prize(milestone)}
              </Aside>
            </Box>
          </Stack>
        );
      })}
    </Section>
  );
}
