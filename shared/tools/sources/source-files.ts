import { Failure } from '../../base/failure';
import { decode } from '../../base/json/encoding';

const MOST_IMPORT_BYTES = 100 * 1024 * 1024;

export const MODULE_EXTENSIONS = ['ts', 'tsx', 'mts', 'cts', 'js', 'jsx', 'mjs', 'cjs'];
export const JSON_EXTENSIONS = ['json', 'jsonc', 'jsonl', 'ndjson'];
export const YAML_EXTENSIONS = ['yaml', 'yml'];
export const SHEET_EXTENSIONS = ['csv', 'tsv', 'tab', 'txt', 'xlsx', 'xlsm'];
export const IMPORT_EXTENSIONS = [
  ...JSON_EXTENSIONS,
  ...YAML_EXTENSIONS,
  ...MODULE_EXTENSIONS,
  ...SHEET_EXTENSIONS,
];

export interface SourceFile {
  /** With `/` on every system. */
  path: string;
  /** What messages call it. */
  name: string;
  bytes: Uint8Array;
  /** Its path inside the folder that was chosen, if one was. */
  inFolder?: string;
}

/** The files that a path stands for, and the names of those in a folder that hold no data. */
export interface ChosenFiles<File = SourceFile> {
  files: File[];
  passedOver: string[];
}

/** Gives the first of these paths that is a file. It is how a module reaches the modules that it imports. */
export type FindFile = (paths: string[]) => Promise<SourceFile | undefined>;

/** Each path once, where several sources or choices lead to it. */
export const distinctFiles = (files: readonly SourceFile[]): SourceFile[] => [
  ...new Map(files.map((file) => [file.path, file])).values(),
];

export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export const extensionOf = (path: string): string => /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? '';

export const parentOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

export function joinPath(folder: string, relative: string): string {
  if (/^(\/|[a-z]:\/)/i.test(relative)) return relative;
  const steps = folder.split('/');
  for (const step of relative.split('/')) {
    if (step === '..' && steps.length > 1) steps.pop();
    else if (!['..', '.', ''].includes(step)) steps.push(step);
  }
  return steps.join('/');
}

export function unknownFormat(name: string): Failure {
  return new Failure(
    `${name} is in a format that cannot be imported. Save it as JSON, JSON Lines, YAML, JS, TS, CSV, TSV or XLSX.`,
  );
}

/** Whether a file starts as a list or an object does, after any comments. Games give JSON all sorts of endings. */
export function startsLikeJson(bytes: Uint8Array): boolean {
  // Without its zeros, the ASCII of UTF-16 reads as ASCII.
  const head = String.fromCharCode(...bytes.subarray(0, 4096).filter((byte) => byte > 0 && byte < 0x80));
  return /^\s*(\[\s*(null\s*,\s*)*)*(\{\s*["}]|\]\s*$)/.test(head.replace(/\/\/.*|\/\*[^]*?\*\//g, ''));
}

export function refuseOversize(name: string, bytes: number): void {
  if (bytes > MOST_IMPORT_BYTES)
    throw new Failure(`${name} comes to more than 100 MB, the most that one import takes. Split it up.`);
}

/** Windows-1252 has no letter for five bytes, words have no four accents in a row, and joined files hold some UTF-8. */
const isNotWestern = (text: string, bytes: Uint8Array): boolean =>
  /[\u0081\u008d\u008f\u0090\u009d]|[\u00c0-\u00ff]{4}/.test(text) ||
  /[\u00c0-\u00ff\u2013-\u2026]/.test(new TextDecoder().decode(bytes));

/** Text copied from a chat or a wiki keeps its code fence. Its lines stay, so that line numbers hold. */
function unfenced(text: string): string {
  return text.startsWith('```') ? text.trimEnd().replace(/^```\w*|```$/g, '') : text;
}

export interface SourceText {
  text: string;
  /** Set when the encoding had to be inferred. */
  note?: string;
}

/** A project's own files must be Unicode. Files that are brought in may also be Windows-1252. */
export function textOf({ name, bytes }: SourceFile): SourceText {
  const { text, fault, guess } = decode(bytes);
  const lineAt = (offset: number): number => text.slice(0, offset).split(/\r\n|\r|\n/).length;
  if (text.includes('\0'))
    throw new Failure(
      `${name}:${lineAt(text.indexOf('\0'))} has a NUL character, so it is damaged or is not a text file.`,
    );
  if (fault && (!guess || (guess === 'Windows-1252' && isNotWestern(text, bytes))))
    throw new Failure(
      `${name}:${lineAt(fault.offset)} is neither UTF-8, UTF-16 nor Windows-1252. Save the file as UTF-8.`,
    );
  const note = guess && `${name} is not UTF-8, and was read as ${guess}. Check its accented letters.`;
  return { text: unfenced(text.replace(/^\ufeff+/, '')), note };
}
