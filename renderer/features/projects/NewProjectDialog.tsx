import { FormControlLabel, Radio, RadioGroup, TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { idFromName } from '../../../schemas/base/ids';
import { callHost } from '../../host/host';
import { useApp } from '../../state/app-state';
import { openProject, type UnsavedWork } from '../../state/open-project';
import { FormDialog } from '../../ui/FormDialog';
import { FolderBox } from './FolderBox';
import { hasUnsavedWork, UnsavedDialog } from './UnsavedDialog';

export function NewProjectDialog(): ReactElement {
  const host = useApp((state) => state.host);
  const [name, setName] = useState('My Game');
  const [parent, setParent] = useState(host?.home ?? '');
  const [sample, setSample] = useState(true);
  const [isAsking, setAsking] = useState(false);
  const folder = [parent.replace(/[\\/]$/, ''), idFromName(name).replaceAll('_', '-') || 'game'].join(
    host?.separator,
  );
  const create = async (work: UnsavedWork): Promise<void> =>
    openProject((await callHost('createProject', { folder, name, sample })).root, work);
  const run = (): unknown => (hasUnsavedWork() ? setAsking(true) : create('keep'));
  return (
    <>
      <FormDialog
        title="New project"
        action={{ label: 'Create', run, disabled: name.trim() === '' || parent === '' }}
      >
        <TextField
          autoFocus
          label="Name"
          value={name}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setName(target.value)}
        />
        <FolderBox
          label="Location"
          helperText={`It will be made in ${folder}`}
          value={parent}
          onChange={setParent}
        />
        <RadioGroup
          aria-label="Start with"
          value={sample}
          onChange={(_event, value) => setSample(value === 'true')}
        >
          <FormControlLabel
            value
            control={<Radio size="small" />}
            label="Start with a copy of the sample content"
          />
          <FormControlLabel value={false} control={<Radio size="small" />} label="Start empty" />
        </RadioGroup>
      </FormDialog>
      {isAsking && (
        <UnsavedDialog before="starting a new project" proceed={create} onClose={() => setAsking(false)} />
      )}
    </>
  );
}
