import AddIcon from '@mui/icons-material/Add';
import { Box, Button, Stack, TableCell } from '@mui/material';
import type { ReactElement } from 'react';
import { formatPath } from '../../../schemas/base/json-value';
import { synergies } from '../../../schemas/kinds/synergies';
import { canTakePart } from '../../../shared/game/dungeons/reach';
import { rosterOf } from '../../../shared/game/dungeons/roster';
import { validFields, type Entry } from '../../../shared/core/project/entry';
import type { Suggestion } from '../../../shared/core/project/terms';
import { monsterName } from '../../../shared/rules';
import { hintsOf, type Hint } from '../../../shared/game/dungeons/hints/hints';
import { problemsAt, useForm } from '../../forms/parts/form';
import { FieldAt, FormScope } from '../../forms/RecordFields';
import { useApp } from '../../state/app-state';
import { useProject } from '../../state/live';
import { Picker } from '../../ui/Picker';
import { ProblemNotes } from '../../ui/ProblemNote';
import { CHANNELS, type Channel } from './channels';

/** Offers the monsters that can take part first. */
function Carrier({ entry, hint }: { entry: Entry; hint: Hint }): ReactElement {
  const form = useForm();
  const project = useProject();
  const path = ['hints', hint.index, 'monsterId'];
  const suggestions = (): Suggestion[] => {
    const trigger = validFields(entry, synergies, 'trigger')?.trigger;
    return rosterOf(project)
      .map((monster) => ({
        monster,
        fits: !trigger || canTakePart(monster, trigger, project.settings.rules.neutralElements),
      }))
      .toSorted((a, b) => Number(b.fits) - Number(a.fits))
      .map(({ monster, fits }) => ({
        value: monster.id,
        title: monsterName(monster) + (fits ? '' : ' (cannot take part)'),
      }));
  };
  return (
    <div data-path={formatPath(path)}>
      <Picker
        label="Carried by"
        text={project.catalog.find('monsters', hint.monsterId ?? '')?.title ?? hint.monsterId ?? ''}
        suggestions={suggestions}
        onPick={(id) => form.set(path, id)}
      />
      <ProblemNotes problems={problemsAt(project.problemsOf(entry.handle), path)} />
    </div>
  );
}

function Hints({ entry, channel }: { entry: Entry; channel: Channel }): ReactElement {
  const form = useForm();
  const all = hintsOf(entry);
  const hints = all.filter((hint) => hint.channel === channel);
  const { one } = CHANNELS[channel];
  const add = (): void => {
    form.append(['hints'], { channel, text: '' });
    useApp.setState({ reveal: { handle: entry.handle, path: ['hints', all.length, 'text'], focus: true } });
  };
  const invitation = `Write ${channel === 'ui' ? 'an' : 'a'} ${one}`;
  if (hints.length === 0)
    return (
      <Button
        fullWidth
        aria-label={`${invitation} for ${entry.title}`}
        startIcon={<AddIcon />}
        onClick={add}
        sx={{ height: 64, border: '1px dashed', borderColor: 'divider', color: 'text.secondary' }}
      >
        {invitation}
      </Button>
    );
  return (
    <Stack sx={{ gap: 1 }}>
      {hints.map((hint) => (
        <Stack key={hint.index} sx={{ gap: 1.25, '& .MuiInputBase-multiline': { px: 1.25 } }}>
          <FieldAt path={['hints', hint.index, 'text']} />
          {channel === 'monster' && <Carrier entry={entry} hint={hint} />}
          {channel === 'rumor' && <FieldAt path={['hints', hint.index, 'speaker']} />}
          <Box
            sx={{
              display: 'flex',
              justifyContent: 'space-between',
              mt: -1,
              '& button': { py: 0, fontSize: 12, color: 'text.secondary' },
            }}
          >
            <Button
              aria-label={`Remove this ${one}`}
              onClick={() => form.set(all.length === 1 ? ['hints'] : ['hints', hint.index], undefined)}
            >
              Remove
            </Button>
            {hint === hints.at(-1) && (
              <Button aria-label={`Add another ${one} for ${entry.title}`} onClick={add}>
                Add another
              </Button>
            )}
          </Box>
        </Stack>
      ))}
    </Stack>
  );
}

/** One synergy's hints in one channel, written in place. */
export function HintCell(props: { entry: Entry; channel: Channel }): ReactElement {
  return (
    <TableCell aria-label={`${CHANNELS[props.channel].title} hints`}>
      <FormScope handle={props.entry.handle}>
        <Hints {...props} />
      </FormScope>
    </TableCell>
  );
}
