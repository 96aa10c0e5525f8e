import { sameDraft, type Change, type Draft, type Handle } from '../store/draft';
import { rebase } from '../store/rebase';

/**
 * Remembers unsaved edits that an outside change happened to make too. They then look saved, but a
 * switch back to the first branch would take them away, so they still count as ours in the next merge.
 */
export class MergeBases {
  readonly #edits = new Map<Handle, Change>();

  /** The saved version, less those of the remembered edits that the draft still has. */
  baseOf(handle: Handle, saved: Draft | undefined, draft: Draft | undefined): Draft | undefined {
    const edit = this.#edits.get(handle);
    if (!edit) return saved;
    const without = rebase(edit.after, edit.before, draft, 'theirs').draft;
    return rebase(draft, without, saved, 'theirs').draft;
  }

  /** Call when `draft`, made on `base`, has been merged with an outside change. */
  remember(handle: Handle, base: Draft | undefined, draft: Draft | undefined): void {
    if (sameDraft(base, draft)) this.forget(handle);
    else this.#edits.set(handle, { before: base, after: draft });
  }

  /** Call when the edits have been saved, reverted or decided on. */
  forget(handle: Handle): void {
    this.#edits.delete(handle);
  }
}
