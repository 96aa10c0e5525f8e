import { blank } from '../../../schemas/fields/blank';
import { sameJson, type JsonObject } from '../../../schemas/base/json-value';
import { patchText } from '../../base/json/patch';
import type { Entry } from '../../core/project/entry';
import { clashKey } from '../../core/project/identity';
import type { Kind } from '../../core/project/kind';
import type { Project } from '../../core/project/project';
import { codeAt } from '../../core/store/link';
import type { Transaction } from '../../core/store/transaction';
import { idInCell } from './cells';
import { repeatsFigure } from './figure-columns';
import { isIdColumn, type RowEdit } from './range-edits';
import { readRow, textIn, type Cell } from './rows';
import { quoted } from '../../base/wording';
import { createRecord, whyNotId } from '../../core/editing/records';
import { wordsReader } from './read-words';

export interface CellsOutcome {
  changed: number;
  created: number;
  /** A sentence for each cell or row that was left as it was. */
  refusals: string[];
}

/** Writes texts into cells. What cannot be read is left alone and named, and the rest still goes in. */
export function editCells(
  transaction: Transaction,
  project: Project,
  kind: Kind,
  edits: readonly RowEdit[],
): CellsOutcome {
  const outcome: CellsOutcome = { changed: 0, created: 0, refusals: [] };
  const readWords = wordsReader(project);
  const read = (name: string, record: JsonObject, cells: readonly Cell[], entry?: Entry): JsonObject => {
    // A row that was copied out and comes back brings its figures along, which is no attempt to change them.
    for (const { column, text } of cells) {
      if (column.figure && !repeatsFigure(entry && column.figure(entry), text))
        outcome.refusals.push(`${column.header} of ${name} is worked out, and cannot be typed in.`);
    }
    const row = readRow(
      kind.field,
      record,
      cells.filter(({ column }) => !column.figure),
      project.settings.vocabulary,
      readWords,
    );
    for (const { column, message } of row.faults)
      outcome.refusals.push(`${column.header} of ${name}: ${message}`);
    return row.record;
  };
  const change = (entry: Entry, given: readonly Cell[]): void => {
    const { handle, value, title, draft, link } = entry;
    if (link?.faults?.[0]) return void outcome.refusals.push(`${title}: ${link.faults[0].message}`);
    if (!value) return void outcome.refusals.push(`Repair the JSON of ${draft.path} first.`);
    const cells = given.filter(({ column, text }) => {
      const code = text.trim() === textIn(column, value) ? undefined : codeAt(link, column.path);
      if (code)
        outcome.refusals.push(
          `${column.header} of ${title} is code at ${code.file}:${code.line}, and is left alone.`,
        );
      return !code;
    });
    if (cells.some(({ column, text }) => isIdColumn(column) && text.trim() !== textIn(column, value)))
      return void outcome.refusals.push(
        `The id of ${title} is changed by typing in its cell, which renames it everywhere.`,
      );
    const record = read(title, value, cells, entry);
    if (sameJson(record, value)) return;
    transaction.setText(handle, patchText(draft.text, value, record));
    outcome.changed++;
  };
  const seen = new Set<string>();
  const changeOrCreate = (id: string, cells: readonly Cell[]): void => {
    const entry = project.catalog.find(kind.name, id);
    // An alias names the same record as its id.
    const key = clashKey(kind, entry?.id ?? id);
    if (id !== '' && seen.has(key))
      return void outcome.refusals.push(`${quoted(id)} is in more than one row.`);
    seen.add(key);
    if (entry) return change(entry, cells);
    const fault = whyNotId(project, kind, id);
    if (fault) return void outcome.refusals.push(fault);
    createRecord(transaction, project, kind, id, read(id, blank(kind.field) as JsonObject, cells));
    outcome.created++;
  };
  for (const { record, cells } of edits) {
    if (typeof record === 'string') changeOrCreate(idInCell(record), cells);
    else if (cells.length > 0) change(record, cells);
  }
  return outcome;
}
