import { strToU8, zipSync } from 'fflate';
import { columnLetters } from '../../../shared/tools/sheets/sheet';

/** A text, a number, nothing, a number with a format, or a cell's own XML after its address. */
export type Cell = string | number | null | [value: number, format: string | number] | { xml: string };

/** Writes a workbook's XML directly, for what no writing library will produce. */
export function workbookOf(rows: Cell[][], { merges = [] as string[], settings = '' } = {}) {
  const formats: (string | number)[] = [0];
  const cellXml = (cell: Cell) => {
    if (typeof cell === 'string') return ` t="inlineStr"><is><t>${cell}</t></is>`;
    if (Array.isArray(cell)) return ` s="${formats.push(cell[1]) - 1}"><v>${cell[0]}</v>`;
    return typeof cell === 'number' ? `><v>${cell}</v>` : (cell?.xml ?? '>');
  };
  const data = rows.map(
    (cells, row) =>
      `<row r="${row + 1}">${cells.map((cell, at) => `<c r="${columnLetters(at)}${row + 1}"${cellXml(cell)}</c>`).join('')}</row>`,
  );
  const own = formats.map((code, at) =>
    typeof code === 'string' ? `<numFmt numFmtId="${200 + at}" formatCode='${code}'/>` : '',
  );
  const styles = formats.map((code, at) => `<xf numFmtId="${typeof code === 'string' ? 200 + at : code}"/>`);
  const parts = {
    'xl/workbook.xml': `<workbook>${settings}<sheets><sheet name="Data" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels':
      '<Relationships><Relationship Id="a" Target="a.xml"/><Relationship Id="b" Type="x/styles" Target="b.xml"/></Relationships>',
    'xl/a.xml': `<worksheet><sheetData>${data.join('')}</sheetData><mergeCells>${merges.map((ref) => `<mergeCell ref="${ref}"/>`).join('')}</mergeCells></worksheet>`,
    'xl/b.xml': `<styleSheet><numFmts>${own.join('')}</numFmts><cellXfs>${styles.join('')}</cellXfs></styleSheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}
