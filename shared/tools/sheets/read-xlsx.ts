/**
 * Reads a workbook's cells with their number formats. Libraries that give only values cannot tell
 * `15%` from `0.15`, or `007` from `7`, and unpack a file before its size is known.
 */
import { strFromU8, unzipSync } from 'fflate';
import { Failure } from '../../base/failure';
import { joinPath, refuseOversize, type SourceFile } from '../sources/source-files';
import { builtInFormat, isoCell, numberCell } from './number-formats';
import { columnIndexOf, fillMerged, markUncomputed } from './ranges';
import { MOST_COLUMNS_READ, type Sheet, type SheetCell, type SheetRow } from './sheet';
import { child, eachElement, elements, type Element } from './xml';

interface Book {
  strings: string[];
  /** The number format of each style. */
  formats: string[];
  /** The days to add to a date, which old Macs count from 1904. */
  epoch: number;
  /** The workbook asks to be calculated when it is opened, as those do that a script wrote. */
  isUncalculated: boolean;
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
    ({ attributes: { numFmtId } }) => own.get(numFmtId) ?? builtInFormat(Number(numFmtId ?? 0)),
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

function cellOf(cell: Element, { strings, formats, epoch, isUncalculated }: Book): SheetCell | undefined {
  const { t: type, s: style = 0 } = cell.attributes;
  if (type === 'inlineStr') return { text: richText(cell) };
  const [stored, isFormula] = [child(cell, 'v'), child(cell, 'f') !== undefined];
  const text = stored ? textOf(stored) : '';
  const isPlaceholder = isUncalculated
    ? Number(text) === 0 && type !== 's'
    : text === '' && !(stored && type === 'str');
  if (isFormula && isPlaceholder) return { type: 'uncomputed', text: '' };
  if (text === '') return undefined;
  if (type === 's') return { text: strings[Number(text)] ?? '#REF!' };
  if (type === 'str') return { text };
  if (type === 'b') return { text: text === '0' ? 'FALSE' : 'TRUE' };
  if (type === 'e') return { type: 'error', text };
  const format = formats[Number(style)] ?? '';
  if (type === 'd') return isoCell(text, format);
  // A spreadsheet shows 15 digits, and hides the noise that its arithmetic leaves after them.
  const value = isFormula ? Number(Number(text).toPrecision(15)) : Number(text);
  return numberCell(value, format, epoch);
}

function rowsIn(xml: string, book: Book): SheetRow[] {
  const rows: SheetRow[] = [];
  const [merges, uncomputed]: [string[], string[]] = [[], []];
  eachElement(xml, ['row', 'mergeCell'], ({ name, attributes, children }) => {
    if (name === 'mergeCell') return void merges.push(attributes.ref ?? '');
    const cells: SheetRow['cells'] = [];
    let column = -1;
    for (const element of children) {
      const address = element.attributes.r;
      column = address === undefined ? column + 1 : columnIndexOf(address);
      const cell = cellOf(element, book);
      if (cell && column >= 0 && column < MOST_COLUMNS_READ) cells[column] = cell;
      const formula = cell?.type === 'uncomputed' ? child(element, 'f')?.attributes : undefined;
      if (formula?.t === 'array') uncomputed.push(formula.ref ?? '');
    }
    rows.push({ number: Number(attributes.r ?? (rows.at(-1)?.number ?? 0) + 1), cells });
  });
  markUncomputed(uncomputed, rows);
  fillMerged(merges, rows);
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
  const setting = (name: string): Element['attributes'] => elements(workbook, name)[0]?.attributes ?? {};
  const isOn = (flag = ''): boolean => flag === '1' || flag === 'true';
  const { fullCalcOnLoad, calcCompleted = '1', calcOnSave = '1' } = setting('calcPr');
  const book = {
    strings: elements(ofType('sharedStrings'), 'si').map(richText),
    formats: formatsIn(ofType('styles')),
    epoch: isOn(setting('workbookPr').date1904) ? 1462 : 0,
    isUncalculated: isOn(fullCalcOnLoad) || !isOn(calcCompleted) || !isOn(calcOnSave),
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
