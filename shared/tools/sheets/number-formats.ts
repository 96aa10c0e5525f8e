import {
  format as formatted,
  getFormatDateInfo,
  getFormatFromId,
  isDateFormat,
  isPercentFormat,
  isValidFormat,
} from 'numfmt';
import type { SheetCell } from './sheet';

/** What a spreadsheet shows in place of a date or time that cannot be. */
const UNSHOWN: SheetCell = { type: 'error', text: '######' };

const CLOCK = 'hh:mm:ss';

/** The built-in times of day look different in each locale, so they are all read on the 24-hour clock. */
export function builtInFormat(id: number): string {
  const format = getFormatFromId(id);
  return format.startsWith('h:') ? CLOCK : format;
}

/** A time or a duration is taken as it is shown. Plain minutes or seconds are a number. */
function timeCell(days: number, format: string): SheetCell {
  // Only a duration, which has its unit in brackets, can be negative.
  if (days < 0 && !/\[(h+|m+|s+)\]/i.test(format)) return UNSHOWN;
  const text = formatted(format, days, { nbsp: false });
  return {
    type: /^-?\d+(\.\d+)?$/.test(text) ? 'number' : 'time',
    text: text.replace(/^(-?)0+(?=\d+$)/, '$1'),
  };
}

/** A date is written as ISO 8601, because what is shown depends on the reader's locale. */
function dateCell(days: number, format: string, epoch: number): SheetCell {
  const { year, month, day, hours, minutes, seconds } = getFormatDateInfo(format);
  const hasClock = hours || minutes || seconds;
  if (hasClock && !year && !(month && day)) return timeCell(days, format);
  if (days + epoch < 1) return hasClock ? timeCell(days, CLOCK) : UNSHOWN;
  const text = formatted('yyyy-mm-dd"T"hh:mm:ss', days + epoch).replace('T00:00:00', '');
  return { type: 'date', text, showsWholeDate: year && month && day };
}

/** Reads a workbook's number by its format. `epoch` is the days that the workbook's dates lack. */
export function numberCell(value: number, format: string, epoch: number): SheetCell {
  if (isDateFormat(format)) return dateCell(value, format, epoch);
  // The bare number of a time whose format cannot be read would be a fraction of a day.
  if (/h:|:s|yy/i.test(format) && !isValidFormat(format)) return UNSHOWN;
  if (isPercentFormat(format)) return { type: 'number', text: `${Number((value * 100).toPrecision(15))}%` };
  const isPadded = /^0+$/.test(format) && Number.isInteger(value) && value >= 0;
  return { type: 'number', text: String(value).padStart(isPadded ? format.length : 0, '0') };
}

/** A few programs store a date or a time as ISO 8601, in place of a count of days. */
export function isoCell(text: string, format: string): SheetCell {
  const days =
    (Date.parse(`${/^\d\d:/.test(text) ? '1899-12-30T' : ''}${text.replace(/Z$/, '')}Z`) -
      Date.UTC(1899, 11, 30)) /
    86_400_000;
  return Number.isNaN(days)
    ? { type: 'date', text }
    : dateCell(days, isDateFormat(format) ? format : 'yyyy-mm-dd h:mm', 0);
}
