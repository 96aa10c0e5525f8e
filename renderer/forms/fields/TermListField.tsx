import { Autocomplete, Chip, TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import type { FieldOf } from '../../../schemas/fields/descriptor';
import { valueAt } from '../../../schemas/json-value';
import { patchText } from '../../../shared/json/patch';
import { suggestionsFor } from '../../../shared/project/terms';
import { RenameTermDialog } from '../../features/records/RenameTermDialog';
import { currentWorkspace, openDialog } from '../../state/app-state';
import { search } from '../../ui/search';
import { TermMark } from '../../ui/TermMark';
import { FieldFrame } from '../FieldFrame';
import { hasError, helpFor, problemsUnder, useForm, type FieldProps } from '../form';

/** A list of vocabulary values, as chips. */
export function TermListField(props: FieldProps<FieldOf<'list'>>): ReactElement {
  const { field, value, path, problems } = props;
  const form = useForm();
  const [options, setOptions] = useState<string[]>([]);
  const [query, setQuery] = useState('');
  const items = (value ?? field.fallback ?? []) as string[];
  const vocabulary = field.item.type === 'term' ? field.item.vocabulary : '';
  const defines = field.item.type === 'term' && field.item.defines === true;

  const write = (next: string[]): void => {
    setQuery('');
    // An emptied list goes, unless absence would bring a default back.
    if (next.length === 0 && field.optional && field.fallback === undefined) form.set(path, undefined);
    // Closing a vocabulary on one value would turn every other value in use into an error.
    else if (value === undefined) form.set(path, defines ? [...new Set([...options, ...next])] : next);
    else form.change('Change', path, (text) => patchText(text, valueAt(form.record, path), next, path));
  };
  const typed = query.trim();
  const found = search(
    options.filter((option) => !items.includes(option)),
    typed,
    (option) => [option],
  );
  const isNew = typed !== '' && !options.includes(typed) && !items.includes(typed);
  const guidance =
    value === undefined
      ? 'Open: any text is allowed. Adding a value closes the list, with those in use.'
      : 'Click a value to rename it everywhere.';

  return (
    <FieldFrame {...props} wide={defines || items.length > 2 || path.length === 1}>
      <Autocomplete
        multiple
        autoHighlight
        disableClearable
        value={items}
        inputValue={query}
        options={[...found, ...(isNew ? [typed] : [])]}
        filterOptions={(all) => all}
        noOptionsText="Type to add a value"
        getOptionLabel={(option) => (isNew && option === typed ? `Add “${option}”` : option)}
        onOpen={() =>
          setOptions(suggestionsFor(currentWorkspace().project, field.item).map((each) => each.value))
        }
        onInputChange={(_event, text, reason) => reason === 'input' && setQuery(text)}
        onChange={(_event, next) => write(next)}
        onBlur={() =>
          typed === '' || items.includes(typed)
            ? setQuery('')
            : write([...items, found.find((option) => option.toLowerCase() === typed.toLowerCase()) ?? typed])
        }
        renderValue={(values, itemProps) =>
          values.map((item, index) => {
            const { key, ...chip } = itemProps({ index });
            return (
              <Chip
                key={key}
                {...chip}
                label={
                  <span style={{ display: 'flex', alignItems: 'center' }}>
                    <TermMark vocabulary={vocabulary} value={item} />
                    {item}
                  </span>
                }
                color={hasError(problemsUnder(problems, [...path, index])) ? 'error' : 'default'}
                variant={value === undefined ? 'outlined' : 'filled'}
                onClick={
                  defines
                    ? () => openDialog(<RenameTermDialog vocabulary={vocabulary} value={item} />)
                    : undefined
                }
              />
            );
          })
        }
        renderInput={(params) => (
          <TextField
            {...params}
            slotProps={{
              ...params.slotProps,
              htmlInput: {
                ...params.slotProps.htmlInput,
                'data-commits-on-blur': typed === '' ? undefined : '',
              },
            }}
            label={field.label}
            error={hasError(problems)}
            helperText={defines ? guidance : helpFor(props)}
          />
        )}
      />
    </FieldFrame>
  );
}
