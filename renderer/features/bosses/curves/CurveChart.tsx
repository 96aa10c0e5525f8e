import { useTheme } from '@mui/material';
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
import { LineChart } from '../../../ui/line-chart/LineChart';
import { LegendItem, OverlayLegend, Stroke, useOverlayColour } from '../../../ui/Overlays';
import { useChartHeight } from '../../../ui/bench-chart';
import { gainedAt } from './BossLevels';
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
      colour: colourOf(at),
      values: result.ok ? valuesAlong(result.value, measure.key) : [],
    };
  });
  const curves = [
    { id: 'saved', label: 'As saved', colour: palette.text.disabled, dashed: true, values: ghost },
    ...others,
    { id: 'own', label: name, colour: palette.primary.main, values: own },
  ].filter(({ values }) => values.length > 0);
  const absent = others.filter(({ values }) => values.length === 0).map(({ label }) => label);
  const highest = Math.max(2, ...curves.map(({ values }) => values.length));
  const axis = Array.from({ length: highest }, (_, at) => at + 1);
  const isLog = scale === 'log' && curves.every(({ values }) => values.every((value) => value > 0));
  const unlocks = levels.flatMap((each) => {
    const names = gainedAt(levels, each).map((id) => project.catalog.titleOf('abilities', id));
    return names.length === 0 ? [] : [{ level: each.level, names: names.join(', ') }];
  });
  return (
    <div role="figure" aria-label={`${name} by level`}>
      <LineChart
        height={height}
        top={unlocks.length > 0 ? LABELS_HEIGHT : 8}
        steps={axis}
        stepName="Level"
        lines={curves}
        axis={{ isLog, hasGrid: true }}
        formatValue={formatNumber}
      >
        {(plot) => <Unlocks plot={plot} unlocks={unlocks} />}
      </LineChart>
      <OverlayLegend overlays={overlays} onRemove={onRemove}>
        <LegendItem mark={<Stroke colour={palette.primary.main} />}>{name} by level</LegendItem>
        {ghost.length > 0 && (
          <LegendItem mark={<Stroke dashed colour={palette.text.disabled} />}>As saved</LegendItem>
        )}
      </OverlayLegend>
      <p className="lw-caption lw-quiet">
        {scale === 'log' && !isLog && 'A log scale needs values above 0, so this one is linear. '}
        {absent.length > 0 && `No ${name} curve can be drawn for ${formatList(absent)}.`}
      </p>
    </div>
  );
}
