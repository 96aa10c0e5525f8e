import AddIcon from '@mui/icons-material/Add';
import CloseIcon from '@mui/icons-material/Close';
import EditIcon from '@mui/icons-material/EditOutlined';
import { Box, Button, Slider, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { formatPath } from '../../../../schemas/base/json-value';
import { abilities } from '../../../../schemas/kinds/abilities';
import { addToKit } from '../../../../shared/game/bosses/kit';
import type { KitAbility } from '../../../../shared/game/bosses/probe';
import type { Entry } from '../../../../shared/core/project/entry';
import { problemsUnder, useForm } from '../../../forms/parts/form';
import { edit } from '../../../state/actions';
import { openDialog } from '../../../state/app-state';
import { useProject } from '../../../state/live';
import { Aside } from '../../../ui/Aside';
import { ProblemNotes } from '../../../ui/ProblemNote';
import { RecordLink } from '../../../ui/RecordLink';
import { RecordPicker } from '../../../ui/RecordPicker';
import { Section } from '../../../ui/Section';
import { ToolButton } from '../../../ui/ToolButton';
import { abilityText } from './AbilityText';
import { AbilityDialog, NewAbilityDialog } from './AbilityDialog';

const MOST_MARKS = 50;
const COLUMNS = {
  display: 'grid',
  gridTemplateColumns: '150px 1fr 56px',
  columnGap: 2,
  alignItems: 'center',
};

function Lane({ item, index, highest }: { item: KitAbility; index: number; highest: number }): ReactElement {
  const form = useForm();
  const project = useProject();
  const path = ['abilities', index];
  const record = project.catalog.find(abilities.name, item.id);
  return (
    <Box
      component="li"
      data-path={formatPath(path)}
      sx={{ py: 0.5, borderBottom: 1, borderColor: 'divider' }}
    >
      <Box sx={COLUMNS}>
        <Typography variant="subtitle2" component="span" noWrap title={item.title}>
          <RecordLink kind={abilities.name} id={item.id} />
        </Typography>
        <Slider
          aria-label={`${item.title} unlocks at level`}
          track={false}
          min={1}
          max={highest}
          marks={highest <= MOST_MARKS}
          value={item.unlocksAt}
          onChange={(_event, level) => form.type([...path, 'unlocksAt'], level)}
          onChangeCommitted={() => form.leave()}
          slotProps={{ thumb: { 'data-level': item.unlocksAt } as object }}
          style={{ '--from': `${(100 * (item.unlocksAt - 1)) / Math.max(1, highest - 1)}%` } as object}
          sx={({ palette }) => ({
            py: 1,
            height: 8,
            '& .MuiSlider-rail': {
              opacity: 0.45,
              background: `linear-gradient(90deg, ${palette.divider} var(--from), currentColor var(--from))`,
            },
            '& .MuiSlider-thumb': {
              width: 'auto',
              minWidth: 22,
              height: 22,
              borderRadius: 1,
              transition: 'none',
            },
            '& .MuiSlider-thumb::before': {
              content: 'attr(data-level)',
              position: 'static',
              px: 0.5,
              boxShadow: 'none',
              color: 'primary.contrastText',
              fontWeight: 600,
              fontSize: 12,
              lineHeight: '22px',
              textAlign: 'center',
            },
          })}
        />
        <Stack direction="row">
          <ToolButton
            label={`Edit ${item.title}`}
            disabled={!record}
            onClick={() => record && openDialog(<AbilityDialog handle={record.handle} />)}
          >
            <EditIcon sx={{ fontSize: 16 }} />
          </ToolButton>
          <ToolButton label={`Remove ${item.title}`} onClick={() => form.set(path, undefined)}>
            <CloseIcon sx={{ fontSize: 16 }} />
          </ToolButton>
        </Stack>
      </Box>
      <Aside>
        {item.ability ? abilityText(item.ability) : 'Its effects and behaviour cannot be read here.'}
      </Aside>
      <ProblemNotes problems={problemsUnder(project.problemsOf(form.handle), path)} />
    </Box>
  );
}

export function AbilityTimeline({
  entry,
  kit,
  highest,
}: {
  entry: Entry;
  kit: KitAbility[];
  highest: number;
}): ReactElement {
  return (
    <Section
      title="Ability timeline"
      aside={
        <Aside>{kit.length > 0 ? `Drag each to its level, from 1 to ${highest}` : 'No abilities yet'}</Aside>
      }
    >
      <Box component="ul" sx={{ m: 0, mb: 2, p: 0, listStyle: 'none' }}>
        {kit.map((item, at) => (
          <Lane key={at} item={item} index={at} highest={highest} />
        ))}
      </Box>
      <Stack direction="row" sx={{ gap: 1 }}>
        <RecordPicker
          label="Add an ability"
          placeholder="Pick one"
          kind={abilities.name}
          offers={(other) => !kit.some(({ id }) => id === other.id)}
          onPick={({ id, title }) =>
            edit(`Give ${title} to ${entry.title}`, (transaction) => addToKit(transaction, entry, id))
          }
        />
        <Button
          startIcon={<AddIcon />}
          onClick={() => openDialog(<NewAbilityDialog boss={entry.handle} />)}
          sx={{ flex: 'none' }}
        >
          New ability
        </Button>
      </Stack>
    </Section>
  );
}
