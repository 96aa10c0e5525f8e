import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { SETTINGS_FILE } from '../../schemas/settings/project';
import { textAt } from '../base/json/loose';
import { parseJson } from '../base/json/parse';
import type { Backups } from './backups';
import { diskPort, type DiskPort } from './disk-port';
import { readRecordFile } from './read-files';
import { projectDataFolder, rememberProject, writeJson } from './user-data';
import { watchProject, type Watcher } from './watcher';

/** What the host holds for the project that one window has open. */
export class ProjectSession {
  readonly port: DiskPort;
  readonly #name: string;
  #isClosed = false;
  #watching: { inputs: string; watcher: Watcher } | undefined;

  constructor(
    readonly root: string,
    readonly backups: Backups,
    private readonly dataFolder: string,
    private readonly onChange: (paths: string[] | null) => void,
  ) {
    this.port = diskPort(root, { mayWriteGame: async () => this.mayWriteGame() });
    const settings = readRecordFile(root, SETTINGS_FILE);
    this.#name = textAt(parseJson(settings?.text ?? '').value, 'name') || basename(root);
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

  /** Kept with the user's data, since a stranger's project must not be able to bring its own consent. */
  get #consentFile(): string {
    return `${projectDataFolder(this.dataFolder, this.root, 'consent')}.json`;
  }

  mayWriteGame(): boolean {
    return existsSync(this.#consentFile);
  }

  allowGameWrites(): Promise<void> {
    return writeJson(this.#consentFile, { root: this.root });
  }

  /** Follows some folders of the project, its linked sources, and what those import. */
  async watch(folders: string[]): Promise<void> {
    const game = await this.port.withLinks((_linked, files) => files.inputs);
    const inputs = JSON.stringify([folders, game]);
    if (this.#isClosed || this.#watching?.inputs === inputs) return;
    void this.#watching?.watcher.close();
    // New settings may bring the first source, which only a look at everything finds.
    const report = (paths: string[] | null): void =>
      this.onChange(paths?.includes(SETTINGS_FILE) ? null : paths);
    this.#watching = { inputs, watcher: watchProject(this.root, folders, report, game) };
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.backups.release();
    await this.#watching?.watcher.close();
  }
}
