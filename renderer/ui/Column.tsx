import type { ReactElement, ReactNode } from 'react';

/** Stands things under one another, `gap` pixels apart. It is a `Stack` for what each keystroke draws again. */
export function Column({ gap, children }: { gap: number; children: ReactNode }): ReactElement {
  return <div style={{ display: 'flex', flexDirection: 'column', gap }}>{children}</div>;
}
