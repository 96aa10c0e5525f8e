import { Stack, Typography } from '@mui/material';
import { useMemo, type ReactElement } from 'react';
import { minRarityOf } from '../../../../shared/game/dungeons/affix-choices';
import { affixEffectsOf, amplifiedBy } from '../../../../shared/game/dungeons/reach';
import { rosterOf } from '../../../../shared/game/dungeons/roster';
import { affixSentence } from '../../../../shared/game/dungeons/sentences';
import type { Entry } from '../../../../shared/core/project/entry';
import { meetsCondition, type AffixEffect } from '../../../../shared/rules';
import { useDerived, useProject } from '../../../state/live';
import { Aside } from '../../../ui/Aside';
import { Section } from '../../../ui/Section';
import { MonsterLinks } from '../parts/MonsterLinks';
import { RelatedBuilds } from '../parts/RelatedBuilds';
import { SynergyLinks } from '../parts/SynergyLinks';

function Amplified({ effect }: { effect: AffixEffect }): ReactElement {
  const reached = useDerived((project) => amplifiedBy(project, effect), [effect]);
  return (
    <SynergyLinks
      title="Synergies it can amplify"
      synergies={reached}
      whenNone="No synergy is reached through this condition."
    />
  );
}

function Affected({ condition }: { condition?: string }): ReactElement {
  const roster = rosterOf(useProject());
  const monsters = useMemo(
    () => roster.filter((monster) => meetsCondition(monster, condition)),
    [roster, condition],
  );
  return (
    <Section title="Monsters it affects">
      {monsters.length === 0 ? (
        <Aside>No monster meets this condition.</Aside>
      ) : (
        <MonsterLinks monsters={monsters} />
      )}
    </Section>
  );
}

export function AffixPreview({ entry }: { entry: Entry }): ReactElement {
  const lowest = minRarityOf(useProject(), entry);
  const effects = affixEffectsOf(entry);
  const [main] = effects;
  const type = main?.simulated ? main.type : undefined;
  return (
    <Stack spacing={2}>
      {main && (
        <Section title="What it does">
          {effects.map((effect, at) => (
            <Typography key={at} sx={{ fontWeight: 550 }}>
              {affixSentence(effect)}
            </Typography>
          ))}
          {lowest && <Aside>For {lowest} schematics and above.</Aside>}
        </Section>
      )}
      <RelatedBuilds entry={entry} />
      {main && type === 'amplify' && <Amplified effect={main} />}
      {(type === 'monsterPower' || type === 'countsAs') && <Affected condition={main?.condition} />}
    </Stack>
  );
}
