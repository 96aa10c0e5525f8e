/** Lays a project's linked records over its folder, so that whatever reads or writes files takes them for files. */
import { normalize } from 'node:path';
import { SETTINGS_FILE } from '../../schemas/settings/project';
import { Failure } from '../base/failure';
import { getOrCreate } from '../base/maps';
import type { Kind } from '../core/project/kind';
import { builtInKinds } from '../game';
import { folderOf } from '../core/store/draft';
import type { Refusal } from '../core/workspace/save-preview';
import { stampOf, type DiskFile, type Write, type WriteResult } from '../core/workspace/file-port';
import { whyOutOfBounds } from '../tools/links/game-files';
import { readLinked, type LinkedGame, type LinkInputs } from '../tools/links/linked-game';
import { planSave, type SavePlan } from '../tools/links/plan-save';
import { NeedsPlace, NotWritten } from '../tools/links/record-changes';
import { SaveLog } from '../tools/links/save-log';
import { planUnlink, type Unlinking } from '../tools/links/unlink';
import type { FilePatch } from '../tools/patching';
import { NotChanged, type FileChange } from './change-files';
import { GameDisk } from './game-disk';
import { linkOnTheWay, pathFrom } from './inside';
import { exclusively } from './interrupted';
import { readFolders, readRecordFile, sha256 } from './read-files';
import { writableMode, writeFiles } from './write-files';

const stampsOf = (files: readonly DiskFile[]): string =>
  files.map(({ path, hash }) => `${path} ${hash}`).join();

/** One project's linked sources, read again only when something that they depend on has changed. */
export class LinkedFiles {
  readonly #log = new SaveLog();
  #disk: GameDisk;
  #own = new Map<string, DiskFile[]>();
  #linked: LinkedGame | undefined;

  constructor(private readonly root: string) {
    this.#disk = new GameDisk(root);
  }

  get inputs(): GameDisk['inputs'] {
    return this.#disk.inputs;
  }

  async current(settings: DiskFile): Promise<LinkedGame> {
    const disk = this.#disk.lookAgain();
    const isSame =
      disk === this.#disk &&
      this.#linked?.inputs.settings.text === settings.text &&
      [...this.#own].every(([kind, files]) => stampsOf(files) === stampsOf(readFolders(this.root, [kind])));
    if (isSame && this.#linked) return this.#linked;
    const [earlier, inputs] = [this.#linked, this.#inputs(settings, disk)];
    this.#linked = await readLinked(inputs, earlier).catch((error: unknown) => {
      this.#linked = undefined;
      throw error;
    });
    return this.#linked;
  }

  #inputs(settings: LinkInputs['settings'], files: GameDisk): LinkInputs {
    const known = new Map<string, DiskFile[]>();
    [this.#disk, this.#own] = [files, known];
    const own = (kind: string): DiskFile[] => getOrCreate(known, kind, () => readFolders(this.root, [kind]));
    return { kinds: builtInKinds, settings, files, own };
  }

  /** What a write would do, or why it would be refused. */
  async plan(
    linked: LinkedGame,
    writes: readonly Write[],
  ): Promise<SavePlan | (NonNullable<WriteResult['failure']> & Refusal)> {
    try {
      return await planSave(linked, writes, this.#log);
    } catch (error) {
      if (!(error instanceof NotWritten)) throw error;
      const { path, isStale, message } = error;
      return {
        path,
        stale: isStale,
        message: `${path.replace(/\.json$/, '')} was not saved. ${message}`,
        reason: message,
        needsPlace: error instanceof NeedsPlace,
      };
    }
  }

  /** The caller holds the project's lock. */
  async write(
    settings: DiskFile,
    writes: readonly Write[],
    mayWriteGame: () => Promise<boolean>,
  ): Promise<WriteResult> {
    const before = await this.current(settings);
    const plan = await this.plan(before, writes);
    if ('message' in plan)
      return { done: [], failure: { path: plan.path, stale: plan.stale, message: plan.message } };
    const blamed = (plan.changes[0]?.write ?? writes[0])?.path ?? '';
    if (plan.patches.length > 0 && !(await mayWriteGame())) {
      const message = `Saving would change the game's own files, such as ${plan.patches[0]?.name}. Allow that first.`;
      return { done: [], failure: { path: blamed, stale: false, message, needsConsent: true } };
    }
    const patches = [...plan.patches, ...plan.notes];
    const result = await writeFiles(this.root, plan.own, () =>
      patches.map((patch) => this.#changeFor(patch)),
    );
    if (result.failure) {
      const isOwn = writes.some(({ path }) => path === result.failure?.path);
      return { done: [], failure: isOwn ? result.failure : { ...result.failure, path: blamed } };
    }
    this.#log.note(before, plan.changes, plan.patches);
    for (const { path, after } of patches) this.#disk.noteWritten(path, after);
    // The plan has read the result already, and only has to look at the real files from now on.
    const asked = [...this.#own.keys()];
    const inputs = this.#inputs(settings, this.#disk);
    for (const kind of asked) inputs.own(kind);
    this.#linked = { ...plan.after, inputs };
    const isStale = plan.own.some(({ path }) => path === SETTINGS_FILE || asked.includes(folderOf(path)));
    const now = readRecordFile(this.root, SETTINGS_FILE) ?? settings;
    if (isStale) this.#linked = await readLinked(this.#inputs(now, this.#disk), this.#linked);
    return this.#outcome(writes, plan, result, before, this.#linked);
  }

  /** Copies a kind's records into the project and takes out its sources, as one change. */
  async unlink(linked: LinkedGame, kind: Kind): Promise<Unlinking> {
    const plan = planUnlink(linked, readRecordFile(this.root, SETTINGS_FILE), kind);
    const notes = (): FileChange[] => plan.notes.map((patch) => this.#changeFor(patch));
    const { failure } = await exclusively([this.root], () => writeFiles(this.root, plan.writes, notes));
    if (failure) throw new Failure(failure.message);
    return plan;
  }

  #changeFor({ path, before, after }: FilePatch): FileChange {
    const [target, { boundary }] = [normalize(path), this.#disk];
    const link = linkOnTheWay(boundary || '/', pathFrom(boundary || '/', target));
    const refusal = link === undefined ? whyOutOfBounds(this.#disk, path) : `${link} is a symbolic link`;
    if (refusal !== undefined) throw new NotChanged(target, new Error(refusal));
    return {
      target,
      before: before ? sha256(before) : null,
      content: after ?? null,
      mode: writableMode(target),
    };
  }

  #outcome(
    writes: readonly Write[],
    plan: SavePlan,
    own: WriteResult,
    before: LinkedGame,
    after: LinkedGame,
  ): WriteResult {
    const hashes = new Map(own.done.map(({ path, hash }) => [path, hash]));
    const readBack = [...plan.paths].flatMap(([from, to]): [string, DiskFile][] => {
      const file = after.files.get(to);
      return file ? [[from, file]] : [];
    });
    const told = new Set([
      ...readBack.map(([, { path }]) => path),
      ...writes.flatMap(({ path }) => (after.files.has(path) ? [] : path)),
    ]);
    const changed = [...new Set([...before.files.keys(), ...after.files.keys()])].flatMap(
      (path): [string, DiskFile | null][] => {
        const [was, now] = [before.files.get(path), after.files.get(path)];
        return told.has(path) || (was && now && stampOf(was) === stampOf(now))
          ? []
          : [[path, now ?? readRecordFile(this.root, path)]];
      },
    );
    return {
      done: writes.map(({ path, content }) => ({
        path,
        hash: content && (hashes.get(path) ?? sha256(content.text)),
      })),
      readBack,
      changed,
      written: [...hashes.keys()],
    };
  }
}
