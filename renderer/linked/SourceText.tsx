import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { MONOSPACE } from '../ui/theme';

export interface SourceLine {
  number?: number;
  text: string;
  mark?: '+' | '−';
}

const MOST_LINES = 2000;
const MOST_CHARACTERS = 2000;

const LOOK = {
  py: 0.5,
  border: 1,
  borderColor: 'divider',
  borderRadius: 1,
  bgcolor: 'background.default',
  overflowY: 'auto',
  font: `12px/1.5 ${MONOSPACE}`,
  tabSize: 2,
  '& > div': { display: 'flex', pr: 0.5 },
  '& .gutter': { flex: 'none', px: 1, color: 'text.secondary', whiteSpace: 'pre', userSelect: 'none' },
  '& .text': { minWidth: 0, whiteSpace: 'pre-wrap', overflowWrap: 'anywhere', textDecoration: 'none' },
  '& > div:has(ins)': { bgcolor: 'rgba(46, 160, 67, 0.18)' },
  '& > div:has(del)': { bgcolor: 'rgba(248, 81, 73, 0.18)' },
};

/** Numbered lines of a game's file, to be read and never edited. */
export function SourceLines({
  lines,
  maxHeight,
}: {
  lines: readonly SourceLine[];
  maxHeight?: number;
}): ReactElement {
  const shown = lines.slice(0, MOST_LINES);
  const digits = Math.max(...shown.map(({ number }) => String(number ?? '').length));
  const hasMarks = shown.some(({ mark }) => mark);
  return (
    <Box sx={LOOK} style={{ maxHeight }}>
      {shown.map(({ number = '', text, mark }, at) => {
        const Text = mark === '+' ? 'ins' : mark === '−' ? 'del' : 'span';
        return (
          <div key={at}>
            <span className="gutter">
              {String(number).padStart(digits)}
              {hasMarks && ` ${mark ?? ' '}`}
            </span>
            <Text className="text">
              {text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text}
            </Text>
          </div>
        );
      })}
      {lines.length > shown.length && (
        <div className="gutter">and {lines.length - shown.length} more lines</div>
      )}
    </Box>
  );
}

/** An excerpt starts in the middle of a line, so its other lines lose the indentation that they share. */
export function SourceText({
  text,
  line,
  maxHeight,
}: {
  text: string;
  line: number;
  maxHeight?: number;
}): ReactElement {
  const [first = '', ...rest] = text.split(/\r\n|\r|\n/);
  const indent = rest.reduce(
    (least, each) => (each.trim() ? Math.min(least, each.search(/\S/)) : least),
    Infinity,
  );
  const lines = [first, ...rest.map((each) => each.slice(indent))];
  return (
    <SourceLines lines={lines.map((each, at) => ({ number: line + at, text: each }))} maxHeight={maxHeight} />
  );
}
