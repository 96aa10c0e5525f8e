import { Alert, Button, Table, TableBody, TableCell, TableRow, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { Failure } from '../../../shared/failure';
import type { ExportResult } from '../../../shared/host/calls';
import { counted } from '../../../shared/wording';
import { callHost } from '../../host/host';
import { closeDialog, useApp } from '../../state/app-state';
import { useWorkspace } from '../../state/live';
import { goToProblem } from '../../state/navigation';
import { FormDialog } from '../../ui/FormDialog';
import { FolderBox } from '../projects/FolderBox';

function Exported({ result }: { result: ExportResult }): ReactElement {
  const changed = result.files.filter(({ change }) => change !== 'unchanged');
  return (
    <FormDialog title="Exported" cancelLabel="Close">
      <Alert severity="success" sx={{ overflowWrap: 'anywhere' }}>
        {changed.length === 0
          ? `${result.out} was already up to date.`
          : `${counted(changed.length, 'file')} changed in ${result.out}`}
      </Alert>
      <Table>
        <TableBody>
          {changed.map(({ name, change }) => (
            <TableRow key={name}>
              <TableCell>{name}</TableCell>
              <TableCell align="right">{change}</TableCell>
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </FormDialog>
  );
}

export function ExportDialog(): ReactElement {
  const workspace = useWorkspace();
  const [out, setOut] = useState(useApp.getState().project?.exportFolder ?? '');
  const [result, setResult] = useState<ExportResult>();
  const errors = workspace.project.problems.filter(({ severity }) => severity === 'error');
  const unsaved = workspace.files.unsaved.size;
  if (result) return <Exported result={result} />;

  const run = async (): Promise<void> => {
    const [failure] = await workspace.save();
    if (failure) throw new Failure(failure.message);
    setResult(await callHost('exportProject', { out }));
    useApp.setState(({ project }) => ({ project: project && { ...project, exportFolder: out } }));
  };
  const showFirst = (): void => {
    closeDialog();
    if (errors[0]) goToProblem(errors[0]);
  };
  return (
    <FormDialog
      title="Export for the game"
      action={{
        label: unsaved > 0 ? 'Save and export' : 'Export',
        run,
        disabled: errors.length > 0 || out === '',
      }}
    >
      <FolderBox
        label="Export folder"
        helperText="Only files that an earlier export wrote are ever replaced."
        value={out}
        onChange={setOut}
      />
      {errors.length > 0 ? (
        <Alert
          severity="error"
          action={
            <Button color="inherit" onClick={showFirst}>
              Show the first
            </Button>
          }
        >
          {counted(errors.length, 'error')} would break the game, so nothing can be exported yet.
        </Alert>
      ) : (
        unsaved > 0 && (
          <Typography>
            {counted(unsaved, 'unsaved record')} will be saved first, so that the export matches the files.
          </Typography>
        )
      )}
    </FormDialog>
  );
}
