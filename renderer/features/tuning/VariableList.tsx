import { Box, Button, Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import type { ReactElement } from 'react';
import { samePath } from '../../../schemas/base/json-value';
import type { Suggestions } from '../../../shared/tools/tuning/suggest';
import type { NumberPlace, Variable } from '../../../shared/tools/tuning/tune';
import { useProject } from '../../state/live';
import { Aside } from '../../ui/Aside';
import { NumberInput } from '../../ui/NumberInput';
import { TickBox } from '../../ui/TickBox';
import { toggled } from '../../ui/toggled';
import { nameOfNumber } from './name-of-number';

interface Props {
  suggestions: Suggestions;
  chosen: readonly Variable[];
  /** Shows the ticked ones only, to leave room for the answer. */
  isBrief: boolean;
  onChange: (chosen: readonly Variable[]) => void;
}

const isSame = (a: NumberPlace, b: NumberPlace): boolean =>
  a.kind === b.kind && a.id === b.id && samePath(a.path, b.path);

/** The numbers that a figure depends on, each with a tick and the range that it may move in. */
export function VariableList({
  suggestions: { variables, isCut },
  chosen,
  isBrief,
  onChange,
}: Props): ReactElement {
  const project = useProject();
  if (variables.length === 0)
    return <Aside>Halving or doubling any number that this figure read leaves it as it is.</Aside>;
  const row = ({ value, ...offered }: Suggestions['variables'][number], at: number): ReactElement | null => {
    const ticked = chosen.find((each) => isSame(each, offered));
    const name = nameOfNumber(project, offered);
    const end = (key: 'low' | 'high', label: string): ReactElement => (
      <TableCell sx={{ width: 130 }}>
        {ticked && (
          <NumberInput
            hideLabel
            label={`${label} for ${name}`}
            value={ticked[key]}
            onChange={(to = offered[key]) =>
              onChange(chosen.with(chosen.indexOf(ticked), { ...ticked, [key]: to }))
            }
          />
        )}
      </TableCell>
    );
    return isBrief && !ticked ? null : (
      <TableRow key={at} sx={{ height: 42 }}>
        <TableCell>
          <TickBox
            label={name}
            checked={ticked !== undefined}
            onChange={(isOn) => onChange(toggled(chosen, ticked ?? offered, isOn))}
          />
        </TableCell>
        <TableCell align="right">{value}</TableCell>
        {end('low', 'Lowest')}
        {end('high', 'Highest')}
      </TableRow>
    );
  };
  return (
    <Box sx={{ maxHeight: '48vh', overflowY: 'auto' }}>
      <Table stickyHeader aria-label="Numbers that may move">
        <TableHead>
          <TableRow>
            <TableCell>May move</TableCell>
            <TableCell align="right">Now</TableCell>
            <TableCell>From</TableCell>
            <TableCell>To</TableCell>
          </TableRow>
        </TableHead>
        <TableBody>{variables.map(row)}</TableBody>
      </Table>
      {isBrief && <Button onClick={() => onChange(chosen)}>Choose other numbers</Button>}
      {isCut && !isBrief && (
        <Aside>It read more numbers than are tried here. The command line can vary any.</Aside>
      )}
    </Box>
  );
}
