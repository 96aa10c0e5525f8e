import BookmarksIcon from '@mui/icons-material/BookmarksOutlined';
import CheckIcon from '@mui/icons-material/Check';
import { Box, Button, Divider, MenuItem, TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { sameJson, type Json } from '../../../schemas/base/json-value';
import {
  deleteView,
  sameViewName,
  saveView,
  tidied,
  viewsOf,
  type Arrangement,
} from '../../../shared/tools/table/views';
import { edit } from '../../state/actions';
import { closeDialog, currentWorkspace, notify, openDialog } from '../../state/app-state';
import { useDerived } from '../../state/live';
import { FormDialog } from '../../ui/FormDialog';
import { useMenu } from '../../ui/use-menu';
import { arrange, arrangementOf, resetArrangement } from './arrangement';
import type { Table } from './use-table';

interface SaveProps {
  kind: string;
  arrangement: Arrangement;
  proposed: string;
  onSaved: (name: string) => void;
}

function SaveViewDialog({ kind, arrangement, proposed, onSaved }: SaveProps): ReactElement {
  const [typed, setTyped] = useState(proposed);
  const name = typed.trim();
  const workspace = currentWorkspace();
  const taken = viewsOf(workspace.project, kind).find((view) => sameViewName(view.name, name));
  const run = (): void => {
    workspace.transact(`Save the view ${name}`, (transaction) =>
      saveView(transaction, workspace.project, kind, name, arrangement),
    );
    onSaved(name);
    closeDialog();
  };
  return (
    <FormDialog
      width="xs"
      title="Save this view"
      action={{ label: taken ? 'Replace' : 'Save view', run, disabled: name === '' }}
    >
      <TextField
        autoFocus
        autoComplete="off"
        label="Name"
        value={typed}
        helperText={
          taken
            ? `This replaces the view “${taken.name}”. Another name keeps both.`
            : 'Its filters, sort, columns, groups and chart go into project.json, for everyone.'
        }
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => setTyped(target.value)}
      />
    </FormDialog>
  );
}

/** Opens, saves and deletes the kind's views. The button has a view's name for as long as the grid is just so. */
export function ViewMenu({ table }: { table: Table }): ReactElement {
  const kind = table.kind.name;
  const { opener, menu } = useMenu();
  const [lastName, setLastName] = useState('');
  const views = useDerived((project) => viewsOf(project, kind), [kind]);
  const arrangement = arrangementOf(table);
  const alike = views.filter((view) => sameJson(tidied(view) as Json, arrangement as Json));
  const current = alike.find(({ name }) => name === lastName) ?? alike[0];
  const last = current ?? views.find(({ name }) => name === lastName);
  const remove = (name: string): void =>
    edit(`Delete the view ${name}`, (transaction) => {
      deleteView(transaction, currentWorkspace().project, kind, name);
      notify('info', `Deleted the view “${name}”. Undo brings it back.`);
    });
  return (
    <>
      <Button
        {...opener}
        color={current ? 'primary' : 'inherit'}
        startIcon={<BookmarksIcon />}
        aria-label={current ? `Views: ${current.name}` : 'Views'}
        title={current?.name}
      >
        <Box component="span" sx={{ maxWidth: 110, overflow: 'hidden', textOverflow: 'ellipsis' }}>
          {current?.name ?? (views.length > 0 ? `Views (${views.length})` : 'Views')}
        </Box>
      </Button>
      {menu([
        ...views.map((view, at) => (
          <MenuItem
            key={at}
            dense
            role="menuitemradio"
            aria-checked={view === current}
            sx={{ gap: 1, maxWidth: 420, whiteSpace: 'normal', overflowWrap: 'anywhere' }}
            onClick={() => {
              setLastName(view.name);
              arrange(table, view);
            }}
          >
            <CheckIcon color="primary" sx={{ visibility: view === current ? 'visible' : 'hidden' }} />
            {view.name}
          </MenuItem>
        )),
        views.length > 0 && <Divider key="line" />,
        <MenuItem
          key="save"
          dense
          onClick={() =>
            openDialog(
              <SaveViewDialog
                kind={kind}
                arrangement={arrangement}
                proposed={last?.name ?? ''}
                onSaved={setLastName}
              />,
            )
          }
        >
          Save this view…
        </MenuItem>,
        last && (
          <MenuItem key="delete" dense onClick={() => remove(last.name)}>
            Delete “{last.name}”
          </MenuItem>
        ),
        <MenuItem
          key="reset"
          dense
          onClick={() => {
            setLastName('');
            resetArrangement(table);
          }}
        >
          Back to the plain grid
        </MenuItem>,
      ])}
    </>
  );
}
