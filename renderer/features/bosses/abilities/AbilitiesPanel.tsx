import { Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { genusLoci } from '../../../../schemas/kinds/genus-loci';
import { kitOf } from '../../../../shared/game/bosses/probe';
import type { Entry } from '../../../../shared/core/project/entry';
import { Previewed, usePreview } from '../../../ui/Previewed';
import { AbilityProbe } from './AbilityProbe';
import { AbilityTimeline } from './AbilityTimeline';

export function AbilitiesPanel({ entry }: { entry: Entry }): ReactElement {
  const result = usePreview(
    (reader) => {
      const boss = reader.read(entry, genusLoci, ['abilities', 'maxPowerLevel'], 'dangling-reference');
      return { kit: kitOf(reader.project, boss), highest: boss.maxPowerLevel };
    },
    [entry],
  );
  return (
    <Previewed result={result}>
      {({ kit, highest }) => (
        <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 3, '& > *': { flex: '1 1 440px' } }}>
          <AbilityTimeline entry={entry} kit={kit} highest={highest} />
          {kit.length > 0 && <AbilityProbe kit={kit} highest={highest} />}
        </Stack>
      )}
    </Previewed>
  );
}
