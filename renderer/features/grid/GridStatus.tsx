import { styled } from '@mui/material';
import type { ReactElement } from 'react';
import { shownValue } from '../../../shared/tools/table';
import { problemsByColumn } from '../../../shared/tools/table/display';
import { cellCount } from '../../../shared/tools/table/range';
import { within, type Shown } from '../../../shared/tools/table/range-edits';
import { pluralize, noun } from '../../../shared/base/wording';
import { useDerived, useProject } from '../../state/live';
import { formatNumber } from '../../ui/format';
import { ProblemNotes } from '../../ui/ProblemNote';
import { RemarkText } from './RemarkText';
import type { Selection } from './use-selection';
import { NO_FILTERS, type Table } from './use-table';

const Bar = styled('div')(({ theme }) => ({
  flex: 'none',
  display: 'flex',
  alignItems: 'center',
  gap: 16,
  height: 40,
  padding: '0 8px',
  borderTop: `1px solid ${theme.palette.divider}`,
  '& > [aria-live]': { flex: 1, minWidth: 0, maxHeight: '100%', overflowY: 'auto' },
  '& .help': { overflow: 'hidden', whiteSpace: 'nowrap', textOverflow: 'ellipsis' },
}));

function totalsOf({ entries, columns }: Shown): string {
  const numbers = columns.flatMap((column) =>
    entries.map((entry) => shownValue(column, entry)).filter((value) => typeof value === 'number'),
  );
  if (numbers.length < 2) return '';
  const sum = numbers.reduce((a, b) => a + b);
  return `, sum ${formatNumber(sum)}, mean ${formatNumber(sum / numbers.length)}`;
}

/** The active cell's problems with their quick fixes, and what the rows and the selection add up to. */
export function GridStatus({
  table,
  selection: { active, range },
}: {
  table: Table;
  selection: Selection;
}): ReactElement {
  const { kind, rows, columns, total } = table;
  const project = useProject();
  const problems = problemsByColumn(columns, project.problemsOf(rows[active.row] ?? '')).get(active.column);
  const entry = project.catalog.get(rows[active.row] ?? '');
  const remark = entry && columns[active.column]?.remark?.(entry);
  const cells = cellCount(range);
  const selected = useDerived(
    () => (cells > 1 ? `${pluralize(cells, 'cell')}${totalsOf(within(table.shown(), range))} · ` : ''),
    [table, range, cells],
  );
  return (
    <Bar>
      <div aria-live="polite">
        {problems ? (
          <ProblemNotes problems={problems} />
        ) : remark ? (
          <div role="note" className="lw-caption">
            <RemarkText remark={remark} />
          </div>
        ) : (
          <div className="lw-caption lw-quiet help">
            {rows.length === 0 ? 'No row matches the filters.' : columns[active.column]?.field.help}
          </div>
        )}
      </div>
      <span role="status" aria-label="Rows" className="lw-caption lw-quiet" style={{ flex: 'none' }}>
        {selected}
        {rows.length < total && `${formatNumber(rows.length)} of `}
        {pluralize(total, noun(kind.singular), noun(kind.plural))}
        {rows.length < total && (
          <button
            type="button"
            className="lw-link"
            style={{ marginLeft: 8 }}
            onClick={() => table.setFilters(NO_FILTERS)}
          >
            Show all
          </button>
        )}
      </span>
    </Bar>
  );
}
