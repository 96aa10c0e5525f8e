import { Failure } from '../../base/failure';
import type { Sheet } from '../sheets/sheet';
import { readJson } from '../sources/read-json';
import {
  extensionOf,
  JSON_EXTENSIONS,
  MODULE_EXTENSIONS,
  refuseOversize,
  SHEET_EXTENSIONS,
  textOf,
  unknownFormat,
  type FindFile,
  type SourceFile,
} from '../sources/source-files';
import { SourceObject, type SourceValue } from '../sources/source-value';

export type Part = { type: 'data'; value: SourceValue } | { type: 'sheet'; sheet: Sheet };

/** A file that has been read, before any kind is chosen. */
export interface ImportSource {
  file: string;
  /** A module's exports or a workbook's sheets. A file that is one whole has the empty name. */
  offered: Map<string, Part>;
  /** Parts that are taken only by name. */
  others: Map<string, Part>;
  notes: string[];
  /** Another of the chosen files draws on it, so it need not hold records itself. */
  isSupport: boolean;
  /** Why the file as a whole cannot be read. */
  failure?: Failure;
}

type Content = Partial<ImportSource> & { imports?: string[] };

function dataParts(values: Iterable<[string, SourceValue]>): Map<string, Part> {
  return new Map(Array.from(values, ([name, value]) => [name, { type: 'data', value }]));
}

function sheetParts(sheets: Sheet[]): Map<string, Part> {
  return new Map(sheets.map((sheet) => [sheet.name, { type: 'sheet', sheet }]));
}

/** Each reader is loaded when a file of its format is met. */
async function contentOf(file: SourceFile, find: FindFile): Promise<Content> {
  const extension = extensionOf(file.path);
  const [first, second] = file.bytes;
  refuseOversize(file.name, file.bytes.length);
  if (MODULE_EXTENSIONS.includes(extension)) {
    const { offered, others, imports } = await (
      await import('../modules/read-module')
    ).readModule(file, find);
    return { offered: dataParts(offered), others: dataParts(others), imports, notes: notesOn(textOf(file)) };
  }
  if (JSON_EXTENSIONS.includes(extension)) {
    const content = textOf(file);
    const value = readJson(content.text, file.name);
    const others = dataParts(value instanceof SourceObject ? value.fields : []);
    return { offered: dataParts([['', value]]), others, notes: notesOn(content) };
  }
  if (!SHEET_EXTENSIONS.includes(extension)) throw unknownFormat(file.name);
  if (first === 0xd0 && second === 0xcf)
    throw new Failure(`${file.name} has a password, or is in Excel's old format. Save it as a plain .xlsx.`);
  if (extension.startsWith('xls') || (first === 0x50 && second === 0x4b && file.bytes[2] === 3)) {
    const sheets = (await import('../sheets/read-xlsx')).readXlsx(file);
    return { offered: sheetParts(sheets.filter(({ hidden }) => !hidden)), others: sheetParts(sheets) };
  }
  const content = textOf(file);
  if (content.text.trim() === '') throw new Failure(`${file.name} is empty.`);
  return {
    offered: sheetParts([(await import('../sheets/csv')).readCsv(content.text)]),
    notes: notesOn(content),
  };
}

const notesOn = ({ note }: { note?: string }): string[] => (note === undefined ? [] : [note]);

/** Reads the chosen files. One that cannot be read does not stop the others. */
export async function readSources(files: readonly SourceFile[], find: FindFile): Promise<ImportSource[]> {
  const read: [SourceFile, Content][] = [];
  for (const file of new Map(files.map((each) => [each.path, each])).values()) {
    const content = await contentOf(file, find).catch((error: unknown): Content => {
      if (error instanceof Failure) return { failure: error };
      throw error;
    });
    read.push([file, content]);
  }
  const imported = new Set(read.flatMap(([, { imports = [] }]) => imports));
  return read.map(([{ name, path }, content]) => ({
    file: name,
    offered: new Map(),
    others: new Map(),
    notes: [],
    isSupport: imported.has(path) || /(^|\/)[jt]sconfig[\w.]*\.json$/.test(path),
    ...content,
  }));
}
