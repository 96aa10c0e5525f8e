import { Stack } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { vocabularyNouns } from '../../schemas/base/vocabularies';
import { termRename } from '../../shared/core/editing/rename';
import { termsInUse } from '../../shared/core/project/terms';
import { currentWorkspace } from '../state/app-state';
import { useDerived } from '../state/live';
import { formatName } from '../ui/format';
import { Picker } from '../ui/Picker';
import { SelectBox } from '../ui/SelectBox';
import { RenameForm } from './RenameDialog';

export function RenameTermDialog(given: { vocabulary?: string; value?: string }): ReactElement {
  const [{ vocabulary = 'types', value }, setChoice] = useState(given);
  const rename = useDerived(
    (project) => (value === undefined ? undefined : termRename(project, vocabulary, value)),
    [vocabulary, value],
  );
  return (
    <RenameForm key={value} rename={rename}>
      {given.value === undefined && (
        <Stack direction="row" spacing={1.5}>
          <SelectBox
            label="Vocabulary"
            value={vocabulary}
            options={Object.entries(vocabularyNouns).map(([name, noun]) => [name, formatName(noun)])}
            onChange={(name) => setChoice({ vocabulary: name })}
          />
          <Picker
            label="Value"
            text={value ?? ''}
            suggestions={() =>
              termsInUse(currentWorkspace().project, vocabulary).map((term) => ({ value: term }))
            }
            onPick={(picked) => setChoice({ vocabulary, value: picked })}
          />
        </Stack>
      )}
    </RenameForm>
  );
}
