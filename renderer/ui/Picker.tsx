import { Autocomplete, Box, TextField, Typography } from '@mui/material';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { Suggestion } from '../../shared/project/terms';
import { search } from './search';

const MOST_SHOWN = 100;

interface Option extends Suggestion {
  /** Stands for the typed text itself. */
  isTyped?: boolean;
}

export interface PickerProps {
  label: string;
  /** What the box reads while nobody is typing in it. */
  text: string;
  /** Asked for only when the list opens. */
  suggestions: () => readonly Suggestion[];
  onPick: (value: string) => void;
  /** Hears every keystroke, for a box whose text is itself the value. */
  onType?: (text: string) => void;
  /** Escape gives up the typing that `onType` has heard. */
  onCancel?: () => void;
  onLeave?: () => void;
  /** Whether a text that matches no suggestion is a fair value. */
  open?: boolean;
  placeholder?: string;
  helperText?: ReactNode;
  error?: boolean;
  autoFocus?: boolean;
  hideLabel?: boolean;
  start?: ReactNode;
  end?: ReactNode;
}

/** A searchable list under a text box. */
export function Picker({
  label,
  text,
  suggestions,
  onPick,
  onType,
  onCancel,
  onLeave,
  open,
  hideLabel,
  start,
  end,
  ...box
}: PickerProps): ReactElement {
  const [options, setOptions] = useState<readonly Option[]>([]);
  const [typing, setTyping] = useState<{ query: string; text?: string }>();
  // An undo or a reload that changes the value under the typist takes over the box.
  if (typing && typing.text !== text)
    setTyping(typing.text === undefined || text === typing.query ? { ...typing, text } : undefined);
  const query = typing?.query ?? '';
  const found = search(options, query, ({ value, title = '' }) => [value, title]).slice(0, MOST_SHOWN);
  const exact =
    found.find(({ value }) => value === query) ??
    found.find(({ title }) => title?.toLowerCase() === query.toLowerCase());
  const asTyped: Option[] =
    query !== '' && !exact && (open || onType) ? [{ value: query, isTyped: true }] : [];
  const pick = (value: string): void => {
    setTyping(undefined);
    onPick(value);
  };
  return (
    <Autocomplete<Option, false, true>
      options={[...found, ...asTyped]}
      filterOptions={(all) => all}
      value={null as unknown as Option}
      inputValue={typing?.query ?? text}
      getOptionLabel={({ value }) => value}
      autoHighlight
      selectOnFocus
      disableClearable
      fullWidth
      noOptionsText="Nothing to choose from"
      onOpen={() => setOptions(suggestions())}
      onChange={(_event, option) => pick(option.value)}
      onInputChange={(_event, typed, reason) => {
        if (reason !== 'input') return;
        setTyping({ query: typed });
        onType?.(typed);
      }}
      onKeyDown={({ key }) => {
        if (key !== 'Escape' || !typing) return;
        setTyping(undefined);
        onCancel?.();
      }}
      onBlur={() => {
        // Where the typed text is itself the value, `wolf` must not be taken for `wolf_pelt`.
        const meant = exact ?? (!open && !onType && found.length === 1 ? found[0] : undefined);
        if (query !== '' && (meant ?? open)) pick(meant?.value ?? query);
        setTyping(undefined);
        onLeave?.();
      }}
      slotProps={{ popper: { placement: 'bottom-start', sx: { minWidth: 260 } } }}
      renderOption={({ key, ...props }, { value, title, isTyped }) => (
        <Box component="li" key={key} {...props} sx={{ gap: 2 }}>
          <Box sx={{ flex: 1 }}>{isTyped ? `Use “${value}”` : (title ?? value)}</Box>
          {title !== undefined && title !== value && (
            <Typography variant="caption" color="textSecondary">
              {value}
            </Typography>
          )}
        </Box>
      )}
      renderInput={(params) => (
        <TextField
          {...params}
          {...box}
          label={hideLabel ? undefined : label}
          slotProps={{
            ...params.slotProps,
            htmlInput: {
              ...params.slotProps.htmlInput,
              'data-commits-on-blur': typing && '',
              'aria-label': hideLabel ? label : undefined,
            },
            input: {
              ...params.slotProps.input,
              startAdornment: start,
              endAdornment: (
                <>
                  {end}
                  {params.slotProps.input.endAdornment}
                </>
              ),
            },
          }}
        />
      )}
    />
  );
}
