/** Every player-facing text as a sheet, and the corrections in one that comes back. */
import type { Field } from '../../../schemas/fields/descriptor';
import { emptyPlan, type ImportPlan } from '../import/plan';
import type { Origin } from '../sources/source-value';
import type { ImportSource } from '../import/sources';
import { differences } from '../../base/json/patch';
import type { Entry } from '../../core/project/entry';
import type { Project } from '../../core/project/project';
import { hashOf } from '../../core/texts/marks';
import { cellText, columnFor, readCell, withCells, type CellChange } from '../table';
import { folded, quoted } from '../../base/wording';
import { playerTexts, type PlayerText } from './texts';
import { bodyOf, findHeader, widthFault, type Header } from '../sheets/header';
import { manglingOf, unguarded } from '../sheets/mangling';
import { columnLetters, type Sheet, type SheetTable } from '../sheets/sheet';
import { keyOf } from './translator-file';

const TEXT: Field = { type: 'text', label: 'Text' };
const COLUMNS: Field = {
  type: 'group',
  label: 'Texts',
  fields: { address: { ...TEXT, label: 'Address' }, text: TEXT, check: { ...TEXT, label: 'Check' } },
};

/** Remembers what a text was when the sheet was written. It starts with a letter, to stay a text. */
const checkOf = (text: string): string => `k${hashOf(text)}`;

export function proofreadingTable(project: Project): SheetTable {
  const rows = playerTexts(project).map((each) => {
    const { entry, label, text } = each;
    return [entry.kind.singular, entry.title, label, cellText(TEXT, text), keyOf(each), checkOf(text)];
  });
  return {
    name: 'Texts',
    header: ['Kind', 'Record', 'Field', 'Text', 'Address', 'Check'],
    rows,
    frozenColumns: 2,
  };
}

function sheetOfTexts({
  offered,
}: ImportSource): { sheet: Sheet; header: Header; index: (key: string) => number } | undefined {
  for (const part of offered.values()) {
    const header = part.type === 'sheet' && findHeader(part.sheet, (title) => columnFor(COLUMNS, title));
    if (!header) continue;
    const under = (key: string): Header['headings'] =>
      header.headings.filter(({ title }) => folded(title) === key);
    if (under('address').length === 1 && under('text').length === 1 && under('id').length === 0)
      return { sheet: part.sheet, header, index: (key) => under(key)[0]?.index ?? -1 };
  }
  return undefined;
}

export const isProofreadingSheet = (source: ImportSource): boolean => sheetOfTexts(source) !== undefined;

/** A row counts only if its text was edited in the sheet, so that it cannot undo later work in the project. */
export function planCorrections(project: Project, source: ImportSource): ImportPlan {
  const plan = { ...emptyPlan(), notes: [...source.notes] };
  const found = sheetOfTexts(source);
  if (!found) return plan;
  const { sheet, header, index } = found;
  const { fault: broken, number: line } = header.row;
  if (broken) return { ...plan, skipped: [{ file: source.file, line, reason: broken }] };
  const texts = new Map(playerTexts(project).map((text) => [keyOf(text), text]));
  const corrections = new Map<PlayerText, string | undefined>();
  const records = new Map<Entry, { at: Origin; changes: CellChange[] }>();
  for (const row of bodyOf(sheet, header)) {
    const at = { file: source.file, line: row.number };
    const [address = '', check = ''] = ['address', 'check'].map((key) => row.cells[index(key)]?.text.trim());
    const skip = (reason: string, key: string): void =>
      void plan.skipped.push({ ...at, id: address, column: `${columnLetters(index(key))} (${key})`, reason });
    const cell = row.cells[index('text')] ?? { text: '' };
    const reading = readCell(TEXT, unguarded(cell.text.trim(), false));
    const text = reading.state === 'value' && typeof reading.value === 'string' ? reading.value : '';
    const place = texts.get(address);
    const fault = widthFault(sheet, header, row) ?? manglingOf(cell, 'text', place?.text ?? '');
    if (place && !records.has(place.entry)) records.set(place.entry, { at, changes: [] });
    if (checkOf(text) === check.toLowerCase() || text === place?.text) continue;
    if (fault) skip(fault, 'text');
    else if (!place)
      skip(`The project has no text at ${quoted(address)}. It may have been renamed or deleted.`, 'address');
    else if (check !== '' && check.toLowerCase() !== checkOf(place.text))
      skip(
        `The project's text has also changed since the sheet was written, to ${quoted(place.text)}.`,
        'text',
      );
    else if (corrections.has(place) && corrections.get(place) !== text) {
      skip('An earlier row corrects this text in another way, so neither is taken.', 'text');
      corrections.set(place, undefined);
    } else corrections.set(place, text);
  }
  for (const [{ entry, path, optional }, text] of corrections) {
    if (text !== undefined)
      records.get(entry)?.changes.push({ path, value: text === '' && optional ? undefined : text });
  }
  for (const [entry, { at, changes }] of records) {
    const { kind, id } = entry;
    const value = withCells(kind.field, entry.value ?? {}, changes);
    const change = { kind, id, value, at, entry, differences: differences(entry.value, value) };
    plan[changes.length > 0 ? 'changed' : 'unchanged'].push(change);
  }
  return plan;
}
