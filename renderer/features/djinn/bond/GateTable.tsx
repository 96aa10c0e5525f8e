import { Box } from '@mui/material';
import { Fragment, type ReactElement } from 'react';
import { endOf, evolutionsFrom } from '../../../../shared/game/djinn/chains';
import { NumberAt } from '../../../forms/NumberAt';
import { problemsAt } from '../../../forms/parts/form';
import { FormScope } from '../../../forms/RecordFields';
import { useProject } from '../../../state/live';
import { NotesRow } from '../../../ui/ProblemNote';
import { RecordLink } from '../../../ui/RecordLink';
import { COMPACT_TABLE } from './compact-table';
import { FlagBox } from './FlagBoxes';

/** The two gates of each evolution in a chain, to be edited in place. */
export function GateTable({ djinnId }: { djinnId: string }): ReactElement | null {
  const project = useProject();
  const chain = evolutionsFrom(project, djinnId);
  if (chain.length === 0) return null;
  return (
    <Box component="table" className="lw-table" aria-label="Gates" data-of-record="" sx={COMPACT_TABLE}>
      <thead>
        <tr>
          <th scope="col" style={{ width: '26%' }}>
            Evolution
          </th>
          <th scope="col" style={{ width: 100 }}>
            Bond required
          </th>
          <th scope="col">Story flag</th>
        </tr>
      </thead>
      <tbody>
        {chain.map((entry) => {
          const to = project.catalog.titleOf('djinn', endOf(project, entry, 'targetDjinnId') ?? '?');
          const problems = problemsAt(project.problemsOf(entry.handle), ['bondRequired']);
          return (
            <Fragment key={entry.handle}>
              <tr>
                <td>
                  <RecordLink kind="evolutions" id={entry.id} />
                </td>
                <td>
                  <FormScope handle={entry.handle}>
                    <NumberAt path={['bondRequired']} label={`Bond required for ${to}`} unit="" hideNotes />
                  </FormScope>
                </td>
                <td>
                  <FormScope handle={entry.handle}>
                    <FlagBox
                      path={['storyFlag']}
                      value={entry.value?.storyFlag}
                      label={`Story flag for ${to}`}
                    />
                  </FormScope>
                </td>
              </tr>
              <NotesRow problems={problems} span={3} />
            </Fragment>
          );
        })}
      </tbody>
    </Box>
  );
}
