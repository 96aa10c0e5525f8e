import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { triggerSentence } from '../../../../shared/game/dungeons/sentences';
import type { Entry } from '../../../../shared/core/project/entry';
import type { Clause } from '../../../../shared/rules';
import { Aside } from '../../../ui/Aside';
import { FirstFew } from '../../../ui/FirstFew';
import { RecordLink } from '../../../ui/RecordLink';
import { Section } from '../../../ui/Section';
import { memoDeep } from '../../../ui/memo-deep';

interface Props {
  title: string;
  synergies: readonly { entry: Entry; trigger: readonly Clause[] }[];
  whenNone: string;
}

/** Some synergies, each with what it takes. */
export const SynergyLinks = memoDeep(function SynergyLinks({
  title,
  synergies,
  whenNone,
}: Props): ReactElement {
  return (
    <Section title={title}>
      {synergies.length === 0 && <Aside>{whenNone}</Aside>}
      <FirstFew items={synergies} count={8}>
        {(shown) =>
          shown.map(({ entry, trigger }) => (
            <Box key={entry.handle} sx={{ mb: 0.5, fontSize: 13 }}>
              <RecordLink kind="synergies" id={entry.id} />
              <Aside>{triggerSentence(trigger)}</Aside>
            </Box>
          ))
        }
      </FirstFew>
    </Section>
  );
});
