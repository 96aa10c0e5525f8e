import BiotechIcon from '@mui/icons-material/BiotechOutlined';
import { Button, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { schematics } from '../../../../schemas/kinds/schematics';
import { listAt } from '../../../../shared/base/json/loose';
import { slotsOf } from '../../../../shared/game/dungeons/slots';
import { validFields, type Entry } from '../../../../shared/core/project/entry';
import { optionInWords } from '../../../../shared/core/labels/option-words';
import { useProject } from '../../../state/live';
import { Section } from '../../../ui/Section';
import { openLab } from '../../balance/open-lab';
import { RangeMeter } from '../parts/RangeMeter';
import { RelatedBuilds } from '../parts/RelatedBuilds';

export function SchematicPreview({ entry }: { entry: Entry }): ReactElement {
  const { guidelines } = useProject().settings;
  const rarity = validFields(entry, schematics, 'rarity')?.rarity;
  const slots = slotsOf(entry.value);
  return (
    <Stack spacing={2.5}>
      {rarity && (
        <Section title={`Guidelines for ${optionInWords(rarity)}`}>
          <Stack sx={{ gap: 1.75, px: 0.5 }}>
            <RangeMeter label="Slots" value={slots.length} range={guidelines.slotsByRarity[rarity]} />
            <RangeMeter
              label="Themed slots"
              value={slots.filter(({ theme }) => theme).length}
              range={guidelines.themedSlotsByRarity[rarity]}
            />
            <RangeMeter
              label="Affixes"
              value={listAt(entry.value, 'affixes').length}
              range={guidelines.affixesByRarity[rarity]}
            />
          </Stack>
        </Section>
      )}
      <Button
        variant="outlined"
        startIcon={<BiotechIcon />}
        onClick={() => openLab({ schematicId: entry.id, placements: {} })}
      >
        Try it in the lab
      </Button>
      <RelatedBuilds entry={entry} />
    </Stack>
  );
}
