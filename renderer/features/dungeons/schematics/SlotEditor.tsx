import AddIcon from '@mui/icons-material/Add';
import ArrowBackIcon from '@mui/icons-material/ArrowBack';
import ArrowForwardIcon from '@mui/icons-material/ArrowForward';
import DeleteIcon from '@mui/icons-material/DeleteOutlined';
import { Box, Button, Stack } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { limits } from '../../../../schemas/base/limits';
import { slotsOf, type SlotSketch } from '../../../../shared/game/dungeons/slots';
import { setValue } from '../../../../shared/base/json/edit';
import type { Entry } from '../../../../shared/core/project/entry';
import { optionInWords } from '../../../../shared/core/labels/option-words';
import { FieldGrid } from '../../../forms/parts/FieldFrame';
import { problemsAt, problemsUnder, useForm } from '../../../forms/parts/form';
import { FieldAt } from '../../../forms/RecordFields';
import { useApp } from '../../../state/app-state';
import { useProject } from '../../../state/live';
import { Aside } from '../../../ui/Aside';
import { ProblemNotes, SeverityIcon, worstOf } from '../../../ui/ProblemNote';
import { Section } from '../../../ui/Section';
import { ToolButton } from '../../../ui/ToolButton';
import { moveOverSlots, SlotGrid, SlotRules, SlotTile } from '../parts/SlotTile';

function SlotFields({ slot, slots }: { slot: SlotSketch; slots: readonly SlotSketch[] }): ReactElement {
  const form = useForm();
  const path = ['slots', slot.index];
  const moveButton = (label: string, step: number, icon: ReactElement): ReactElement => {
    const other = slots[slots.indexOf(slot) + step];
    const swap = (text: string): string =>
      setValue(
        setValue(text, [...path, 'position'], other?.position ?? 0),
        ['slots', other?.index ?? 0, 'position'],
        slot.position ?? 0,
      );
    return (
      <ToolButton
        label={`Move ${optionInWords(slot.id)} ${label}`}
        disabled={other?.position === undefined || slot.position === undefined}
        onClick={() => form.change('Reorder', ['slots'], swap)}
      >
        {icon}
      </ToolButton>
    );
  };
  return (
    <Box sx={{ mt: 1.25, px: 1.5, py: 1, border: 1, borderColor: 'primary.main', borderRadius: 1 }}>
      <Section
        title="Selected slot"
        aside={
          <Stack direction="row">
            {moveButton('earlier', -1, <ArrowBackIcon />)}
            {moveButton('later', 1, <ArrowForwardIcon />)}
            <ToolButton
              label={`Remove ${optionInWords(slot.id)}`}
              disabled={slots.length === 1}
              onClick={() => form.set(path, undefined)}
            >
              <DeleteIcon />
            </ToolButton>
          </Stack>
        }
      >
        <FieldGrid key={slot.index} sx={{ pt: 0.75 }}>
          {['allowedTypes', 'requiredElements', 'themed', 'requiredTags', 'id', 'position'].map((key) => (
            <FieldAt key={key} path={[...path, key]} />
          ))}
        </FieldGrid>
      </Section>
    </Box>
  );
}

/** The slots as a board, with the fields of the selected one under it. */
export function SlotEditor({ entry }: { entry: Entry }): ReactElement {
  const form = useForm();
  const problems = useProject().problemsOf(entry.handle);
  const slots = slotsOf(entry.value);
  const [index, select] = useState<number>();
  // A link to a field of a slot has to find that slot open.
  const reveal = useApp((state) => (state.reveal?.handle === entry.handle ? state.reveal : undefined));
  const [followed, setFollowed] = useState<typeof reveal>();
  if (reveal !== followed) {
    setFollowed(reveal);
    if (reveal?.path[0] === 'slots' && typeof reveal.path[1] === 'number') select(reveal.path[1]);
  }
  const selected = slots.find((slot) => slot.index === index) ?? slots[0];
  const add = (): void => select(form.append(['slots']));
  return (
    <div data-path="slots">
      <Section
        title="Slots"
        aside={
          <Button startIcon={<AddIcon />} disabled={slots.length >= limits.slots} onClick={add}>
            Add slot
          </Button>
        }
      >
        <SlotGrid
          role="group"
          aria-label="Board"
          onKeyDown={(event) => moveOverSlots(event, (at) => select(slots[at]?.index))}
        >
          {slots.map((slot) => {
            const severity = worstOf(problemsUnder(problems, ['slots', slot.index]));
            const isOpen =
              slot.allowedTypes.length + slot.requiredElements.length + slot.requiredTags.length === 0;
            return (
              <SlotTile
                key={slot.index}
                aria-pressed={slot === selected}
                tabIndex={slot === selected ? 0 : -1}
                onClick={() => select(slot.index)}
                sx={{ minHeight: 56 }}
              >
                <Stack
                  component="span"
                  direction="row"
                  sx={{ justifyContent: 'space-between', fontWeight: 600 }}
                >
                  {optionInWords(slot.id) || 'No id'}
                  {severity && <SeverityIcon severity={severity} />}
                </Stack>
                <SlotRules slot={slot} />
                {isOpen && <Aside>Any monster</Aside>}
              </SlotTile>
            );
          })}
        </SlotGrid>
        <ProblemNotes problems={problemsAt(problems, ['slots'])} />
        {selected && <SlotFields slot={selected} slots={slots} />}
      </Section>
    </div>
  );
}
