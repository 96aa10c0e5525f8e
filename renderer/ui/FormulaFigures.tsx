import { Table, TableBody, TableCell, TableRow, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { formatPath } from '../../schemas/base/json-value';
import { describeAmount } from '../../shared/core/figures/amounts';
import { figuresOf, type NamedFigure } from '../../shared/core/figures/evaluate';
import { headingOf } from '../../shared/core/figures/names';
import type { Entry } from '../../shared/core/project/entry';
import type { FieldRead } from '../../shared/core/project/figure-group';
import { figureSubject } from '../../shared/tools/expectations/subject';
import { useProject } from '../state/live';
import { Message } from './Message';
import { PinButton } from './PinButton';
import { RecordLink } from './RecordLink';
import { Section } from './Section';

const MOST_READS = 40;

export const showResult = (value: FieldRead['value']): string =>
  typeof value === 'string' ? value : describeAmount(value, '—');

function FormulaRow({ entry, figure }: { entry: Entry; figure: NamedFigure }): ReactElement {
  const { catalog, settingsEntry } = useProject();
  const [isOpen, setOpen] = useState(false);
  const { name, label, value, text, detail, definition } = figure;
  const field = entry.kind.formulas?.get(name);
  const reads = (isOpen && definition.inputs?.(catalog, entry)) || [];
  return (
    <TableRow sx={{ verticalAlign: 'top' }}>
      <TableCell component="th" scope="row">
        <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary style={{ cursor: 'pointer' }}>{headingOf({ label, unit: definition.unit })}</summary>
          {isOpen && field && settingsEntry && (
            <Typography variant="caption" component="div" sx={{ overflowWrap: 'anywhere', my: 0.5 }}>
              {field.help && <div>{field.help}</div>}
              <RecordLink kind={settingsEntry.kind.name} id={settingsEntry.id} path={field.path}>
                <code>{field.text}</code>
              </RecordLink>
            </Typography>
          )}
          {reads.slice(0, MOST_READS).map(({ source, ...read }, at) => {
            const words = read.label ?? formatPath(source?.path ?? []);
            return (
              <Typography key={at} variant="caption" component="div">
                {source ? <RecordLink {...source}>{words}</RecordLink> : words}
                {source &&
                  (source.id !== entry.id || source.kind !== entry.kind.name) &&
                  ` of ${catalog.titleOf(source.kind, source.id)}`}
                : {showResult(read.value)}
              </Typography>
            );
          })}
          {reads.length > MOST_READS && `and ${reads.length - MOST_READS} more`}
        </details>
        {(detail ?? !field?.tree) && (
          <Typography variant="caption" component="div" color="error">
            <Message text={detail ?? 'This formula has an error, which Problems lists.'} />
          </Typography>
        )}
      </TableCell>
      <TableCell align="right">{showResult(text ?? value)}</TableCell>
      <TableCell padding="checkbox">
        {value !== null && <PinButton pin={figureSubject(entry.kind.name, entry.id, name)} />}
      </TableCell>
    </TableRow>
  );
}

/** A record's formulas. Each opens into the values that it read. */
export function FormulaFigures({ entry }: { entry: Entry }): ReactElement {
  const figures = figuresOf(useProject(), entry);
  return (
    <Section title="Formulas">
      <Table>
        <TableBody>
          {[...(entry.kind.formulas?.keys() ?? [])].map((key) => {
            const figure = figures.get(key);
            return figure && <FormulaRow key={key} entry={entry} figure={figure} />;
          })}
        </TableBody>
      </Table>
    </Section>
  );
}
