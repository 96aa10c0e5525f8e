import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { changed, named, rawTables, settingsWith, source, VOCABULARY } from '../../support/dialects';

const settings = settingsWith(VOCABULARY);
const RUNS = { seed: 16, numRuns: 150 };
const one = fc.constantFrom;
const sourceOf = (kind: string, raws: any[]) => source(kind, raws, { settings });
const extractedOf = ({ extracted }: any) =>
  Object.fromEntries(extracted.map(({ id, value }: any) => [id, value]));

type Change = (record: any) => unknown;
const setting = <Value>(value: fc.Arbitrary<Value>, change: (record: any, value: Value) => unknown) =>
  value.map((each): Change =>
    Object.assign((record: any) => change(record, structuredClone(each)), {
      [fc.toStringMethod]: () => `${String(change)} ${JSON.stringify(each)}`,
    }),
  );

const min = fc.integer({ min: 1, max: 5 });
const types = fc.subarray(VOCABULARY.types, { minLength: 1 });
const elements = fc.subarray(VOCABULARY.elements, { minLength: 1 });
const clause = (test: string, rest: object) =>
  fc.record({ test: one(test), min, ...rest }).map((each) => [each]);
const where = (axes: object) => ({ where: fc.record(axes) });
const triggers = fc.oneof(
  clause('count', where({ type: types })),
  clause('count', where({ family: one(['Crow']) })),
  clause('count', where({ element: elements })),
  clause('count', where({ type: types, element: elements })),
  clause('shared', { axis: one('element') }),
  clause('all', where({ type: types })),
  clause('all', where({ biome: one(['fen', 'moor']) })),
  clause('uniform', { axis: one('type', 'biome') }),
  clause('distinct', { axis: one('type') }),
  elements.map((each) => each.map((element) => ({ test: 'count', where: { element: [element] }, min: 1 }))),
);

const affixChanges = fc.oneof(
  setting(fc.integer({ min: 100, max: 400 }), (affix, value) => (affix.effect.value = value / 100)),
  setting(one('hero-synergy', 'xp'), (affix, value) => (affix.category = value)),
  setting(one('duration', 'monsterPower', 'loot', 'other'), (affix, value) => (affix.effect.type = value)),
  setting(
    one('element', 'type:Stone Giant', 'biome:fen'),
    (affix, condition) => (affix.effect = { type: 'amplify', value: 1.25, condition }),
  ),
  setting(one('element:Fire', 'type'), (affix, value) => (affix.effect.condition = value)),
  setting(min, (affix, value) => (affix.effect.tradeoff = { type: 'duration', value })),
  setting(min, (affix) => delete affix.effect.stacks),
);

/** Edits that every source of the kind can hold. */
const holdable: Record<string, fc.Arbitrary<Change>> = {
  synergies: fc.oneof(
    setting(triggers, (synergy, value) => (synergy.trigger = value)),
    setting(one('intermediate', 'hidden'), (synergy, value) => (synergy.tier = value)),
    setting(one('New'), (synergy, text) => (synergy.hints = [{ channel: 'flavor', text }])),
    setting(min, (synergy) => delete synergy.hints),
    setting(min, (synergy) => synergy.hints?.pop()),
    setting(min, (synergy, value) => synergy.effects.push({ type: 'loot', value })),
  ),
  affixes: affixChanges,
  schematics: fc.oneof(
    setting(
      fc.subarray(VOCABULARY.types),
      (plan, value) => plan.slots[0] && (plan.slots[0].allowedTypes = value),
    ),
    setting(min, (plan, bonus) =>
      plan.slots.unshift({
        id: `n${bonus}`,
        allowedTypes: [],
        themed: { type: 'monsterType', value: 'Undead', bonus },
      }),
    ),
    setting(min, (plan) => plan.slots.reverse()),
    setting(min, (plan) => plan.slots.shift()),
    setting(min, (plan) => plan.affixes.reverse()),
    setting(min, (plan) => plan.affixes.shift()),
    setting(one('renamed'), (plan, id) => (plan.id = id)),
  ),
  djinn: setting(one('3', '4'), (form, tier) => (form.tier = tier)),
  evolutions: setting(min, (evolution, value) => (evolution.bondRequired = value)),
};

/** Replaces or removes whatever a random walk ends at. */
const wild = setting(
  fc.tuple(
    fc.array(fc.nat(), { minLength: 1, maxLength: 5 }),
    one<any[]>(undefined, null, 0, 2.5, '', '3', 'any', 'Fire', 'amplify', [], {}, ['Beast']),
  ),
  (record, [steps, value]) => {
    let [parent, key] = [{ record } as any, 'record'];
    for (const step of steps) {
      const keys = Object.keys(typeof parent[key] === 'object' ? (parent[key] ?? {}) : {}).filter(
        (each) => each !== 'id',
      );
      if (keys.length > 0) [parent, key] = [parent[key], keys[step % keys.length]!];
    }
    if (value !== undefined) parent[key] = value;
    else if (Array.isArray(parent)) parent.splice(Number(key), 1);
    else delete parent[key];
  },
);

describe.each(Object.entries(rawTables))('L6 generated %s', (kind, tables) => {
  test('there and back changes nothing, and another name changes nothing else, not even the order of keys', () => {
    fc.assert(
      fc.property(tables, (raws) => {
        const { write, edit } = sourceOf(kind, raws);
        expect(write(raws.map((_, at) => edit(at, () => {})))).toMatchObject({
          written: [],
          refusals: [],
          released: [],
        });
        const result = write(raws.map((_, at) => edit(at, (record) => (record.name = 'B'))));
        expect(result.refusals).toEqual([]);
        const rest = (records: any[]) =>
          JSON.stringify(records.map((each) => ({ ...each, name: undefined })));
        expect(rest(result.raws)).toBe(rest(raws));
      }),
      RUNS,
    );
  });

  test('edits that the shape can hold are read back exactly, in an old record or a new one', () => {
    fc.assert(
      fc.property(
        tables,
        fc.nat(),
        fc.array(holdable[kind]!, { minLength: 1, maxLength: 3 }),
        fc.boolean(),
        (raws, pick, changes, isNew) => {
          const { read, write } = sourceOf(kind, raws);
          const at = pick % raws.length;
          const record = changed(read.records[at], (copy) => changes.forEach((change) => change(copy)));
          if (isNew) record.id = 'fresh';
          const result = write([{ at: isNew ? undefined : at, now: named(record) }], [], () => ({
            tier: '1',
          }));
          expect(result.refusals).toEqual([]);
          const again = sourceOf(kind, result.raws).read;
          expect(again.records).toEqual(isNew ? [...read.records, record] : read.records.with(at, record));
          const kept = read.extracted.filter((each) => !result.released.includes(each));
          expect(extractedOf(again)).toEqual(extractedOf({ extracted: kept }));
        },
      ),
      RUNS,
    );
  });

  test('any edit at all is either refused with a reason or read back exactly', () => {
    fc.assert(
      fc.property(tables, fc.nat(), wild, (raws, pick, change) => {
        const { read, write, edit } = sourceOf(kind, raws);
        const made = edit(pick % raws.length, change);
        const result = write([made]);
        if (result.refusals.length > 0)
          expect(result.refusals[0]).toMatchObject({
            id: made.now.id,
            reason: expect.stringMatching(/game/),
          });
        else
          expect(sourceOf(kind, result.raws).read.records).toEqual(
            read.records.with(made.at, made.now.value),
          );
      }),
      RUNS,
    );
  });
});

const evolutionChanges = fc.oneof(
  setting(min, (evolution, value) => (evolution.bondRequired = value)),
  setting(one('ch9'), (evolution, value) => (evolution.storyFlag = value)),
  setting(min, (evolution) => delete evolution.storyFlag),
);

describe.each([
  ['schematics', affixChanges],
  ['djinn', evolutionChanges],
])('L6 records that are written inside generated %s', (kind, changes) => {
  test.each([
    ['an edit that the shape can hold reaches every copy', changes],
    ['any edit at all is refused, or reaches every copy', wild],
  ])('%s', (_, arbitrary) => {
    fc.assert(
      fc.property(rawTables[kind]!, fc.nat(), arbitrary, (raws, pick, change) => {
        const { read, write, other } = sourceOf(kind, raws);
        fc.pre(read.extracted.length > 0);
        const made = other(read.extracted[pick % read.extracted.length]!.id, change);
        const result = write([], [made]);
        if (arbitrary === wild && result.refusals.length > 0) return;
        expect(result.refusals).toEqual([]);
        const again = sourceOf(kind, result.raws).read;
        const { [made.was.id]: _old, ...others } = extractedOf(read);
        const id = result.renamed[0]?.to ?? made.was.id;
        const held = result.released.length > 0 ? {} : { [id]: { ...made.now!.value, id } };
        expect(again.records).toEqual(read.records);
        expect(extractedOf(again)).toEqual({ ...others, ...held });
        expect(again.extracted).toHaveLength(read.extracted.length - result.released.length);
      }),
      RUNS,
    );
  });
});

test('L6 any set of chains can replace the evolutions of a source that writes lineage', () => {
  fc.assert(
    fc.property(rawTables.djinn!, fc.shuffledSubarray([0, 1, 2, 3]), (raws, order) => {
      const { read, write, other } = sourceOf('djinn', raws);
      fc.pre(read.extracted.length > 0);
      const chain = order.filter((at) => at < raws.length).map((at) => `r${at}`);
      const wanted = chain.slice(1).map((target, at) => ({
        id: `${chain[at]}-to-${target}`,
        sourceDjinnId: chain[at],
        targetDjinnId: target,
        bondRequired: 70 + at,
      }));
      const result = write(
        [],
        [
          ...read.extracted.map(({ id }) => other(id)),
          ...wanted.map((each) => ({ kind: 'evolutions', now: named(each) })),
        ],
      );
      expect(result.refusals).toEqual([]);
      const again = sourceOf('djinn', result.raws).read;
      expect(again.records).toEqual(read.records);
      expect(extractedOf(again)).toEqual(extractedOf({ extracted: wanted.map(named) }));
    }),
    RUNS,
  );
});
