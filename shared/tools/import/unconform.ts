/** `conform` backwards: gives an edited record the spellings that its source has. */
import type { Field } from '../../../schemas/fields/descriptor';
import { childField, resolve } from '../../../schemas/fields/walk';
import {
  getOwn,
  isObject,
  sameJson,
  valueAt,
  type Json,
  type JsonObject,
} from '../../../schemas/base/json-value';
import { inOrderOf } from '../../base/json/key-order';
import { alignLoosely } from '../../base/json/align-loosely';
import { speltLike } from '../../base/letter-case';
import { MultiMap } from '../../base/multi-map';
import { splitCondition } from '../../rules';
import type { Vocabularies } from '../table';
import { conformScalar } from './conform';

/** A value before and after `conform`. */
export interface Conformed {
  given: Json | undefined;
  read: Json | undefined;
}

const inside = ({ given, read }: Conformed, step: string | number): Conformed => ({
  given: valueAt(given, [step]),
  read: valueAt(read, [step]),
});

/** Fields are told apart by the way to them, without list positions or the keys of a map. */
const placeIn = (place: string, field: Field, step: string | number): string =>
  `${place}/${field.type === 'group' ? step : '*'}`;

/** The word of a value and the vocabulary that it is from. A condition has its word after a prefix. */
function wordOf(field: Field, value: string, place: string): { topic: string; prefix: string; word: string } {
  if (field.type === 'term') return { topic: field.vocabulary, prefix: '', word: value };
  const [prefix, word] = splitCondition(value);
  const topic = field.type === 'condition' && word !== '' ? getOwn(field.prefixes, prefix) : undefined;
  return topic ? { topic, prefix: `${prefix}:`, word } : { topic: place, prefix: '', word: value };
}

/** How one source spells the values of a kind, learnt from its records. */
export class SourceSpelling {
  /** By place: the types that its scalars are written as, and whether its empty lists are `written` or `missing`. */
  readonly #habits = new MultiMap<string, string>();
  /** By vocabulary or choice: the words as they are written. */
  readonly #words = new MultiMap<string, string>();
  /** By type of field: the words that `conform` changes. */
  readonly #respelt = new MultiMap<string, string>();

  constructor(
    private readonly root: Field,
    private readonly vocabularies: Vocabularies,
    records: readonly Conformed[],
  ) {
    for (const record of records) this.#learn(root, record, '');
  }

  /** What `conform` turns into the edited record. Whatever the edit left alone is as it was given. */
  unconform(edited: JsonObject, before: Conformed): JsonObject {
    return this.#write(this.root, edited, before, '') as JsonObject;
  }

  #learn(declared: Field, pair: Conformed, place: string): void {
    const { given, read } = pair;
    const field = resolve(declared, read);
    if (typeof read === 'object' && read !== null) {
      if (sameJson(read, [])) this.#habits.add(place, given === undefined ? 'missing' : 'written');
      for (const step of Array.isArray(read) ? read.keys() : Object.keys(read)) {
        const child = childField(field, step);
        if (child) this.#learn(child, inside(pair, step), placeIn(place, field, step));
      }
      return;
    }
    if (given !== null) this.#habits.add(place, typeof given);
    if (typeof given !== 'string' || !['choice', 'term', 'condition'].includes(field.type)) return;
    const { topic, word } = wordOf(field, given, place);
    this.#words.add(topic, word);
    if (given !== read) this.#respelt.add(field.type, word);
  }

  #isAlways(place: string, habit: string): boolean {
    const habits = this.#habits.get(place);
    return habits.size === 1 && habits.has(habit);
  }

  #write(declared: Field | undefined, value: Json, before: Conformed, place: string): Json {
    if (before.given !== undefined && sameJson(value, before.read)) return before.given;
    const field = declared ? resolve(declared, value) : ({ type: 'any', label: '' } as const);
    const child = (step: string | number, item: Json, from = step): Json =>
      this.#write(childField(field, step), item, inside(before, from), placeIn(place, field, step));
    if (Array.isArray(value)) {
      const origins = alignLoosely(Array.isArray(before.read) ? before.read : [], value);
      return value.map((item, at) => child(at, item, origins[at]));
    }
    if (!isObject(value)) return this.#spell(field, value, before.given, place);
    const staysMissing = (key: string, item: Json): boolean => {
      const [list, { given, read }] = [childField(field, key), inside(before, key)];
      if (field.type !== 'group' || list?.type !== 'list' || list.optional || !sameJson(item, []))
        return false;
      return (
        given === undefined && (read !== undefined || this.#isAlways(placeIn(place, field, key), 'missing'))
      );
    };
    const entries = Object.entries(value).filter(([key, item]) => !staysMissing(key, item));
    return inOrderOf(before.given, Object.fromEntries(entries.map(([key, item]) => [key, child(key, item)])));
  }

  #spell(field: Field, value: Json, old: Json | undefined, place: string): Json {
    const isWrittenAs = (type: string): boolean =>
      (old ?? null) === null ? this.#isAlways(place, type) : typeof old === type;
    const candidates: Json[] = [];
    if (typeof value === 'number' && isWrittenAs('string')) {
      const isPercent = typeof old === 'string' && old.trim().endsWith('%');
      if (isPercent) candidates.push(`${value}%`, `${Number((value * 100).toPrecision(12))}%`);
      candidates.push(String(value));
    }
    if (typeof value === 'string' && isWrittenAs('number') && Number.isFinite(Number(value)))
      candidates.push(Number(value));
    if (
      typeof value === 'string' &&
      this.#respelt.get(field.type === 'condition' ? 'term' : field.type).size +
        this.#respelt.get(field.type).size >
        0
    ) {
      const { topic, prefix, word } = wordOf(field, value, place);
      // Words such as `rare` do not show how two words are joined, so the source's other fields are asked too.
      const own = [...this.#words.get(topic)];
      const spelt = speltLike(word, own);
      const isOpen = spelt === word && !own.includes(word) && own.every((each) => /^\p{Ll}+$/u.test(each));
      candidates.push(
        prefix + (isOpen ? speltLike(word, [...own, ...this.#respelt.get(field.type)]) : spelt),
      );
    }
    return candidates.find((each) => conformScalar(field, each, this.vocabularies) === value) ?? value;
  }
}
