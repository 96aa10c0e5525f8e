import { InvalidArgumentError } from 'commander';
import { withCommas } from '../../shared/base/wording';

/** Reads an option that takes a whole number within a range. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${withCommas(least)} to ${withCommas(most)}.`);
  };
}
