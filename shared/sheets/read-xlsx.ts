/**
 * Reads a workbook's cells with their number formats. Libraries that give only values cannot tell
 * `15%` from `0.15`, or `007` from `7`, and unpack a file before its size is known.
 */
import { strFromU8, unzipSync } from 'fflate';
import { format as formatted, getFormatFromId, isDateFormat, isPercentFormat } from 'numfmt';
import { Failure } from '../failure';
import { joinPath, refuseOversize, type SourceFile } from '../import/source-files';
import type { Sheet, SheetCell, SheetRow } from './sheet';
import { child, eachElement, elements, type Element } from './xml';

const MOST_COLUMNS = 16_384;

interface Book {
  strings: string[];
  /** The number format of each style. */
  formats: string[];
  /** The days to add to a date, which old Macs count from 1904. */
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

function formatsIn(styles: string): string[] {
  const within = (list: string): Element[] => elements(styles, list)[0]?.children ?? [];
  const own = new Map(
    within('numFmts').map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
  );
  return within('cellXfs').map(
    ({ attributes: { numFmtId } }) => own.get(numFmtId) ?? getFormatFromId(Number(numFmtId ?? 0)),
  );
}

/** Workbooks write characters that XML forbids as `_x000D_`. */
const textOf = ({ text }: Element): string =>
  text.replace(/_x([\da-fA-F]{4})_/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));

/** Joins the runs of a formatted text, and leaves out its reading aids. */
function richText(element: Element): string {
  if (element.name === 't') return textOf(element);
  return element.name === 'rPh' ? '' : element.children.map(richText).join('');
}

function numberCell(value: number, format: string, epoch: number): SheetCell {
  if (isDateFormat(format))
    return { type: 'date', text: formatted('yyyy-mm-dd"T"hh:mm:ss', value + epoch).replace('T00:00:00', '') };
  if (isPercentFormat(format)) return { type: 'number', text: `${Number((value * 100).toPrecision(15))}%` };
  const isPadded = /^0+$/.test(format) && Number.isInteger(value) && value >= 0;
  return { type: 'number', text: String(value).padStart(isPadded ? format.length : 0, '0') };
}

function cellOf(cell: Element, { strings, formats, epoch }: Book): SheetCell | undefined {
  const { t: type, s: style = 0 } = cell.attributes;
  if (type === 'inlineStr') return { text: richText(cell) };
  const [stored, isFormula] = [child(cell, 'v'), child(cell, 'f') !== undefined];
  const text = stored ? textOf(stored) : '';
  if (text === '') return isFormula && !(stored && type === 'str') ? { type: 'uncomputed', text } : undefined;
  if (type === 's') return { text: strings[Number(text)] ?? '#REF!' };
  if (type === 'str') return { text };
  if (type === 'b') return { text: text === '0' ? 'FALSE' : 'TRUE' };
  if (type === 'e' || type === 'd') return { type: type === 'e' ? 'error' : 'date', text };
  // A spreadsheet shows 15 digits, and hides the noise that its arithmetic leaves after them.
  const value = isFormula ? Number(Number(text).toPrecision(15)) : Number(text);
  return numberCell(value, formats[Number(style)] ?? '', epoch);
}

function columnOf(address: string): number {
  const letters = /^[A-Z]{1,3}/.exec(address)?.[0] ?? '';
  return Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

/** A cell merged with those below it stands for them all. */
function fillMerged(merges: Element[], rows: SheetRow[]): void {
  const indexes = new Map(rows.map(({ number }, at) => [number, at]));
  for (const merge of merges) {
    const [first = '', last = ''] = merge.attributes.ref?.split(':') ?? [];
    const [top, bottom] = [first, last].map((address) => Number(address.replace(/\D/g, '')));
    const [column, start] = [columnOf(first), indexes.get(top ?? 0) ?? rows.length];
    for (let at = start + 1; (rows[at]?.number ?? Infinity) <= (bottom ?? 0); at++)
      (rows[at] as SheetRow).cells[column] = rows[start]?.cells[column];
  }
}

function rowsIn(xml: string, book: Book): SheetRow[] {
  const rows: SheetRow[] = [];
  eachElement(xml, ['row', 'mergeCells'], ({ name, attributes, children }) => {
    if (name === 'mergeCells') return fillMerged(children, rows);
    const cells: SheetRow['cells'] = [];
    let column = -1;
    for (const element of children) {
      const address = element.attributes.r;
      column = address === undefined ? column + 1 : columnOf(address);
      const cell = cellOf(element, book);
      if (cell && column >= 0 && column < MOST_COLUMNS) cells[column] = cell;
    }
    rows.push({ number: Number(attributes.r ?? (rows.at(-1)?.number ?? 0) + 1), cells });
  });
  return rows;
}

function sheetsIn(parts: Map<string, string>): Sheet[] {
  const workbook = parts.get('/xl/workbook.xml');
  if (workbook === undefined) throw new Error('it has no workbook inside');
  const links = elements(parts.get('/xl/_rels/workbook.xml.rels') ?? '', 'Relationship').map(
    ({ attributes }) => attributes,
  );
  const targets = new Map(links.map(({ Id, Target }) => [Id, Target]));
  const part = (target = ''): string => parts.get(joinPath('/xl', target).toLowerCase()) ?? '';
  const ofType = (type: string): string => part(links.find(({ Type }) => Type?.endsWith(`/${type}`))?.Target);
  const is1904 = /^(1|true)$/.test(elements(workbook, 'workbookPr')[0]?.attributes.date1904 ?? '');
  const book = {
    strings: elements(ofType('sharedStrings'), 'si').map(richText),
    formats: formatsIn(ofType('styles')),
    epoch: is1904 ? 1462 : 0,
  };
  return elements(workbook, 'sheet').map(({ attributes: { name = '', state = '', id } }) => ({
    name,
    hidden: /hidden/i.test(state),
    rows: rowsIn(part(targets.get(id)), book),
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
