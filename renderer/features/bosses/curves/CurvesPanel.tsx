import { Box, Button, Stack, ToggleButton, ToggleButtonGroup } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { curvesOf } from '../../../../shared/game/bosses/curves';
import { bossResult } from '../../../../shared/game/bosses/read';
import type { Entry } from '../../../../shared/core/project/entry';
import type { BossLevel } from '../../../../shared/rules';
import type { Handle } from '../../../../shared/core/store/draft';
import { useProject } from '../../../state/live';
import { goToRecord } from '../../../state/navigation';
import { KEEPS_CHART_IN_SIGHT } from '../../../ui/bench-chart';
import { EmptyState } from '../../../ui/EmptyState';
import { formatName } from '../../../ui/format';
import { Previewed, usePreview } from '../../../ui/Previewed';
import { RecordPicker } from '../../../ui/RecordPicker';
import { AimRow } from './AimRow';
import { CurveChart, type Scale } from './CurveChart';
import { TuningTable } from './TuningTable';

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
  return (
    <Stack spacing={1.5} useFlexGap sx={KEEPS_CHART_IN_SIGHT}>
      <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
        <ToggleButtonGroup
          exclusive
          aria-label="Chart of"
          value={measure.key}
          onChange={(_event, next: string | null) => setKey(next ?? key)}
          sx={{ flexWrap: 'wrap' }}
        >
          {measures.map((each) => (
            <ToggleButton key={each.key} value={each.key}>
              {formatName(each.name)}
            </ToggleButton>
          ))}
        </ToggleButtonGroup>
        <ToggleButtonGroup
          exclusive
          aria-label="Scale"
          value={scale}
          onChange={(_event, next: Scale | null) => setScale(next ?? scale)}
        >
          <ToggleButton value="linear">Linear</ToggleButton>
          <ToggleButton value="log">Log</ToggleButton>
        </ToggleButtonGroup>
        <Box
          sx={{
            flex: '1 1 150px',
            maxWidth: 260,
            ml: 'auto',
            '& .MuiInputBase-root': { py: '2px !important' },
          }}
        >
          <RecordPicker
            hideLabel
            label="Lay another boss over"
            placeholder="Lay a boss over…"
            kind="genus-loci"
            offers={({ handle }) => handle !== entry.handle && !laidOver.includes(handle)}
            onPick={({ handle }) => setLaidOver([...laidOver, handle])}
          />
        </Box>
      </Stack>
      <CurveChart
        entry={entry}
        levels={levels}
        measure={measure}
        scale={scale}
        overlays={laidOver.flatMap((handle) => catalog.get(handle) ?? [])}
        onRemove={(other) => setLaidOver(laidOver.filter((handle) => handle !== other.handle))}
      />
      <AimRow measure={measure} highest={levels.length} />
      <TuningTable entry={entry} levels={levels} shownKey={measure.key} onShow={setKey} />
    </Stack>
  );
}

export function CurvesPanel({ entry }: { entry: Entry }): ReactElement {
  const levels = usePreview((reader) => bossResult(reader, entry), [entry]);
  return <Previewed result={levels}>{(value) => <Curves entry={entry} levels={value} />}</Previewed>;
}
