import { Autocomplete, Chip, TextField, type ChipProps, type SxProps } from '@mui/material';
import { useMemo, useState, type ReactElement } from 'react';
import type { Suggestion } from '../../shared/core/project/terms';
import { isComposing } from './composing';
import { offersFor, spelledOut, type Offer } from './offers';
import type { PickerProps } from './Picker';

interface Props extends Pick<PickerProps, 'label' | 'suggestions' | 'helperText' | 'error' | 'hideLabel'> {
  values: readonly string[];
  onAdd: (value: string) => void;
  onRemove: (index: number) => void;
  /** Changes how one value's chip looks or acts. */
  chip?: (value: string, index: number) => ChipProps;
  sx?: SxProps;
}

/** A label that is a flex box would be cut without one. */
const CUT_WITH_ELLIPSIS = { '& .MuiChip-label > *': { display: 'inline !important' } };

/** Several values as chips, with a box that adds one. Its keys are those of `Picker`. */
export function TermsPicker({
  label,
  values,
  suggestions,
  onAdd,
  onRemove,
  chip,
  hideLabel,
  sx,
  ...box
}: Props): ReactElement {
  const [known, setKnown] = useState<readonly Suggestion[]>([]);
  const [typed, setTyped] = useState('');
  const query = typed.trim();
  const held = useMemo(() => values.map((value) => ({ value })), [values]);
  const labelled = held.map((each) => known.find(({ value }) => value === each.value) ?? each);
  const isHeld = spelledOut(labelled, query) !== undefined;
  const others = known.filter(({ value }) => !values.includes(value));
  const add = (value: string): void => {
    setTyped('');
    if (value !== '' && !values.includes(value)) onAdd(value);
  };
  return (
    <Autocomplete<Offer, true, true>
      multiple
      disableClearable
      handleHomeEndKeys={false}
      autoHighlight={query !== ''}
      value={held}
      inputValue={typed}
      options={isHeld ? [] : offersFor(others, query, 'welcome')}
      filterOptions={(all) => all}
      noOptionsText={query === '' ? 'Type to add a value' : `“${query}” is already here`}
      getOptionKey={({ value }) => value}
      getOptionLabel={({ value, title, isTyped }) => (isTyped ? `Add “${value}”` : (title ?? value))}
      onOpen={() => setKnown(suggestions())}
      onInputChange={(_event, text, reason) => reason === 'input' && setTyped(text)}
      onChange={(_event, next, reason, details) => {
        if (reason === 'removeOption') onRemove(held.findIndex((each) => !next.includes(each)));
        else if (details) add(details.option.value);
      }}
      onKeyDown={(event) => {
        if (isComposing(event.nativeEvent)) return;
        if (event.key === 'Enter') event.preventDefault();
        if (event.key === 'Enter' && isHeld) setTyped('');
        // A key that is held to clear a typo stops at the chips.
        if (event.key === 'Backspace' && event.repeat) event.defaultMuiPrevented = true;
        if (event.key === 'Escape' && typed !== '') {
          event.stopPropagation();
          setTyped('');
        }
      }}
      onBlur={() => add(spelledOut([...labelled, ...others], query)?.value ?? query)}
      slotProps={{ popper: { placement: 'bottom-start', sx: { minWidth: 260 } } }}
      sx={sx}
      renderValue={(chosen, itemProps) =>
        chosen.map(({ value }, index) => {
          const { key, ...item } = itemProps({ index });
          return (
            <Chip
              key={key}
              label={value}
              title={value}
              sx={CUT_WITH_ELLIPSIS}
              {...item}
              {...chip?.(value, index)}
            />
          );
        })
      }
      renderInput={(params) => (
        <TextField
          {...params}
          {...box}
          label={hideLabel ? undefined : label}
          slotProps={{
            ...params.slotProps,
            htmlInput: {
              ...params.slotProps.htmlInput,
              'data-commits-on-blur': query === '' ? undefined : '',
              'aria-label': hideLabel ? label : undefined,
            },
          }}
        />
      )}
    />
  );
}
