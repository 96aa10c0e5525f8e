import type { ReactElement } from 'react';
import type { Json, Path } from '../../../../schemas/base/json-value';
import type { Suggestion } from '../../../../shared/core/project/terms';
import { choicesFor } from '../../../../shared/tools/words/field-words';
import { asText, problemsUnder, useForm, useWords, ValueWords } from '../../../forms/parts/form';
import { currentWorkspace } from '../../../state/app-state';
import { useProject } from '../../../state/live';
import { Picker } from '../../../ui/Picker';
import { ProblemNotes } from '../../../ui/ProblemNote';
import { memoDeep } from '../../../ui/memo-deep';
import { TermsPicker } from '../../../ui/TermsPicker';
import { STORY_FLAG } from '../parts/story-flag';

interface Props {
  path: Path;
  value: Json | undefined;
  label: string;
}

const storyFlags = (): Suggestion[] => choicesFor(currentWorkspace().project, STORY_FLAG);

/** Advice is left to the conclusions beside the chart, which say it for the profile in view. */
export function ErrorNotes({ path }: Pick<Props, 'path'>): ReactElement {
  const problems = problemsUnder(useProject().problemsOf(useForm().handle), path);
  return <ProblemNotes problems={problems.filter(({ severity }) => severity === 'error')} />;
}

/** One story flag, in a table cell. */
export const FlagBox = memoDeep(function FlagBox({ path, value, label }: Props): ReactElement {
  const form = useForm();
  const text = useWords(STORY_FLAG, value);
  return (
    <div>
      <Picker
        open
        hideLabel
        label={label}
        placeholder="none"
        text={text}
        suggestions={storyFlags}
        onPick={(flag) => form.set(path, flag)}
        onClear={() => form.set(path, undefined)}
      />
      <ErrorNotes path={path} />
    </div>
  );
});

/** A list of story flags, in a table cell that is too narrow for its `ErrorNotes`. */
export function FlagsBox({ path, value, label }: Props): ReactElement {
  const form = useForm();
  const flags = Array.isArray(value) ? value.map(asText) : [];
  const write = (next: string[]): void => form.set(path, next.length > 0 ? next : undefined);
  return (
    <TermsPicker
      hideLabel
      label={label}
      values={flags}
      chip={(flag) => ({ label: <ValueWords field={STORY_FLAG} value={flag} /> })}
      suggestions={storyFlags}
      onAdd={(flag) => write([...flags, flag])}
      onRemove={(index) => write(flags.filter((_, at) => at !== index))}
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
        '&&& .MuiAutocomplete-inputRoot': { pr: 0.5 },
        '& .MuiAutocomplete-endAdornment': { display: 'none' },
        '&& input': { minWidth: '8px !important' },
      }}
    />
  );
}
