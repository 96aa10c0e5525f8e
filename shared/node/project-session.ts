import { basename, join } from 'node:path';
import { valueAt } from '../../schemas/base/json-value';
import { SETTINGS_FILE } from '../../schemas/settings/project';
import { parseJson } from '../base/json/parse';
import type { FilePort } from '../core/workspace/file-port';
import type { Backups } from './backups';
import { diskPort } from './disk-port';
import { readRecordFile } from './read-files';
import { rememberProject } from './user-data';
import { watchProject, type Watcher } from './watcher';

/** What the host holds for the project that one window has open. */
export class ProjectSession {
  readonly port: FilePort;
  readonly #name: string;
  #watching: { folders: string; watcher: Watcher } | undefined;

  constructor(
    readonly root: string,
    readonly backups: Backups,
    private readonly dataFolder: string,
    private readonly onChange: (paths: string[] | null) => void,
  ) {
    this.port = diskPort(root);
    const settings = readRecordFile(root, SETTINGS_FILE);
    const name = valueAt(parseJson(settings?.text ?? '').value, ['name']);
    this.#name = typeof name === 'string' && name !== '' ? name : basename(root);
  }

  /** Lists the project as recent, and gives the folder that it was last exported to. */
  async remember(exportFolder?: string): Promise<string> {
    const recent = await rememberProject(this.dataFolder, {
      root: this.root,
      name: this.#name,
      ...(exportFolder && { exportFolder }),
    });
    return recent.exportFolder ?? join(this.root, 'export');
  }

  watch(folders: string[]): void {
    if (this.#watching?.folders === folders.join()) return;
    void this.#watching?.watcher.close();
    this.#watching = { folders: folders.join(), watcher: watchProject(this.root, folders, this.onChange) };
  }

  async close(): Promise<void> {
    await this.backups.release();
    await this.#watching?.watcher.close();
  }
}
