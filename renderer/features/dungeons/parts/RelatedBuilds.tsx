import { Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import type { ReactElement } from 'react';
import { buildsInvolving } from '../../../../shared/game/dungeons/related-builds';
import type { Entry } from '../../../../shared/core/project/entry';
import { noun } from '../../../../shared/base/wording';
import { Aside } from '../../../ui/Aside';
import { FigureCell } from '../../../ui/Explained';
import { FirstFew } from '../../../ui/FirstFew';
import { Previewed, usePreview } from '../../../ui/Previewed';
import { RecordLink } from '../../../ui/RecordLink';
import { Section } from '../../../ui/Section';
import { memoDeep } from '../../../ui/memo-deep';
import { HEADLINES } from './headlines';
import { UnfinishedSynergies } from '../../balance/UnfinishedSynergies';

const HEAD = (
  <TableHead>
    <TableRow>
      <TableCell>Build</TableCell>
      <TableCell align="right">Raw</TableCell>
      <TableCell align="right">Effective</TableCell>
      <TableCell align="right">Power</TableCell>
    </TableRow>
  </TableHead>
);

const NameCell = memoDeep(function NameCell({ buildId }: { buildId: string }): ReactElement {
  return (
    <TableCell>
      <RecordLink kind="builds" id={buildId} />
    </TableCell>
  );
});

/** The saved builds that a monster, synergy, affix or schematic takes part in. */
export function RelatedBuilds({ entry }: { entry: Entry }): ReactElement {
  const builds = usePreview((reader) => buildsInvolving(reader.lenient(), entry), [entry]);
  return (
    <Section title="In builds">
      <UnfinishedSynergies />
      <Previewed result={builds}>
        {(rows) =>
          rows.length === 0 ? (
            <Aside>
              This {noun(entry.kind.singular)} plays no part in any saved build. Make one under Builds to see
              its numbers here.
            </Aside>
          ) : (
            <FirstFew items={rows} count={8}>
              {(shown) => (
                <Table
                  sx={{
                    '& td, & th': { pl: 1.25, pr: 0 },
                    '& tr > :first-of-type': { pl: 0, width: '100%' },
                  }}
                >
                  {HEAD}
                  <TableBody>
                    {shown.map(({ build, result }) => (
                      <TableRow key={build.handle}>
                        <NameCell buildId={build.id} />
                        {HEADLINES.slice(0, 3).map(({ figure, title, unit }) => (
                          <FigureCell
                            key={figure}
                            title={title}
                            unit={unit}
                            figure={result[figure]}
                            pin={{ of: 'build', buildId: build.id, figure }}
                          />
                        ))}
                      </TableRow>
                    ))}
                  </TableBody>
                </Table>
              )}
            </FirstFew>
          )
        }
      </Previewed>
    </Section>
  );
}
