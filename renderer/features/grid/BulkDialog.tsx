import { TextField, ToggleButton, ToggleButtonGroup, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { messageOf } from '../../../shared/base/failure';
import type { Kind } from '../../../shared/core/project/kind';
import { cellValue } from '../../../shared/tools/table';
import { cellWords } from '../../../shared/tools/table/cell-words';
import {
  calculate,
  setAll,
  type Arithmetic,
  type RowEdit,
  type Shown,
} from '../../../shared/tools/table/range-edits';
import { closeDialog, currentWorkspace } from '../../state/app-state';
import { FormDialog } from '../../ui/FormDialog';
import { Message } from '../../ui/Message';
import { TickBox } from '../../ui/TickBox';
import { applyEdits } from './edits';

type Operation = 'set' | Arithmetic;

const WORDS: Record<Operation, { verb: string; undo: string; box: string; help: string }> = {
  set: { verb: 'Set', undo: 'Set', box: 'Value', help: 'Leave it empty to clear the cells.' },
  add: { verb: 'Add', undo: 'Add to', box: 'Amount', help: 'A negative amount subtracts.' },
  multiply: { verb: 'Multiply', undo: 'Multiply', box: 'Factor', help: 'Such as 1.1 or 110%.' },
};
const EXAMPLES = 4;

interface Props {
  kind: Kind;
  selected: Shown;
  /** Such as "12 cells of Base power". */
  name: string;
}

function examplesOf(edits: readonly RowEdit[]): string[] {
  const { catalog } = currentWorkspace().project;
  return edits
    .flatMap(({ record, cells }) =>
      typeof record === 'string'
        ? []
        : cells.map(
            ({ column, text }) =>
              `${record.title}: ${cellWords(catalog, column, record, cellValue(column, record.value)) || 'empty'} → ${text || 'empty'}`,
          ),
    )
    .slice(0, EXAMPLES);
}

export function BulkDialog({ kind, selected, name }: Props): ReactElement {
  const [operation, setOperation] = useState<Operation>('set');
  const [typed, setTyped] = useState('');
  const [rounds, setRounds] = useState(false);
  const { columns } = selected;
  const words = WORDS[operation];
  const withNumbers = selected.entries.filter(({ value }) =>
    columns.some((column) => typeof cellValue(column, value) === 'number'),
  );
  const editsOf = (entries: Shown['entries']): RowEdit[] =>
    operation === 'set'
      ? setAll({ entries, columns }, typed)
      : calculate({ entries, columns }, operation, typed, rounds);
  const isReady = operation === 'set' || typed.trim() !== '';
  let examples: string[] = [];
  let fault: string | undefined;
  try {
    if (isReady)
      examples = examplesOf(
        editsOf((operation === 'set' ? selected.entries : withNumbers).slice(0, EXAMPLES)),
      );
  } catch (error) {
    fault = messageOf(error);
  }
  const run = (): void => {
    // A record may have changed on disk while the dialog was open.
    const entries = selected.entries.flatMap(
      ({ handle }) => currentWorkspace().project.catalog.get(handle) ?? [],
    );
    applyEdits(`${words.undo} ${name}`, kind, editsOf(entries));
    closeDialog();
  };
  return (
    <FormDialog
      width="xs"
      title={`Change ${name}`}
      action={{ label: 'Apply', run, disabled: !isReady || fault !== undefined }}
    >
      <ToggleButtonGroup
        exclusive
        fullWidth
        aria-label="Operation"
        value={operation}
        onChange={(_event, chosen: Operation | null) => chosen && setOperation(chosen)}
      >
        {Object.entries(WORDS).map(([value, { verb }]) => (
          <ToggleButton key={value} value={value} disabled={value !== 'set' && withNumbers.length === 0}>
            {verb}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
      <TextField
        key={operation}
        autoFocus
        autoComplete="off"
        label={words.box}
        value={typed}
        error={fault !== undefined}
        helperText={<Message text={fault ?? words.help} />}
        onChange={({ target }) => setTyped(target.value)}
      />
      {operation !== 'set' && (
        <TickBox label="Round to whole numbers" checked={rounds} onChange={setRounds} />
      )}
      <div role="status" style={{ minHeight: EXAMPLES * 19 }}>
        {examples.map((example, at) => (
          <Typography key={at} variant="body2" color="textSecondary" noWrap>
            {example}
          </Typography>
        ))}
      </div>
    </FormDialog>
  );
}
