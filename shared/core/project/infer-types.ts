import { isObject, type Json, type JsonObject } from '../../../schemas/base/json-value';
import { limits } from '../../../schemas/base/limits';
import { HEX_COLOUR, PICTURE_FILE } from '../../../schemas/fields/scalars';
import { jsonTypeOf } from '../../../schemas/fields/walk';
import type { DeclaredType } from '../../../schemas/settings/declarations';
import { countsOf, getOrCreate } from '../../base/maps';
import { withAbbreviations } from '../labels/abbreviations';
import { isReadByPlayers } from './infer-prose';
import { inferReference, wordsOfKey, type IdIndex, type Sample, type Setting } from './infer-references';
import { keyFault } from './own-fields';
import { labelFromKey } from '../labels/option-words';

export type Typing = JsonObject & { type: DeclaredType };

/** Gives the folder, relative to the project, from which a field's picture paths start. */
export type PictureFinder = (paths: readonly string[]) => string | undefined;

export interface Inference {
  ids: IdIndex;
  findPictures?: PictureFinder;
}

interface Place extends Setting {
  /** How deep the declaration lies in the settings, whose nesting is limited like any file's. */
  depth: number;
  isItem?: boolean;
}

const LONG_TEXT = 80;
const MOST_OPTIONS = 32;
const OPTION = /^[\p{L}\d_-]{1,24}( [\p{L}\d_-]{1,24}){0,2}$/u;
/** An object with more keys than this, and one type of value, is a table of the game's. */
const MOST_KEYS = 40;
/** No form is of use past this, so a group's rarest keys stay undeclared. */
const MOST_FIELDS = 300;
const PROSE = /^(name|title|description|desc|text|label)$/;
const CHANCE = /^(chances?|probability|probabilities|prob|odds)$/;
const RATE_OF_CHANCE = /^(drop|crit|critical|hit|miss|dodge|success|catch|proc|encounter) rates?$/;

const all = <Value extends Json>(
  samples: readonly Sample<Json>[],
  test: (value: Json) => value is Value,
): samples is Sample<Value>[] => samples.every(({ value }) => test(value));

/** A set of words counts as closed once they repeat, and few of them have been seen only once. */
function optionsIn(texts: readonly string[]): string[] | undefined {
  const uses = countsOf(texts);
  const options = [...uses.keys()];
  const isClosed =
    options.length > 1 &&
    options.length <= MOST_OPTIONS &&
    texts.length >= Math.max(8, 2 * options.length) &&
    options.filter((option) => uses.get(option) === 1).length <= texts.length / 6 &&
    options.every((option) => OPTION.test(option));
  return isClosed ? options : undefined;
}

function textTyping(samples: readonly Sample<string>[], place: Place, inference: Inference): Typing {
  const texts = samples.map(({ value }) => value);
  const filled = [...new Set(texts)].filter((text) => text !== '');
  if (filled.length === 0) return { type: 'text' };
  if (filled.every((text) => HEX_COLOUR.test(text))) return { type: 'colour' };
  if (filled.every((text) => PICTURE_FILE.test(text) && !/^[a-z]+:\/\/|\n/i.test(text))) {
    const from = inference.findPictures?.(filled);
    return { type: 'picture', ...(from !== undefined && { from }) };
  }
  const isProse = PROSE.test(place.words.join(' '));
  const reference =
    isProse && place.depth === TOP ? undefined : inferReference(samples, place, inference.ids);
  if (reference) return reference;
  const isLong = filled.some((text) => text.length > LONG_TEXT || text.includes('\n'));
  const options = isLong || (isProse && place.depth === TOP) ? undefined : optionsIn(texts);
  if (options) return { type: 'choice', options };
  return {
    type: isLong ? 'longText' : 'text',
    ...(isReadByPlayers(place.words, filled) && { playerFacing: true }),
  };
}

/** Whether numbers are chances, by the words of their key. With only 0 and 1 to go by, they could be percentages. */
export const areChances = (words: readonly string[], values: readonly number[]): boolean =>
  (words.some((word) => CHANCE.test(word)) || RATE_OF_CHANCE.test(words.slice(-2).join(' '))) &&
  values.every((value) => value >= 0 && value <= 1) &&
  values.some((value) => !Number.isInteger(value));

function numberTyping(samples: readonly Sample<number>[], place: Place, { ids }: Inference): Typing {
  return areChances(
    place.words,
    samples.map(({ value }) => value),
  )
    ? { type: 'number', unit: 'chance' }
    : (inferReference(samples, place, ids) ?? { type: 'number' });
}

function byKey(objects: readonly Sample<JsonObject>[]): Map<string, Sample<Json>[]> {
  const columns = new Map<string, Sample<Json>[]>();
  for (const { value: object, owner } of objects)
    for (const [key, value] of Object.entries(object))
      getOrCreate(columns, key, () => []).push({ value, owner });
  return columns;
}

function withOpenChoices(typing: Typing): Typing {
  const { options: _options, item, fields, ...rest } = typing;
  return {
    ...rest,
    type: typing.type === 'choice' ? 'text' : typing.type,
    ...(item && { item: withOpenChoices(item as Typing) }),
    ...(fields && { fields: (fields as Typing[]).map(withOpenChoices) }),
  };
}

/** A label is declared only where the key's own would misspell an abbreviation. Exports hold that one, so it stays. */
export function namingOf(key: string): { key: string; label?: string } {
  const label = withAbbreviations(labelFromKey(key));
  return label === labelFromKey(key) ? { key } : { key, label };
}

function fieldsOf(columns: Map<string, Sample<Json>[]>, place: Place, inference: Inference): Typing[] {
  const declarable = [...columns].filter(([key]) => keyFault(key) === undefined);
  const commonest = new Set(declarable.toSorted(([, a], [, b]) => b.length - a.length).slice(0, MOST_FIELDS));
  const fields = declarable
    .filter((column) => commonest.has(column))
    .flatMap(([key, samples]) => {
      // In `items: [{ id }]`, it is the list's key that says what the id is of.
      const words = key === 'id' ? place.words : wordsOfKey(key);
      const inner = { kind: place.kind, words, isPlural: key === 'id', depth: place.depth + 2 };
      const typing = typingAt(samples, inner, inference);
      return typing ? [{ ...namingOf(key), ...typing }] : [];
    });
  // A copy of another record, as in `{ ...FIREBALL, level: 3 }`, must allow whatever that record is changed to.
  const isCopy = columns.has('name') && fields.some(({ key, type }) => key === 'id' && type === 'reference');
  return isCopy ? fields.map(withOpenChoices) : fields;
}

function objectTyping(objects: readonly Sample<JsonObject>[], place: Place, inference: Inference): Typing {
  const columns = byKey(objects);
  const values = [...columns.values()].flat();
  const types = new Set(values.filter(({ value }) => value !== null).map(({ value }) => jsonTypeOf(value)));
  if (types.size === 1) {
    const keys = [...columns].flatMap(([value, samples]) => samples.map(({ owner }) => ({ value, owner })));
    const reference = inferReference(keys, { ...place, isPlural: true }, inference.ids);
    const keyKinds = reference && !reference.none && (reference.kinds ?? [reference.kind ?? '']);
    const isTable =
      columns.size > (place.isItem ? MOST_FIELDS : MOST_KEYS) ||
      [...columns.keys()].every((key) => /^\d+$/.test(key));
    // The key of `items: { potion: 2 }` speaks of the keys, so it says nothing of the values.
    const inner = {
      ...place,
      words: keyKinds ? place.words.filter((word) => CHANCE.test(word)) : place.words,
      isPlural: true,
      depth: place.depth + 1,
    };
    const item = (keyKinds || isTable) && typingAt(values, inner, inference);
    if (item) return { type: 'map', ...(keyKinds && { keyKinds }), item };
  }
  return { type: 'group', fields: fieldsOf(columns, place, inference) };
}

function presentTyping(
  samples: readonly Sample<Json>[],
  place: Place,
  inference: Inference,
): Typing | undefined {
  if (all(samples, (value) => typeof value === 'string')) return textTyping(samples, place, inference);
  if (all(samples, (value) => typeof value === 'number')) return numberTyping(samples, place, inference);
  if (all(samples, (value) => typeof value === 'boolean')) return { type: 'boolean' };
  if (all(samples, (value) => typeof value === 'string' || typeof value === 'number'))
    return inferReference(samples, place, inference.ids);
  if (all(samples, isObject)) return objectTyping(samples, place, inference);
  if (!all(samples, (value): value is Json[] => Array.isArray(value))) return undefined;
  const items = samples.flatMap(({ value: list, owner }) => list.map((value) => ({ value, owner })));
  const item = typingAt(items, { ...place, isPlural: true, isItem: true, depth: place.depth + 1 }, inference);
  return item && { type: 'list', item };
}

function typingAt(samples: readonly Sample<Json>[], place: Place, inference: Inference): Typing | undefined {
  if (place.depth + 2 > limits.nesting) return undefined;
  const present = samples.filter(({ value }) => value !== null);
  const typing = presentTyping(present, place, inference);
  return typing && present.length < samples.length ? { ...typing, nullable: true } : typing;
}

/** The depth of a kind's own field: the settings, `ownKinds`, the kind, `fields`, the field. */
const TOP = 5;

/** The narrowest declaration that allows every one of a field's values. Mixed types have none. */
export function typingOf(
  kind: string,
  key: string,
  samples: readonly Sample<Json>[],
  inference: Inference,
): Typing | undefined {
  return typingAt(samples, { kind, words: wordsOfKey(key), isPlural: false, depth: TOP }, inference);
}

/** The declarations of the fields of some records, but for the one that holds their id. */
export function fieldTypings(
  kind: string,
  records: readonly Sample<JsonObject>[],
  idField: string | undefined,
  inference: Inference,
): Typing[] {
  const columns = byKey(records);
  if (idField !== undefined) columns.delete(idField);
  return fieldsOf(columns, { kind, words: [], isPlural: false, depth: TOP - 2 }, inference);
}
