import { Box, Link, Stack, Table as MuiTable, TableBody, TableCell, TableRow } from '@mui/material';
import { memo, useMemo, type ReactElement } from 'react';
import type { GroupChoice } from '../../../schemas/settings/grid-views';
import { describeValue } from '../../../shared/core/figures/amounts';
import type { Column } from '../../../shared/tools/table';
import { columnNamed } from '../../../shared/tools/table/column-names';
import { groupsOf, spreadOf, type Group, type Spread } from '../../../shared/tools/table/groups';
import { FiguresHead } from '../../parts/FiguresHead';
import { currentWorkspace } from '../../state/app-state';
import { changeLayout } from '../../state/grid-layout';
import { formatNumber } from '../../ui/format';
import { Paged } from '../../ui/Paged';
import { ColumnPicker } from './ColumnPicker';
import type { RowActions } from './use-row-actions';
import { useSummary, type Summarise } from './use-summary';
import type { Table } from './use-table';

const GROUPS_A_PAGE = 50;
const AS_TEXT = { font: 'inherit', textAlign: 'left', verticalAlign: 'baseline' };

interface Summary {
  by: Column | undefined;
  of: Column | undefined;
  groups: (Group & { spread: Spread | undefined })[];
}

const summaryOf = (by: Column | undefined, of: Column | undefined): Summarise<Summary> =>
  function* (catalog, entries) {
    const groups: Summary['groups'] = [];
    for (const group of by ? yield* groupsOf(catalog, entries, by) : [])
      groups.push({ ...group, spread: of && (yield* spreadOf(group.entries, of)) });
    return { by, of, groups };
  };

interface TableProps {
  summary: Summary;
  /** Whether there is room to name the records that have the least and the most. */
  isWide: boolean;
  actions: RowActions;
}

const GroupsTable = memo(function GroupsTable({ summary, isWide, actions }: TableProps): ReactElement {
  const { by, of, groups } = summary;
  const extreme = (end: Spread['least'] | undefined): ReactElement => (
    <TableCell align="right">
      {end ? (
        <Link
          component="button"
          title={`Open ${end.entry.title}`}
          sx={AS_TEXT}
          onClick={() => actions.open(end.entry, of?.key)}
        >
          {isWide && `${end.entry.title}: `}
          {describeValue(end.value)}
        </Link>
      ) : (
        '–'
      )}
    </TableCell>
  );
  return (
    <Paged label="groups" items={groups} size={GROUPS_A_PAGE}>
      {(shown) => (
        <MuiTable stickyHeader aria-label="Groups" sx={{ '& th, & td': { px: 0.75, py: 0.25 } }}>
          <FiguresHead name={by?.header ?? 'Group'} figures={['Count', 'Least', 'Median', 'Most']} />
          <TableBody>
            {shown.map(({ key, label, entries, spread }) => (
              <TableRow key={key}>
                <TableCell component="th" scope="row">
                  <Link
                    component="button"
                    title="Select these rows"
                    sx={AS_TEXT}
                    onClick={() => actions.pick(entries)}
                  >
                    {label}
                  </Link>
                </TableCell>
                <TableCell align="right">
                  {formatNumber(entries.length)}
                  {spread &&
                    spread.counted < entries.length &&
                    ` (${formatNumber(spread.counted)} with a value)`}
                </TableCell>
                {extreme(spread?.least)}
                <TableCell align="right">{spread ? describeValue(spread.median) : '–'}</TableCell>
                {extreme(spread?.most)}
              </TableRow>
            ))}
          </TableBody>
        </MuiTable>
      )}
    </Paged>
  );
});

interface Props {
  table: Table;
  choice: GroupChoice;
  actions: RowActions;
}

/** Apart from the controls, since it is drawn again after every edit. */
function LiveGroups({ table, choice, actions }: Props): ReactElement | undefined {
  const { kind, allColumns } = table;
  const summarise = useMemo(() => {
    const { project } = currentWorkspace();
    const [by, of] = [choice.by, choice.of].map((name) => columnNamed(project, kind, allColumns, name));
    return summaryOf(by, of);
  }, [kind, allColumns, choice]);
  const summary = useSummary(table.matching, table.total, summarise);
  return summary && <GroupsTable summary={summary} isWide={!table.layout.chart} actions={actions} />;
}

/** Each group's count, and the least, median and most of one column. */
export const GroupsPanel = memo(function GroupsPanel(props: Props): ReactElement {
  const { table, choice } = props;
  const change = (to: Partial<GroupChoice>): void =>
    changeLayout(table.kind.name, { groups: { ...choice, ...to } });
  const beside = { flex: '0 1 300px', borderLeft: 1, borderColor: 'divider' };
  return (
    <Stack
      component="section"
      aria-label="Groups"
      sx={{ minWidth: 0, ...(table.layout.chart ? beside : { flex: 1 }) }}
    >
      <Stack direction="row" sx={{ gap: 0.75, px: 1, pt: 1.25, pb: 0.5 }}>
        <ColumnPicker
          table={table}
          label="Group by"
          use="groups"
          name={choice.by}
          onPick={(by = choice.by) => change({ by })}
        />
        <ColumnPicker
          table={table}
          label="Summarise"
          use="numbers"
          name={choice.of}
          none="Nothing"
          onPick={(of) => change({ of })}
        />
      </Stack>
      <Box sx={{ overflow: 'auto' }}>
        <LiveGroups {...props} />
      </Box>
    </Stack>
  );
});
