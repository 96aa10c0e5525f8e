import { Chip, Stack, TextField, Typography, type TextFieldProps } from '@mui/material';
import { useDeferredValue, useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { limits } from '../../../schemas/base/limits';
import { completeFormula } from '../../../shared/core/project/formula-completion';
import { useDerived } from '../../state/live';
import { MONOSPACE } from '../../ui/theme';
import { FormulaResults, type Tried } from './FormulaResults';

interface Props extends Tried {
  onText: (text: string) => void;
  isReported?: boolean;
  box?: TextFieldProps;
}

const MOST_WORDS = 8;

/** Completes names with Tab, marks a mistake, and shows results as they are typed. */
export function FormulaBox({ onText, box, ...tried }: Props): ReactElement {
  const { kind, text, isCheck } = tried;
  const input = useRef<HTMLInputElement>(null);
  /** Absent while the box does not have the keyboard. */
  const [caret, setCaret] = useState<number>();
  const [chosen, setChosen] = useState({ text, at: 0 });
  const settled = useDeferredValue(text);
  const completion = useDerived(
    (project) =>
      caret === undefined || text.length > limits.formulaLength
        ? undefined
        : completeFormula(project, kind, text.slice(0, caret)),
    [kind, text, caret],
  );
  const { start = 0, within, words: found = [] } = completion ?? {};
  // A caret in the middle of a word is there to read or mend it, and Tab must still leave the box.
  const words = /^[\w$]/.test(text.slice(caret)) ? [] : found.slice(0, MOST_WORDS);
  // In an empty box nothing is chosen at first, so that Tab passes through it.
  const active = chosen.text === text && chosen.at > 0 ? chosen.at - 1 : text === '' ? -1 : 0;
  const complete = (word: string): void => {
    const end = start + word.length;
    const rest = text.slice(caret);
    const closing = /['"].*/.exec(word)?.[0] ?? '';
    flushSync(() =>
      onText(text.slice(0, start) + word + rest.slice(rest.startsWith(closing) ? closing.length : 0)),
    );
    input.current?.setSelectionRange(end, end);
    setCaret(end);
  };
  return (
    <Stack spacing={0.5}>
      <TextField
        label={isCheck ? 'Must hold' : 'Formula'}
        autoComplete="off"
        spellCheck={false}
        {...box}
        sx={{ '& input': { fontFamily: MONOSPACE, fontSize: 13 } }}
        value={text}
        inputRef={input}
        onChange={({ target }) => {
          onText(target.value);
          setCaret(target.selectionStart ?? 0);
        }}
        onSelect={() => setCaret(input.current?.selectionEnd ?? 0)}
        onBlurCapture={() => setCaret(undefined)}
        onKeyDownCapture={(event) => {
          const step = event.key === 'ArrowDown' ? 1 : event.key === 'ArrowUp' ? -1 : 0;
          const word = words[active];
          if (step !== 0 && words.length > 0)
            setChosen({ text, at: ((active + step + words.length) % words.length) + 1 });
          else if (event.key === 'Tab' && !event.shiftKey && word) complete(word);
          else return;
          event.preventDefault();
        }}
      />
      {/* Its height is fixed, so that leaving the box moves no button from under the pointer. */}
      <Stack
        direction="row"
        role="group"
        aria-label="Completions"
        sx={{ gap: 0.5, height: 24, flexWrap: 'wrap', alignItems: 'center', overflow: 'hidden' }}
        onMouseDown={(event) => event.preventDefault()}
      >
        {words.map((word, at) => (
          <Chip
            key={word}
            size="small"
            tabIndex={-1}
            color={at === active ? 'primary' : 'default'}
            label={word.replace(/[('"].*/, (mark) => (mark.startsWith('(') ? '()' : ''))}
            onClick={() => complete(word)}
          />
        ))}
        <Typography variant="caption" color="textSecondary" noWrap>
          {words.length > 0
            ? `${found.length > words.length ? `and ${found.length - words.length} more. ` : ''}${active < 0 ? '' : 'Tab completes'}`
            : within && `${within.usage}: ${within.about}`}
        </Typography>
      </Stack>
      <FormulaResults {...tried} text={settled} />
    </Stack>
  );
}
