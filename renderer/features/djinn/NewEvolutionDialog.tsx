import { Button, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { connectForms } from '../../../shared/game/djinn/new-chain';
import type { Handle } from '../../../shared/core/store/draft';
import { closeDialog, openDialog } from '../../state/app-state';
import { useWorkspace } from '../../state/live';
import { goToRecord } from '../../state/navigation';
import { FormDialog } from '../../ui/FormDialog';
import { RecordPicker } from '../../ui/RecordPicker';
import { NewChainDialog } from './parts/NewChainDialog';

/** Asks for the two ends, from which the id and the usual gates follow. */
export function NewEvolutionDialog(): ReactElement {
  const workspace = useWorkspace();
  const { project } = workspace;
  const [ends, setEnds] = useState<{ from?: Handle; to?: Handle }>({});
  const [from, to] = [project.catalog.get(ends.from ?? ''), project.catalog.get(ends.to ?? '')];
  const run = (): void => {
    if (!from || !to) return;
    const handle = workspace.transact(`Evolve ${from.title} into ${to.title}`, (transaction) =>
      connectForms(transaction, project, from, to),
    );
    closeDialog();
    goToRecord(handle, ['sourceDjinnId']);
  };
  return (
    <FormDialog
      title="New evolution"
      width="xs"
      action={{ label: 'Create', run, disabled: !from || !to }}
      otherActions={
        <Button sx={{ mr: 'auto' }} onClick={() => openDialog(<NewChainDialog />)}>
          New chain
        </Button>
      }
    >
      <RecordPicker
        label="From"
        kind="djinn"
        chosen={from}
        offers={(form) => form !== to}
        onPick={({ handle }) => setEnds({ ...ends, from: handle })}
      />
      <RecordPicker
        label="Into"
        kind="djinn"
        chosen={to}
        offers={(form) => form !== from}
        onPick={({ handle }) => setEnds({ ...ends, to: handle })}
      />
      <Typography variant="body2" color="textSecondary">
        An evolution links two Djinn that exist. A new chain makes the Djinn too.
      </Typography>
    </FormDialog>
  );
}
