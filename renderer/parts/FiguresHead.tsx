import { TableCell, TableHead, TableRow } from '@mui/material';
import type { ReactElement } from 'react';

/** The head of a table whose rows are each a name and then figures, which stand to the right. */
export function FiguresHead({ name, figures }: { name: string; figures: readonly string[] }): ReactElement {
  return (
    <TableHead>
      <TableRow>
        <TableCell>{name}</TableCell>
        {figures.map((title) => (
          <TableCell key={title} align="right">
            {title}
          </TableCell>
        ))}
      </TableRow>
    </TableHead>
  );
}
