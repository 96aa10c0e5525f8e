import { readTypedNumber } from '../../base/typed-number';
import { quoted } from '../../base/wording';

export type DecimalMark = 'point' | 'comma';

/** `1,250` and `1.250` each mean one thing in London and another in Berlin. */
const EITHER = /^([+-]?[1-9]\d{0,2})([.,])(\d{3})(\s*%)?$/;

/** Enough for any number written out in full. */
export const LONGEST_NUMBER = 400;

function markOf(text: string): DecimalMark | undefined {
  if (text.length > LONGEST_NUMBER) return undefined;
  const marks: string[] = text.match(/[.,]/g) ?? [];
  const last = marks.at(-1);
  if (last === undefined || EITHER.test(text) || readTypedNumber(text, '%').state !== 'number')
    return undefined;
  // A mark that comes twice separates thousands, which leaves the other one for decimals.
  const isDecimal = marks.indexOf(last) === marks.length - 1;
  return (last === ',') === isDecimal ? 'comma' : 'point';
}

/** What a file's own numbers say about its decimal mark. */
export function decimalEvidence(numbers: Iterable<string>): DecimalMark | 'both' | undefined {
  const marks = new Set(Array.from(numbers, markOf).filter((mark) => mark !== undefined));
  return marks.size > 1 ? 'both' : [...marks][0];
}

/** Rewrites a number that could be read in two ways so that it can be read in one, or says why it cannot. */
export function settled(
  text: string,
  mark: DecimalMark | 'both' | undefined,
  delimiter: string | undefined,
): { text: string } | { fault: string } {
  const [, whole, separator, rest, percent = ''] = EITHER.exec(text) ?? [];
  if (separator === undefined) return { text };
  // Semicolons are the sign of a locale in which a point separates thousands.
  const inForce = mark ?? (separator === '.' && delimiter !== ';' ? 'point' : 'both');
  const [decimal, thousands] = [`${whole}.${rest}`, `${whole}${rest}`];
  if (inForce !== 'both')
    return { text: ((inForce === 'point') === (separator === '.') ? decimal : thousands) + percent };
  return {
    fault: `${quoted(text)} could be ${Number(decimal)} or ${thousands}, and the file's other numbers do not settle it. Write it as ${thousands} or ${text.replace(/\d{3}(?=\s*%?$)/, '$&0')}, or name the file's decimal mark.`,
  };
}
