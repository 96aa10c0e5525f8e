import { Alert, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { Failure, orFailure } from '../../../shared/base/failure';
import { kindTable } from '../../../shared/tools/sheets/kind-table';
import type { SheetFormat } from '../../../shared/tools/sheets/sheet';
import { pluralize } from '../../../shared/base/wording';
import { closeDialog } from '../../state/app-state';
import { useDerived } from '../../state/live';
import { FormDialog } from '../../ui/FormDialog';
import { SelectBox } from '../../ui/SelectBox';
import { downloadSheet } from './files';
import { KindSelect, useKind } from './KindSelect';

export function SheetDialog({ kind: inSight }: { kind?: string }): ReactElement {
  const [name, setName] = useState(inSight);
  const [format, setFormat] = useState<SheetFormat>('xlsx');
  const kind = useKind(name);
  const sheet = useDerived((project) => orFailure(() => kindTable(project, kind)), [kind]);
  const isRefused = sheet instanceof Failure;
  const run = async (): Promise<void> => {
    if (isRefused) return;
    await downloadSheet(sheet.table, kind.name, format);
    closeDialog();
  };
  return (
    <FormDialog title="Write a spreadsheet" width="xs" action={{ label: 'Write', run, disabled: isRefused }}>
      <KindSelect label="Kind" kind={kind} onChange={setName} />
      <SelectBox
        label="Format"
        value={format}
        options={[
          ['xlsx', 'Excel workbook (.xlsx)'],
          ['csv', 'Comma-separated (.csv)'],
          ['tsv', 'Tab-separated (.tsv)'],
        ]}
        onChange={setFormat}
      />
      {isRefused ? (
        <Alert severity="error">{sheet.message}</Alert>
      ) : (
        <Typography color="textSecondary">
          {pluralize(sheet.table.rows.length, 'row')} of {pluralize(sheet.table.header.length, 'column')},
          unsaved edits included. Drop the file on this window to bring your changes back.
        </Typography>
      )}
      {!isRefused && sheet.leftOut.length > 0 && (
        <Alert severity="warning">
          {pluralize(sheet.leftOut.length, 'unreadable record')} will be left out.
        </Alert>
      )}
    </FormDialog>
  );
}
