import pLimit from 'p-limit';
import { getOwn, type Path } from '../../../schemas/base/json-value';
import { SETTINGS_FILE } from '../../../schemas/settings/project';
import type { Side } from '../../base/json/merge';
import type { Kind } from '../project/kind';
import type { Project } from '../project/project';
import { foldersOf } from '../project/settings';
import { folderOf, sameDraft, type Diff, type Handle } from '../store/draft';
import { History, type Direction, type UndoStep } from '../store/history';
import { rebase } from '../store/rebase';
import { Transaction } from '../store/transaction';
import { Documents } from './documents';
import { stampOf, type DiskFile, type FilePort } from './file-port';
import type { FileStates } from './file-states';
import { loadProject, type Loaded } from './load';
import { refuseNewer, versionOf } from './migrations';
import {
  conflictOf,
  endUndoneConflicts,
  endVacatedConflicts,
  reopenConflicts,
  takeOutsideChanges,
  type Arrivals,
  type UndoneConflicts,
} from './outside-changes';
import { recordName } from './record-name';
import { revertToSaved } from './revert';
import { saveGroup, saveGroups, type SaveFailure } from './saving';
import { answer, isWholeStep, type Reach, type SharedEdit } from './shared-edits';
import { carryToUsers } from './sharing';
import { TranslationKeeper } from './translation-keeper';

export type UndoResult =
  | { outcome: 'nothing' }
  | { outcome: 'done'; label: string; diff: Diff }
  /** Someone else has since changed what the step would change. */
  | { outcome: 'blocked'; label: string; file: string; path: Path };

/** An open project: edits, their one history, and their way to and from the disk. */
export class Workspace {
  readonly history = new History();
  /** Saves and reloads take turns, so that neither acts on what the other has made out of date. */
  readonly #disk = pLimit(1);
  readonly #keeper: TranslationKeeper;
  /** The conflicts that a step brings back, because taking it the other way ended them. */
  readonly #undoneConflicts = new WeakMap<UndoStep, UndoneConflicts>();

  private constructor(
    readonly documents: Documents,
    private readonly port: FilePort,
  ) {
    this.#keeper = new TranslationKeeper(documents.project);
    let folders = this.#folders().join();
    documents.subscribe(() => {
      const before = folders;
      folders = this.#folders().join();
      // A kind that has just been declared may have files already. A failure here is met again by the next reload.
      if (folders !== before) this.refresh().catch(() => undefined);
    });
  }

  static async open(port: FilePort, kinds: readonly Kind[]): Promise<Workspace> {
    return Workspace.from(await loadProject(port, kinds), port);
  }

  static from(loaded: Loaded, port: FilePort): Workspace {
    return new Workspace(new Documents(loaded), port);
  }

  get project(): Project {
    return this.documents.project;
  }

  get files(): FileStates {
    return this.documents.files;
  }

  /** Makes one undo step. Edits that name the same `gesture` in a row join that step. */
  transact<Result>(label: string, edit: (transaction: Transaction) => Result, gesture?: string): Result {
    const transaction = new Transaction(this.documents);
    const result = edit(transaction);
    if (transaction.diff.size > 0) {
      carryToUsers(transaction, this.documents, gesture ?? String(this.documents.version));
      const isStep = this.history.record(label, transaction.diff, gesture);
      const mends = new Transaction(this.documents);
      this.#keeper.follow(transaction.diff, () => this.#apply(transaction.diff), mends);
      if (mends.diff.size > 0) {
        if (!isStep || !this.history.extend(mends.diff, gesture))
          this.history.record(label, mends.diff, gesture);
        this.files.link([...transaction.diff.keys(), ...mends.diff.keys()]);
        this.#apply(mends.diff);
      }
    }
    return result;
  }

  /** Says how far some edits of shared values reach. Straight after them, it is part of their undo step. */
  decide(edits: readonly SharedEdit[], reach: Reach): void {
    const transaction = new Transaction(this.documents);
    answer(transaction, this.documents, edits, reach);
    const { diff } = transaction;
    if (!isWholeStep(this.history.next('undo'), edits) || !this.history.extend(diff))
      this.history.record(`Choose “${reach}”`, diff);
    this.#apply(diff);
  }

  undo(): UndoResult {
    return this.#step('undo');
  }

  redo(): UndoResult {
    return this.#step('redo');
  }

  #step(direction: Direction): UndoResult {
    const step = this.history.next(direction);
    if (!step) return { outcome: 'nothing' };
    reopenConflicts(this.documents, this.#undoneConflicts.get(step) ?? new Map());
    const result = this.#take(step, direction);
    // After a blocked step, this ends again those that were just reopened.
    const undone = endUndoneConflicts(this.documents, step.diff.keys());
    endVacatedConflicts(this.documents, step.diff.keys());
    const wayBack = this.history.next(direction === 'undo' ? 'redo' : 'undo');
    if (result.outcome === 'done' && wayBack) this.#undoneConflicts.set(wayBack, undone);
    return result;
  }

  #take(step: UndoStep, direction: Direction): UndoResult {
    const transaction = new Transaction(this.documents);
    for (const [handle, { before, after }] of step.diff) {
      const current = this.documents.draftOf(handle);
      const { draft, clashes } = rebase(before, after, current);
      const squatter = draft && draft.path !== current?.path ? this.files.ownerOf(draft.path) : undefined;
      const isTaken =
        squatter !== undefined &&
        !step.diff.has(squatter) &&
        this.documents.draftOf(squatter)?.path === draft?.path;
      if (clashes.length > 0 || isTaken)
        return {
          outcome: 'blocked',
          label: step.label,
          file: (after ?? before)?.path ?? '',
          path: clashes[0] ?? [],
        };
      // Taking back an edit that was saved "everywhere" is an edit everywhere too.
      const [later, earlier] = direction === 'undo' ? [before, after] : [after, before];
      const choices = later?.choices ?? earlier?.choices;
      const place = current?.choices?.place ?? choices?.place;
      if (draft && sameDraft(before, after)) transaction.choose(handle, { ...after?.choices, place });
      else transaction.put(handle, draft && choices ? { ...draft, choices: { ...choices, place } } : draft);
    }
    this.history.advance(direction, transaction.diff);
    this.#commit(transaction.diff);
    return { outcome: 'done', label: step.label, diff: transaction.diff };
  }

  /** Drops a blocked step, so that the ones before it can be reached. */
  skip(direction: Direction): void {
    this.history.advance(direction);
    this.documents.touch([]);
  }

  /** Goes back to the saved version or, in a conflict, to the disk's, as a step that can be undone. */
  revert(handle: Handle): void {
    const earlier = this.history.next('undo');
    this.documents.mergeBases.forget(handle);
    this.transact(`Revert ${recordName(this.documents, handle)}`, (transaction) =>
      revertToSaved(transaction, this.documents, handle),
    );
    const [undone, step] = [endUndoneConflicts(this.documents, [handle]), this.history.next('undo')];
    if (step && step !== earlier) this.#undoneConflicts.set(step, undone);
  }

  /** Undoing a choice gives the other choice, never a version that lacks the rest of the outside change. */
  resolve(handle: Handle, side: Side, settled?: string): void {
    const conflict = conflictOf(this.documents, handle);
    if (!conflict) return;
    const verb =
      settled === undefined
        ? side === 'mine'
          ? 'Keep my version'
          : "Take the disk's version"
        : 'Settle the conflict';
    const label = `${verb} of ${recordName(this.documents, handle)}`;
    const [chosen, other] = [conflict.outcomes[side], conflict.outcomes[side === 'mine' ? 'theirs' : 'mine']];
    // Undoing a mixture gives the user's own side back.
    const [after, before] =
      chosen && settled !== undefined ? [{ ...chosen, text: settled }, chosen] : [chosen, other];
    this.documents.mergeBases.forget(handle);
    this.files.setSaved(handle, conflict.theirs);
    this.files.setTrouble(handle, undefined);
    if (!sameDraft(before, after)) this.history.record(label, new Map([[handle, { before, after }]]));
    this.documents.commit(new Map([[handle, after]]));
  }

  /** Says where in the game's files a record that has not been saved yet is to go. */
  place(handle: Handle, place: string): void {
    const draft = this.documents.draftOf(handle);
    if (draft) this.documents.commit(new Map([[handle, { ...draft, choices: { ...draft.choices, place } }]]));
  }

  /** Saves some records and those that were changed together with them, or else everything. */
  save(handles?: readonly Handle[]): Promise<SaveFailure[]> {
    this.history.endGesture();
    return this.#disk(async () => {
      const failures: SaveFailure[] = [];
      const groups = saveGroups(this.documents, handles ?? this.files.unsaved);
      // Each write to the game's files reads them all again, so one write for everything is tried first.
      const isLinked = this.project.settings.sources.length > 0;
      if (isLinked && groups.length > 1 && !(await this.#saveGroup(groups.flat()))) return failures;
      for (const group of groups) {
        let failure = await this.#saveGroup(group);
        if (failure?.stalePaths) {
          await this.#reload(failure.stalePaths);
          failure = await this.#saveGroup(group);
        }
        if (failure) failures.push(failure);
      }
      return failures;
    });
  }

  /** Reads files that may have changed on disk. Without paths, it looks at the whole project. */
  refresh(paths?: readonly string[]): Promise<Arrivals> {
    return this.#disk(async () => this.#reload(paths ?? (await this.#changedPaths())));
  }

  /** Resolves once every save and reload that has been asked for is over. */
  settled(): Promise<void> {
    return this.#disk(() => undefined);
  }

  #apply(diff: Diff): void {
    this.#commit(diff);
    endVacatedConflicts(this.documents, diff.keys());
  }

  #commit(diff: Diff): void {
    this.files.link(diff.keys());
    const linked = diff.size > 1 ? this.files.groupOf([...diff.keys()][0] ?? '') : [];
    this.documents.commit(new Map(Array.from(diff, ([handle, { after }]) => [handle, after])), linked);
  }

  /** A pull may have brought a newer format, whose files this version must not write. */
  #saveGroup(group: readonly Handle[]): Promise<SaveFailure | undefined> {
    const handle = this.files.ownerOf(SETTINGS_FILE) ?? '';
    const [saved, draft] = [this.files.savedOf(handle), this.documents.draftOf(handle)];
    // Whoever typed a higher version by mistake must be able to take it back.
    const isLowered =
      saved && draft && group.length === 1 && group[0] === handle && versionOf(draft) < versionOf(saved);
    if (saved && !isLowered) refuseNewer(saved);
    return saveGroup(this.documents, this.port, group);
  }

  #folders(): string[] {
    return foldersOf(this.project.settings);
  }

  async #changedPaths(): Promise<string[]> {
    const hashes = await this.port.scan(this.#folders());
    const known = new Map(Array.from(this.files.savedFiles(), (file) => [file.path, stampOf(file)]));
    const undecided = [...this.files.unsaved].filter((handle) => this.files.needsChoice(handle));
    return [
      ...[...Object.keys(hashes), ...known.keys()].filter((path) => getOwn(hashes, path) !== known.get(path)),
      ...undecided.flatMap((handle) => [
        this.files.savedOf(handle)?.path ?? this.documents.pathOf(handle),
        this.files.lastSeen(handle)?.path ?? this.documents.pathOf(handle),
      ]),
    ];
  }

  async #read(paths: readonly string[]): Promise<Map<string, DiskFile | null>> {
    const folders = new Set([folderOf(SETTINGS_FILE), ...this.#folders()]);
    const ours = [...new Set(paths)].filter((path) => folders.has(folderOf(path)));
    const files = await this.port.read(ours);
    return new Map(ours.map((path, at) => [path, files[at] ?? null]));
  }

  async #reload(paths: readonly string[]): Promise<Arrivals> {
    // The settings say which format the other files are in, and may be reported after them.
    const onDisk = await this.#read([...paths, SETTINGS_FILE]);
    // An edited file that is gone may have been renamed to one that nobody has reported yet.
    const mayBeRenamed = [...onDisk].some(
      ([path, file]) => !file && this.documents.hasEdits(this.files.ownerOf(path) ?? ''),
    );
    const others = mayBeRenamed ? await this.#read(await this.#changedPaths()) : [];
    return takeOutsideChanges(this.documents, new Map([...onDisk, ...others]));
  }
}
