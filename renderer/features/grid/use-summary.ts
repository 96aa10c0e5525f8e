import { useCallback, useMemo } from 'react';
import type { Catalog } from '../../../shared/core/project/catalog';
import type { Entry } from '../../../shared/core/project/entry';
import type { Handle } from '../../../shared/core/store/draft';
import { currentWorkspace } from '../../state/app-state';
import { useSelected } from '../../state/live';
import type { Steps } from '../../state/slices';
import { usePaused } from '../../state/use-paused';
import { useSliced } from '../../state/use-sliced';

/** Up to this many records, a summary follows in the keystroke's own frame. */
const FEW_RECORDS = 500;
const PAUSE_MS = 250;

export type Summarise<Value> = (catalog: Catalog, entries: readonly Entry[]) => Steps<Value>;

/**
 * Works something out from the rows, again after each edit. Over many records it waits for a pause in the typing,
 * works in slices, and gives its last result meanwhile. Memoise `summarise`.
 */
export function useSummary<Value>(
  rows: readonly Handle[],
  total: number,
  summarise: Summarise<Value>,
): Value | undefined {
  const version = useSelected(({ documents }) => documents.version);
  const latest = useMemo(() => ({ rows, version }), [rows, version]);
  const paused = usePaused(latest, PAUSE_MS);
  const followed = total > FEW_RECORDS ? paused : latest;
  const start = useCallback(() => {
    const { catalog } = currentWorkspace().project;
    return summarise(
      catalog,
      followed.rows.map((handle) => catalog.get(handle)).filter((entry) => entry !== undefined),
    );
  }, [followed, summarise]);
  return useSliced(start).latest;
}
