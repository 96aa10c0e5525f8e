/** Tells the rows that people put among the records from the records themselves. */
import { nameHeading, type Header, type Heading } from './header';
import { hasNumber, isBlank, isFilled, NUMBER, type SheetRow } from './sheet';
import { isType, NUMBER_TYPE } from './type-words';

/** How many rows under the header may describe the columns, and how many more show what the columns hold. */
const DESCRIBING_ROWS = 8;
const SAMPLED_ROWS = 30;

/** Which side of a game gets a column. */
const SIDE = /^(client|server|both|all|none|common|c|s|cs|sc|c[,|/]s)$/i;
export const ID_WORD =
  /^(id|key|identifier|identifiant|identificador|kennung|schlüssel|编号|編號|序号|主键|番号|識別子|번호|아이디|номер|ид|идентификатор)$/i;
/** `####` is a number too wide for its column. */
const COMMENT = /^(#$|# |##(?!##)|\/\/)/;

export const cellTextAt = ({ cells }: SheetRow, index: number): string =>
  isFilled(cells[index]) ? cells[index].text.trim() : '';

/** What the filled cells of a column hold. */
export const textsIn = (rows: readonly SheetRow[], index: number): string[] =>
  rows.map((row) => cellTextAt(row, index)).filter((text) => text !== '');

export const filledTexts = ({ cells }: SheetRow): string[] =>
  cells.filter(isFilled).map(({ text }) => text.trim());

export function isAlone(row: SheetRow, { headings }: Header): boolean {
  return headings.length > 2 && row.cells.filter((cell) => !isBlank(cell)).length === 1;
}

/** A comment sign counts in the id's column, and in a column of its own: one before the titles, or titled with a sign. */
function isComment(row: SheetRow, { headings }: Header, id: Heading): boolean {
  const index = row.cells.findIndex(isFilled);
  const { index: first = 0, title = '' } = headings[0] ?? {};
  const isOwnColumn = index < first || (index === first && COMMENT.test(title));
  return (index === id.index || isOwnColumn) && COMMENT.test(cellTextAt(row, index));
}

/** Whether a row is a comment, a heading or a line of totals. */
export function isRemark(row: SheetRow, header: Header, id: Heading): boolean {
  const [first = '', ...others] = filledTexts(row);
  const written = cellTextAt(row, id.index);
  if (row.fault) return false;
  if (isComment(row, header, id)) return true;
  if (written !== '' && written !== first) return false;
  const name = nameHeading(header);
  const isTotal =
    /^((sub|grand)[ -]?)?(totals?|sum|summe):?$/i.test(first) &&
    others.every((text) => /^[-\d.,%\s]+$/.test(text)) &&
    header.headings.some(
      (each) => isBlank(row.cells[each.index]) && (each.column?.field.optional !== true || each === name),
    );
  // A whole record with another separator also stands in one cell, and is no remark.
  const isSentence =
    isAlone(row, header) && !isBlank(row.cells[0]) && /\s/.test(first) && !/[,;\t|]\S/.test(first);
  return isTotal || isSentence;
}

/** Whether a row among the records titles another table: it has the id's title, and stands apart or has more titles. */
export function isOtherHeader(
  row: SheetRow,
  { headings }: Header,
  id: Heading,
  standsApart: boolean,
): boolean {
  const texts = filledTexts(row).map((text) => text.toLowerCase());
  if (texts.length < 2 || !texts.includes(id.title.toLowerCase()) || hasNumber(row)) return false;
  return standsApart || headings.some((each) => each !== id && texts.includes(each.title.toLowerCase()));
}

/** What sort of id a text is. One of another sort than all the rest may be no id at all. */
function sortOf(id: string): string {
  if (/^\d+$/.test(id)) return 'number';
  return /^[a-z0-9_-]+$/.test(id) ? 'slug' : /^[\w-]+$/.test(id) ? 'word' : 'other';
}

/** The rows under a header that describe its columns, and the one among them that gives their types. */
export function describingRows(
  body: readonly SheetRow[],
  header: Header,
  id: Heading,
): { rows: Set<SheetRow>; types?: SheetRow } {
  const { headings } = header;
  const textsOf = (row: SheetRow): string[] =>
    headings.map(({ index }) => cellTextAt(row, index)).filter((text) => text !== '');
  const areNumbers = (texts: readonly string[]): boolean =>
    texts.length > 0 && texts.every((text) => NUMBER.test(text));
  const withNumbers = body.slice(0, DESCRIBING_ROWS + SAMPLED_ROWS).filter(hasNumber);
  const isTypes = (row: SheetRow): boolean => {
    if (/^##type\b/i.test(cellTextAt(row, 0))) return true;
    const texts = textsOf(row);
    const types = texts.filter(isType);
    // An item `string` named `String` spells one type in two ways, as a row of types would not.
    const isOneSpelling = new Set(types).size === new Set(types.map((type) => type.toLowerCase())).size;
    const written = cellTextAt(row, id.index).replace(/^#+/, '');
    // `int` over a column of numbers settles it, however many of the other types are the game's own.
    const standsOverNumbers = headings.some(
      ({ index }) => NUMBER_TYPE.test(cellTextAt(row, index)) && areNumbers(textsIn(withNumbers, index)),
    );
    return (
      types.length > 1 &&
      (standsOverNumbers || (isType(written) && types.length * 2 > texts.length)) &&
      isOneSpelling &&
      texts.every((text) => isType(text) || /^[^\s\d]\S*$/.test(text))
    );
  };
  // A row that describes columns has no number in it, so the first that has one is a record.
  const isWordy = (row: SheetRow): boolean =>
    isComment(row, header, id) ||
    (!row.fault && !row.cells.some((cell) => cell?.type) && !textsOf(row).some((text) => NUMBER.test(text)));
  const end = body.slice(0, DESCRIBING_ROWS).findIndex((row) => !isWordy(row));
  const candidates = body.slice(0, end < 0 ? DESCRIBING_ROWS : end);
  const types = candidates.find(isTypes);
  // In a table of texts alone, the records are taken to start within two rows of the types.
  const start = end >= 0 ? end : types ? candidates.indexOf(types) + 2 : body.length;
  const sample = body.slice(start, start + SAMPLED_ROWS);
  const numeric = headings.filter(
    ({ index }) =>
      (types && NUMBER_TYPE.test(cellTextAt(types, index))) || areNumbers(textsIn(sample, index)),
  );
  // Records that are known by name have ids of every sort.
  const idSorts = new Set(id === nameHeading(header) ? [] : textsIn(sample, id.index).map(sortOf));

  const describes = (row: SheetRow): boolean => {
    const [texts, written] = [textsOf(row), cellTextAt(row, id.index)];
    if (row === types || isComment(row, header, id)) return true;
    if (texts.length < 2 && written !== '') return false;
    if (
      texts.every((text) => SIDE.test(text)) &&
      (types || texts.some((text) => /^(client|server|cs)$/i.test(text)))
    )
      return true;
    if (written.toLowerCase() === id.title.toLowerCase()) return true;
    // Words where numbers belong could be a record's typo, so the id has to be out of place as well.
    const words = numeric.filter(({ index }) => index !== id.index && cellTextAt(row, index) !== '').length;
    const isOddId =
      written === '' || ID_WORD.test(written) || (idSorts.size > 0 && !idSorts.has(sortOf(written)));
    const isDistinct = new Set(texts.map((text) => text.toLowerCase())).size === texts.length;
    if (types && (row.number < types.number || NUMBER_TYPE.test(cellTextAt(types, id.index)))) return true;
    if (written !== '' && !/^[\w-]+$/.test(written) && ID_WORD.test(written)) return true;
    return (
      isOddId &&
      isDistinct &&
      (words > 0 || (types !== undefined && (numeric.length === 0 || sortOf(written) === 'other')))
    );
  };
  const count = candidates.findIndex((row) => !describes(row));
  const rows = new Set(count < 0 ? candidates : candidates.slice(0, count));
  return { rows, types: types && rows.has(types) ? types : undefined };
}
