import { memo, type ReactElement, type ReactNode } from 'react';
import type { Json } from '../../../schemas/base/json-value';
import { describeAmount } from '../../../shared/core/figures/amounts';
import type { Entry } from '../../../shared/core/project/entry';
import { pictureFile } from '../../../shared/core/project/pictures';
import { shownValue, type Column } from '../../../shared/tools/table';
import { cellWords } from '../../../shared/tools/table/cell-words';
import { problemsByColumn } from '../../../shared/tools/table/display';
import { wordsOf, type Problem } from '../../../shared/core/problems/problem';
import { currentWorkspace } from '../../state/app-state';
import { formatNumber } from '../../ui/format';
import { Picture } from '../../ui/Picture';
import { Swatch } from '../../ui/Swatch';
import { worstOf } from '../../ui/ProblemNote';
import { TermMark } from '../../ui/TermMark';
import { ACTIVE_CELL, ROW_HEIGHT } from './look';

/** No cell is wide enough to show more. */
const MOST_CHARACTERS = 300;

interface Props {
  entry: Entry;
  index: number;
  /** Its place for assistive technology, which counts the header's rows too. */
  rowIndex: number;
  columns: readonly Column[];
  widths: readonly number[];
  problems: readonly Problem[];
  unsaved: boolean;
  /** Its figures as text. They follow other records too, so this is what draws the row again when they change. */
  figures: string;
  /** The names of the records that it refers to, which draw the row again when one is renamed. */
  names: string;
  startsGroup: boolean;
  /** The first and last selected column, and the active one. Each is -1 where this row has none. */
  left: number;
  right: number;
  active: number;
  editor?: ReactNode;
}

const figureText = (value: Json | undefined): string =>
  typeof value === 'number'
    ? formatNumber(value)
    : describeAmount(typeof value === 'boolean' ? value : null, '–');

/** Apart from the cell around it, so that moving the selection redraws no content. */
const Content = memo(function Content({
  column,
  value,
  words,
}: {
  column: Column;
  value: Json | undefined;
  words: string;
}): ReactElement {
  const { field, header } = column;
  const shown = value === undefined ? field.fallback : value;
  if (field.type === 'boolean' && (shown === undefined || typeof shown === 'boolean')) {
    const style = value === undefined ? { opacity: 0.4 } : undefined;
    return (
      <input
        type="checkbox"
        aria-label={header}
        checked={shown === true}
        readOnly
        tabIndex={-1}
        style={style}
      />
    );
  }
  return (
    <>
      {field.type === 'term' && typeof value === 'string' && value !== '' && (
        <TermMark vocabulary={field.vocabulary} value={value} />
      )}
      {field.type === 'text' && field.colour && typeof value === 'string' && value !== '' && (
        <Swatch colour={value} />
      )}
      {field.type === 'image' && field.declaredAt && typeof value === 'string' && value !== '' && (
        <span style={{ marginRight: 6, display: 'flex' }}>
          <Picture file={pictureFile(field, value)} size={ROW_HEIGHT - 6} />
        </span>
      )}
      <span
        className={`text${typeof shown === 'number' && words === String(shown) ? ' number' : ''}${value === undefined ? ' faint' : ''}`}
      >
        {column.figure && typeof value !== 'string' ? figureText(value) : words.slice(0, MOST_CHARACTERS)}
      </span>
    </>
  );
});

export const GridRow = memo(function GridRow(props: Props): ReactElement {
  const { entry, index, columns, widths, left, right, active } = props;
  const placed = problemsByColumn(columns, props.problems);
  const { catalog } = currentWorkspace().project;
  return (
    <div
      role="row"
      aria-rowindex={props.rowIndex}
      className={props.startsGroup ? 'starts-group' : undefined}
      style={{ position: 'absolute', top: index * ROW_HEIGHT, zIndex: active < 0 ? undefined : 1 }}
    >
      {columns.map((column, at) => {
        const problems = placed.get(at);
        const severity = problems && worstOf(problems);
        const value = at === 0 && !entry.value ? entry.id : shownValue(column, entry);
        const words = cellWords(catalog, column, entry, value === undefined ? column.field.fallback : value);
        return (
          <div
            key={column.key}
            id={at === active ? ACTIVE_CELL : undefined}
            role={at === 0 ? 'rowheader' : 'gridcell'}
            className={at === active ? 'cell active' : 'cell'}
            aria-selected={at >= left && at <= right}
            aria-invalid={severity === 'error' || undefined}
            data-severity={severity}
            title={(problems?.map(wordsOf).join('\n') ?? column.remark?.(entry)?.message)?.replaceAll(
              '`',
              '',
            )}
            data-row={index}
            data-column={at}
            style={{ width: widths[at] }}
          >
            <Content column={column} value={value} words={words} />
            {at === 0 && props.unsaved && <span className="unsaved" title="Unsaved" />}
            {at === active && props.editor}
          </div>
        );
      })}
    </div>
  );
});
