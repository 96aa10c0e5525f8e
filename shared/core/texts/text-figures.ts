/** T3: the numbers and placeholders that a translation must keep. */
import { getOrCreate } from '../../base/maps';
import { formatList, quoted } from '../../base/wording';

/** `{name}`, `{{name}}`, and printf's `%s`, `%1$d` or `%(name)s`. After a digit, `%` is a percentage. */
const PLACEHOLDER =
  /%%|\{\{[^{}]*\}\}|\{[^{}\s]+\}|(?<!\p{Nd})%(?:\d+\$|\(\w+\))?[-+0#]?\d*(?:\.\d+)?l{0,2}[sdifux@]/gu;
const NUMBER = /\d+(?:[.,\u066b\u066c'’]\d+|\p{Zs}\d{3}(?!\d))*/gu;

/** Unicode keeps each script's digits in runs of ten. */
function asciiDigit(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  let zero = point;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((point - zero) % 10);
}

const decimalMarks = new Map<string, string>();

function decimalMarkOf(language: string): string {
  return getOrCreate(decimalMarks, language, () => {
    try {
      return (1.5).toLocaleString(language, { numberingSystem: 'latn' }).charAt(1);
    } catch {
      return '.';
    }
  });
}

/** The value of digits with marks among them. Only a single mark before three digits depends on the language. */
function valueOf(written: string, language: string): string {
  const plain = written.replace(/[\p{Zs}\u066c'’]/gu, '');
  const parts = plain.split(/\D/);
  const marks: string[] = plain.match(/\D/g) ?? [];
  const [last, end = ''] = [marks.at(-1), parts.at(-1)];
  if (last === undefined) return plain.replace(/^0+\B/, '');
  const isRepeated = marks.indexOf(last) < marks.length - 1;
  // A version or a date, such as 1.2.3.
  if (isRepeated && end.length !== 3) return parts.join('.');
  const mayGroup = marks.length === 1 && end.length === 3 && last !== '\u066b' && !plain.startsWith('0');
  const isWhole = isRepeated || (mayGroup && last !== decimalMarkOf(language));
  return String(Number(isWhole ? parts.join('') : `${parts.slice(0, -1).join('')}.${end}`));
}

interface Figure {
  written: string;
  value: string;
}

function figuresIn(text: string, language: string): Figure[] {
  const placeholders = (text.match(PLACEHOLDER) ?? []).filter((each) => each !== '%%');
  const numbers =
    text
      .replace(PLACEHOLDER, '_')
      .replace(/(?!\d)\p{Nd}/gu, asciiDigit)
      .match(NUMBER) ?? [];
  return [
    // A translator may number printf's placeholders, to put them in another order.
    ...placeholders.map((written) => ({ written, value: written.replace(/^%\d+\$/, '%') })),
    ...numbers.map((written) => ({ written, value: valueOf(written, language) })),
  ];
}

function without(figures: readonly Figure[], others: readonly Figure[]): string[] {
  const left = others.map(({ value }) => value);
  return figures.flatMap(({ written, value }) => {
    const at = left.indexOf(value);
    if (at >= 0) left.splice(at, 1);
    return at >= 0 ? [] : quoted(written);
  });
}

export interface InLanguage {
  text: string;
  language: string;
}

/** Such as "lacks `3`, and has `4`, which the source does not". Undefined where the two agree. */
export function figureDifference(source: InLanguage, translation: InLanguage): string | undefined {
  if (!/[\p{Nd}{%]/u.test(source.text + translation.text)) return undefined;
  const [wanted, given] = [
    figuresIn(source.text, source.language),
    figuresIn(translation.text, translation.language),
  ];
  const [lacking, extra] = [without(wanted, given), without(given, wanted)];
  const faults = [
    ...(lacking.length > 0 ? [`lacks ${formatList(lacking, 'and')}`] : []),
    ...(extra.length > 0 ? [`has ${formatList(extra, 'and')}, which the source does not`] : []),
  ];
  return faults.length > 0 ? faults.join(', and ') : undefined;
}
