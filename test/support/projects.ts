import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

export const checkout = fileURLToPath(new URL('../..', import.meta.url));
export const SAMPLE = join(checkout, 'content');
/** A small project, frozen as format version 1. The figures in docs/rules.md are for it. */
export const EXAMPLE = join(checkout, 'test/fixtures/format-1');

const made: string[] = [];

export function temporaryFolder() {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'lorewright-')));
  made.push(folder);
  return folder;
}

export function removeTemporaryFolders() {
  for (const folder of made.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** A folder of real files, with short ways to read and change them. */
export class Folder {
  constructor(readonly root: string = temporaryFolder()) {}

  path(file: string) {
    return join(this.root, file);
  }

  has(file: string) {
    return existsSync(this.path(file));
  }

  text(file: string) {
    return readFileSync(this.path(file), 'utf8');
  }

  json(file: string) {
    return JSON.parse(this.text(file));
  }

  write(file: string, content: string | Uint8Array | object) {
    mkdirSync(dirname(this.path(file)), { recursive: true });
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    writeFileSync(this.path(file), isRaw ? content : `${JSON.stringify(content, null, 2)}\n`);
    return this;
  }

  change(file: string, change: (record: any) => unknown) {
    const record = this.json(file);
    change(record);
    return this.write(file, record);
  }

  remove(file: string) {
    rmSync(this.path(file), { recursive: true });
    return this;
  }

  /** Every file's bytes, by path. */
  snapshot() {
    const files = readdirSync(this.root, { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    );
    const paths = files.map((entry) =>
      relative(this.root, join(entry.parentPath, entry.name)).replaceAll('\\', '/'),
    );
    return Object.fromEntries(
      paths
        .filter((path) => !path.startsWith('.git/'))
        .map((path) => [path, readFileSync(this.path(path), 'latin1')]),
    );
  }
}

export function copyOf(source = EXAMPLE) {
  const folder = new Folder();
  cpSync(source, folder.root, { recursive: true, filter: (path) => path !== join(source, 'export') });
  return folder;
}

export function emptyProject() {
  return new Folder().write('project.json', { formatVersion: 1 });
}
