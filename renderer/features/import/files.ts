import { Failure } from '../../../shared/base/failure';
import type { SentFile } from '../../../shared/host/import-calls';
import {
  baseName,
  extensionOf,
  MODULE_EXTENSIONS,
  parentOf,
  refuseOversize,
  type FindFile,
  type SourceFile,
} from '../../../shared/tools/sources/source-files';
import { readChosenFiles, readSources, type ImportSource } from '../../../shared/tools/import/sources';
import type { SheetFormat, SheetTable } from '../../../shared/tools/sheets/sheet';
import { callHost } from '../../host/host';

/** Only the desktop app can tell where a dropped file is. */
const pathOf = (window as { lorewrightPathOf?: (file: File) => string }).lorewrightPathOf;

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}

const received = ({ base64, ...names }: SentFile): SourceFile => ({ ...names, bytes: bytesOf(base64) });

export async function readPaths(paths: readonly string[]): Promise<ImportSource[]> {
  const sent = await Promise.all(paths.map((path) => callHost('readSource', { path })));
  const chosen = sent.map(({ files, passedOver }) => ({ files: files.map(received), passedOver }));
  const base = parentOf(chosen[0]?.files[0]?.path ?? '');
  const find: FindFile = async (candidates) => {
    const file = await callHost('findSource', { paths: candidates, base });
    return file ? received(file) : undefined;
  };
  return readChosenFiles(chosen, find);
}

/** A browser gives files without their folders, so there a module can import only those chosen with it. */
export async function readChosen(chosen: readonly File[]): Promise<ImportSource[]> {
  const paths = chosen.map((file) => pathOf?.(file) ?? '');
  const hasModule = chosen.some(({ name }) => MODULE_EXTENSIONS.includes(extensionOf(name)));
  // A dropped folder has no ending, and can only be read by its path.
  const hasFolder = chosen.some(({ name }) => extensionOf(name) === '');
  if ((hasModule || hasFolder) && !paths.includes('')) return readPaths(paths);
  const files = await Promise.all(
    chosen.map(async (file, at): Promise<SourceFile> => {
      refuseOversize(file.name, file.size);
      const content = await file.arrayBuffer().catch(() => {
        throw new Failure(`The browser cannot read ${file.name}. If it is a folder, type its path.`);
      });
      return { path: `/${at}/${file.name}`, name: file.name, bytes: new Uint8Array(content) };
    }),
  );
  const onlyNamed = (path: string): SourceFile[] => {
    const matches = files.filter(({ name }) => name === baseName(path));
    return matches.length === 1 ? matches : [];
  };
  return readSources(files, async (candidates) => candidates.flatMap(onlyNamed)[0]);
}

export function download(content: BlobPart, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  // The download reads the address a moment after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function downloadSheet(table: SheetTable, stem: string, format: SheetFormat): Promise<void> {
  download(bytesOf(await callHost('makeSheet', { table, format })), `${stem}.${format}`);
}
