import { FormControlLabel, FormHelperText, MenuItem, Switch, TextField } from '@mui/material';
import { useRef, useState, type ChangeEvent, type ReactElement } from 'react';
import type { FieldOf } from '../../../schemas/fields/descriptor';
import type { Json } from '../../../schemas/base/json-value';
import { NumberInput } from '../../ui/NumberInput';
import { Swatch } from '../../ui/Swatch';
import { TextBox } from '../../ui/TextBox';
import { FieldFrame } from '../parts/FieldFrame';
import { asText, hasError, helpFor, typedValue, useForm, type FieldProps } from '../parts/form';
import { optionInWords } from '../../../shared/core/labels/option-words';

const FITS_A_COLUMN = 30;

/** MUI's `multiline` lays the whole page out to measure itself. A browser without `field-sizing` shows `rows`. */
const GROWING = {
  rows: 5,
  style: { fieldSizing: 'content', height: 'auto', minHeight: '2lh', maxHeight: '16lh', resize: 'none' },
};

export function TextBoxField(props: FieldProps<FieldOf<'text'>>): ReactElement {
  const { field, value, path, problems } = props;
  const form = useForm();
  // A one-line box would drop the line breaks of a text that has them, and changing back to one would drop the focus.
  const [hadBreaks, setHadBreaks] = useState(false);
  if (!hadBreaks && /[\r\n]/.test(asText(value))) setHadBreaks(true);
  const isLong = field.long === true || hadBreaks;
  // Decided once, since a box must not move while it is typed in.
  const [isPhrase] = useState(path.length === 1 && asText(value).length > FITS_A_COLUMN);
  const lastTyped = useRef<string>(undefined);
  const type = (text: string): void => {
    lastTyped.current = text;
    form.type(path, typedValue(field, text));
  };
  const leave = (): void => {
    // Only what was just typed is trimmed, and going to another window is not leaving the box.
    const text = lastTyped.current;
    if (!isLong && text !== undefined && text === value && text !== text.trim() && document.hasFocus())
      type(text.trim());
    form.leave();
  };
  const swatch = field.colour && (
    <Swatch colour={asText(value)} picker={{ label: `Pick ${field.label}`, onPick: type }} />
  );
  const box = {
    label: field.label,
    value: asText(value),
    error: hasError(problems),
    helperText: helpFor(props),
    onChange: ({ target }: ChangeEvent<{ value: string }>) => type(target.value),
    onBlur: leave,
  };
  const spellCheck = field.playerFacing === true;
  return (
    <FieldFrame {...props} wide={isLong || isPhrase}>
      {isLong ? (
        <TextField
          {...box}
          slotProps={{
            input: { inputComponent: 'textarea' },
            htmlInput: { spellCheck, autoComplete: 'off', dir: 'auto', ...GROWING },
          }}
        />
      ) : (
        <TextBox {...box} start={swatch} spellCheck={spellCheck} />
      )}
    </FieldFrame>
  );
}

export function NumberField(props: FieldProps<FieldOf<'number'>>): ReactElement {
  const { field, value, path, problems } = props;
  const form = useForm();
  return (
    <FieldFrame {...props}>
      <NumberInput
        label={field.label}
        value={typeof value === 'number' ? value : undefined}
        unit={field.unit}
        optional={field.optional || field.nullable}
        placeholder={asText(typeof value === 'number' ? field.fallback : (value ?? field.fallback))}
        error={hasError(problems)}
        helperText={helpFor(props)}
        onChange={(typed) => form.type(path, field.nullable ? (typed ?? null) : typed)}
        onLeave={() => form.leave()}
      />
    </FieldFrame>
  );
}

export function BooleanField(props: FieldProps): ReactElement {
  const { field, value, path } = props;
  const form = useForm();
  const help = helpFor(props);
  return (
    <FieldFrame {...props}>
      <FormControlLabel
        label={field.label}
        sx={{ m: 0, minHeight: 36, gap: 0.5 }}
        control={
          <Switch
            size="small"
            checked={(value ?? field.fallback) === true}
            onChange={(_event, checked) => form.set(path, checked)}
          />
        }
      />
      {help && <FormHelperText>{help}</FormHelperText>}
    </FieldFrame>
  );
}

export function ChoiceField(
  props: FieldProps<FieldOf<'choice'>> & { onChoose?: (option: Json | undefined) => void },
): ReactElement {
  const { field, value, path, problems, onChoose } = props;
  const form = useForm();
  const chosen = field.options.findIndex((option) => option === value);
  const inWords = (given: Json): string => {
    const option = field.options.find((each) => each === given);
    // A value that is not on offer is shown as the file has it, as its problem quotes it.
    return option === undefined ? asText(given) : optionInWords(option, field.words);
  };
  const unset = field.fallback === undefined ? 'Not set' : `${inWords(field.fallback)} (default)`;
  return (
    <FieldFrame {...props}>
      <TextField
        select
        label={field.label}
        value={chosen < 0 ? '' : chosen}
        error={hasError(problems)}
        helperText={helpFor(props)}
        onChange={({ target }) => {
          const option = target.value === '' ? undefined : field.options[Number(target.value)];
          if (onChoose) onChoose(option);
          else form.set(path, option);
        }}
        slotProps={{
          select: { displayEmpty: true, renderValue: () => (value === undefined ? unset : inWords(value)) },
        }}
      >
        {field.optional && <MenuItem value="">{unset}</MenuItem>}
        {field.options.map((option, at) => (
          <MenuItem key={option} value={at}>
            {inWords(option)}
          </MenuItem>
        ))}
      </TextField>
    </FieldFrame>
  );
}
