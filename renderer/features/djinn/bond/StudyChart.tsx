import { useTheme } from '@mui/material';
import { memo, type ReactElement } from 'react';
import { chainReport, type ChainReport } from '../../../../shared/game/djinn/chain-report';
import { MOST_SPREAD_BATTLES, type BondSpread } from '../../../../shared/game/djinn/spread';
import { preview } from '../../../../shared/core/project/reader';
import type { Entry } from '../../../../shared/core/project/entry';
import type { Handle } from '../../../../shared/core/store/draft';
import { pluralize, formatList } from '../../../../shared/base/wording';
import { percent } from '../../../../shared/game/fights/wording';
import { useDerived, useProject } from '../../../state/live';
import { LegendItem, OverlayLegend, Stroke, useOverlayColour } from '../../../ui/Overlays';
import { Previewed, usePreview } from '../../../ui/Previewed';
import { useChartHeight } from '../../../ui/bench-chart';
import { BondChart } from '../chart/BondChart';
import { MilestoneMark, MILESTONES } from '../chart/layers';
import { useChoices } from '../parts/study';
import { useSpread } from './use-spread';

function Shares({ report, spread }: { report: ChainReport; spread?: BondSpread }): ReactElement | null {
  const project = useProject();
  if (!spread)
    return <>Random players are not drawn for more than {pluralize(MOST_SPREAD_BATTLES, 'battle')}.</>;
  const shares = report.projection.evolutions.map(({ evolution }, at) => {
    const { readyAtGate, evolved = 0 } = spread.shares[at] ?? {};
    const name = project.catalog.titleOf('djinn', evolution.targetDjinnId);
    return readyAtGate === undefined
      ? `${percent(evolved)} reach ${name} by the end`
      : `${percent(readyAtGate)} are ready at ${name}'s gate`;
  });
  return shares.length > 0 ? (
    <>
      Of {spread.players} random players, {formatList(shares, 'and')}.
    </>
  ) : null;
}

function Chart({ report, profile }: { report: ChainReport; profile: Entry }): ReactElement {
  const { spread, isOld } = useSpread(report.input);
  const { overlayIds, lowerTab, battle } = useChoices();
  const { main } = useTheme().palette.primary;
  const colourOf = useOverlayColour();
  const height = useChartHeight();
  const last = report.projection.battles.length;
  const others = useDerived(
    (project) =>
      overlayIds
        .flatMap((id) => (id === profile.id ? [] : (project.catalog.find('play-profiles', id) ?? [])))
        .map((entry) => ({
          entry,
          result: preview(project, (reader) => chainReport(reader, report.input.djinnId, entry)),
        })),
    [overlayIds, report, profile.id],
  );
  return (
    <>
      <BondChart
        report={report}
        profile={profile}
        height={height}
        spread={spread}
        isSpreadOld={isOld}
        overlays={others.flatMap(({ entry, result }, at) =>
          result.ok
            ? [{ label: entry.title, colour: colourOf(at), projection: result.value.projection }]
            : [],
        )}
        battle={lowerTab === 'Save record' ? Math.min(battle ?? last, last) : undefined}
        onPickBattle={(picked) => useChoices.setState({ battle: picked, lowerTab: 'Save record' })}
      />
      <OverlayLegend
        overlays={others.map(({ entry }) => entry)}
        onRemove={({ id }) => useChoices.setState({ overlayIds: overlayIds.filter((each) => each !== id) })}
      >
        <LegendItem mark={<Stroke colour={main} />}>Bond by battle</LegendItem>
        {(spread ?? isOld) && (
          <LegendItem mark={<span style={{ width: 16, height: 10, background: main, opacity: 0.25 }} />}>
            10th to 90th percentile
          </LegendItem>
        )}
        {MILESTONES.map((milestone) => (
          <LegendItem
            key={milestone}
            mark={
              <svg width={14} height={14} viewBox="-7 -7 14 14" aria-hidden>
                <MilestoneMark milestone={milestone} />
              </svg>
            }
          >
            {milestone}
          </LegendItem>
        ))}
      </OverlayLegend>
      <p className={isOld ? 'lw-body lw-quiet' : 'lw-body'} aria-busy={isOld}>
        {isOld && !spread ? 'Playing random players…' : <Shares report={report} spread={spread} />}
      </p>
      {others.map(({ entry, result }, at) => (
        <p key={entry.handle} className="lw-body" style={{ color: colourOf(at) }}>
          {entry.title}:{' '}
          {result.ok
            ? result.value.conclusions.map(({ headline }) => `${headline}.`).join(' ')
            : result.reason}
        </p>
      ))}
    </>
  );
}

/** It takes a handle and is memoised, so that under `DeferredPreview` a long profile never holds up typing. */
export const StudyChart = memo(function StudyChart({
  djinnId,
  profileHandle,
}: {
  djinnId: string;
  profileHandle: Handle;
}): ReactElement {
  const result = usePreview(
    (reader) => {
      const profile = reader.project.catalog.get(profileHandle);
      const report = profile && chainReport(reader, djinnId, profile);
      return report && { profile, report };
    },
    [djinnId, profileHandle],
  );
  return <Previewed result={result}>{(shown) => shown && <Chart {...shown} />}</Previewed>;
});
