import { Alert, Box, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { affixSentence, reasonInWords, withSlotLabels } from '../../../../shared/game/dungeons/sentences';
import { buildResult, readBuildPlan } from '../../../../shared/game/dungeons/read';
import type { Entry } from '../../../../shared/core/project/entry';
import type { BuildResult } from '../../../../shared/rules';
import { pluralize } from '../../../../shared/base/wording';
import { optionInWords } from '../../../../shared/core/labels/option-words';
import { useProject } from '../../../state/live';
import { Aside } from '../../../ui/Aside';
import { Explained, FigureTile } from '../../../ui/Explained';
import { Previewed, usePreview } from '../../../ui/Previewed';
import { RecordLink } from '../../../ui/RecordLink';
import { UnfinishedSynergies } from '../../balance/UnfinishedSynergies';
import { HEADLINES } from '../parts/headlines';
import { SoftCapCurve } from './SoftCapCurve';
import { ActiveSynergies, InactiveSynergies } from './SynergyLists';
import { HourlyTiles, type BuildProps } from './HourlyTiles';

function Illegal({ result: { faults } }: { result: BuildResult }): ReactElement {
  const empty = faults.filter(({ rule }) => rule === 'empty');
  const reasons = faults
    .filter(({ rule }) => rule !== 'empty' || empty.length === 1)
    .map(({ slotId, reason }) => reasonInWords(slotId, reason));
  if (empty.length > 1) reasons.push(`${pluralize(empty.length, 'slot')} are empty`);
  return (
    <Alert severity="warning" role="status" sx={{ py: 0, overflowWrap: 'anywhere' }}>
      Not legal: {reasons.join('; ')}.
    </Alert>
  );
}

/** Everything that the engine says about a build. A saved one's figures can be pinned. */
export function BuildFigures({ result, plan, buildId }: BuildProps): ReactElement {
  const { catalog } = useProject();
  return (
    <Stack spacing={1.5}>
      <UnfinishedSynergies />
      {!result.legal && <Illegal result={result} />}
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: 'repeat(3, auto)',
          gap: 0.75,
          '& > div': { px: 1, py: 0.5 },
        }}
      >
        {HEADLINES.map(({ figure, title, unit }) => (
          <FigureTile
            key={figure}
            title={title}
            unit={unit}
            figure={withSlotLabels(result[figure])}
            pin={buildId === undefined ? undefined : { of: 'build', buildId, figure }}
          />
        ))}
      </Box>
      {[...result.guaranteedDrops, ...result.notSimulated].map((effect, at) => (
        <Aside key={at}>
          <RecordLink {...effect.source}>{effect.label}</RecordLink>:{' '}
          {affixSentence({
            ...effect,
            target: catalog.find('items', effect.target ?? '')?.title ?? effect.target,
          })}
        </Aside>
      ))}
      <SoftCapCurve totals={result} />
      <ActiveSynergies active={result.active} />
      {result.byType.length > 1 && (
        <Aside>
          After the soft cap:{' '}
          {result.byType.map(({ type, effective }, at) => (
            <span key={type}>
              {at > 0 && ', '}
              {optionInWords(type)}{' '}
              <Explained title={`Synergy bonus to ${optionInWords(type)}`} figure={effective} unit="%" />
            </span>
          ))}
        </Aside>
      )}
      <HourlyTiles plan={plan} result={result} buildId={buildId} />
      <InactiveSynergies inactive={result.inactive} />
    </Stack>
  );
}

export function BuildPreview({ entry }: { entry: Entry }): ReactElement {
  const result = usePreview(
    (reader) => ({ result: buildResult(reader.lenient(), entry), plan: readBuildPlan(reader, entry) }),
    [entry],
  );
  return <Previewed result={result}>{(value) => <BuildFigures {...value} buildId={entry.id} />}</Previewed>;
}
