import { Pagination } from '@mui/material';
import { useState, type ReactElement, type ReactNode } from 'react';

interface Props<Item> {
  /** Names the items, for the page buttons. */
  label: string;
  items: readonly Item[];
  size: number;
  /** For pages that are taller than the window. */
  buttonsFirst?: boolean;
  children: (shown: Item[]) => ReactNode;
}

/** For long lists whose rows differ in height, or are drawn as one chart. */
export function Paged<Item>({ label, items, size, buttonsFirst, children }: Props<Item>): ReactElement {
  const [wanted, setWanted] = useState(1);
  const count = Math.ceil(items.length / size);
  const page = Math.max(1, Math.min(wanted, count));
  const buttons = count > 1 && (
    <Pagination
      aria-label={`Pages of ${label}`}
      data-repeats=""
      size="small"
      count={count}
      page={page}
      onChange={(_event, next) => setWanted(next)}
      sx={{ mt: 1 }}
    />
  );
  return (
    <>
      {buttonsFirst && buttons}
      {children(items.slice((page - 1) * size, page * size))}
      {!buttonsFirst && buttons}
    </>
  );
}
