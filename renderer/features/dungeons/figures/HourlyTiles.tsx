import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { readYield, YIELD_CAVEAT } from '../../../../shared/game/dungeons/hourly';
import { readBuildInput, type BuildPlan } from '../../../../shared/game/dungeons/read';
import { figureSubject } from '../../../../shared/tools/expectations/subject';
import type { BuildResult } from '../../../../shared/rules';
import { yieldPerHour } from '../../../../shared/rules/drops';
import { useProject } from '../../../state/live';
import { Aside } from '../../../ui/Aside';
import { FigureTile } from '../../../ui/Explained';
import { formatName } from '../../../ui/format';
import { Previewed, usePreview } from '../../../ui/Previewed';
import { Section } from '../../../ui/Section';

export interface BuildProps {
  plan: BuildPlan;
  result: BuildResult;
  buildId?: string;
}

export function HourlyTiles({ plan, result, buildId }: BuildProps): ReactElement {
  const { catalog } = useProject();
  const hourly = usePreview(
    (reader) => yieldPerHour(readYield(reader, readBuildInput(reader, plan, [])), result),
    [plan, result],
  );
  const pin = (name: string): ReturnType<typeof figureSubject> | undefined =>
    buildId === undefined ? undefined : figureSubject('builds', buildId, name);
  return (
    <Section title="An hour">
      <Previewed result={hourly}>
        {({ rewards, items }) => (
          <Box
            sx={{
              display: 'grid',
              gridTemplateColumns: 'repeat(auto-fill, minmax(120px, 1fr))',
              gap: 0.75,
              mb: 1,
            }}
          >
            {Object.entries(rewards).map(([name, figure]) => (
              <FigureTile
                key={`reward ${name}`}
                title={formatName(name)}
                figure={figure}
                pin={pin(`rewardPerHour:${name}`)}
              />
            ))}
            {Object.entries(items).map(([id, figure]) => (
              <FigureTile
                key={`item ${id}`}
                title={catalog.titleOf('items', id)}
                figure={figure}
                pin={pin(`itemPerHour:${id}`)}
              />
            ))}
          </Box>
        )}
      </Previewed>
      <Aside>{YIELD_CAVEAT}</Aside>
    </Section>
  );
}
