import { Table, TableBody, TableCell, TableRow, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { formatPath } from '../../schemas/base/json-value';
import { describeAmount } from '../../shared/core/figures/amounts';
import { figuresOf } from '../../shared/core/figures/evaluate';
import { headingOf } from '../../shared/core/figures/names';
import type { Entry } from '../../shared/core/project/entry';
import type { FieldRead } from '../../shared/core/project/figure-group';
import type { Handle } from '../../shared/core/store/draft';
import { figureSubject, type Subject } from '../../shared/tools/expectations/subject';
import { useProject } from '../state/live';
import { memoDeep } from './memo-deep';
import { Message } from './Message';
import { PinButton } from './PinButton';
import { RecordLink } from './RecordLink';
import { Section } from './Section';

const MOST_READS = 40;

export const showResult = (value: FieldRead['value']): string =>
  typeof value === 'string' ? value : describeAmount(value, '—');

interface Named {
  handle: Handle;
  name: string;
}

/** A formula's text, and the values that it read. */
function Working({ handle, name }: Named): ReactElement | null {
  const project = useProject();
  const { catalog, settingsEntry } = project;
  const entry = catalog.get(handle);
  const field = entry?.kind.formulas?.get(name);
  if (!entry || !field || !settingsEntry) return null;
  const reads = figuresOf(project, entry).get(name)?.definition.inputs?.(catalog, entry) ?? [];
  return (
    <>
      <Typography variant="caption" component="div" sx={{ overflowWrap: 'anywhere', my: 0.5 }}>
        {field.help && <div>{field.help}</div>}
        <RecordLink kind={settingsEntry.kind.name} id={settingsEntry.id} path={field.path}>
          <code>{field.text}</code>
        </RecordLink>
      </Typography>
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
    </>
  );
}

interface RowProps extends Named {
  heading: string;
  result: string;
  fault?: string;
  pin?: Subject;
}

const FormulaRow = memoDeep(function FormulaRow({
  heading,
  result,
  fault,
  pin,
  ...named
}: RowProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <TableRow sx={{ verticalAlign: 'top' }}>
      <TableCell component="th" scope="row">
        <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary style={{ cursor: 'pointer' }}>{heading}</summary>
          {isOpen && <Working {...named} />}
        </details>
        {fault && (
          <Typography variant="caption" component="div" color="error">
            <Message text={fault} />
          </Typography>
        )}
      </TableCell>
      <TableCell align="right">{result}</TableCell>
      <TableCell padding="checkbox">{pin && <PinButton pin={pin} />}</TableCell>
    </TableRow>
  );
});

/** A record's formulas. Each opens into the values that it read. */
export function FormulaFigures({ entry }: { entry: Entry }): ReactElement {
  const figures = figuresOf(useProject(), entry);
  return (
    <Section title="Formulas">
      <Table>
        <TableBody>
          {[...(entry.kind.formulas ?? [])].map(([name, { tree }]) => {
            const figure = figures.get(name);
            if (!figure) return null;
            const { label, value, text, detail, definition } = figure;
            return (
              <FormulaRow
                key={name}
                handle={entry.handle}
                name={name}
                heading={headingOf({ label, unit: definition.unit })}
                result={showResult(text ?? value)}
                fault={detail ?? (tree ? undefined : 'This formula has an error, which Problems lists.')}
                pin={value === null ? undefined : figureSubject(entry.kind.name, entry.id, name)}
              />
            );
          })}
        </TableBody>
      </Table>
    </Section>
  );
}
