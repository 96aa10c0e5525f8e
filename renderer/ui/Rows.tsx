import { Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

export interface RowsColumn<Item> {
  title: string;
  align?: 'right';
  width?: number | string;
  cell: (item: Item, at: number) => ReactNode;
}

interface Props<Item> {
  label: string;
  items: readonly Item[];
  columns: readonly RowsColumn<Item>[];
}

export function Rows<Item>({ label, items, columns }: Props<Item>): ReactElement {
  return (
    <Table aria-label={label}>
      <TableHead>
        <TableRow>
          {columns.map(({ title, align, width }) => (
            <TableCell key={title} align={align} sx={{ width }}>
              {title}
            </TableCell>
          ))}
        </TableRow>
      </TableHead>
      <TableBody>
        {items.map((item, at) => (
          <TableRow key={at} hover>
            {columns.map(({ title, align, cell }) => (
              <TableCell key={title} align={align} sx={{ overflowWrap: 'break-word' }}>
                {cell(item, at)}
              </TableCell>
            ))}
          </TableRow>
        ))}
      </TableBody>
    </Table>
  );
}
