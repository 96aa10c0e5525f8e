import type { BondProjection } from '../../rules';

/** Bond by battle, from 0 on. A battle that ends in an evolution shows the bond that it was reached with. */
export function bondCurve({ battles, evolutions }: BondProjection): number[] {
  const curve = [0, ...battles.map(({ bond }) => bond)];
  for (const { evolvedAt, bond } of evolutions) if (evolvedAt !== null && bond) curve[evolvedAt] = bond.value;
  return curve;
}

const MOST_POINTS = 400;

/** The battles to draw: all of them, or an even sample that keeps every evolution and every ending. */
export function battlesToDraw(projections: readonly BondProjection[]): number[] {
  const last = Math.max(0, ...projections.map(({ battles }) => battles.length));
  const stride = Math.max(1, Math.ceil(last / MOST_POINTS));
  const even = Array.from({ length: Math.floor(last / stride) + 1 }, (_, at) => at * stride);
  const turns = projections.flatMap(({ battles, evolutions }) => [
    battles.length,
    ...evolutions.flatMap(({ evolvedAt }) =>
      evolvedAt === null ? [] : [evolvedAt, Math.min(evolvedAt + 1, last)],
    ),
  ]);
  return [...new Set([...even, ...turns])].toSorted((a, b) => a - b);
}
