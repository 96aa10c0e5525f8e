import { getOrCreate } from '../../base/maps';
import type { Entry } from './entry';
import { byCodeUnit } from '../../rules';
import { Topics, watch } from '../../base/tracking';
import { folded, slipsBetween } from '../../base/wording';

/** In a vocabulary with more values than this, only case, spaces and separators are compared. */
const MOST_COMPARED = 300;

const keyOf = (text: string): string => folded(text.normalize());

/** `Bear` and `Boar` are both meant, as are `act_1` and `act_2`, so a slip counts only in a long word. */
export function isNearTwin(text: string, other: string): boolean {
  if (keyOf(text) === keyOf(other)) return true;
  return text.length >= 5 && !/\d/.test(text) && slipsBetween(text, other) <= 1;
}

/** By value: how many records hold it, and the pass that last counted one. */
type Holders = Map<string, { records: number; pass: number }>;

/** Each doubtful spelling, with the one that was probably meant: the one that more records hold. */
function doubtsAmong(holders: Holders): Map<string, string> {
  const count = (name: string): number => holders.get(name)?.records ?? 0;
  const isPadded = (name: string): number => Number(name !== name.trim());
  const names = [...holders.keys()].toSorted(
    (a, b) => isPadded(a) - isPadded(b) || count(b) - count(a) || byCodeUnit(a, b),
  );
  const usual = new Map<string, string>();
  for (const name of names) if (!usual.has(keyOf(name))) usual.set(keyOf(name), name.trim());
  const common = names.length > MOST_COMPARED ? [] : [...usual.values()].filter((name) => count(name) > 1);
  const doubts = new Map<string, string>();
  for (const name of names) {
    const twin = usual.get(keyOf(name)) ?? name;
    const meant = (count(twin) < 2 ? common.find((other) => isNearTwin(twin, other)) : undefined) ?? twin;
    if (meant !== name) doubts.set(name, meant);
  }
  return doubts;
}

/** How each vocabulary's values are spelt across the project. Its work grows with the values, not the records. */
export class Spellings {
  readonly #holders = new Map<string, Holders>();
  readonly #doubts = new Map<string, Map<string, string>>();
  readonly #stale = new Set<string>();
  #pass = 0;
  readonly #edited = new Topics();
  readonly #byName = new Topics<string>();

  constructor() {
    // Compares spellings once after each batch of edits. Only records whose advice changes are checked again.
    watch(() => {
      this.#edited.read();
      for (const vocabulary of this.#stale) this.#refresh(vocabulary);
      this.#stale.clear();
    });
  }

  /** Takes a record's old state out and its new one in. */
  replace(old: Entry | undefined, entry: Entry | undefined): void {
    if (old) this.#count(old, -1);
    if (entry) this.#count(entry, 1);
    if (this.#doubts.size === 0) return;
    for (const of of changedVocabularies(old, entry)) if (this.#doubts.has(of)) this.#stale.add(of);
    if (this.#stale.size > 0) this.#edited.change();
  }

  meant(vocabulary: string, name: string): string | undefined {
    this.#byName.read(name);
    return this.#doubtsOf(vocabulary).get(name);
  }

  /** A record counts once for each value, however often it holds it. */
  #count({ terms }: Entry, step: 1 | -1): void {
    this.#pass++;
    for (const { of, name } of terms) {
      const holders = this.#holdersOf(of);
      const tally = holders.get(name) ?? { records: 0, pass: 0 };
      if (tally.pass === this.#pass) continue;
      if (tally.records === 0) holders.set(name, tally);
      tally.pass = this.#pass;
      tally.records += step;
      if (tally.records === 0) holders.delete(name);
    }
  }

  #refresh(vocabulary: string): void {
    const [before, after] = [this.#doubtsOf(vocabulary), doubtsAmong(this.#holdersOf(vocabulary))];
    this.#doubts.set(vocabulary, after);
    for (const name of [...before.keys(), ...after.keys()])
      if (before.get(name) !== after.get(name)) this.#byName.change(name);
  }

  #holdersOf(vocabulary: string): Holders {
    return getOrCreate(this.#holders, vocabulary, () => new Map());
  }

  #doubtsOf(vocabulary: string): Map<string, string> {
    return getOrCreate(this.#doubts, vocabulary, () => doubtsAmong(this.#holdersOf(vocabulary)));
  }
}

/** The vocabularies in which an edit made a record gain or lose a value. */
function changedVocabularies(old: Entry | undefined, entry: Entry | undefined): string[] {
  const [before = [], after = []] = [old?.terms, entry?.terms];
  const isSame = (at: number): boolean =>
    before[at]?.of === after[at]?.of && before[at]?.name === after[at]?.name;
  return [before, after].flatMap((terms) => terms.filter((_, at) => !isSame(at)).map(({ of }) => of));
}
