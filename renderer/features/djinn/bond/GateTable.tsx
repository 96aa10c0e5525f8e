import { Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import type { ReactElement } from 'react';
import { endOf, evolutionsFrom } from '../../../../shared/game/djinn/chains';
import { NumberAt } from '../../../forms/NumberAt';
import { FormScope } from '../../../forms/RecordFields';
import { useProject } from '../../../state/live';
import { RecordLink } from '../../../ui/RecordLink';
import { COMPACT_TABLE } from './compact-table';
import { FlagBox } from './FlagBoxes';

/** The two gates of each evolution in a chain, to be edited in place. */
export function GateTable({ djinnId }: { djinnId: string }): ReactElement | null {
  const project = useProject();
  const chain = evolutionsFrom(project, djinnId);
  if (chain.length === 0) return null;
  return (
    <Table aria-label="Gates" data-of-record="" sx={COMPACT_TABLE}>
      <TableHead>
        <TableRow>
          <TableCell width="26%">Evolution</TableCell>
          <TableCell width={100}>Bond required</TableCell>
          <TableCell>Story flag</TableCell>
        </TableRow>
      </TableHead>
      <TableBody>
        {chain.map((entry) => {
          const to = project.catalog.titleOf('djinn', endOf(project, entry, 'targetDjinnId') ?? '?');
          return (
            <TableRow key={entry.handle}>
              <TableCell>
                <RecordLink kind="evolutions" id={entry.id} />
              </TableCell>
              <TableCell>
                <FormScope handle={entry.handle}>
                  <NumberAt path={['bondRequired']} label={`Bond required for ${to}`} unit="" />
                </FormScope>
              </TableCell>
              <TableCell>
                <FormScope handle={entry.handle}>
                  <FlagBox
                    path={['storyFlag']}
                    value={entry.value?.storyFlag}
                    label={`Story flag for ${to}`}
                  />
                </FormScope>
              </TableCell>
            </TableRow>
          );
        })}
      </TableBody>
    </Table>
  );
}
