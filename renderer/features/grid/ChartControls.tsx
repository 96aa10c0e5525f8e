import AddIcon from '@mui/icons-material/Add';
import BarChartIcon from '@mui/icons-material/BarChart';
import ScatterPlotIcon from '@mui/icons-material/ScatterPlotOutlined';
import ShowChartIcon from '@mui/icons-material/ShowChart';
import { Stack, ToggleButton, ToggleButtonGroup } from '@mui/material';
import { memo, type ReactElement } from 'react';
import type { ChartChoice } from '../../../schemas/settings/grid-views';
import { nameOfKey } from '../../../shared/tools/table/column-names';
import { notify } from '../../state/app-state';
import { changeLayout } from '../../state/grid-layout';
import { ToolButton } from '../../ui/ToolButton';
import { columnsFor } from './column-choices';
import { ColumnPicker } from './ColumnPicker';
import type { Table } from './use-table';

const TYPES = [
  { type: 'scatter', label: 'Scatter', Icon: ScatterPlotIcon },
  { type: 'line', label: 'Line in record order', Icon: ShowChartIcon },
  { type: 'histogram', label: 'Histogram', Icon: BarChartIcon },
] as const;

export const ChartControls = memo(function ChartControls({
  table,
  chart,
}: {
  table: Table;
  chart: ChartChoice;
}): ReactElement {
  const { values } = chart;
  const change = (to: Partial<ChartChoice>): void =>
    changeLayout(table.kind.name, { chart: { ...chart, ...to } });
  const setValue = (at: number, name: string | undefined): void =>
    change({ values: [...new Set(values.toSpliced(at, 1, ...(name === undefined ? [] : [name])))] });
  const addValue = (): void => {
    const unused = columnsFor(table, 'numbers')
      .map(({ key }) => nameOfKey(key))
      .find((name) => !values.includes(name));
    if (unused === undefined) notify('info', 'There is no other column of numbers.');
    else setValue(values.length, unused);
  };
  return (
    <Stack direction="row" sx={{ gap: '10px 6px', px: 1, pt: 1.25, flexWrap: 'wrap', alignItems: 'center' }}>
      <ToggleButtonGroup
        exclusive
        aria-label="Type of chart"
        value={chart.type}
        onChange={(_event, type: ChartChoice['type'] | null) => type && change({ type })}
      >
        {TYPES.map(({ type, label, Icon }) => (
          <ToggleButton key={type} value={type} aria-label={label} title={label} sx={{ px: 0.5 }}>
            <Icon />
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
      {(values.length > 0 ? values : [undefined]).map((name, at) => (
        <ColumnPicker
          key={at}
          table={table}
          label={at === 0 ? 'Values' : `Values ${at + 1}`}
          use="numbers"
          name={name}
          none={values.length > 1 ? 'Take off the chart' : undefined}
          onPick={(picked) => setValue(at, picked)}
        />
      ))}
      <ToolButton label="Chart another column" onClick={addValue}>
        <AddIcon />
      </ToolButton>
      {chart.type === 'scatter' && (
        <ColumnPicker
          table={table}
          label="Against"
          use="groups"
          name={chart.against}
          none="Record order"
          onPick={(against) => change({ against })}
        />
      )}
      <ColumnPicker
        table={table}
        label="Colour by"
        use="groups"
        name={chart.colour}
        none="Nothing"
        onPick={(colour) => change({ colour })}
      />
    </Stack>
  );
});
