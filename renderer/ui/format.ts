import { labelFromKey } from '../../shared/core/labels/option-words';

const twoPlaces = new Intl.NumberFormat('en-US', { maximumFractionDigits: 2 });

/** For display only; an explanation has the exact arithmetic. */
export function formatNumber(value: number): string {
  return twoPlaces.format(Math.abs(value) < 0.005 ? 0 : value).replace('-', '−');
}

const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 });

/** For a narrow place: 1,234,567 is 1.23M. */
export function formatBriefly(value: number): string {
  return Math.abs(value) < 100_000 ? formatNumber(value) : compact.format(value).replace('-', '−');
}

export function formatSigned(value: number): string {
  return `${value >= 0.005 ? '+' : ''}${formatNumber(value)}`;
}

/** A stat's or currency's name as a heading: `hp` is HP, and `lampOil` is Lamp oil. */
export function formatName(name: string): string {
  return name.length <= 3 ? name.toUpperCase() : labelFromKey(name);
}

/** What follows a number: `%`, or a space and a word. */
export function unitSuffix(unit = ''): string {
  return unit === '' || unit === '%' ? unit : ` ${unit}`;
}
