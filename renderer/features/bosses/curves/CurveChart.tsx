import { Box, Typography, useTheme } from '@mui/material';
import { LineChart } from '@mui/x-charts/LineChart';
import type { ReactElement } from 'react';
import { valuesAlong, type BossCurve } from '../../../../shared/game/bosses/curves';
import { savedLevels } from '../../../../shared/game/bosses/saved-levels';
import { bossResult } from '../../../../shared/game/bosses/read';
import { preview } from '../../../../shared/core/project/reader';
import type { Entry } from '../../../../shared/core/project/entry';
import type { BossLevel } from '../../../../shared/rules';
import { formatList } from '../../../../shared/base/wording';
import { useWorkspace } from '../../../state/live';
import { formatName, formatNumber } from '../../../ui/format';
import { LegendItem, OverlayLegend, Stroke, useOverlayColour } from '../../../ui/Overlays';
import { useChartHeight } from '../../../ui/bench-chart';
import { LABELS_HEIGHT, Unlocks } from './Unlocks';

export type Scale = 'linear' | 'log';

interface Props {
  entry: Entry;
  levels: BossLevel[];
  measure: BossCurve;
  scale: Scale;
  overlays: Entry[];
  onRemove: (overlay: Entry) => void;
}

const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 });

export function CurveChart({ entry, levels, measure, scale, overlays, onRemove }: Props): ReactElement {
  const workspace = useWorkspace();
  const { project } = workspace;
  const { palette } = useTheme();
  const colourOf = useOverlayColour();
  const height = useChartHeight();
  const name = formatName(measure.name);

  const own = valuesAlong(levels, measure.key);
  const saved = valuesAlong(savedLevels(workspace, entry), measure.key);
  const ghost = saved.join() === own.join() ? [] : saved;
  const others = overlays.map((other, at) => {
    const result = preview(project, (reader) => bossResult(reader, other));
    return {
      id: other.handle,
      label: other.title,
      color: colourOf(at),
      curve: result.ok ? valuesAlong(result.value, measure.key) : [],
    };
  });
  const curves = [
    { id: 'saved', label: 'As saved', color: palette.text.disabled, curve: ghost },
    ...others,
    { id: 'own', label: name, color: palette.primary.main, curve: own },
  ].filter(({ curve }) => curve.length > 0);
  const absent = others.filter(({ curve }) => curve.length === 0).map(({ label }) => label);
  const highest = Math.max(2, ...curves.map(({ curve }) => curve.length));
  const axis = Array.from({ length: highest }, (_, at) => at + 1);
  const isLog = scale === 'log' && curves.every(({ curve }) => curve.every((value) => value > 0));
  const unlocks = levels.flatMap(({ level, abilities }) => {
    const gained = abilities.filter((id) => !levels[level - 2]?.abilities.includes(id));
    const names = gained.map((id) => project.catalog.titleOf('abilities', id)).join(', ');
    return names === '' ? [] : [{ level, names }];
  });
  return (
    <Box
      role="figure"
      aria-label={`${name} by level`}
      sx={{ '& path[data-series="saved"]': { strokeDasharray: '5 4' } }}
    >
      <LineChart
        height={height}
        skipAnimation
        hideLegend
        grid={{ horizontal: true }}
        margin={{ left: 0, right: 12, top: unlocks.length > 0 ? LABELS_HEIGHT : 8, bottom: 0 }}
        xAxis={[
          {
            data: axis,
            min: 1,
            max: highest,
            tickMinStep: 1,
            valueFormatter: (level: number, { location }: { location: string }) =>
              location === 'tick' ? String(level) : `Level ${level}`,
          },
        ]}
        yAxis={[
          {
            scaleType: isLog ? 'log' : 'linear',
            width: 48,
            valueFormatter: (value: number, context: { location: string; defaultTickLabel?: string }) =>
              context.location === 'tick' && context.defaultTickLabel === '' ? '' : compact.format(value),
          },
        ]}
        series={curves.map(({ curve, ...series }) => ({
          ...series,
          data: axis.map((level) => curve[level - 1] ?? null),
          curve: 'linear',
          showMark: curve.length === 1,
          valueFormatter: (value: number | null) => (value === null ? null : formatNumber(value)),
        }))}
      >
        <Unlocks unlocks={unlocks} />
      </LineChart>
      <OverlayLegend overlays={overlays} onRemove={onRemove}>
        <LegendItem mark={<Stroke colour={palette.primary.main} />}>{name} by level</LegendItem>
        {ghost.length > 0 && (
          <LegendItem mark={<Stroke dashed colour={palette.text.disabled} />}>As saved</LegendItem>
        )}
      </OverlayLegend>
      <Typography variant="caption" color="textSecondary" component="p">
        {scale === 'log' && !isLog && 'A log scale needs values above 0, so this one is linear. '}
        {absent.length > 0 && `No ${name} curve can be drawn for ${formatList(absent)}.`}
      </Typography>
    </Box>
  );
}
