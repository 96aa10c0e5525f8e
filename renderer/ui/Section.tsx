import type { ReactElement, ReactNode } from 'react';

interface Props {
  title: string;
  /** Stands at the right of the heading. */
  aside?: ReactNode;
  children: ReactNode;
}

const HEADING = { justifyContent: 'space-between', gap: 8, marginBottom: 4 };

export function Section({ title, aside, children }: Props): ReactElement {
  return (
    <section aria-label={title} style={{ minWidth: 0 }}>
      <div className="lw-row" style={HEADING}>
        <h2 className="lw-overline lw-quiet">{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
