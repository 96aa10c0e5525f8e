import type { Json, Path } from '../../../schemas/base/json-value';
import { Failure } from '../../base/failure';
import { printFile, removeValue, setValue } from '../../base/json/edit';
import { parseJson } from '../../base/json/parse';
import { isEditable, sameDraft, type Change, type Diff, type Draft, type Handle } from './draft';
import type { LinkChoices } from './link';

export interface Drafts {
  draftOf(handle: Handle): Draft | undefined;
  newHandle(): Handle;
}

/** Gathers changes to any number of records. Nothing happens until the whole of it is applied. */
export class Transaction {
  readonly #changes = new Map<Handle, Change>();

  /** The shared definitions that its edits change for all their users. Other edits are "here only". */
  everywhere: 'all' | ReadonlySet<string> = new Set();

  /** The paths, in lower case, that it has given to new files, which the catalog does not know yet. */
  readonly claimed = new Set<string>();

  constructor(private readonly drafts: Drafts) {}

  get diff(): Diff {
    return this.#changes;
  }

  get(handle: Handle): Draft | undefined {
    return this.#changes.has(handle) ? this.#changes.get(handle)?.after : this.drafts.draftOf(handle);
  }

  isEverywhere(key: string): boolean {
    return this.everywhere === 'all' || this.everywhere.has(key);
  }

  /** Says where in the game's files a record that this transaction creates is to go. */
  place(handle: Handle, place: string): void {
    this.put(handle, { ...this.#existing(handle), choices: { place } });
  }

  /** Changes how a record's edits are to be written, which is a change even though its text stays. */
  choose(handle: Handle, choices: LinkChoices): void {
    const [before, draft] = [this.drafts.draftOf(handle), this.#existing(handle)];
    this.#changes.set(handle, { before, after: { ...draft, choices } });
  }

  put(handle: Handle, draft: Draft | undefined): void {
    const before = this.drafts.draftOf(handle);
    const choices = draft && !draft.choices && this.get(handle)?.choices;
    const after = choices ? { ...draft, choices } : draft;
    if (sameDraft(before, after)) this.#changes.delete(handle);
    else this.#changes.set(handle, { before, after });
  }

  create(path: string, content: Json): Handle {
    return this.createText(path, printFile(content));
  }

  createText(path: string, text: string): Handle {
    const handle = this.drafts.newHandle();
    this.put(handle, { path, text });
    return handle;
  }

  delete(handle: Handle): void {
    this.put(handle, undefined);
  }

  move(handle: Handle, path: string): void {
    this.put(handle, { ...this.#existing(handle), path });
  }

  /** Any text is accepted, half-typed JSON included. Retyping a wrongly encoded file converts it. */
  setText(handle: Handle, text: string): void {
    const draft = this.#existing(handle);
    if (!isEditable(draft)) throw new Failure(`${draft.path} was not loaded, so it cannot be edited here.`);
    this.put(handle, { path: draft.path, text });
  }

  /** Applies one of the edits in `shared/base/json/edit`, which are safe only on valid JSON. */
  edit(handle: Handle, change: (text: string) => string): void {
    const { path, text, fault } = this.#existing(handle);
    if (fault ?? parseJson(text).fault) throw new Failure(`Repair the JSON of ${path} first.`);
    this.setText(handle, change(text));
  }

  set(handle: Handle, path: Path, value: Json | undefined, precededBy?: readonly string[]): void {
    this.edit(handle, (text) =>
      value === undefined ? removeValue(text, path) : setValue(text, path, value, precededBy),
    );
  }

  #existing(handle: Handle): Draft {
    const draft = this.get(handle);
    if (!draft) throw new Failure('That record no longer exists.');
    return draft;
  }
}
