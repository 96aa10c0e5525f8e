import { homedir } from 'node:os';
import { dirname, resolve } from 'node:path';
import type { HandlersOf } from '../host/call';
import type { importCalls, SentFile } from '../host/import-calls';
import type { SourceFile } from '../tools/sources/source-files';
import { sheetBytes } from './sheet-file';
import { findOnDisk, readSourceFile } from './source-disk';

const base64Of = (bytes: Uint8Array): string => Buffer.from(bytes).toString('base64');
const sent = ({ path, name, bytes }: SourceFile): SentFile => ({ path, name, base64: base64Of(bytes) });

/** `root` gives the open project's folder. */
export function importHandlers(root: () => string): HandlersOf<typeof importCalls> {
  return {
    readSource({ path }) {
      const whole = /^~[\\/]/.test(path) ? resolve(homedir(), path.slice(2)) : resolve(root(), path);
      return sent(readSourceFile(whole, dirname(whole)));
    },
    async findSource({ paths, base }) {
      const file = await findOnDisk(resolve(root(), base))(paths);
      return file ? sent(file) : null;
    },
    makeSheet: async ({ table, format }) => base64Of(await sheetBytes(table, format)),
  };
}
