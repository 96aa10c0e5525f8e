import type { ReactNode } from 'react';

export interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are its centre. */
export interface GraphNode extends Point {
  id: string;
  width: number;
  height: number;
  /** The height of what hangs below it, such as a name, which links keep clear of. */
  skirt?: number;
  /** Its accessible name. A node without one is only a caption, and cannot be selected or linked. */
  name?: string;
  content: ReactNode;
}

export interface GraphLink {
  id: string;
  from: string;
  to: string;
  name: string;
  colour: string;
  dashed?: boolean;
  /** How far it bows to its left, so that two links between the same nodes stay apart. */
  bend?: number;
  label?: ReactNode;
}
