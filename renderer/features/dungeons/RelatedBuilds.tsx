import { Table, TableBody, TableCell, TableHead, TableRow, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { buildsInvolving } from '../../../shared/preview/related-builds';
import type { Entry } from '../../../shared/project/entry';
import { noun } from '../../../shared/wording';
import { Explained } from '../../ui/Explained';
import { Previewed, usePreview } from '../../ui/Previewed';
import { RecordLink } from '../../ui/RecordLink';
import { Section } from '../../ui/Section';

/** The saved builds that a monster, synergy, affix or schematic takes part in. */
export function RelatedBuilds({ entry }: { entry: Entry }): ReactElement {
  const builds = usePreview((reader) => buildsInvolving(reader, entry), [entry]);
  return (
    <Section title="In builds">
      <Previewed result={builds}>
        {(rows) =>
          rows.length === 0 ? (
            <Typography color="textSecondary">
              This {noun(entry.kind.singular)} plays no part in any saved build. Make one under Builds to see
              its numbers here.
            </Typography>
          ) : (
            <Table>
              <TableHead>
                <TableRow>
                  <TableCell>Build</TableCell>
                  <TableCell align="right">Raw</TableCell>
                  <TableCell align="right">Effective</TableCell>
                  <TableCell align="right">Power</TableCell>
                </TableRow>
              </TableHead>
              <TableBody>
                {rows.map(({ build, result }) => (
                  <TableRow key={build.handle}>
                    <TableCell>
                      <RecordLink kind="builds" id={build.id} />
                    </TableCell>
                    <TableCell align="right">
                      <Explained title="Raw total" figure={result.raw} unit="%" />
                    </TableCell>
                    <TableCell align="right">
                      <Explained title="Effective total" figure={result.effective} unit="%" />
                    </TableCell>
                    <TableCell align="right">
                      <Explained title="Power" figure={result.power} />
                    </TableCell>
                  </TableRow>
                ))}
              </TableBody>
            </Table>
          )
        }
      </Previewed>
    </Section>
  );
}
