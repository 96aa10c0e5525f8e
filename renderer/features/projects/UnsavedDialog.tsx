import { Box, Button, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { counted } from '../../../shared/wording';
import { reportError, save } from '../../state/actions';
import { closeDialog, openDialog, useApp } from '../../state/app-state';
import { useWorkspace } from '../../state/live';
import { FormDialog } from '../../ui/FormDialog';

function UnsavedDialog({ before, proceed }: { before: string; proceed: () => Promise<void> }): ReactElement {
  const { files, documents } = useWorkspace();
  const paths = Array.from(files.unsaved, (handle) => documents.pathOf(handle)).toSorted();
  const leave = async (work: 'keep' | 'discard'): Promise<void> => {
    await useApp.getState().project?.backups.stop(work);
    await proceed();
  };
  return (
    <FormDialog
      title={`Save before ${before}?`}
      action={{ label: 'Save all', run: async () => ((await save()) ? leave('keep') : closeDialog()) }}
      otherActions={
        <>
          <Button color="error" sx={{ mr: 'auto' }} onClick={() => void leave('discard').catch(reportError)}>
            Discard
          </Button>
          <Button onClick={() => void leave('keep').catch(reportError)}>Keep for next time</Button>
        </>
      }
    >
      <Typography>{counted(paths.length, 'record has', 'records have')} unsaved edits.</Typography>
      <Box component="ul" sx={{ pl: 2.5, maxHeight: 200, overflowY: 'auto', color: 'text.secondary' }}>
        {paths.slice(0, 100).map((path, at) => (
          <li key={at}>{path}</li>
        ))}
      </Box>
    </FormDialog>
  );
}

/** Goes ahead at once with nothing unsaved, and otherwise asks. `before` reads "closing", say. */
export async function whenWorkIsSafe(before: string, proceed: () => Promise<void>): Promise<void> {
  if (useApp.getState().project?.workspace.files.unsaved.size)
    openDialog(<UnsavedDialog before={before} proceed={proceed} />);
  else await proceed();
}
