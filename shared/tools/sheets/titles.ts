/** Reads the titles of a header, which may be merged across columns or stacked in several rows. */
import { countsOf } from '../../base/maps';
import { unguarded } from './mangling';
import { isFilled, type SheetCell, type SheetRow } from './sheet';
import { isType } from './type-words';

export interface Title {
  index: number;
  title: string;
  /** The position under a title that is merged across several columns. */
  item?: number;
  /** The type that the title carries, as `cost:int` does. */
  type?: string;
}

export function titleOf(cell: SheetCell | undefined): string {
  return unguarded(cell?.text.trim() ?? '', false)
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\s+/g, (spaces) => (spaces.includes('\n') ? ' ' : spaces));
}

/** Luban's tables name the row of fields in its first cell. */
export const isFieldRow = ({ cells }: SheetRow): boolean => /^##(var\b|\+)/i.test(titleOf(cells[0]));

/** Parts `cost:int` into its name and its type, provided that all of a row's titles are of that form. */
function withoutTypes(titles: Title[]): Title[] {
  const parted = titles.map((each) => {
    const [, title, type] = /^([^:]+):([^:]+)$/.exec(each.title) ?? [];
    return title && type ? { ...each, title: title.trim(), type: type.trim() } : each;
  });
  const typed = parted.filter(({ type }) => type !== undefined && isType(type));
  return typed.length * 2 > titles.length && parted.every(({ type }) => type) ? parted : titles;
}

/** The titles that a row has itself. A marked row's first cell is none, and its titles may carry options. */
export function titlesIn(row: SheetRow): Title[] {
  const isMarked = isFieldRow(row) || titleOf(row.cells[0]) === '##';
  const titles = row.cells.flatMap((cell, index) => {
    const written = isFilled(cell) && !(isMarked && index === 0) ? titleOf(cell) : '';
    const title = isMarked ? written.replace(/^\*/, '').replace(/(?<=.)[#&]\w+=.*/, '') : written;
    return title === '' ? [] : [{ index, title }];
  });
  return withoutTypes(titles);
}

/**
 * The title that stands over each column of a row below. CSV has no merged cells, so a title that is not
 * merged reaches to the next one.
 */
function titlesOver(row: SheetRow, titles: readonly Title[], width: number): (Title | undefined)[] {
  const over: (Title | undefined)[] = [];
  titles.forEach((title, at) => {
    const next = titles[at + 1]?.index ?? width;
    const end = Math.min(next, title.index + (row.cells[title.index]?.width ?? width));
    for (let index = title.index; index < end; index++) over[index] = title;
  });
  return over;
}

const stacked = (upper: Title | undefined, { index, title }: Title): Title => ({
  index,
  title: upper ? `${upper.title} › ${title}` : title,
});

/** Whether a row splits some title into several, as `hp` and `atk` split `stats`. */
export function splitsTitles(top: SheetRow, titles: readonly Title[], row: SheetRow): boolean {
  const over = titlesOver(top, titles, row.cells.length);
  const parts = titlesIn(row);
  const parents = parts.flatMap(({ index }) => over[index] ?? []);
  return new Set(parents).size < parents.length && parts.every(({ title }) => /^[^\d+.-]/.test(title));
}

/** Puts the titles of a row under those above it. */
export function withSubtitles(top: SheetRow, titles: readonly Title[], row: SheetRow): Title[] {
  const over = titlesOver(top, titles, row.cells.length);
  const parts = titlesIn(row);
  const split = new Set(parts.map(({ index }) => index));
  const all = [
    ...titles.filter(({ index }) => !split.has(index)),
    ...parts.map((part) => stacked(over[part.index], part)),
  ];
  return all.toSorted((a, b) => a.index - b.index);
}

/**
 * Takes in the row above the header where it names groups: where that gives a known field, or tells equal
 * titles apart. Anything else up there may be a caption.
 */
export function withGroups(
  above: SheetRow,
  titles: readonly Title[],
  isKnown: (title: string) => boolean,
): Title[] {
  const over = titlesOver(above, titlesIn(above), (titles.at(-1)?.index ?? 0) + 1);
  const counts = countsOf(titles.map(({ title }) => title));
  return titles.map((each) => {
    const whole = stacked(over[each.index], each);
    return over[each.index] && (counts.get(each.title) !== 1 || isKnown(whole.title)) ? whole : each;
  });
}

/** Repeats a merged title for each of its columns, provided that `isUsed` finds a cell in the later ones. */
export function withItems(
  rows: readonly SheetRow[],
  titles: readonly Title[],
  isUsed: (index: number) => boolean,
): Title[] {
  return titles.flatMap((each, at) => {
    const { index } = each;
    const merged = rows.findLast(({ cells }) => isFilled(cells[index]))?.cells[index]?.width ?? 1;
    const length = Math.min(merged, (titles[at + 1]?.index ?? Infinity) - index);
    const items = Array.from({ length }, (_, item) => ({ ...each, index: index + item, item }));
    return items.some((item) => item.index > index && isUsed(item.index)) ? items : [each];
  });
}
