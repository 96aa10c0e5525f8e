import { pluralize, quoted } from '../../base/wording';
import { isHeldExactly } from './source-value';

/** A text, a comment, or in the group a number that stands alone as a value. */
const TOKEN =
  /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|\/\/.*|\/\*[^]*?(?:\*\/|$)|(?<![\w.$])(0[xob][\da-f]+|\d+(?:\.\d*)?(?:e[+-]?\d+)?)(?![\w.])/gi;

/** The numbers of JSON or a module as they are spelt, each with its value. */
export function numbersIn(text: string): [string, number][] {
  return [...text.matchAll(TOKEN)].flatMap(([, digits]) => (digits ? [[digits, Number(digits)]] : []));
}

/** Says which numbers will go out in another spelling. A version `1.10` is not 1.1 to its game. */
export function notesOnNumbers(file: string, numbers: readonly [string, number][]): string[] {
  // A number that cannot be held is not taken at all, and is reported with its record.
  const respelt = numbers.filter(
    ([written, value]) => isHeldExactly(written, value) && written !== String(value),
  );
  if (respelt.length === 0) return [];
  // `2.0` is rarely more than a habit, so the examples start with the others.
  const examples = [...new Map(respelt)]
    .toSorted(([a], [b]) => Number(a.endsWith('.0')) - Number(b.endsWith('.0')))
    .slice(0, 5)
    .map(([written, value]) => `${quoted(written)} as ${quoted(value)}`);
  return [
    `${file} has ${pluralize(respelt.length, 'number')} whose spelling is not kept: ${examples.join(', ')}. Where the spelling matters, make it a text.`,
  ];
}
