export function percentile(samples: readonly number[], share: number): number {
  return (
    samples.toSorted((a, b) => a - b)[Math.min(samples.length - 1, Math.floor(samples.length * share))] ?? NaN
  );
}

export const median = (samples: readonly number[]): number => percentile(samples, 0.5);

export const rounded = (value: number, places = 0): number => Number(value.toFixed(places));
