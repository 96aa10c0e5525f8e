import { FormControlLabel, Radio, RadioGroup, TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { idFromName } from '../../../schemas/ids';
import { callHost } from '../../host/host';
import { useApp } from '../../state/app-state';
import { FormDialog } from '../../ui/FormDialog';
import { FolderBox } from './FolderBox';
import { switchProject } from './RecentProjects';

export function NewProjectDialog(): ReactElement {
  const host = useApp((state) => state.host);
  const [name, setName] = useState('My Game');
  const [parent, setParent] = useState(host?.home ?? '');
  const [sample, setSample] = useState(true);
  const folder = [parent.replace(/[\\/]$/, ''), idFromName(name).replaceAll('_', '-') || 'game'].join(
    host?.separator,
  );
  const run = async (): Promise<void> =>
    switchProject((await callHost('createProject', { folder, name, sample })).root);
  return (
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
  );
}
