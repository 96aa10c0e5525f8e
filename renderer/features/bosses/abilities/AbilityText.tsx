import { Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { abilities } from '../../../../schemas/kinds/abilities';
import {
  behaviorSentence,
  effectsSentence,
  type Ability,
} from '../../../../shared/game/bosses/ability-wording';
import type { Entry } from '../../../../shared/core/project/entry';
import { useProject } from '../../../state/live';
import { Previewed, usePreview } from '../../../ui/Previewed';
import { Section } from '../../../ui/Section';
import { StandIn } from '../fight/StandIn';

export function abilityText({ effects, behavior }: Ability): string {
  return `${effectsSentence(effects)} ${behaviorSentence(behavior)}`.trim();
}

export function AbilityPreview({ entry }: { entry: Entry }): ReactElement {
  const result = usePreview((reader) => reader.read(entry, abilities, ['effects', 'behavior']), [entry]);
  const isBosses = useProject()
    .catalog.usesOf(abilities.name, entry.id)
    .some((use) => use.entry.kind.name === 'genus-loci');
  return (
    <Stack spacing={2}>
      <Section title="In words">
        <Previewed result={result}>
          {(ability) => (
            <Typography role="status">
              {(isBosses || ability.behavior ? abilityText(ability) : effectsSentence(ability.effects)) ||
                'Add an effect to see what it does.'}
            </Typography>
          )}
        </Previewed>
      </Section>
      <StandIn entry={entry} />
    </Stack>
  );
}
