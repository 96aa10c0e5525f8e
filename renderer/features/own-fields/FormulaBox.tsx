import { Box, Chip, Stack, TextField, Typography, type TextFieldProps } from '@mui/material';
import { useDeferredValue, useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { parseFormula } from '../../../shared/base/parse-formula';
import { breaksCheck, unknownName } from '../../../shared/core/project/formula-checks';
import { completeFormula } from '../../../shared/core/project/formula-completion';
import { namesIn } from '../../../shared/core/project/formula-names';
import { evaluateFormula } from '../../../shared/core/project/formula-results';
import { useDerived, useProject } from '../../state/live';
import { showResult } from '../../ui/FormulaFigures';
import { Message } from '../../ui/Message';

interface Props {
  kind: string;
  text: string;
  /** Counts the records that fail, in place of showing values. */
  isCheck?: boolean;
}

function Results({ kind, text, isCheck }: Props): ReactElement {
  const { message, at } = useDerived(
    ({ catalog, settings: { registry } }): { message: string; at?: readonly [number, number] } => {
      const { tree, fault } = parseFormula(text);
      if (fault) return fault;
      for (const use of namesIn(registry, kind, tree).uses) {
        const unknown = unknownName(catalog, registry, use);
        if (unknown) return { message: unknown, at: use.at };
      }
      const entries = catalog.all(kind).slice(0, isCheck ? undefined : 4);
      const lines: string[] = [];
      for (const entry of entries) {
        const result = evaluateFormula(catalog, entry, tree);
        if (result.refusal) return { message: result.refusal };
        if (!isCheck) lines.push(`${entry.title}: ${showResult(result.value)}`);
        else if (breaksCheck(result)) lines.push(entry.title);
      }
      const count = isCheck ? [`${lines.length} of ${entries.length} fail`] : [];
      return { message: [...count, ...lines.slice(0, 4)].join(' · ') };
    },
    [kind, text, isCheck],
  );
  return (
    <Typography role="status" variant="caption" component="div" color={at ? 'error' : 'textSecondary'}>
      {at && (
        <Box sx={{ fontFamily: 'monospace', whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
          {text.slice(0, at[0])}
          <mark>{text.slice(...at)}</mark>
          {text.slice(at[1])}
        </Box>
      )}
      <Message text={message} />
    </Typography>
  );
}

/** Completes names with Tab, marks a mistake, and shows results as they are typed. */
export function FormulaBox({
  onText,
  box,
  ...props
}: Props & { onText: (text: string) => void; box?: TextFieldProps }): ReactElement {
  const { kind, text, isCheck } = props;
  const input = useRef<HTMLInputElement>(null);
  const [caret, setCaret] = useState(0);
  const settled = useDeferredValue(text);
  const { start, words } = completeFormula(useProject().settings.registry, kind, text.slice(0, caret));
  const complete = (word: string): void => {
    const end = start + word.length;
    flushSync(() => onText(text.slice(0, start) + word + text.slice(caret).replace(/^[\w$]+/, '')));
    input.current?.setSelectionRange(end, end);
    setCaret(end);
  };
  return (
    <Stack spacing={0.5}>
      <TextField
        label={isCheck ? 'Must hold' : 'Formula'}
        autoComplete="off"
        {...box}
        value={text}
        inputRef={input}
        onChange={({ target }) => {
          onText(target.value);
          setCaret(target.selectionStart ?? 0);
        }}
        onSelect={() => setCaret(input.current?.selectionStart ?? 0)}
        onKeyDownCapture={(event) => {
          if (event.key !== 'Tab' || event.shiftKey || !words[0]) return;
          event.preventDefault();
          complete(words[0]);
        }}
      />
      <Stack
        direction="row"
        sx={{ gap: 0.5, flexWrap: 'wrap' }}
        onMouseDown={(event) => event.preventDefault()}
      >
        {words.slice(0, 12).map((word) => (
          <Chip key={word} size="small" tabIndex={-1} label={word} onClick={() => complete(word)} />
        ))}
      </Stack>
      {settled.trim() !== '' && <Results {...props} text={settled} />}
    </Stack>
  );
}
