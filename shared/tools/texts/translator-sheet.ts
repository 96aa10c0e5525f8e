/** A translator's file as a spreadsheet. */
import { Failure } from '../../base/failure';
import { quoted } from '../../base/wording';
import type { ImportSource } from '../import/sources';
import { manglingOf, unguarded } from '../sheets/mangling';
import { isBlank, isFilled, type Sheet, type SheetRow, type SheetTable } from '../sheets/sheet';
import { checkOf, type ReturnedFile, type ReturnedRow, type TranslatorFile } from './translator-file';

const STALE = 'stale';
/** Ends the check of a row that was stale when it was written. */
const WAS_STALE = '-s';

export function translatorTable({ source, language, rows }: TranslatorFile): SheetTable {
  return {
    name: language,
    header: [
      'Record',
      'Field',
      `Source (${source})`,
      `Translation (${language})`,
      'State',
      'Notes',
      'Key',
      'Check',
    ],
    rows: rows.map((row) => [
      row.record,
      row.field,
      row.source,
      row.text,
      row.stale ? STALE : '',
      [...row.notes, ...(row.earlier === undefined ? [] : [`The source was: ${row.earlier}`])].join('\n'),
      row.key,
      (row.check ?? '') + (row.stale ? WAS_STALE : ''),
    ]),
    frozenColumns: 2,
  };
}

const titlesOf = ({ cells }: SheetRow): string[] =>
  Array.from(cells, (cell) => (cell?.text ?? '').replace(/\(.*/s, '').trim().toLowerCase());

const isHeader = (row: SheetRow): boolean =>
  ['key', 'source', 'translation'].every((title) => titlesOf(row).includes(title));

function returnedRow(sheet: Sheet, header: SheetRow, titles: string[], row: SheetRow): ReturnedRow {
  const cell = (title: string): string => unguarded(row.cells[titles.indexOf(title)]?.text ?? '', false);
  const [text, state, check] = [
    cell('translation'),
    cell('state').trim(),
    cell('check').trim().toLowerCase(),
  ];
  const hash = check.replace(WAS_STALE, '');
  const isWide = sheet.delimiter !== undefined && !row.cells.slice(header.cells.length).every(isBlank);
  const typed = row.cells[titles.indexOf('translation')] ?? { text };
  const isStale = /^(stale|fuzzy)$/i.test(state);
  const fault =
    row.fault ??
    (isWide
      ? 'This row has more cells than the header. Put quotes around a cell that holds the separator.'
      : undefined) ??
    (isStale || /^(current|missing|done|ok|)$/i.test(state)
      ? undefined
      : `The state ${quoted(state)} should be \`stale\` or empty.`) ??
    (checkOf(text) === hash ? undefined : manglingOf(typed, 'text', cell('source')));
  return {
    line: row.number,
    key: cell('key').trim(),
    source: cell('source'),
    text,
    // Rewriting a stale translation mends it, whether or not its state was cleared.
    stale: isStale && (!check.endsWith(WAS_STALE) || checkOf(text) === hash),
    check: hash || undefined,
    fault,
  };
}

export function readTranslatorSheet({ file, offered, notes, failure }: ImportSource): ReturnedFile {
  if (failure) throw failure;
  const found = [...offered.values()].flatMap((part) => {
    const header = part.type === 'sheet' && part.sheet.rows.slice(0, 50).find(isHeader);
    return header ? { sheet: part.sheet, header } : [];
  });
  const [first, ...others] = found;
  if (!first)
    throw new Failure(
      `${file} is not a translator's sheet, which has the columns Key, Source and Translation.`,
    );
  const { sheet, header } = first;
  const titles = titlesOf(header);
  const twice = ['key', 'source', 'translation'].find(
    (title) => titles.indexOf(title) < titles.lastIndexOf(title),
  );
  if (twice) throw new Failure(`${file}:${header.number} has two ${twice} columns. Keep one.`);
  if (others.length > 0)
    throw new Failure(`${file} has translations on ${found.length} sheets. Save each as a file of its own.`);
  const tag = /\((.+)\)/.exec(header.cells[titles.indexOf('translation')]?.text ?? '')?.[1];
  const body = sheet.rows.filter(
    (row) => row.number > header.number && row.cells.some(isFilled) && !isHeader(row),
  );
  return {
    name: file,
    language: tag === undefined ? undefined : { tag, line: header.number },
    rows: body.map((row) => returnedRow(sheet, header, titles, row)),
    notes,
  };
}
