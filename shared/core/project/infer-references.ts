import type { JsonObject } from '../../../schemas/base/json-value';
import { countsOf, getOrCreate } from '../../base/maps';
import { sum } from '../../rules';

type Id = string | number;

/** One value of a field, with the id of the record that holds it. */
export interface Sample<Value> {
  value: Value;
  owner: string | undefined;
}

/** Where values were found. */
export interface Setting {
  kind: string;
  /** The words of the field's key, in lower case. */
  words: readonly string[];
  /** Whether the field holds several values, so that a plural key names one of them. */
  isPlural: boolean;
}

/** Which kinds have each id. It is built once, so that a field costs only as much as its values. */
export class IdIndex {
  readonly #kinds = new Map<string, string[]>();
  readonly #sizes = new Map<string, number>();

  add(kind: string, ids: Iterable<Id>): void {
    for (const id of ids) {
      const kinds = this.kindsOf(String(id));
      if (kinds.includes(kind)) continue;
      this.#kinds.set(String(id), [...kinds, kind]);
      this.#sizes.set(kind, this.sizeOf(kind) + 1);
    }
  }

  kindsOf(id: string): readonly string[] {
    return this.#kinds.get(id) ?? [];
  }

  sizeOf(kind: string): number {
    return this.#sizes.get(kind) ?? 0;
  }
}

export const wordsOfKey = (key: string): string[] =>
  key.match(/\p{Lu}{2,}s?(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}]+|\p{Lu}/gu)?.map((word) => word.toLowerCase()) ??
  [];

const ID_WORD = /^(id|ref|slug)s?$/;
/** Keys that lead from a record to another of its kind. */
const RELATION =
  /^(next|prev|previous|parent|child|children|prereq|prerequisites?|requires|(evolves|upgrades|leads)(to|into|from))$/;
/** These do so only with `Id` after them. */
const WEAK_RELATION = /^(base|upgrade|evolution|from|to|target|source|required|unlocks?|related|other)$/;
/** A number under such a key is an amount, even in a game with a table of that name. */
const AMOUNT = /^(level|rank|tier|stage|wave|floor|star|grade|size|price|cost|damage|speed|weight|exp)$/;
const NOTHING: ReadonlySet<Id> = new Set(['', 0, -1, '0', '-1', 'none', 'None', 'NONE', '-']);

/** Equal for a word's singular and plural. */
const stemOfWord = (word: string): string =>
  word
    .replace(/(ies|ys?)$/, 'y')
    .replace(/(?<=..)(ses|es|e|s)$/, '')
    .replace(/s$/, '');

/** What a key says about the values under it. */
function readKey({ kind: home, words, isPlural }: Setting): {
  saysId: boolean;
  names: (kind: string) => boolean;
} {
  const saysId = words.length > 1 && ID_WORD.test(words.at(-1) ?? '');
  const subject = saysId ? words.slice(0, -1) : words;
  const last = subject.at(-1) ?? '';
  const isAmount = !saysId && (AMOUNT.test(last) || (!isPlural && /[^s]s$/.test(last)));
  const isRelation = RELATION.test(subject.join('')) || (saysId && WEAK_RELATION.test(subject.join('')));
  return {
    saysId,
    names: (kind) =>
      (kind === home && isRelation) ||
      (!isAmount && last !== '' && stemOfWord(wordsOfKey(kind).at(-1) ?? '') === stemOfWord(last)),
  };
}

/** The fewest kinds that have the ids between them, each with the ids that it accounts for. */
function cover(
  ids: readonly string[],
  index: IdIndex,
  isAllowed: (kind: string, id: string) => boolean,
  isNamed: (kind: string) => boolean,
): Map<string, string[]> {
  const hits = new Map<string, string[]>();
  for (const id of ids)
    for (const kind of index.kindsOf(id).filter((each) => isAllowed(each, id)))
      getOrCreate(hits, kind, () => []).push(id);
  const ranked = [...hits].toSorted(
    ([a, ofA], [b, ofB]) =>
      Number(isNamed(b)) - Number(isNamed(a)) || ofB.length - ofA.length || index.sizeOf(a) - index.sizeOf(b),
  );
  const left = new Set(ids);
  return new Map(
    ranked
      .map(([kind, own]): [string, string[]] => [kind, own.filter((id) => left.delete(id))])
      .filter(([, own]) => own.length > 0),
  );
}

/**
 * The declaration of a reference, if that is what the values are. Some may be misspelt or missing, since
 * finding those is what a reference is for.
 */
export function inferReference(
  samples: readonly Sample<Id>[],
  setting: Setting,
  index: IdIndex,
): (JsonObject & { type: 'reference' }) | undefined {
  if (samples.some(({ value }) => typeof value === 'number' && !Number.isSafeInteger(value)))
    return undefined;
  const { saysId, names } = readKey(setting);
  const blanks = new Set(samples.map(({ value }) => value).filter((value) => NOTHING.has(value)));
  const named = samples.filter(({ value }) => !blanks.has(value));
  const uses = countsOf(named.map(({ value }) => String(value)));
  // A field that repeats its record's id names something else of that name, such as a sprite.
  const echoes = named.filter(({ value, owner }) => String(value) === owner).length * 2 > named.length;
  const isAllowed = (kind: string, id: string): boolean => {
    if (echoes) return kind !== setting.kind && names(kind);
    if (names(kind) || !/^-?\d+$/.test(id)) return true;
    // Any small number is some numbered record's id, and any round one may be a price.
    return saysId
      ? Number(id) > 100 && index.sizeOf(kind) < Number(id) / 2
      : Number(id) > 1000 && Number(id) % 50 !== 0 && index.sizeOf(kind) < Number(id) / 10;
  };
  const covered = cover([...uses.keys()], index, isAllowed, names);
  const kinds = [...covered.keys()];
  const found = new Set([...covered.values()].flat());
  const missing = [...uses].filter(([id]) => !found.has(id)).map(([, count]) => count);
  const shareOfIds = found.size / uses.size;
  const shareOfUses = 1 - sum(missing) / named.length;
  const isHinted = saysId || kinds.some(names);
  // A few words that other kinds have too, beside some that recur and are nobody's id, are a choice.
  const isChance =
    found.size < 2 ||
    (found.size < 5 && missing.some((count) => count > 2)) ||
    kinds.length > Math.max(2, found.size / 2);
  const isReference = isHinted
    ? found.size > 0 && Math.max(shareOfIds, shareOfUses) >= 0.5
    : !isChance && (shareOfIds >= 0.7 || shareOfUses >= 0.95);
  if (!isReference) return undefined;
  const none = [...blanks].filter((blank) => !index.kindsOf(String(blank)).some((kind) => covered.has(kind)));
  const hasNumbers = samples.some(({ value }) => typeof value === 'number');
  return {
    type: 'reference',
    ...(kinds.length > 1 ? { kinds } : { kind: kinds[0] ?? '' }),
    // Digits in quotes stay so, though the ids that they name may be numbers.
    ...((hasNumbers || [...found].some((id) => /^\d+$/.test(id))) && { integer: hasNumbers }),
    ...(none.length > 0 && { none }),
  };
}
