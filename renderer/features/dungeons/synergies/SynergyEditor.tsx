import AddIcon from '@mui/icons-material/Add';
import AutoFixHighIcon from '@mui/icons-material/AutoFixHighOutlined';
import { Box, Button, Stack, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import type { FieldOf } from '../../../../schemas/fields/descriptor';
import type { Json } from '../../../../schemas/base/json-value';
import { synergies } from '../../../../schemas/kinds/synergies';
import { listAt } from '../../../../shared/game/dungeons/loose';
import { synergySentence } from '../../../../shared/game/dungeons/sentences';
import { validFields, type Entry } from '../../../../shared/core/project/entry';
import { sum } from '../../../../shared/rules';
import { problemsAt, useForm } from '../../../forms/parts/form';
import { FieldAt, FormScope } from '../../../forms/RecordFields';
import { openDialog } from '../../../state/app-state';
import { useProject } from '../../../state/live';
import { Aside } from '../../../ui/Aside';
import { ProblemNotes } from '../../../ui/ProblemNote';
import { Section } from '../../../ui/Section';
import { effectWidgets } from '../parts/EffectTypeField';
import { ItemRow } from '../parts/ItemRow';
import { RangeMeter } from '../parts/RangeMeter';
import { ClauseEditor } from './ClauseEditor';
import { ApplyPatternDialog } from './Patterns';
import { useReach } from './use-reach';

interface ItemsProps {
  entry: Entry;
  list: 'trigger' | 'effects';
  title: string;
  children: (item: Json, index: number) => ReactNode;
}

function Items({ entry, list, title, children }: ItemsProps): ReactElement {
  const form = useForm();
  const problems = problemsAt(useProject().problemsOf(entry.handle), [list]);
  const { item: field } = synergies.field.fields[list] as FieldOf<'list'>;
  const items = listAt(entry.value, list);
  return (
    <div data-path={list}>
      <Section
        title={title}
        aside={
          <Button startIcon={<AddIcon />} onClick={() => form.append([list])}>
            Add {field.label.toLowerCase()}
          </Button>
        }
      >
        {items.map((item, index) => (
          <ItemRow
            key={`${index} of ${items.length}`}
            label={`${field.label} ${index + 1}`}
            path={[list, index]}
            isOnly={items.length === 1}
          >
            {children(item, index)}
          </ItemRow>
        ))}
        <ProblemNotes problems={problems} />
      </Section>
    </div>
  );
}

export function SynergyEditor({ entry }: { entry: Entry }): ReactElement {
  const { bonusByTier } = useProject().settings.guidelines;
  const reach = useReach(entry);
  const rule = validFields(entry, synergies, 'trigger', 'effects');
  const bonus = validFields(entry, synergies, 'tier', 'effects.*.value');
  return (
    <FormScope handle={entry.handle} widgets={effectWidgets}>
      <Stack sx={{ gap: 1.5, pt: 0.5, maxWidth: 900 }}>
        <Box sx={{ display: 'grid', gridTemplateColumns: '1fr 1fr', gap: 1.5, alignItems: 'start' }}>
          <FieldAt path={['name']} />
          <FieldAt path={['tier']} />
          <Box
            sx={{
              px: 1.5,
              py: 0.5,
              alignSelf: 'stretch',
              borderLeft: 3,
              borderColor: 'secondary.main',
              bgcolor: 'background.default',
            }}
          >
            <Section title="The rule says">
              {rule ? (
                <Typography sx={{ fontWeight: 550, overflowWrap: 'anywhere' }}>
                  {synergySentence(rule)}
                </Typography>
              ) : (
                <Aside>Nothing yet. Start from a pattern, or finish the clauses below.</Aside>
              )}
              <Button
                startIcon={<AutoFixHighIcon />}
                sx={{ ml: -0.5 }}
                onClick={() => openDialog(<ApplyPatternDialog entry={entry} />)}
              >
                Start from a pattern
              </Button>
            </Section>
          </Box>
          <div>
            <FieldAt path={['description']} />
          </div>
        </Box>
        <Items entry={entry} list="trigger" title="Fires when every clause holds">
          {(clause, index) => (
            <ClauseEditor index={index} clause={clause} obstacle={reach?.[index]?.obstacle} />
          )}
        </Items>
        <Items entry={entry} list="effects" title="Gives">
          {(_effect, index) => (
            <Box sx={{ display: 'grid', gridTemplateColumns: '1fr 1fr 1.4fr', gap: 1 }}>
              {['type', 'value', 'target'].map((key) => (
                <FieldAt key={key} path={['effects', index, key]} />
              ))}
            </Box>
          )}
        </Items>
        {bonus && (
          <Box sx={{ mt: -1, mb: 1 }}>
            <RangeMeter
              label={`Bonus for the ${bonus.tier} tier`}
              unit="%"
              value={sum(bonus.effects.map(({ value }) => value))}
              range={bonusByTier[bonus.tier]}
            />
          </Box>
        )}
        <FieldAt path={['hints']} />
      </Stack>
    </FormScope>
  );
}
