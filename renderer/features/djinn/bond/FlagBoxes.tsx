import { Autocomplete, TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import type { Json, Path } from '../../../../schemas/json-value';
import { termsOf } from '../../../../shared/project/terms';
import { asText, problemsUnder, useForm } from '../../../forms/form';
import { currentWorkspace } from '../../../state/app-state';
import { useProject } from '../../../state/live';
import { ProblemNotes } from '../../../ui/ProblemNote';
import { steady } from '../../../ui/steady';
import { TermPicker } from '../../../ui/TermPicker';

interface Props {
  path: Path;
  value: Json | undefined;
  label: string;
}

/** Advice is left to the conclusions beside the chart, which say it for the profile in view. */
function Errors({ path }: Pick<Props, 'path'>): ReactElement {
  const problems = problemsUnder(useProject().problemsOf(useForm().handle), path);
  return <ProblemNotes problems={problems.filter(({ severity }) => severity === 'error')} />;
}

/** One story flag, in a table cell. */
export const FlagBox = steady(function FlagBox({ path, value, label }: Props): ReactElement {
  const form = useForm();
  return (
    <div onBlur={() => form.leave()}>
      <TermPicker
        hideLabel
        label={label}
        placeholder="none"
        vocabulary="storyFlags"
        value={asText(value)}
        onChange={(flag) => form.type(path, flag || undefined)}
      />
      <Errors path={path} />
    </div>
  );
});

/** A list of story flags, in a table cell. */
export function FlagsBox({ path, value, label }: Props): ReactElement {
  const form = useForm();
  const [known, setKnown] = useState<string[]>([]);
  const [query, setQuery] = useState('');
  const flags = Array.isArray(value) ? value.map(asText) : [];
  const typed = query.trim();
  const commit = (): void => {
    if (typed !== '' && !flags.includes(typed)) form.set(path, [...flags, typed]);
    setQuery('');
  };
  return (
    <>
      <Autocomplete
        multiple
        freeSolo
        openOnFocus
        disableClearable
        options={known}
        value={flags}
        inputValue={query}
        title={flags.join(', ')}
        onOpen={() => setKnown(termsOf(currentWorkspace().project, 'storyFlags'))}
        onInputChange={(_event, text) => setQuery(text)}
        onChange={(_event, next) => form.set(path, next.length > 0 ? next : undefined)}
        onBlur={commit}
        slotProps={{ popper: { placement: 'bottom-end', sx: { minWidth: 260 } }, chip: { size: 'small' } }}
        sx={{
          '& .MuiAutocomplete-inputRoot': { flexWrap: flags.length > 1 ? 'wrap' : 'nowrap' },
          '& .MuiChip-root': {
            minWidth: 0,
            my: 0,
            height: 'auto',
            minHeight: 22,
            borderRadius: 1,
            fontSize: 11,
          },
          // Flags tend to share their start, so cutting the end would make them look alike.
          '& .MuiChip-label': { pl: 0.75, whiteSpace: 'normal', overflowWrap: 'anywhere', lineHeight: 1.2 },
          '&& input': { minWidth: '8px !important' },
        }}
        renderInput={(params) => (
          <TextField
            {...params}
            slotProps={{
              ...params.slotProps,
              htmlInput: {
                ...params.slotProps.htmlInput,
                'aria-label': label,
                'data-commits-on-blur': typed === '' ? undefined : '',
              },
            }}
          />
        )}
      />
      <Errors path={path} />
    </>
  );
}
