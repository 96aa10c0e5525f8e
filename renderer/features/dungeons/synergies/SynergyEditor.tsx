import AddIcon from '@mui/icons-material/Add';
import AutoFixHighIcon from '@mui/icons-material/AutoFixHighOutlined';
import { Button, styled } from '@mui/material';
import { memo, type ReactElement, type ReactNode } from 'react';
import type { FieldOf } from '../../../../schemas/fields/descriptor';
import type { Json } from '../../../../schemas/base/json-value';
import { synergies } from '../../../../schemas/kinds/synergies';
import { listAt } from '../../../../shared/base/json/loose';
import { synergySentence } from '../../../../shared/game/dungeons/sentences';
import { validFields, type Entry } from '../../../../shared/core/project/entry';
import { sum } from '../../../../shared/rules';
import { problemsAt, useForm } from '../../../forms/parts/form';
import { FieldAt, FormScope } from '../../../forms/RecordFields';
import { currentWorkspace, openDialog } from '../../../state/app-state';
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

const AddItemButton = memo(function AddItemButton({
  list,
  label,
}: {
  list: string;
  label: string;
}): ReactElement {
  const form = useForm();
  return (
    <Button startIcon={<AddIcon />} onClick={() => form.append([list])}>
      Add {label.toLowerCase()}
    </Button>
  );
});

const PatternButton = memo(function PatternButton(): ReactElement {
  const { handle } = useForm();
  const choose = (): void => {
    const entry = currentWorkspace().project.catalog.get(handle);
    if (entry) openDialog(<ApplyPatternDialog entry={entry} />);
  };
  return (
    <Button startIcon={<AutoFixHighIcon />} sx={{ ml: -0.5 }} onClick={choose}>
      Start from a pattern
    </Button>
  );
});

const Rule = styled('div')(({ theme: { palette } }) => ({
  padding: '4px 12px',
  alignSelf: 'stretch',
  borderLeft: `3px solid ${palette.secondary.main}`,
  background: palette.background.default,
  '& p': { margin: 0, fontWeight: 550, overflowWrap: 'anywhere' },
}));

function Items({ entry, list, title, children }: ItemsProps): ReactElement {
  const problems = problemsAt(useProject().problemsOf(entry.handle), [list]);
  const { item: field } = synergies.field.fields[list] as FieldOf<'list'>;
  const items = listAt(entry.value, list);
  return (
    <div data-path={list}>
      <Section title={title} aside={<AddItemButton list={list} label={field.label} />}>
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
      <div style={{ display: 'flex', flexDirection: 'column', gap: 12, paddingTop: 4, maxWidth: 900 }}>
        <div style={{ display: 'grid', gridTemplateColumns: '1fr 1fr', gap: 12, alignItems: 'start' }}>
          <FieldAt path={['name']} />
          <FieldAt path={['tier']} />
          <Rule>
            <Section title="The rule says">
              {rule ? (
                <p>{synergySentence(rule)}</p>
              ) : (
                <Aside>
                  The rule is unfinished, or has an error. Mend it below, or start from a pattern.
                </Aside>
              )}
              <PatternButton />
            </Section>
          </Rule>
          <div>
            <FieldAt path={['description']} />
          </div>
        </div>
        <Items entry={entry} list="trigger" title="Fires when every clause holds">
          {(clause, index) => (
            <ClauseEditor index={index} clause={clause} obstacle={reach?.[index]?.obstacle} />
          )}
        </Items>
        <Items entry={entry} list="effects" title="Gives">
          {(_effect, index) => (
            <div style={{ display: 'grid', gridTemplateColumns: '1fr 1fr 1.4fr', gap: 8 }}>
              {['type', 'value', 'target'].map((key) => (
                <FieldAt key={key} path={['effects', index, key]} />
              ))}
            </div>
          )}
        </Items>
        {bonus && (
          <div style={{ marginBlock: '-8px 8px' }}>
            <RangeMeter
              label={`Bonus for the ${bonus.tier} tier`}
              unit="%"
              value={sum(bonus.effects.map(({ value }) => value))}
              range={bonusByTier[bonus.tier]}
            />
          </div>
        )}
        <FieldAt path={['hints']} />
      </div>
    </FormScope>
  );
}
