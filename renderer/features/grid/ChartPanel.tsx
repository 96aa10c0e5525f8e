import { Box, ButtonBase, Link, Stack, Typography, useTheme } from '@mui/material';
import { memo, useMemo, type ReactElement } from 'react';
import type { ChartChoice } from '../../../schemas/settings/grid-views';
import { pluralize } from '../../../shared/base/wording';
import type { Handle } from '../../../shared/core/store/draft';
import type { Column } from '../../../shared/tools/table';
import { columnNamed } from '../../../shared/tools/table/column-names';
import { plotOf, type Plot, type Series } from '../../../shared/tools/table/plot';
import { currentWorkspace } from '../../state/app-state';
import { LegendItem } from '../../ui/Overlays';
import { ChartAxes } from './ChartAxes';
import { ChartControls } from './ChartControls';
import { colourOfSeries } from './chart-paint';
import { ChartMarks } from './ChartMarks';
import { RemarkText } from './RemarkText';
import type { RowActions } from './use-row-actions';
import { useSummary, type Summarise } from './use-summary';
import type { Table } from './use-table';

interface Props {
  table: Table;
  chart: ChartChoice;
  open: Handle | undefined;
  actions: RowActions;
}

interface LegendProps {
  plot: Plot;
  colourOf: (series: Series) => string;
  actions: RowActions;
}

const DOT = { width: 9, height: 9, borderRadius: '50%', flex: 'none' };

/** Each colour selects its rows, and so does the count of those that could not be drawn. */
const Legend = memo(function Legend({ plot, colourOf, actions }: LegendProps): ReactElement {
  const { series, leftOut, values } = plot;
  return (
    <Stack
      direction="row"
      role="group"
      aria-label="Legend"
      sx={{
        px: 1,
        pb: 0.25,
        gap: '0 10px',
        flexWrap: 'wrap',
        flex: 'none',
        maxHeight: 44,
        overflowY: 'auto',
      }}
    >
      {(plot.colour || values.length > 1) &&
        series.map((each, at) => (
          <ButtonBase
            key={at}
            title="Select these rows"
            sx={{ font: 'inherit' }}
            onClick={() => actions.pick(each.entries)}
          >
            <LegendItem mark={<span style={{ ...DOT, background: colourOf(each) }} />}>
              {each.label}
            </LegendItem>
          </ButtonBase>
        ))}
      {leftOut.length > 0 && values.length > 0 && (
        <Link
          component="button"
          variant="caption"
          title="Select these rows"
          onClick={() => actions.pick(leftOut)}
        >
          {pluralize(leftOut.length, 'row')} with no value to draw
        </Link>
      )}
    </Stack>
  );
});

function NothingDrawn({ plot: { values, against, leftOut } }: { plot: Plot }): ReactElement {
  const [first] = leftOut;
  const remark = first && [...values, against].map((column) => column?.remark?.(first)).find(Boolean);
  return (
    <Typography variant="body2" color="textSecondary" sx={{ m: 'auto', p: 2 }}>
      {values.length === 0
        ? 'Choose a column of numbers under Values.'
        : first
          ? 'No row has the numbers to draw. '
          : 'No row matches the filters.'}
      {remark && <RemarkText remark={remark} />}
    </Typography>
  );
}

/** Apart from the controls, since it is drawn again after every edit. */
function LiveChart({ table, chart, open, actions }: Props): ReactElement | undefined {
  const { kind, allColumns } = table;
  const summarise = useMemo((): Summarise<Plot> => {
    const named = (name: string | undefined): Column | undefined =>
      columnNamed(currentWorkspace().project, kind, allColumns, name);
    const request = {
      type: chart.type,
      values: chart.values.flatMap((name) => named(name) ?? []),
      against: chart.type === 'scatter' ? named(chart.against) : undefined,
      colour: named(chart.colour),
    };
    return (catalog, entries) => plotOf(catalog, entries, request);
  }, [kind, allColumns, chart]);
  const plot = useSummary(table.matching, table.total, summarise);
  const { palette } = useTheme();
  const colourOf = useMemo(
    () => plot && colourOfSeries(plot, palette, currentWorkspace().project.settings.vocabulary),
    [plot, palette],
  );
  if (!plot || !colourOf) return undefined;
  return (
    <>
      {plot.marks.length === 0 ? (
        <NothingDrawn plot={plot} />
      ) : (
        <Box sx={{ flex: 1, minHeight: 0, position: 'relative' }}>
          <ChartAxes plot={plot}>
            {(frame) => (
              <ChartMarks
                plot={plot}
                frame={frame}
                colourOf={colourOf}
                picked={table.filters.picked}
                open={open}
                actions={actions}
              />
            )}
          </ChartAxes>
        </Box>
      )}
      <Legend plot={plot} colourOf={colourOf} actions={actions} />
    </>
  );
}

export function ChartPanel(props: Props): ReactElement {
  return (
    <Stack component="section" aria-label="Chart" sx={{ flex: '1 1 380px', minWidth: 0 }}>
      <ChartControls table={props.table} chart={props.chart} />
      <LiveChart {...props} />
    </Stack>
  );
}
