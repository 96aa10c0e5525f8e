import pLimit from 'p-limit';
import { realpathSync } from 'node:fs';
import { basename, join } from 'node:path';
import { valueAt } from '../../schemas/base/json-value';
import { SETTINGS_FILE } from '../../schemas/settings/project';
import { SOURCES } from '../../schemas/settings/sources';
import { parseJson } from '../base/json/parse';
import { folderOf } from '../core/store/draft';
import { stampOf, type DiskFile, type FilePort } from '../core/workspace/file-port';
import { exclusively, recover } from './interrupted';
import type { LinkedFiles } from './linked-files';
import type { LinkedGame } from '../tools/links/linked-game';
import { readFolders, readRecordFile } from './read-files';
import { writeFiles } from './write-files';

/** Windows and macOS open `Fire.json` when asked for `fire.json`, which would list a renamed file twice. */
function underItsOwnName(root: string, file: DiskFile | null): DiskFile | null {
  if (!file || file.fault?.code === 'unreadable-file') return file;
  try {
    return basename(realpathSync.native(join(root, file.path))).normalize() ===
      basename(file.path).normalize()
      ? file
      : null;
  } catch {
    return file;
  }
}

export interface DiskPort extends FilePort {
  /** Runs a job on the linked sources as they are now. Without any, it gives undefined. */
  withLinks<Result>(
    job: (linked: LinkedGame, files: LinkedFiles) => Result | Promise<Result>,
  ): Promise<Result | undefined>;
}

interface DiskOptions {
  /** Hashes guard writes, so a caller that will not write can do without them. */
  hashed?: boolean;
  /** Asked before each write to a game's file. A command that was typed needs no more consent than that. */
  mayWriteGame?: () => Promise<boolean>;
}

/** The record files as they are, without the linked records. Every call first settles a change that was cut short. */
export function folderPort(root: string, { hashed }: DiskOptions = {}): FilePort {
  return {
    async load(folders) {
      await recover(root);
      return readFolders(root, folders, { hashed });
    },
    async read(paths) {
      await recover(root);
      return paths.map((path) => underItsOwnName(root, readRecordFile(root, path)));
    },
    async scan(folders) {
      await recover(root);
      const files = [readRecordFile(root, SETTINGS_FILE), ...readFolders(root, folders)];
      return Object.fromEntries(files.flatMap((file) => (file ? [[file.path, file.hash]] : [])));
    },
    write: (writes) => exclusively([root], () => writeFiles(root, writes)),
  };
}

/** `root` is the project folder's real path. A linked record is presented as the file that it would have there. */
export function diskPort(root: string, options: DiskOptions = {}): DiskPort {
  const { mayWriteGame = () => Promise.resolve(true) } = options;
  const own = folderPort(root, options);
  const turns = pLimit(1);
  let links: { files: LinkedFiles; settings: DiskFile } | undefined;

  /** The parser is loaded only for a project that has sources. While the settings are broken, the last good ones hold. */
  async function linksNow(): Promise<typeof links> {
    const settings = readRecordFile(root, SETTINGS_FILE);
    const { value, fault } = parseJson(settings?.text ?? '');
    if (!settings || fault || (!links && valueAt(value, [SOURCES, 0]) === undefined)) return links;
    const files = links?.files ?? new (await import('./linked-files')).LinkedFiles(root);
    return (links = { files, settings });
  }
  const withLinks: DiskPort['withLinks'] = (job) =>
    turns(async () => {
      const now = await linksNow();
      return now && job(await now.files.current(now.settings), now.files);
    });
  const linkedIn = async (folders: string[]): Promise<DiskFile[]> =>
    (await withLinks(({ files }) =>
      [...files.values()].filter(({ path }) => folders.includes(folderOf(path))),
    )) ?? [];

  return {
    withLinks,
    load: async (folders) => (await own.load(folders)).concat(await linkedIn(folders)),
    async read(paths) {
      const files = await own.read(paths);
      const linked = files.includes(null) ? await withLinks((game) => game.files) : undefined;
      return files.map((file, at) => file ?? linked?.get(paths[at] ?? '') ?? null);
    },
    async scan(folders) {
      const hashes = await own.scan(folders);
      for (const file of await linkedIn(folders)) hashes[file.path] = stampOf(file);
      return hashes;
    },
    write: (writes) =>
      turns(() =>
        exclusively([root], async () => {
          const now = await linksNow();
          if (now) return now.files.write(now.settings, writes, mayWriteGame);
          const result = await writeFiles(root, writes);
          // The write may have added the first source.
          const first = await linksNow();
          return first
            ? { ...result, changed: [...(await first.files.current(first.settings)).files] }
            : result;
        }),
      ),
  };
}
