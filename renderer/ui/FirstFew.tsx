import { Button } from '@mui/material';
import { useState, type ReactElement, type ReactNode } from 'react';
import { formatNumber } from './format';

interface Props<Item> {
  items: readonly Item[];
  count: number;
  children: (shown: readonly Item[]) => ReactNode;
}

const STEP = 50;

/** The start of a list whose rows differ in height, with a button for more. */
export function FirstFew<Item>({ items, count, children }: Props<Item>): ReactElement {
  const [limit, setLimit] = useState(count);
  const left = items.length - limit;
  return (
    <>
      {children(items.slice(0, limit))}
      {left > 0 && (
        <Button sx={{ alignSelf: 'flex-start' }} onClick={() => setLimit(limit + STEP)}>
          {left > STEP ? `Show ${STEP} more of ${formatNumber(left)}` : `Show ${left} more`}
        </Button>
      )}
    </>
  );
}
