import { Box, Button, Stack, styled } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { curvesOf } from '../../../../shared/game/bosses/curves';
import type { Entry } from '../../../../shared/core/project/entry';
import type { BossLevel } from '../../../../shared/rules';
import type { Handle } from '../../../../shared/core/store/draft';
import { useProject } from '../../../state/live';
import { goToRecord } from '../../../state/navigation';
import { KEEPS_CHART_IN_SIGHT } from '../../../ui/bench-chart';
import { EmptyState } from '../../../ui/EmptyState';
import { formatName } from '../../../ui/format';
import { memoDeep } from '../../../ui/memo-deep';
import { RecordPicker } from '../../../ui/RecordPicker';
import { Toggles } from '../../../ui/Toggles';
import { BossLevels } from './BossLevels';
import { AimRow } from './AimRow';
import { CurveChart, type Scale } from './CurveChart';
import { TuningTable } from './TuningTable';

interface ChoicesProps {
  own: Handle;
  /** The name of each measure, by its key. */
  measures: Record<string, string>;
  shownKey: string;
  scale: Scale;
  laidOver: readonly Handle[];
  setKey: (key: string) => void;
  setScale: (scale: Scale) => void;
  setLaidOver: (handles: Handle[]) => void;
}

const Choices = memoDeep(function Choices({
  own,
  measures,
  shownKey,
  scale,
  laidOver,
  setKey,
  setScale,
  setLaidOver,
}: ChoicesProps): ReactElement {
  return (
    <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
      <Toggles label="Chart of" value={shownKey} options={measures} onChange={setKey} />
      <Toggles label="Scale" value={scale} options={{ linear: 'Linear', log: 'Log' }} onChange={setScale} />
      <Box
        sx={{
          flex: '1 1 150px',
          maxWidth: 260,
          ml: 'auto',
          '&& .lw-frame': { py: '2px' },
        }}
      >
        <RecordPicker
          hideLabel
          label="Lay another boss over"
          placeholder="Lay a boss over…"
          kind="genus-loci"
          offers={({ handle }) => handle !== own && !laidOver.includes(handle)}
          onPick={({ handle }) => setLaidOver([...laidOver, handle])}
        />
      </Box>
    </Stack>
  );
});

const Parts = styled('div')(({ theme }) =>
  theme.unstable_sx({ display: 'flex', flexDirection: 'column', gap: 1.5, ...KEEPS_CHART_IN_SIGHT }),
);

function Curves({ entry, levels }: { entry: Entry; levels: BossLevel[] }): ReactElement {
  const { catalog } = useProject();
  const [key, setKey] = useState<string>();
  const [scale, setScale] = useState<Scale>('linear');
  const [laidOver, setLaidOver] = useState<Handle[]>([]);
  const measures = levels.slice(0, 1).flatMap(curvesOf);
  const measure = measures.find((each) => each.key === key) ?? measures[0];
  if (!measure)
    return (
      <EmptyState title="Nothing to chart" advice="This boss has no stats or currencies yet.">
        <Button onClick={() => goToRecord(entry.handle, ['baseStats'])}>Add a stat</Button>
      </EmptyState>
    );
  const { figure: _figure, ...aimedAt } = measure;
  return (
    <Parts>
      <Choices
        own={entry.handle}
        measures={Object.fromEntries(measures.map((each) => [each.key, formatName(each.name)]))}
        shownKey={measure.key}
        scale={scale}
        laidOver={laidOver}
        setKey={setKey}
        setScale={setScale}
        setLaidOver={setLaidOver}
      />
      <CurveChart
        entry={entry}
        levels={levels}
        measure={measure}
        scale={scale}
        overlays={laidOver.flatMap((handle) => catalog.get(handle) ?? [])}
        onRemove={(other) => setLaidOver(laidOver.filter((handle) => handle !== other.handle))}
      />
      <AimRow measure={aimedAt} highest={levels.length} />
      <TuningTable entry={entry} levels={levels} shownKey={measure.key} onShow={setKey} />
    </Parts>
  );
}

export function CurvesPanel({ entry }: { entry: Entry }): ReactElement {
  return <BossLevels entry={entry}>{(levels) => <Curves entry={entry} levels={levels} />}</BossLevels>;
}
