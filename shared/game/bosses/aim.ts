import { grown, rounded, type Rounding } from '../../rules';

export type Aim =
  /** `gives` is what the engine makes of `growth`, which can miss a target that rounding rules out. */
  { outcome: 'found'; growth: number; gives: number } | { outcome: 'impossible'; reason: string };

interface Target {
  base: number;
  level: number;
  wanted: number;
}

const impossible = (reason: string): Aim => ({ outcome: 'impossible', reason });

function whyNot({ level, wanted }: Target): Aim | undefined {
  if (!Number.isInteger(level) || level < 2)
    return impossible('Choose a whole level from 2 on. Level 1 is the base value itself.');
  return Math.abs(wanted) > Number.MAX_SAFE_INTEGER
    ? impossible('That is more than a game can hold exactly.')
    : undefined;
}

/** The estimate, cut to the fewest digits with which the engine still gives the goal. */
function shortest(estimate: number, goal: number, gives: (growth: number) => number): Aim {
  const slack = Math.min(Math.abs(goal) * 1e-12, 1e-6);
  const cuts = Array.from({ length: 17 }, (_, at) => Number(estimate.toPrecision(at + 1)));
  const growth = cuts.find((cut) => Math.abs(gives(cut) - goal) <= slack) ?? estimate;
  return { outcome: 'found', growth, gives: gives(growth) };
}

/** G1 backwards: the scaling that takes a stat to a wanted value at a level. */
export function aimScaling(target: Target, rounding: Rounding): Aim {
  const { base, level, wanted } = target;
  const refusal = whyNot(target);
  if (refusal) return refusal;
  if (base === 0) return impossible('No scaling moves a base of 0. Raise the base first.');
  if (wanted / base <= 0) return impossible('Scaling cannot take a value to 0 or past it.');
  const goal = rounding === 'none' ? wanted : Math.round(wanted);
  // Aiming at the middle of the values that floor to the goal leaves the most room to drop digits.
  const middle = rounding === 'floor' ? goal + 0.5 : goal;
  const estimate = (middle / base > 0 ? middle / base : wanted / base) ** (1 / (level - 1));
  return shortest(estimate, goal, (scaling) => rounded(grown(base, scaling, level), rounding));
}

/** G3 backwards: the amount per level that takes a currency to a wanted value at a level. */
export function aimPerLevel(target: Target): Aim {
  const { base, level, wanted } = target;
  return (
    whyNot(target) ?? shortest((wanted - base) / (level - 1), wanted, (step) => base + step * (level - 1))
  );
}
