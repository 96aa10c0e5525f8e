import CloseIcon from '@mui/icons-material/Close';
import { Box, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { formatPath } from '../../../../schemas/base/json-value';
import { affixChoices, minRarityOf } from '../../../../shared/game/dungeons/affix-choices';
import { listAt, textAt, textsAt } from '../../../../shared/base/json/loose';
import { affixEffectsOf } from '../../../../shared/game/dungeons/reach';
import { affixSentence } from '../../../../shared/game/dungeons/sentences';
import type { Entry } from '../../../../shared/core/project/entry';
import { optionInWords } from '../../../../shared/core/labels/option-words';
import { asText, problemsAt, useForm } from '../../../forms/parts/form';
import { useProject } from '../../../state/live';
import { Aside } from '../../../ui/Aside';
import { Picker } from '../../../ui/Picker';
import { ProblemNotes } from '../../../ui/ProblemNote';
import { RecordLink } from '../../../ui/RecordLink';
import { Section } from '../../../ui/Section';
import { ToolButton } from '../../../ui/ToolButton';

export function AffixPicker({ entry }: { entry: Entry }): ReactElement {
  const form = useForm();
  const project = useProject();
  const problems = project.problemsOf(entry.handle);
  const ids = listAt(entry.value, 'affixes').map(asText);
  return (
    <div data-path="affixes">
      <Section title="Affixes">
        {ids.map((id, at) => {
          const affix = project.catalog.find('affixes', id);
          const lowest = minRarityOf(project, affix);
          return (
            <Stack
              key={at}
              direction="row"
              data-path={formatPath(['affixes', at])}
              sx={{ alignItems: 'flex-start', py: 0.5, borderBottom: 1, borderColor: 'divider' }}
            >
              <Box sx={{ flex: 1, minWidth: 0 }}>
                <RecordLink kind="affixes" id={id} />
                <Aside>
                  {[
                    ...affixEffectsOf(affix).map(affixSentence),
                    lowest && `${optionInWords(lowest)} and above`,
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                </Aside>
                <ProblemNotes problems={problemsAt(problems, ['affixes', at])} />
              </Box>
              <ToolButton
                label={`Remove ${affix?.title ?? id}`}
                onClick={() => form.set(['affixes', at], undefined)}
              >
                <CloseIcon />
              </ToolButton>
            </Stack>
          );
        })}
        <Box sx={{ mt: 1.5 }}>
          <Picker
            label="Add an affix"
            text=""
            placeholder="Those meant for a higher rarity are marked"
            suggestions={() =>
              affixChoices(project, textAt(entry.value, 'rarity'), textsAt(entry.value, 'affixes'))
            }
            onPick={(id) => form.append(['affixes'], id)}
          />
          <ProblemNotes problems={problemsAt(problems, ['affixes'])} />
        </Box>
      </Section>
    </div>
  );
}
