import { Box } from '@mui/material';
import { diffWordsWithSpace } from 'diff';
import type { ReactElement, ReactNode } from 'react';

export function Marked({ as, children }: { as: 'ins' | 'del'; children: ReactNode }): ReactElement {
  const bgcolor = as === 'ins' ? 'rgb(46 160 67 / 0.25)' : 'rgb(248 81 73 / 0.25)';
  return (
    <Box component={as} sx={{ bgcolor, borderRadius: 0.5 }}>
      {children}
    </Box>
  );
}

/** Two texts word by word. With a `side` it shows that text alone, and marks what the other lacks. */
export function WordDifference({
  before,
  after,
  side,
}: {
  before: string;
  after: string;
  side?: 'before' | 'after';
}): ReactElement {
  const parts = diffWordsWithSpace(before, after, { maxEditLength: 400 }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  return (
    <span dir="auto" style={{ overflowWrap: 'anywhere', whiteSpace: 'pre-wrap' }}>
      {parts.map(({ value, added, removed }, at) => {
        if (!added && !removed) return value;
        return side === (added ? 'before' : 'after') ? null : (
          <Marked key={at} as={added ? 'ins' : 'del'}>
            {value}
          </Marked>
        );
      })}
    </span>
  );
}
