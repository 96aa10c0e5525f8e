import SwapHorizIcon from '@mui/icons-material/SwapHoriz';
import { Button, IconButton, MenuItem, TextField, Tooltip } from '@mui/material';
import { useMemo, useState, type ReactElement } from 'react';
import { blank } from '../../../schemas/fields/blank';
import type { Field, FieldOf } from '../../../schemas/fields/descriptor';
import { jsonTypeOf, type JsonType } from '../../../schemas/fields/walk';
import type { Json } from '../../../schemas/base/json-value';
import { useMenu } from '../../ui/use-menu';
import { FieldFrame } from '../parts/FieldFrame';
import { hasError, useForm, type FieldProps } from '../parts/form';
import { Nested } from '../parts/nested';
import { STARTING_VALUES } from './KeyDialog';
import { ANY } from './KeyedField';

function ShapeMenu({
  field,
  path,
  shapes,
}: Pick<FieldProps, 'field' | 'path'> & { shapes: [label: string, start: Json][] }): ReactElement {
  const form = useForm();
  const { opener, menu } = useMenu();
  return (
    <>
      <Tooltip title={`Start ${field.label} again in another shape`}>
        <IconButton {...opener} sx={{ px: 0.25 }}>
          <SwapHorizIcon sx={{ fontSize: 16 }} />
        </IconButton>
      </Tooltip>
      {menu(
        shapes.map(([label, start]) => (
          <MenuItem key={label} onClick={() => form.set(path, start)}>
            {label}
          </MenuItem>
        )),
      )}
    </>
  );
}

/** A value that no box can show, such as a text where a list belongs. It stays until the author replaces it. */
export function MisfitField(props: FieldProps): ReactElement {
  const { field, value, path, problems, actions } = props;
  const form = useForm();
  const reset = field.type !== 'any' && <Button onClick={() => form.set(path, blank(field))}>Reset</Button>;
  return (
    <FieldFrame
      {...props}
      actions={
        <>
          {reset}
          {actions}
        </>
      }
    >
      <TextField
        label={field.label}
        value={JSON.stringify(value)}
        error={hasError(problems)}
        slotProps={{ htmlInput: { readOnly: true } }}
      />
    </FieldFrame>
  );
}

export function EitherField({
  chosen,
  ...props
}: FieldProps<FieldOf<'either'>> & { chosen: Field }): ReactElement {
  const { field, path, actions } = props;
  const shapes = field.options.map((option): [string, Json] => [option.label, blank(option)]);
  return (
    <Nested
      {...props}
      field={chosen}
      actions={
        <>
          <ShapeMenu field={field} path={path} shapes={shapes} />
          {actions}
        </>
      }
    />
  );
}

function guessField(type: JsonType, label: string, isLong: boolean): Field | undefined {
  const guesses: Partial<Record<JsonType, Field>> = {
    text: { type: 'text', label, long: isLong },
    number: { type: 'number', label },
    boolean: { type: 'boolean', label },
    list: { type: 'list', label, item: { ...ANY, label: 'Item' } },
    group: { type: 'map', label, key: { type: 'text', label: 'Name' }, value: ANY },
  };
  return guesses[type];
}

/** A field that the schema does not know, edited as whatever its value is. */
export function AnyField(props: FieldProps): ReactElement {
  const { field, value = null, path, actions } = props;
  // Growing into a taller box in mid-sentence would take the focus away.
  const [isLong] = useState(typeof value === 'string' && value.length > 30);
  const type = jsonTypeOf(value);
  const guessed = useMemo(() => guessField(type, field.label, isLong), [type, field.label, isLong]);
  const allActions = (
    <>
      <ShapeMenu field={field} path={path} shapes={Object.entries(STARTING_VALUES)} />
      {actions}
    </>
  );
  return guessed ? (
    <Nested {...props} field={guessed} actions={allActions} />
  ) : (
    <MisfitField {...props} actions={allActions} />
  );
}
