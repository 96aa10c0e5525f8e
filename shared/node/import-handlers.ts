import { dirname, resolve } from 'node:path';
import type { HandlersOf } from '../host/call';
import type { importCalls, SentFile } from '../host/import-calls';
import type { SourceFile } from '../tools/sources/source-files';
import { readDictionary } from './dictionaries';
import { expandHome } from './inside';
import { sheetBytes } from './sheet-file';
import { findOnDisk, readSourcePath } from './source-disk';

const base64Of = (bytes: Uint8Array): string => Buffer.from(bytes).toString('base64');
const sent = ({ bytes, ...names }: SourceFile): SentFile => ({ ...names, base64: base64Of(bytes) });

/** `root` gives the open project's folder. */
export function importHandlers(root: () => string): HandlersOf<typeof importCalls> {
  const wholePath = (path: string): string => resolve(root(), expandHome(path));
  return {
    readSource({ path }) {
      const { files, passedOver } = readSourcePath(wholePath(path), dirname(wholePath(path)));
      return { files: files.map(sent), passedOver };
    },
    async findSource({ paths, base }) {
      const file = await findOnDisk(resolve(root(), base))(paths);
      return file ? sent(file) : null;
    },
    readDictionary: ({ language }) => readDictionary(root(), language),
    makePo: async (file) => (await import('./po-file')).writePo(file),
    readPo: async ({ name, text }) => (await import('./po-file')).readPo(name, text),
    makeSheet: async ({ table, format }) => base64Of(await sheetBytes(table, format)),
  };
}
