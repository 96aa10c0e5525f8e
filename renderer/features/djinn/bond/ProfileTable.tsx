import AddIcon from '@mui/icons-material/Add';
import CloseIcon from '@mui/icons-material/Close';
import { Box, Button, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { blank } from '../../../../schemas/fields/blank';
import type { Field, FieldOf } from '../../../../schemas/fields/descriptor';
import { valueAt, type Json, type JsonObject } from '../../../../schemas/base/json-value';
import { playProfiles } from '../../../../schemas/kinds/play-profiles';
import { listAt } from '../../../../shared/base/json/loose';
import type { Entry } from '../../../../shared/core/project/entry';
import { asText, useForm } from '../../../forms/parts/form';
import { NumberAt } from '../../../forms/NumberAt';
import { FormScope } from '../../../forms/RecordFields';
import { useProject } from '../../../state/live';
import { memoDeep } from '../../../ui/memo-deep';
import { TextBox } from '../../../ui/TextBox';
import { ToolButton } from '../../../ui/ToolButton';
import { COMPACT_TABLE } from './compact-table';
import { ErrorNotes, FlagsBox } from './FlagBoxes';

const { segments: SEGMENTS, waitBattles: WAIT } = playProfiles.field.fields as {
  segments: FieldOf<'list'>;
  waitBattles: Field;
};
const SEGMENT = SEGMENTS.item as FieldOf<'group'>;
const RATES = Object.entries(SEGMENT.fields).filter(([, { type }]) => type === 'number');
const RATE_WIDTHS = [52, 62, 72, 58];

const whenEmpty = ({ optional, fallback }: Field): string | undefined =>
  optional ? asText(fallback ?? 'none') : undefined;

const SegmentRow = memoDeep(function SegmentRow({
  segment,
  index,
}: {
  segment: Json;
  index: number;
}): ReactElement {
  const form = useForm();
  const path = ['segments', index];
  const name = asText(valueAt(segment, ['name']));
  const title = name || `segment ${index + 1}`;
  return (
    <>
      <tr>
        <td>
          <TextBox
            hideLabel
            label={`Name of segment ${index + 1}`}
            value={name}
            onChange={({ target }) => form.type([...path, 'name'], target.value)}
            onBlur={() => form.leave()}
            style={{ padding: '4px 8px' }}
          />
        </td>
        {RATES.map(([key, field]) => (
          <td key={key}>
            <NumberAt
              path={[...path, key]}
              label={`${field.label} in ${title}`}
              whenEmpty={whenEmpty(field)}
              unit=""
              hideNotes
            />
          </td>
        ))}
        <td>
          <FlagsBox
            path={[...path, 'setsFlags']}
            value={valueAt(segment, ['setsFlags'])}
            label={`Flags set by ${title}`}
          />
        </td>
        <td style={{ paddingInline: 0 }}>
          <ToolButton label={`Remove ${title}`} onClick={() => form.set(path, undefined)}>
            <CloseIcon sx={{ fontSize: 15 }} />
          </ToolButton>
        </td>
      </tr>
      <tr className="lw-optional">
        <td colSpan={RATES.length + 3}>
          <ErrorNotes path={path} />
        </td>
      </tr>
    </>
  );
});

const Segments = memoDeep(function Segments({ segments }: { segments: Json[] }): ReactElement {
  const form = useForm();
  const add = (): void => {
    const rates = RATES.flatMap(([key]) => {
      const value = valueAt(segments.at(-1), [key]);
      return value === undefined ? [] : [[key, value] as const];
    });
    form.append(['segments'], {
      ...(blank(SEGMENT) as JsonObject),
      name: `Chapter ${segments.length + 1}`,
      ...Object.fromEntries(rates),
    });
  };
  return (
    <>
      <Box component="table" className="lw-table" aria-label="Profile" sx={COMPACT_TABLE}>
        <thead>
          <tr>
            <th scope="col" style={{ width: '20%' }}>
              Segment
            </th>
            {RATES.map(([key, { label }], at) => (
              <th scope="col" key={key} style={{ width: RATE_WIDTHS[at] }}>
                {label}
              </th>
            ))}
            <th scope="col">Ends by setting</th>
            <th scope="col" style={{ width: 26 }} aria-label="Remove" />
          </tr>
        </thead>
        <tbody>
          {segments.map((segment, at) => (
            <SegmentRow key={at} segment={segment} index={at} />
          ))}
        </tbody>
      </Box>
      <Stack direction="row" sx={{ alignItems: 'center', gap: 1, mt: 1 }}>
        <Button startIcon={<AddIcon />} onClick={add} sx={{ mr: 'auto' }}>
          Add a segment
        </Button>
        <Typography variant="body2">{WAIT.label}</Typography>
        <Box sx={{ width: 110 }}>
          <NumberAt path={['waitBattles']} label={WAIT.label} whenEmpty={whenEmpty(WAIT)} />
        </Box>
      </Stack>
    </>
  );
});

export function ProfileTable({ profile }: { profile: Entry }): ReactElement {
  const segments = listAt(useProject().latestValue(profile), 'segments');
  return (
    <FormScope handle={profile.handle}>
      <Segments segments={segments} />
    </FormScope>
  );
}
