import { Box, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import type { Entry } from '../../../../shared/core/project/entry';
import { FieldGrid } from '../../../forms/parts/FieldFrame';
import { FieldAt, FormScope } from '../../../forms/RecordFields';
import { AffixPicker } from './AffixPicker';
import { SlotEditor } from './SlotEditor';

export function SchematicEditor({ entry }: { entry: Entry }): ReactElement {
  return (
    <FormScope handle={entry.handle}>
      <Stack sx={{ gap: 2, pt: 0.5, maxWidth: 980 }}>
        <Box sx={{ display: 'grid', gridTemplateColumns: '1fr 1fr', gap: 1.5 }}>
          <FieldAt path={['name']} />
          <FieldAt path={['rarity']} />
        </Box>
        <SlotEditor entry={entry} />
        <AffixPicker entry={entry} />
        <FieldGrid sx={{ mt: 1 }}>
          {['baseDuration', 'theme', 'description', 'baseRewards', 'unlockRequirement'].map((key) => (
            <FieldAt key={key} path={[key]} />
          ))}
        </FieldGrid>
      </Stack>
    </FormScope>
  );
}
