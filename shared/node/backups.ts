import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rename, rm, rmdir, stat } from 'node:fs/promises';
import { uptime } from 'node:os';
import { basename, join } from 'node:path';
import { backupSchema } from '../host/calls';
import type { Backup, BackupPort, Recovered } from '../core/workspace/recovery';
import { inBatches, sweep } from './staging';
import { isRunning } from './system-errors';
import { readJsonFile, writeJson } from './user-data';

const pathsOf = ({ draft, base }: Backup): string[] =>
  [draft?.path, base?.path].filter((path) => path !== undefined);

/**
 * One window's unsaved work: a file for each record, in a folder named `<window>.<process>`. The
 * folder is anyone's to take once that process is dead, or the window has marked it `left`.
 */
export class Backups implements BackupPort {
  readonly #own: string;

  constructor(
    private readonly folder: string,
    private readonly windowId: string,
    /** Whether a window of this process is open, for when a dead process had the same number. */
    private readonly isOpenHere: (windowId: string) => boolean,
  ) {
    this.#own = join(folder, `${windowId}.${process.pid}`);
  }

  /** A window that lost its host and found another takes its own folder back. */
  async reclaim(): Promise<void> {
    const former = (await this.#abandoned()).find((path) => basename(path).startsWith(`${this.windowId}.`));
    if (former !== undefined) await rename(former, this.#own).catch(() => undefined);
  }

  async release(): Promise<void> {
    await rmdir(this.#own).catch(() =>
      rename(this.#own, join(this.folder, `${this.windowId}.left.${randomUUID()}`)).catch(() => undefined),
    );
  }

  async backUp(changes: Record<string, Backup | null>): Promise<void> {
    const fileOf = (key: string): string => join(this.#own, `${key}.json`);
    const keys = Object.keys(changes);
    await inBatches(
      keys.filter((key) => changes[key]),
      (key) => writeJson(fileOf(key), changes[key]),
    );
    await inBatches(
      keys.filter((key) => !changes[key]),
      (key) => rm(fileOf(key), { force: true }),
    );
  }

  async recover(): Promise<Recovered> {
    const recovered: Recovered = { backups: {}, waiting: 0 };
    for (const abandoned of await this.#abandoned()) {
      const found = await this.#read(abandoned);
      const taken = new Set(Object.values(recovered.backups).flatMap(pathsOf));
      if (found.some(([, backup]) => pathsOf(backup).some((path) => taken.has(path)))) {
        recovered.waiting++;
        continue;
      }
      // The rename is the claim: of two windows that open at once, one gets the folder.
      const claimed = `${this.#own}.${randomUUID()}`;
      if (await rename(abandoned, claimed).catch(() => 'taken')) continue;
      await mkdir(this.#own, { recursive: true });
      for (const [name, backup] of found) {
        const key = randomUUID();
        await rename(join(claimed, name), join(this.#own, `${key}.json`));
        recovered.backups[key] = { ...backup, group: `${basename(abandoned)}/${backup.group}` };
      }
      await sweep(claimed);
      // A backup that this version cannot read keeps its folder in being.
      await rmdir(claimed).catch(() => undefined);
    }
    return recovered;
  }

  async #read(folder: string): Promise<[name: string, backup: Backup][]> {
    const names = (await readdir(folder).catch(() => [])).filter((name) => name.endsWith('.json'));
    const found: [string, Backup][] = [];
    for (const name of names) {
      const backup = await readJsonFile(join(folder, name), backupSchema);
      if (backup) found.push([name, backup]);
    }
    return found;
  }

  /** Newest first. */
  async #abandoned(): Promise<string[]> {
    const bootedAt = Date.now() - uptime() * 1000;
    const found: { path: string; changedAt: number }[] = [];
    for (const name of await readdir(this.folder).catch(() => [])) {
      const [windowId = '', owner = ''] = name.split('.');
      const path = join(this.folder, name);
      const changedAt = (await stat(path).catch(() => undefined))?.mtimeMs ?? 0;
      const pid = Number(owner);
      const isHeld =
        pid === process.pid ? this.isOpenHere(windowId) : pid > 0 && changedAt > bootedAt && isRunning(pid);
      if (!isHeld) found.push({ path, changedAt });
    }
    return found.toSorted((a, b) => b.changedAt - a.changedAt).map(({ path }) => path);
  }
}
