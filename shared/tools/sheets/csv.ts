import Papa from 'papaparse';
import { guarded } from './mangling';
import type { Sheet, SheetRow, SheetTable } from './sheet';

const DELIMITERS = [',', ';', '\t', '|'];
const SAMPLED_ROWS = 60;

/** Many programs never quote between tabs, so there a cell such as `"Run!" she said` is meant as it stands. */
const QUOTATION = String.raw`(?:"[^"\t\n]*"[^"\t\n]*)+`;

/** Rewrites the cells that start with a quote as the parser needs them: quoted whole, with no spaces around. */
function tidyQuotes(text: string, delimiter: string): string {
  const edge = `[${delimiter}\\n]`;
  const quotation = delimiter === '\t' ? `|${QUOTATION}` : '';
  const cells = new RegExp(`(?<=^|${edge}) *(?:("[^"]*(?:""[^"]*)*") *${quotation})(?=$|${edge})`, 'g');
  return text.replace(cells, (cell, inQuotes?: string) => inQuotes ?? `"${cell.replaceAll('"', '""')}"`);
}

function parse(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(tidyQuotes(text, delimiter), { delimiter, newline: '\n', preview });
}

/** The right delimiter sets `id` apart in the header. Failing that, it gives the most rows of one width. */
function merit(text: string, delimiter: string): number {
  const { data } = parse(text.slice(0, 200_000), delimiter, SAMPLED_ROWS);
  const rows = data.filter((row) => row.length > 1);
  const header = rows.find((row) => row.some((cell) => cell.trim().toLowerCase() === 'id'));
  if (header) return 1e6 + header.length;
  const widths = rows.map(({ length }) => length);
  return Math.max(0, ...widths.map((width) => widths.filter((each) => each === width).length * 1000 + width));
}

export function readCsv(content: string): Sheet {
  const lines = content.replace(/\r\n?/g, '\n').replaceAll('\u001a', '');
  // Excel reads a first line such as `sep=;` as an instruction, and does not show it.
  const [hint = '', named] = /^"?sep=([,;\t|])"?[,;\t]*\n/i.exec(lines) ?? [];
  const text = lines.slice(hint.length);
  const [best] = DELIMITERS.map((each) => ({ each, merit: merit(text, each) })).toSorted(
    (a, b) => b.merit - a.merit,
  );
  const delimiter = named ?? best?.each ?? ',';
  const { data, errors } = parse(text, delimiter);
  const rows = data.map((cells, at): SheetRow => ({
    number: at + 1,
    cells: cells.map((each) => ({ text: each })),
  }));
  for (const { row } of errors) {
    const faulty = rows[row ?? 0];
    if (faulty)
      faulty.fault =
        'A quotation mark here is not closed where its cell ends, so rows below may have been taken into it. Inside a quoted cell, write it twice.';
  }
  return { name: '', rows, delimiter };
}

/** With a byte order mark, without which Excel reads UTF-8 as the system's old code page. */
export function writeCsv({ header, rows }: SheetTable, delimiter: ',' | '\t'): Uint8Array {
  const cells = [header, ...rows].map((row) =>
    row.map((cell) => (typeof cell === 'number' ? String(cell) : guarded(cell, 'plain'))),
  );
  // Some spreadsheets split at semicolons and tabs as well, unless the cell is quoted.
  const text = Papa.unparse(cells, { delimiter, quotes: (cell: string) => /[,;\t]/.test(cell) });
  return new TextEncoder().encode(`\ufeff${text}\r\n`);
}
