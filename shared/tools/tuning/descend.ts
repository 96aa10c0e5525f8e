type Shares = readonly number[];

const STEPS_A_DIMENSION = 60;
/** Ground that rises by less than this factor is level. */
const LEVEL = 1.002;

/** Walks downhill from a point until `height` is 0 or falls no further: Nelder and Mead's simplex. */
export function descend(height: (shares: Shares) => number, from: Shares): Shares {
  const toward = (a: Shares, b: Shares, share: number): Shares =>
    a.map((value, at) => value + share * ((b[at] ?? 0) - value));
  const lowestFirst = (points: Shares[]): Shares[] => points.toSorted((a, b) => height(a) - height(b));
  let simplex = lowestFirst([
    from,
    ...from.map((value, at) => from.with(at, value + (value > 0.5 ? -0.2 : 0.2))),
  ]);
  for (let step = 0; step < STEPS_A_DIMENSION * from.length; step++) {
    const [best = from, worst = from, others] = [simplex[0], simplex.at(-1), simplex.slice(0, -1)];
    if (height(best) === 0 || height(worst) <= height(best) * LEVEL) break;
    const centre = from.map(
      (_, at) => others.reduce((sum, point) => sum + (point[at] ?? 0), 0) / others.length,
    );
    let next = toward(worst, centre, 2);
    if (height(next) < height(best)) next = lowestFirst([next, toward(worst, centre, 3)])[0] ?? next;
    else if (height(next) >= height(others.at(-1) ?? best)) next = toward(worst, centre, 0.5);
    simplex = lowestFirst(
      height(next) < height(worst) ? [...others, next] : simplex.map((point) => toward(point, best, 0.5)),
    );
  }
  return simplex[0] ?? from;
}
