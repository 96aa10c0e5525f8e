/** Some fields of a translation's file mean something only together, so they are taken from one side. */
import { getOwn, type JsonObject } from '../../../schemas/base/json-value';
import type { Side } from './merge';
import { sameMeaning } from './spelled';

type Sides = Record<Side, JsonObject>;

/** Git gives a driver no file's name, so a translation is known by what it holds. */
const isTranslation = (value: JsonObject): boolean =>
  ['record', 'kind', 'field', 'source', 'text'].every((key) => typeof getOwn(value, key) === 'string');

function agreeing(sides: Sides, leader: Side, keys: readonly string[]): Sides {
  const follower = leader === 'mine' ? 'theirs' : 'mine';
  const fields = Object.entries({ ...sides[follower], ...sides[leader] }).flatMap(([key]) => {
    const value = getOwn(sides[keys.includes(key) ? leader : follower], key);
    return value === undefined ? [] : [[key, value] as const];
  });
  return { ...sides, [follower]: Object.fromEntries(fields) };
}

/** Two edits of a file, made to agree where it is a translation. Any other file's are given back as they are. */
export function reconcileTranslation(base: JsonObject, edits: Sides): Sides {
  if (![base, edits.mine, edits.theirs].every(isTranslation)) return edits;
  const changing = (...keys: string[]): Side[] =>
    (['mine', 'theirs'] as const).filter((side) =>
      keys.some((key) => !sameMeaning(edits[side][key], base[key])),
    );
  const only = (sides: Side[]): Side | undefined => (sides.length === 1 ? sides[0] : undefined);
  const [writer, mender] = [only(changing('text')), only(changing('source'))];
  // A confirmation of the old wording says nothing of the new one.
  const sides = writer ? agreeing(edits, writer, ['source', 'stale']) : edits;
  // Whoever mended it saw the record as it was before the other side moved the text.
  return mender && changing('field', 'marks').length === 2
    ? agreeing(sides, mender === 'mine' ? 'theirs' : 'mine', ['field', 'marks'])
    : sides;
}
