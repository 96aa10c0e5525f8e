export type TypedNumber =
  | { state: 'number'; value: number }
  | { state: 'ambiguous'; readings: [decimal: number, thousands: number] }
  | { state: 'empty' }
  | { state: 'invalid' };

function withPoint(text: string): string {
  if (/^[+-]?\d*,\d*(e[+-]?\d+)?$/i.test(text)) return text.replace(',', '.');
  if (/^[+-]?\d{1,3}(,\d{3})+(\.\d*)?$/.test(text)) return text.replaceAll(',', '');
  if (/^[+-]?\d{1,3}((\.\d{3})+,\d*|(\.\d{3}){2,})$/.test(text))
    return text.replaceAll('.', '').replace(',', '.');
  return text;
}

/**
 * Reads a number as people type it, with a decimal point or comma. `5,000` could be five or five
 * thousand, so it is never guessed. `15%` is 0.15 where the unit is a chance.
 */
export function readTypedNumber(typed: string, unit?: string): TypedNumber {
  const trimmed = typed.trim().replace('−', '-');
  if (trimmed === '') return { state: 'empty' };
  const isPercent = trimmed.endsWith('%') && (unit === '%' || unit === 'chance');
  const text = (isPercent ? trimmed.slice(0, -1).trim() : trimmed).replace(
    /(?<=\d)[\s'’](?=\d{3}(\D|$))/g,
    '',
  );
  // Dividing by 100 would make 0.7% into 0.006999999999999999.
  const scaled = (value: number): number =>
    isPercent && unit === 'chance' ? Number((value / 100).toPrecision(15)) : value;
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(text)) {
    return {
      state: 'ambiguous',
      readings: [scaled(Number(text.replace(',', '.'))), scaled(Number(text.replace(',', '')))],
    };
  }
  const plain = withPoint(text);
  const value = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
  return Math.abs(value) <= Number.MAX_SAFE_INTEGER
    ? { state: 'number', value: scaled(value) }
    : { state: 'invalid' };
}
