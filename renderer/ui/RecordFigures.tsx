import { Table, TableBody, TableCell, TableRow } from '@mui/material';
import type { ReactElement } from 'react';
import { figureSubject } from '../../shared/tools/expectations/subject';
import { describeAmount } from '../../shared/core/figures/amounts';
import { figuresOf } from '../../shared/core/figures/evaluate';
import type { Entry } from '../../shared/core/project/entry';
import { capitalize } from '../../shared/base/wording';
import { useProject } from '../state/live';
import { Explained } from './Explained';
import { unitSuffix } from './format';
import { PinButton } from './PinButton';
import { Section } from './Section';

/** The preview of a kind that has figures and no view of its own. */
export function RecordFigures({ entry }: { entry: Entry }): ReactElement | null {
  const figures = [...figuresOf(useProject(), entry).values()].filter(
    ({ name }) => !entry.kind.formulas?.has(name),
  );
  if (figures.length === 0) return null;
  return (
    <Section title="Figures">
      <Table>
        <TableBody>
          {figures.map(({ name, label, value, rows, definition: { unit, absent } }) => (
            <TableRow key={name}>
              <TableCell component="th" scope="row">
                {capitalize(label)}
              </TableCell>
              <TableCell align="right">
                {rows && typeof value === 'number' ? (
                  <Explained title={capitalize(label)} figure={{ value, rows }} unit={unitSuffix(unit)} />
                ) : (
                  describeAmount(value, absent)
                )}
              </TableCell>
              <TableCell padding="checkbox">
                <PinButton pin={figureSubject(entry.kind.name, entry.id, name)} />
              </TableCell>
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </Section>
  );
}
