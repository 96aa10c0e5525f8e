import { useTheme } from '@mui/material';
import { useEffect, type RefObject } from 'react';
import { formatPath, type Path } from '../../schemas/base/json-value';
import type { Handle } from '../../shared/core/store/draft';
import { useApp } from '../state/app-state';

/** The element for a path, or for the nearest field that holds it. */
function elementFor(container: ParentNode, path: Path): HTMLElement | undefined {
  for (let depth = path.length; depth > 0; depth--) {
    const element = container.querySelector<HTMLElement>(
      `[data-path="${CSS.escape(formatPath(path.slice(0, depth)))}"]`,
    );
    if (element) return element;
  }
  return undefined;
}

const BOX = 'input:not([aria-hidden]), textarea:not([aria-hidden]), [role="combobox"]';

/** The first box that belongs to the open record. A tab that has none takes the keyboard itself. */
function firstBox(container: ParentNode): HTMLElement | null {
  return (
    container.querySelector<HTMLElement>(`:is([data-path], [data-of-record]) :is(${BOX})`) ??
    container.querySelector<HTMLElement>('[role="tab"][aria-selected="true"]')
  );
}

/** Scrolls to and flashes the `data-path` element that a jump or an undo asks for. */
export function useReveal(
  container: RefObject<HTMLElement | null>,
  handle: Handle,
  onMissing?: () => void,
): void {
  const reveal = useApp((state) => (state.reveal?.handle === handle ? state.reveal : undefined));
  const colour = useTheme().palette.primary.main;
  useEffect(() => {
    if (!reveal || !container.current || reveal.path.length === 0) return;
    const element = elementFor(container.current, reveal.path);
    if (!element && reveal.orFirstBox) return firstBox(container.current)?.focus();
    if (!element) return reveal.focus ? onMissing?.() : undefined;
    element.scrollIntoView({ block: element.offsetHeight > 300 ? 'start' : 'nearest' });
    element.animate([{ boxShadow: `0 0 0 3px ${colour}` }, { boxShadow: '0 0 0 3px transparent' }], {
      duration: 1400,
      easing: 'ease-in',
    });
    const box = element.querySelector<HTMLElement>(BOX);
    if (reveal.focus)
      (box ?? element.querySelector<HTMLElement>('button:enabled'))?.focus({ preventScroll: true });
  }, [reveal, container, colour, onMissing]);
}
