import { Button } from '@mui/material';
import type { Path } from '../../../schemas/base/json-value';
import { fieldRename } from '../../../shared/core/editing/rename-field';
import { RenameDialog } from '../../dialogs/RenameDialog';
import type { Form } from '../../forms/parts/form';
import { closeDialog, currentWorkspace, openDialog } from '../../state/app-state';

/** Changes a declaration's key. Where records, formulas or expectations name the old one, it offers to bring them along. */
export function renameKey(form: Form, path: Path, to: string): void {
  const rename = fieldRename(currentWorkspace().project, path);
  if (!rename || to === rename.from || rename.uses.length + rename.leftAlone.length === 0)
    return form.set(path, to);
  openDialog(
    <RenameDialog
      handle={form.handle}
      plan={(project) => fieldRename(project, path)}
      proposed={to}
      label="New key"
      otherActions={(typed) => (
        <Button
          sx={{ mr: 'auto' }}
          onClick={() => {
            form.set(path, typed);
            closeDialog();
          }}
        >
          Change only the declaration
        </Button>
      )}
    />,
  );
}
