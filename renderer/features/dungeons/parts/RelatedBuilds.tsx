import { styled } from '@mui/material';
import type { ReactElement } from 'react';
import { buildsInvolving } from '../../../../shared/game/dungeons/related-builds';
import type { Entry } from '../../../../shared/core/project/entry';
import { noun } from '../../../../shared/base/wording';
import { withSlotLabels } from '../../../../shared/game/dungeons/sentences';
import { Aside } from '../../../ui/Aside';
import { FigureCell } from '../../../ui/Explained';
import { FirstFew } from '../../../ui/FirstFew';
import { Previewed, usePreview } from '../../../ui/Previewed';
import { RecordLink } from '../../../ui/RecordLink';
import { Section } from '../../../ui/Section';
import { HEADLINES } from './headlines';
import { UnfinishedSynergies } from '../../balance/UnfinishedSynergies';

const Figures = styled('table')({
  '& td, & th': { paddingInline: '10px 0' },
  '& tr > :first-of-type': { paddingLeft: 0, width: '100%' },
});

const HEAD = (
  <thead>
    <tr>
      <th scope="col">Build</th>
      {['Raw', 'Effective', 'Power'].map((title) => (
        <th key={title} scope="col" className="lw-number">
          {title}
        </th>
      ))}
    </tr>
  </thead>
);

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
                <Figures className="lw-table">
                  {HEAD}
                  <tbody>
                    {shown.map(({ build, result }) => (
                      <tr key={build.handle}>
                        <td>
                          <RecordLink kind="builds" id={build.id} />
                        </td>
                        {HEADLINES.slice(0, 3).map(({ figure, title, unit }) => (
                          <FigureCell
                            key={figure}
                            title={title}
                            unit={unit}
                            figure={withSlotLabels(result[figure])}
                            pin={{ of: 'build', buildId: build.id, figure }}
                          />
                        ))}
                      </tr>
                    ))}
                  </tbody>
                </Figures>
              )}
            </FirstFew>
          )
        }
      </Previewed>
    </Section>
  );
}
