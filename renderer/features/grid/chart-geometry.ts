/** Where a chart's marks are in pixels, and which of them a pointer or a key means. */
import type { Extent, Mark, Plot } from '../../../shared/tools/table/plot';

/** The area inside the axes, and the values at its edges. */
export interface Frame {
  left: number;
  top: number;
  width: number;
  height: number;
  across: Extent;
  up: Extent;
}

/** In pixels from the frame's top left corner. */
export interface Spot {
  x: number;
  y: number;
}

/** How far from a point the pointer still means it. */
const REACH = 12;

const share = ([least, most]: Extent, value: number): number => (value - least) / (most - least);
export const xOf = (frame: Frame, value: number): number => share(frame.across, value) * frame.width;
export const yOf = (frame: Frame, value: number): number => (1 - share(frame.up, value)) * frame.height;

function padded([least, most]: Extent, part: number): Extent {
  const room = (most - least) * part || Math.abs(most) * 0.1 || 1;
  return [least - room, most + room];
}

/** The ends of the axes, with room for the outermost marks. */
export function extentsOf({ type, across, up, places }: Plot): Pick<Frame, 'across' | 'up'> {
  if (type === 'histogram') return { across: padded(across, 0.01), up: [0, up[1] * 1.05] };
  return { across: places ? across : padded(across, 0.03), up: padded(up, 0.06) };
}

export function markAt(frame: Frame, marks: readonly Mark[], { x, y }: Spot): Mark | undefined {
  let [nearest, least]: [Mark | undefined, number] = [undefined, REACH];
  for (const mark of marks) {
    const dx = Math.max(xOf(frame, mark.left) - x, x - xOf(frame, mark.right), 0);
    const dy = Math.max(yOf(frame, mark.top) - y, y - yOf(frame, mark.bottom), 0);
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (distance <= least) [nearest, least] = [mark, distance];
  }
  return nearest;
}

/** The marks that a rectangle touches. */
export function marksWithin(frame: Frame, marks: readonly Mark[], a: Spot, b: Spot): Mark[] {
  return marks.filter(
    ({ left, right, top, bottom }) =>
      xOf(frame, right) >= Math.min(a.x, b.x) &&
      xOf(frame, left) <= Math.max(a.x, b.x) &&
      yOf(frame, bottom) >= Math.min(a.y, b.y) &&
      yOf(frame, top) <= Math.max(a.y, b.y),
  );
}

export type Axis = 'across' | 'up';

export const inOrder = (marks: readonly Mark[], axis: Axis): readonly Mark[] =>
  axis === 'across' ? marks : marks.toSorted((a, b) => a.top - b.top);

/** Which way each key goes, and how far as a share of all marks. No share is one mark. */
const MOVES = new Map<string, [Axis, direction: number, share: number]>([
  ['ArrowLeft', ['across', -1, 0]],
  ['ArrowRight', ['across', 1, 0]],
  ['Home', ['across', -1, 1]],
  ['End', ['across', 1, 1]],
  ['ArrowDown', ['up', -1, 0]],
  ['ArrowUp', ['up', 1, 0]],
  ['PageDown', ['up', -1, 1]],
  ['PageUp', ['up', 1, 1]],
]);

/** The mark that a key leads to, if it is a key that moves. */
export function markAfter(
  marks: readonly Mark[],
  from: Mark | undefined,
  key: string,
): { mark: Mark | undefined; axis: Axis } | undefined {
  const move = MOVES.get(key);
  if (!move) return undefined;
  const [axis, direction, far] = move;
  const order = inOrder(marks, axis);
  const start = from ? order.indexOf(from) : direction > 0 ? -1 : order.length;
  const to = start + direction * Math.max(1, far * order.length);
  return { mark: order[Math.max(0, Math.min(order.length - 1, to))], axis };
}
