import type { ReactElement } from 'react';

const DOT = { width: 7, height: 7, flex: 'none', borderRadius: '50%', background: 'currentColor' };

export function UnsavedMark(): ReactElement {
  return <span role="img" aria-label="Unsaved" title="Unsaved" className="lw-primary" style={DOT} />;
}
