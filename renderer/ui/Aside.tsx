import type { ReactElement, ReactNode } from 'react';

/** A quiet line that explains what stands above it, or why nothing does. */
export function Aside({ children }: { children: ReactNode }): ReactElement {
  return <div className="lw-caption lw-quiet lw-wraps">{children}</div>;
}
