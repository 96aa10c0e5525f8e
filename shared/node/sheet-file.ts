import type { SheetFormat, SheetTable } from '../tools/sheets/sheet';

/** The libraries load only when a sheet is asked for. */
export async function sheetBytes(table: SheetTable, format: SheetFormat): Promise<Uint8Array> {
  if (format === 'xlsx') return (await import('./write-xlsx')).writeXlsx(table);
  return (await import('../tools/sheets/csv')).writeCsv(table, format === 'tsv' ? '\t' : ',');
}
