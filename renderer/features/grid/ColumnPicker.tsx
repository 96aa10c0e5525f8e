import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { columnNamed, nameOfKey } from '../../../shared/tools/table/column-names';
import { currentWorkspace } from '../../state/app-state';
import { Picker } from '../../ui/Picker';
import { columnsFor, type ColumnUse } from './column-choices';
import type { Table } from './use-table';

interface Props {
  table: Table;
  label: string;
  use: ColumnUse;
  /** The chosen column, as a saved view names it. */
  name: string | undefined;
  /** What choosing no column is called, where that may be done. */
  none?: string;
  onPick: (name: string | undefined) => void;
}

const COMPACT = {
  flex: '1 1 96px',
  maxWidth: 190,
  '& .lw-picker .lw-frame': { py: '3px' },
};

export function ColumnPicker({ table, label, use, name, none, onPick }: Props): ReactElement {
  const column = columnNamed(currentWorkspace().project, table.kind, table.allColumns, name);
  return (
    <Box sx={COMPACT} data-own-undo="">
      <Picker
        label={label}
        text={column?.header ?? name ?? ''}
        placeholder={none}
        error={name !== undefined && !column}
        suggestions={() => [
          ...columnsFor(table, use).map(({ key, header }) => ({ value: nameOfKey(key), title: header })),
          ...(none === undefined ? [] : [{ value: '', title: none }]),
        ]}
        onPick={(picked) => onPick(picked || undefined)}
        onClear={none === undefined ? undefined : () => onPick(undefined)}
      />
    </Box>
  );
}
