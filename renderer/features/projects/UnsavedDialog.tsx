import { Box, Button, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { pluralize } from '../../../shared/base/wording';
import { recordName } from '../../../shared/core/workspace/record-name';
import { reportError } from '../../state/actions';
import { closeDialog, openDialog, useApp } from '../../state/app-state';
import { useWorkspace } from '../../state/live';
import type { UnsavedWork } from '../../state/open-project';
import { save } from '../../state/save';
import { FormDialog } from '../../ui/FormDialog';

const MOST_LISTED = 100;

interface Props {
  /** Such as "closing". */
  before: string;
  /** Leaves the project. It deals with the unsaved work itself, last, so that a failure on the way loses none. */
  proceed: (work: UnsavedWork) => Promise<void>;
  onClose?: () => void;
}

export function UnsavedDialog({ before, proceed, onClose = closeDialog }: Props): ReactElement {
  const workspace = useWorkspace();
  const { files } = workspace;
  const isBackedUp = useApp(({ connected, backupError }) => connected && backupError === undefined);
  const [isLeaving, setLeaving] = useState(false);
  const names = [...files.unsaved]
    .slice(0, MOST_LISTED)
    .map((handle) => recordName(workspace.documents, handle))
    .toSorted();
  const leave = (work: UnsavedWork): Promise<void> => {
    setLeaving(true);
    return proceed(work).catch((error: unknown) => {
      onClose();
      reportError(error);
    });
  };
  return (
    <FormDialog
      title={`Save before ${before}?`}
      action={{
        label: 'Save all',
        run: async () => ((await save()) ? leave('keep') : onClose()),
        disabled: isLeaving,
      }}
      onCancel={onClose}
      otherActions={
        <>
          <Button
            color="error"
            sx={{ mr: 'auto' }}
            disabled={isLeaving}
            onClick={() => void leave('discard')}
          >
            Discard
          </Button>
          <Button disabled={isLeaving || !isBackedUp} onClick={() => void leave('keep')}>
            Keep for next time
          </Button>
        </>
      }
    >
      <Typography>{pluralize(files.unsaved.size, 'record has', 'records have')} unsaved edits.</Typography>
      <Box component="ul" sx={{ pl: 2.5, maxHeight: 200, overflowY: 'auto', color: 'text.secondary' }}>
        {names.map((name, at) => (
          <li key={at}>{name}</li>
        ))}
      </Box>
    </FormDialog>
  );
}

export function hasUnsavedWork(): boolean {
  return Boolean(useApp.getState().project?.workspace.files.unsaved.size);
}

/** Goes ahead at once with nothing unsaved, and otherwise asks. */
export async function whenWorkIsSafe(before: string, proceed: Props['proceed']): Promise<void> {
  if (hasUnsavedWork()) openDialog(<UnsavedDialog before={before} proceed={proceed} />);
  else await proceed('keep');
}
