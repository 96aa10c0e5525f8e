/**
 * T1 in the editor, which sees each edit and so knows where every text went. It rewrites a translation's
 * file only where the files alone would tell another story, so that designers seldom touch translators' files.
 */
import { attachTranslation, changeTranslation, followId } from '../editing/translate';
import type { Entry } from '../project/entry';
import type { PlayerText } from '../project/player-texts';
import type { Project } from '../project/project';
import { followText, listAround } from '../project/text-marks';
import type { Placed } from '../project/translations';
import type { Diff, Handle } from '../store/draft';
import type { Transaction } from '../store/transaction';

/** The same text in a later version of its record. */
function followed({ entry, field, text }: PlayerText, later: Entry): PlayerText | undefined {
  const old = listAround(entry, field);
  const at = old.findIndex(({ source }) => source.field === field);
  return followText(later, field, { old, at, text, isOneEdit: true });
}

export class TranslationKeeper {
  /** By record: where its translations were before its JSON or its id became unusable, as while it is typed. */
  readonly #waiting = new Map<Handle, readonly Placed[]>();

  constructor(private readonly project: Project) {}

  /** Runs `apply`, which carries out a diff, and adds to `mends` whatever keeps translations with their texts. */
  follow(diff: Diff, apply: () => void, mends: Transaction): void {
    const { catalog } = this.project;
    const { translations } = catalog;
    if (translations.size === 0) return apply();
    const before = new Map<Handle, readonly Placed[]>();
    for (const handle of diff.keys()) {
      const entry = catalog.get(handle);
      if (!entry || entry.kind.language !== undefined) continue;
      const waiting = this.#isSound(entry) ? undefined : this.#waiting.get(handle);
      before.set(handle, waiting ?? translations.ofRecord(handle));
      this.#waiting.delete(handle);
    }
    const moved = translations.watching(apply);

    const seen = new Set<Handle>(diff.keys());
    const taken = new Set<string>();
    const strays: [Handle, Entry | undefined][] = [];
    for (const [handle, placed] of before) {
      const entry = catalog.get(handle);
      const isWaiting = entry !== undefined && !this.#isSound(entry);
      if (isWaiting) this.#waiting.set(handle, placed);
      for (const { translation, text } of placed) {
        const own = translation.entry.handle;
        if (seen.has(own)) continue;
        seen.add(own);
        if (isWaiting) continue;
        const wanted = entry && text && followed(text, entry);
        if (wanted) taken.add(`${translation.language} ${wanted.key}`);
        if (wanted) this.#keepOn(mends, own, wanted);
        else strays.push([own, entry]);
      }
    }
    for (const [own, text] of moved) {
      if (
        seen.has(own) ||
        [...this.#waiting.values()].flat().some((each) => each.translation.entry.handle === own)
      )
        continue;
      if (text && !diff.has(text.entry.handle)) this.#keepOn(mends, own, text);
      else strays.push([own, undefined]);
    }
    for (const [own, record] of strays) this.#keepOff(mends, own, record, diff, taken);
  }

  #isSound(entry: Entry): boolean {
    return entry.hasId && this.project.catalog.find(entry.kind.name, entry.id) === entry;
  }

  #keepOn(mends: Transaction, handle: Handle, text: PlayerText): void {
    const { translations } = this.project.catalog;
    const now = translations.placed(handle);
    if (!now || (now.text?.key === text.key && now.translation.record === text.entry.id)) return;
    const found = translations.find({ ...now.translation, record: text.entry.id });
    if (found.text?.key === text.key) followId(mends, now.translation, text.entry);
    else attachTranslation(mends, this.project, now.translation, text);
  }

  /** A translation whose text is gone may return to those very words, as after a cut and paste, and to nothing else. */
  #keepOff(
    mends: Transaction,
    handle: Handle,
    record: Entry | undefined,
    diff: Diff,
    taken: Set<string>,
  ): void {
    const { translations } = this.project.catalog;
    const translation = translations.placed(handle)?.translation;
    if (!translation) return;
    if (record) followId(mends, translation, record);
    const { text } = translations.find({ ...translation, record: record?.id ?? translation.record });
    if (!text) return;
    const isReturn =
      text.text === translation.source &&
      diff.has(text.entry.handle) &&
      !taken.has(`${translation.language} ${text.key}`);
    if (!isReturn) changeTranslation(mends, translation, { unattached: true });
  }
}
