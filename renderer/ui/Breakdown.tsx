import { Table, TableBody, TableCell, TableRow } from '@mui/material';
import type { ReactElement } from 'react';
import type { Figure } from '../../shared/rules';
import { Aside } from './Aside';
import { formatNumber, formatSigned } from './format';
import { RecordLink } from './RecordLink';

/** A figure's rows, which add up to it. Each leads to the field that it came from. */
export function Breakdown({
  figure,
  title,
  unit = '',
}: {
  figure: Figure;
  title: string;
  unit?: string;
}): ReactElement {
  return (
    <Table aria-label={`Breakdown of ${title}`}>
      <TableBody>
        {figure.rows.map(({ label, amount, working, source }, at) => (
          <TableRow key={at}>
            <TableCell>
              {source ? <RecordLink {...source}>{label}</RecordLink> : label}
              {working && <Aside>{working}</Aside>}
            </TableCell>
            <TableCell align="right" sx={{ verticalAlign: 'top' }}>
              {at === 0 ? formatNumber(amount) : formatSigned(amount)}
            </TableCell>
          </TableRow>
        ))}
        <TableRow sx={{ '& td': { fontWeight: 650, border: 0 } }}>
          <TableCell>{figure.rows.length === 0 ? `${title}: nothing adds to it` : title}</TableCell>
          <TableCell align="right" sx={{ whiteSpace: 'nowrap' }}>
            {formatNumber(figure.value)}
            {unit}
          </TableCell>
        </TableRow>
      </TableBody>
    </Table>
  );
}
