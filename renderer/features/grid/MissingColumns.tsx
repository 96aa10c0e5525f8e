import { Alert, Button, Stack } from '@mui/material';
import { memo, type ReactElement } from 'react';
import { quoted } from '../../../shared/base/wording';
import { columnNamed } from '../../../shared/tools/table/column-names';
import {
  columnsNeededBy,
  replaceInViews,
  viewsOf,
  withColumnReplaced,
} from '../../../shared/tools/table/views';
import { edit } from '../../state/actions';
import { currentWorkspace } from '../../state/app-state';
import { Message } from '../../ui/Message';
import { arrange, arrangementOf } from './arrangement';
import { ColumnPicker } from './ColumnPicker';
import type { Table } from './use-table';

/** Names a column that the grid is arranged by and the kind has lost, and mends that here and in the saved views. */
export const MissingColumns = memo(function MissingColumns({ table }: { table: Table }): ReactElement | null {
  const { project } = currentWorkspace();
  const { kind, allColumns } = table;
  const arrangement = arrangementOf(table);
  // A figure that was only ticked, and is in no saved view, goes without a word, as when its making is undone.
  const saved = viewsOf(project, kind.name).flatMap(columnsNeededBy);
  const figures = arrangement.figures?.filter((name) => saved.includes(name));
  const missing = columnsNeededBy({ ...arrangement, figures }).find(
    (name) => !columnNamed(project, kind, allColumns, name),
  );
  if (missing === undefined) return null;
  const replace = (to: string | undefined): void => {
    edit(`${to === undefined ? 'Leave out' : 'Replace'} ${missing} in views`, (transaction) =>
      replaceInViews(transaction, project, kind.name, missing, to),
    );
    arrange(table, withColumnReplaced(arrangement, missing, to));
  };
  const what = missing.startsWith('=') ? `figure ${quoted(missing.slice(1))}` : `column ${quoted(missing)}`;
  return (
    <Alert severity="warning" sx={{ py: 0, alignItems: 'center', '& .MuiAlert-message': { flex: 1 } }}>
      <Stack direction="row" sx={{ gap: 1, alignItems: 'center', overflowWrap: 'anywhere' }}>
        <span style={{ flex: 1 }}>
          <Message text={`There is no ${what} any more, so this view goes without it.`} />
        </span>
        <ColumnPicker
          key={missing}
          table={table}
          label="Use instead"
          use="any"
          name={undefined}
          onPick={replace}
        />
        <Button color="inherit" onClick={() => replace(undefined)}>
          Leave it out
        </Button>
      </Stack>
    </Alert>
  );
});
