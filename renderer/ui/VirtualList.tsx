import { useVirtualizer } from '@tanstack/react-virtual';
import {
  useEffect,
  useRef,
  type ComponentProps,
  type CSSProperties,
  type ReactElement,
  type ReactNode,
} from 'react';

interface Props extends Omit<ComponentProps<'div'>, 'children'> {
  count: number;
  rowHeight: number;
  /** Lets each row be as tall as its content. `rowHeight` is then the least. */
  wraps?: boolean;
  /** The row to keep in sight. */
  activeIndex?: number;
  /** Renders one row, which must take the given style and a key. */
  children: (index: number, style: CSSProperties) => ReactNode;
}

export function VirtualList({
  count,
  rowHeight,
  wraps,
  activeIndex = -1,
  children,
  ...box
}: Props): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 8,
    useFlushSync: false,
  });
  useEffect(() => {
    // Scrolling lays the page out there and then, even when the row is in sight already.
    const { startIndex = 0, endIndex = 0 } = virtualizer.range ?? {};
    if (activeIndex >= 0 && (activeIndex <= startIndex || activeIndex >= endIndex))
      virtualizer.scrollToIndex(activeIndex);
  }, [activeIndex, virtualizer]);
  return (
    <div
      ref={scroller}
      {...box}
      style={{ flex: 1, minHeight: 0, overflowY: 'auto', outlineOffset: -2, ...box.style }}
    >
      <div style={{ position: 'relative', height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => {
          const place = { position: 'absolute', top: start, left: 0, right: 0 } as const;
          return wraps ? (
            <div key={index} ref={virtualizer.measureElement} data-index={index} style={place}>
              {children(index, { minHeight: rowHeight })}
            </div>
          ) : (
            children(index, { ...place, height: rowHeight })
          );
        })}
      </div>
    </div>
  );
}
