import { TextField, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { KEY_CHANCE } from '../../../../shared/game/bosses/key-economy';
import { bossRecords, createBoss, likelyGateway } from '../../../../shared/game/bosses/new-boss';
import { regionsOf } from '../../../../shared/game/bosses/region-map';
import type { Entry } from '../../../../shared/core/project/entry';
import { closeDialog, notify } from '../../../state/app-state';
import { useWorkspace } from '../../../state/live';
import { goToRecord, startEditing } from '../../../state/navigation';
import { FormDialog } from '../../../ui/FormDialog';
import { RecordPicker } from '../../../ui/RecordPicker';
import { TermPicker } from '../../../ui/TermPicker';
import { showRecord } from '../../records/show-record';

export function NewBossDialog({ region: startRegion }: { region?: string }): ReactElement {
  const workspace = useWorkspace();
  const { project } = workspace;
  const [name, setName] = useState('');
  const [original, setOriginal] = useState<Entry>();
  const [region, setRegion] = useState(() => startRegion ?? regionsOf(project)[0] ?? '');
  const [picked, setPicked] = useState<{ gateway?: Entry }>();
  const current = (entry: Entry | undefined): Entry | undefined => entry && project.catalog.get(entry.handle);
  const gateway = picked ? current(picked.gateway) : likelyGateway(project, region);
  const { boss, key, drop, node } = bossRecords(project, name);

  const run = (): void => {
    const handle = workspace.transact(`New boss ${boss.name}`, (transaction) =>
      createBoss(transaction, project, { name, region: region.trim(), original: current(original), gateway }),
    );
    closeDialog();
    goToRecord(handle);
    showRecord('workbench');
    startEditing(handle, ['baseStats']);
    notify('success', `Made ${boss.name} with a key, a unique drop and a map node.`);
  };
  return (
    <FormDialog
      title="New boss"
      width="xs"
      action={{ label: 'Create', run, disabled: name.trim() === '' || region.trim() === '' }}
    >
      <TextField autoFocus label="Name" value={name} onChange={({ target }) => setName(target.value)} />
      <RecordPicker
        label="Start from"
        kind="genus-loci"
        chosen={original}
        none={{ label: 'Scratch', onPick: () => setOriginal(undefined) }}
        helperText="An existing boss lends its stats, abilities and rewards."
        onPick={setOriginal}
      />
      <TermPicker
        label="Region"
        vocabulary="regions"
        value={region}
        helperText={
          region.trim() === ''
            ? 'Its map node needs a region. Type a name to start one.'
            : 'A new name starts a new region.'
        }
        onChange={setRegion}
      />
      <RecordPicker
        label="Opens after"
        kind="quest-nodes"
        chosen={gateway}
        none={{ label: 'Nothing', onPick: () => setPicked({}) }}
        helperText={
          gateway
            ? `This node also drops the key, ${KEY_CHANCE * 100}% of the time.`
            : 'Nothing will drop the key until you add a drop under Keys.'
        }
        onPick={(entry) => setPicked({ gateway: entry })}
      />
      {name.trim() !== '' && (
        <Typography variant="body2" color="textSecondary" sx={{ overflowWrap: 'anywhere' }}>
          Makes the boss <code>{boss.id}</code>, its key <code>{key.id}</code>, its drop{' '}
          <code>{drop.id}</code> and its node <code>{node.id}</code>. One undo takes them all back.
        </Typography>
      )}
    </FormDialog>
  );
}
