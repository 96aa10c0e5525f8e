/**
 * Reads a workbook's cells with their number formats. Libraries that give only values cannot tell
 * `15%` from `0.15`, or `007` from `7`, and unpack a file before its size is known.
 */
import { strFromU8, unzipSync } from 'fflate';
import { Failure } from '../failure';
import { joinPath, refuseOversize, type SourceFile } from '../import/source-files';
import type { Sheet, SheetCell, SheetRow } from './sheet';
import { attribute, elements, textOf, type Element } from './xml';

const MOST_COLUMNS = 16_384;
const DAY = 86_400_000;

interface Book {
  strings: string[];
  /** The number format of each style, without its literal texts. */
  formats: string[];
  /** The day that dates count from. */
  epoch: number;
}

function unpack({ name, bytes }: SourceFile): Map<string, string> {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter(part) {
      refuseOversize(`${name}, unpacked,`, (size += part.originalSize));
      return /\.(xml|rels)$/i.test(part.name);
    },
  });
  return new Map(Object.entries(parts).map(([path, part]) => [`/${path.toLowerCase()}`, strFromU8(part)]));
}

function builtInFormat(id: number): string {
  if (id === 9 || id === 10) return '0%';
  return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 58 && id !== 48 && id !== 49)
    ? 'yyyy'
    : '';
}

function formatsIn(styles: string): string[] {
  const within = (list: string, item: string): Element[] =>
    elements(elements(styles, list)[0]?.content ?? '', item);
  const own = new Map(
    within('numFmts', 'numFmt').map((each) => [attribute(each, 'numFmtId'), attribute(each, 'formatCode')]),
  );
  return within('cellXfs', 'xf').map((style) => {
    const id = attribute(style, 'numFmtId');
    return (own.get(id) ?? builtInFormat(Number(id))).replace(
      /"[^"]*"|[\\_*].|\[[^\]]*\]|general|boolean/gi,
      '',
    );
  });
}

/** Joins the runs of a formatted text, and leaves out its reading aids. */
function richText({ content }: Element): string {
  const [runs = ''] = content.split(/<(?:\w+:)?rPh\b/);
  return elements(runs, 't').map(textOf).join('');
}

function numberCell(value: number, format: string, epoch: number): SheetCell {
  if (/[dmyhs]/i.test(format)) {
    const date = new Date(epoch + Math.round(value * DAY));
    const text = Number.isNaN(date.getTime()) ? String(value) : date.toISOString();
    return { type: 'date', text: text.replace(/(T00:00:00)?\.\d+Z$/, '') };
  }
  if (format.includes('%')) return { type: 'number', text: `${Number((value * 100).toPrecision(15))}%` };
  const isPadded = /^0+$/.test(format) && Number.isInteger(value) && value >= 0;
  return { type: 'number', text: String(value).padStart(isPadded ? format.length : 0, '0') };
}

function cellOf(cell: Element, { strings, formats, epoch }: Book): SheetCell | undefined {
  const type = attribute(cell, 't');
  if (type === 'inlineStr') return { text: richText(cell) };
  const [stored] = elements(cell.content, 'v');
  const isFormula = elements(cell.content, 'f').length > 0;
  const text = stored ? textOf(stored) : '';
  if (text === '') return isFormula && !(stored && type === 'str') ? { type: 'uncomputed', text } : undefined;
  if (type === 's') return { text: strings[Number(text)] ?? '#REF!' };
  if (type === 'str') return { text };
  if (type === 'b') return { text: text === '0' ? 'FALSE' : 'TRUE' };
  if (type === 'e' || type === 'd') return { type: type === 'e' ? 'error' : 'date', text };
  // A spreadsheet shows 15 digits, and hides the noise that its arithmetic leaves after them.
  const value = isFormula ? Number(Number(text).toPrecision(15)) : Number(text);
  return numberCell(value, formats[Number(attribute(cell, 's') ?? 0)] ?? '', epoch);
}

function columnOf(address: string): number {
  const letters = /^[A-Z]{1,3}/.exec(address)?.[0] ?? '';
  return Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

/** A cell merged with those below it stands for them all. */
function fillMerged(xml: string, rows: SheetRow[]): void {
  const indexes = new Map(rows.map(({ number }, at) => [number, at]));
  for (const merge of elements(xml, 'mergeCell')) {
    const [first = '', last = ''] = attribute(merge, 'ref')?.split(':') ?? [];
    const [top, bottom] = [first, last].map((address) => Number(address.replace(/\D/g, '')));
    const [column, start] = [columnOf(first), indexes.get(top ?? 0) ?? rows.length];
    for (let at = start + 1; (rows[at]?.number ?? Infinity) <= (bottom ?? 0); at++)
      (rows[at] as SheetRow).cells[column] = rows[start]?.cells[column];
  }
}

function rowsIn(xml: string, book: Book): SheetRow[] {
  let number = 0;
  const rows = elements(xml, 'row').map((row): SheetRow => {
    number = Number(attribute(row, 'r') ?? number + 1);
    const cells: SheetRow['cells'] = [];
    let column = -1;
    for (const element of elements(row.content, 'c')) {
      const address = attribute(element, 'r');
      column = address === undefined ? column + 1 : columnOf(address);
      const cell = cellOf(element, book);
      if (cell && column >= 0 && column < MOST_COLUMNS) cells[column] = cell;
    }
    return { number, cells };
  });
  fillMerged(xml, rows);
  return rows;
}

function sheetsIn(parts: Map<string, string>): Sheet[] {
  const workbook = parts.get('/xl/workbook.xml');
  if (workbook === undefined) throw new Error('it has no workbook inside');
  const links = elements(parts.get('/xl/_rels/workbook.xml.rels') ?? '', 'Relationship');
  const part = (matches: (link: Element) => boolean): string =>
    parts.get(joinPath('/xl', attribute(links.find(matches), 'Target') ?? '').toLowerCase()) ?? '';
  const ofType = (type: string): string =>
    part((link) => attribute(link, 'Type')?.endsWith(`/${type}`) === true);
  const is1904 = /^(1|true)$/.test(attribute(elements(workbook, 'workbookPr')[0], 'date1904') ?? '');
  const book = {
    strings: elements(ofType('sharedStrings'), 'si').map(richText),
    formats: formatsIn(ofType('styles')),
    epoch: is1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30),
  };
  return elements(workbook, 'sheet').map((sheet) => ({
    name: attribute(sheet, 'name') ?? '',
    hidden: /hidden/i.test(attribute(sheet, 'state') ?? ''),
    rows: rowsIn(
      part((link) => attribute(link, 'Id') === attribute(sheet, 'id')),
      book,
    ),
  }));
}

export function readXlsx(file: SourceFile): Sheet[] {
  try {
    return sheetsIn(unpack(file));
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure(
      `${file.name} is damaged, or is not an Excel workbook. Save it again as .xlsx or .csv.`,
    );
  }
}
