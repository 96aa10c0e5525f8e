import { Stack } from '@mui/material';
import { lazy, memo, Suspense, type ReactElement } from 'react';
import type { Handle } from '../../../shared/core/store/draft';
import { PanelBoundary } from '../../ui/PanelBoundary';
import { GroupsPanel } from './GroupsPanel';
import type { RowActions } from './use-row-actions';
import type { Table } from './use-table';

const ChartPanel = lazy(async () => ({ default: (await import('./ChartPanel')).ChartPanel }));

interface Props {
  table: Table;
  /** The open record, which the chart rings. */
  open: Handle | undefined;
  actions: RowActions;
}

/** What stands above the rows: the chart, the groups, or both. */
export const Overview = memo(function Overview({ table, open, actions }: Props): ReactElement {
  const { chart, groups } = table.layout;
  return (
    <Stack direction="row" sx={{ flex: 1, minHeight: 0 }}>
      {chart && (
        <PanelBoundary name="The chart" subject={chart}>
          <Suspense>
            <ChartPanel table={table} chart={chart} open={open} actions={actions} />
          </Suspense>
        </PanelBoundary>
      )}
      {groups && <GroupsPanel table={table} choice={groups} actions={actions} />}
    </Stack>
  );
});
