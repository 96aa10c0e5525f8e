import { Failure } from '../../base/failure';
import type { Sheet } from '../sheets/sheet';
import { readJson } from '../sources/read-json';
import { notesOnNumbers, numbersIn } from '../sources/respelt-numbers';
import {
  baseName,
  distinctFiles,
  extensionOf,
  JSON_EXTENSIONS,
  MODULE_EXTENSIONS,
  refuseOversize,
  SHEET_EXTENSIONS,
  startsLikeJson,
  textOf,
  unknownFormat,
  YAML_EXTENSIONS,
  type ChosenFiles,
  type FindFile,
  type SourceFile,
} from '../sources/source-files';
import { SourceObject, type SourceValue } from '../sources/source-value';
import { namedSheets } from './table-shapes';

export type Part = { type: 'data'; value: SourceValue } | { type: 'sheet'; sheet: Sheet };

/** A file that has been read, before any kind is chosen. */
export interface ImportSource {
  file: string;
  /** A module's exports or a workbook's sheets. A file that is one whole has the empty name. */
  offered: Map<string, Part>;
  /** Parts that are taken only by name. */
  others: Map<string, Part>;
  notes: string[];
  /** Its name without the extension, which is the key of a record that has the file to itself. */
  fileKey: string;
  /** It came with a folder, and so is expected to hold one record. */
  isInFolder: boolean;
  /** Files of its folder that were not read. */
  neighbours?: string[];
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

function wholeFile(value: SourceValue, notes: string[]): Content {
  const others = dataParts([
    ...(value instanceof SourceObject ? value.fields : []),
    ...(namedSheets(value) ?? []),
  ]);
  return { offered: dataParts([['', value]]), others, notes };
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
    const content = textOf(file);
    const notes = [...notesOn(content), ...notesOnNumbers(file.name, numbersIn(content.text))];
    return { offered: dataParts(offered), others: dataParts(others), imports, notes };
  }
  if (YAML_EXTENSIONS.includes(extension)) {
    const content = textOf(file);
    const { value, notes } = (await import('../sources/read-yaml')).readYaml(content.text, file.name);
    return wholeFile(value, [...notesOn(content), ...notes]);
  }
  if (JSON_EXTENSIONS.includes(extension) || startsLikeJson(file.bytes)) {
    const content = textOf(file);
    const value = readJson(content.text, file.name);
    return wholeFile(value, [...notesOn(content), ...notesOnNumbers(file.name, numbersIn(content.text))]);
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
  for (const file of distinctFiles(files)) {
    const content = await contentOf(file, find).catch((error: unknown): Content => {
      if (error instanceof Failure) return { failure: error };
      throw error;
    });
    read.push([file, content]);
  }
  const imported = new Set(read.flatMap(([, { imports = [] }]) => imports));
  return read.map(([{ name, path, inFolder }, content]) => ({
    file: name,
    fileKey: (inFolder ?? baseName(path)).replace(/\.\w+$/, ''),
    isInFolder: inFolder !== undefined,
    offered: new Map(),
    others: new Map(),
    notes: [],
    isSupport: imported.has(path) || /(^|\/)[jt]sconfig[\w.]*\.json$/.test(path),
    ...content,
  }));
}

/** Reads what some paths stand for, files and folders alike. */
export async function readChosenFiles(
  chosen: readonly ChosenFiles[],
  find: FindFile,
): Promise<ImportSource[]> {
  const [first, ...others] = await readSources(
    chosen.flatMap(({ files }) => files),
    find,
  );
  return first ? [{ ...first, neighbours: chosen.flatMap(({ passedOver }) => passedOver) }, ...others] : [];
}

/** The part of a file that has a name. `DATA.foes` is a table inside the part `DATA`. */
export function partNamed(source: ImportSource, name: string): Part | undefined {
  const part = source.offered.get(name) ?? source.others.get(name);
  const dot = name.lastIndexOf('.');
  if (part || dot < 1) return part;
  const [outer, key] = [partNamed(source, name.slice(0, dot)), name.slice(dot + 1)];
  if (outer?.type !== 'data' || !(outer.value instanceof SourceObject)) return undefined;
  const value = namedSheets(outer.value)?.get(key) ?? outer.value.fields.get(key);
  return value === undefined ? undefined : { type: 'data', value };
}
