import { Button } from '@mui/material';
import { memo, useState, type Dispatch, type SetStateAction, type ReactElement, type ReactNode } from 'react';
import { formatNumber } from './format';

interface Props<Item> {
  items: readonly Item[];
  count: number;
  children: (shown: readonly Item[]) => ReactNode;
}

const STEP = 50;

const MoreButton = memo(function MoreButton({
  left,
  setLimit,
}: {
  left: number;
  setLimit: Dispatch<SetStateAction<number>>;
}): ReactElement {
  return (
    <Button sx={{ alignSelf: 'flex-start' }} onClick={() => setLimit((limit) => limit + STEP)}>
      {left > STEP ? `Show ${STEP} more of ${formatNumber(left)}` : `Show ${left} more`}
    </Button>
  );
});

/** The start of a list whose rows differ in height, with a button for more. */
export function FirstFew<Item>({ items, count, children }: Props<Item>): ReactElement {
  const [limit, setLimit] = useState(count);
  const left = items.length - limit;
  return (
    <>
      {children(items.slice(0, limit))}
      {left > 0 && <MoreButton left={left} setLimit={setLimit} />}
    </>
  );
}
