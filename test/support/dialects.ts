import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtInKinds } from '../../shared/game';
import { resolveSettings } from '../../shared/core/project/settings';
import { TwoWay } from '../../shared/tools/import/two-way';
import { JsonMaker } from '../../shared/tools/sources/source-value';
import { INPUTS, sourcesOf } from './importing';

export function settingsWith(vocabulary = {}) {
  const text = JSON.stringify({ formatVersion: 1, vocabulary });
  return resolveSettings(builtInKinds, { path: 'project.json', text } as any);
}

/** The raw records that one export of a fixture holds. */
export async function gameRecords(file: string, name: string): Promise<any[]> {
  const files = Object.fromEntries(
    [file, 'effects.js'].map((each) => [each, readFileSync(join(INPUTS, 'game', each))]),
  );
  const [source] = await sourcesOf(files);
  return Object.values(new JsonMaker().make((source!.offered.get(name) as any).value) as object);
}

export const named = (value: any) => ({ id: String(value.id), value });

export function changed(value: any, change: (copy: any) => unknown) {
  const copy = structuredClone(value);
  change(copy);
  return copy;
}

/** A source that has been read, with short ways to edit it. Each edit starts from the same raw records. */
export function source(
  kind: string,
  raws: any[],
  { settings = settingsWith(), standalone = {} as any } = {},
) {
  const read = new TwoWay(settings.registry.get(kind)!, raws.map(named), settings, (name) =>
    (standalone[name] ?? []).map(named),
  );
  const write = (...given: Parameters<TwoWay['backwards']>) => {
    const result = read.backwards(...given);
    const after: any[] = [...raws];
    for (const { at, now } of given[0]) if (!now) after[at!] = undefined;
    for (const { at, raw } of result.written) after[at ?? after.length] = raw;
    return { ...result, raws: after.filter(Boolean), raw: result.written[0]?.raw as any };
  };
  const edit = (at: number, change: (record: any) => unknown) => ({
    at,
    now: named(changed(read.records[at], change)),
  });
  const other = (id: string, change?: (record: any) => unknown) => {
    const was = read.extracted.find((each) => each.id === id)!;
    return { kind: was.kind, was, now: change && named(changed(was.value, change)) };
  };
  return {
    read,
    write,
    edit,
    other,
    set: (at: number, change: (record: any) => unknown) => write([edit(at, change)]),
    setOther: (id: string, change?: (record: any) => unknown) => write([], [other(id, change)]),
    add: (record: any) => write([{ now: named(record) }]),
  };
}

export const VOCABULARY = { types: ['Beast', 'Stone Giant', 'Undead'], elements: ['Fire', 'Ice', 'Storm'] };

const one = fc.constantFrom;
const type = one('beast', 'Beast', 'stone_giant', 'UNDEAD');
const element = one('fire', 'Ice', 'storm');
const some = (word: fc.Arbitrary<string>) => fc.uniqueArray(word, { minLength: 1, maxLength: 3 });
const amount = fc.integer({ min: 1, max: 60 });
const loose = fc.oneof({ weight: 4, arbitrary: amount }, amount.map(String));
const record = (required: object, optional: object = {}): fc.Arbitrary<any> =>
  fc
    .record({ ...required, ...optional } as any, {
      requiredKeys: Object.keys(required),
      noNullPrototype: true,
    })
    .chain((value) => fc.shuffledSubarray(Object.entries(value), { minLength: Object.keys(value).length }))
    .map(Object.fromEntries);
const table = (item: fc.Arbitrary<any>) =>
  fc
    .array(item, { minLength: 1, maxLength: 4 })
    .map((items) => items.map((each, at) => ({ id: `r${at}`, ...each })));

const requirement = record(
  {
    pattern: one(
      'type_threshold',
      'familyThreshold',
      'element_matching',
      'BIOME_HARMONY',
      'all_same_type',
      'element_combo',
      'opposites',
      'type-element',
      'full_diversity',
    ),
    requiredElements: some(element),
    monsterTypes: fc.oneof(type, some(type)),
    families: some(one('Crow', 'Owl')),
  },
  { minCount: fc.oneof(loose, one(null)), elements: some(element), biomes: one([], ['fen']), note: one('x') },
);

const effect = record(
  {
    type: one(
      'duration_reduction',
      'durationReduction',
      'monster_power',
      'loot',
      'XP',
      'duration',
      'gold_find',
    ),
    value: amount,
  },
  {
    condition: type.map((each) => `type:${each}`),
    tradeoff: record({ type: one('duration_reduction', 'power'), value: amount }),
  },
);
const amplified = { synergyType: one('element', 'monster_type', 'Family') };
const amplifiedValue = {
  synergyValue: fc.oneof(element, one('any', '*', ['fire'], null)),
  stacks: one(true),
};
const affix = fc.oneof(
  record({ category: one('monster_specific', 'loot', 'TRADE_OFF'), effect }),
  amount.chain((percent) =>
    record({
      category: one('amplifier'),
      effect: record({ type: one('synergy_amplifier'), value: one(percent) }),
      amplifies: record(amplified, { ...amplifiedValue, multiplier: one((100 + percent) / 100) }),
    }),
  ),
  record({ amplifies: record({ ...amplified, multiplier: one(1.5, 2) }, amplifiedValue) }),
);

const slot = record(
  { position: loose },
  {
    allowedTypes: fc.oneof(one('any', ['ANY'], []), some(type)),
    themed: fc.oneof(
      record({ type: one('monster_type'), value: type, bonusPercent: loose }),
      record({ type: one('element'), value: element, bonus: amount }),
    ),
  },
);

/** Raw records of each kind that has a dialect, in mixed spellings and key orders. */
export const rawTables: Record<string, fc.Arbitrary<any[]>> = {
  synergies: table(
    record(
      { name: one('A'), tier: one('basic', 'HIDDEN'), requirement },
      {
        hint: one('', 'Psst', 'Look'),
        hints: one([], [{ channel: 'rumor', text: 'Psst' }]),
        effects: fc.array(record({ type: one('drop_rate'), value: loose }), { maxLength: 2 }),
      },
    ),
  ),
  affixes: table(affix),
  schematics: fc.array(affix, { minLength: 3, maxLength: 3 }).chain((pool) =>
    table(
      record(
        {
          name: one('A'),
          rarity: one('rare', 'Epic'),
          slots: fc
            .array(slot, { maxLength: 3 })
            .map((slots) => slots.map((each, at) => ({ id: `s${at}`, ...each }))),
        },
        { affixes: fc.subarray([{ id: 'a0', ...pool[0] }, { id: 7, ...pool[1] }, pool[2], 'elsewhere']) },
      ),
    ),
  ),
  djinn: fc
    .tuple(
      table(record({ name: one('A'), tier: one(1, '2') })),
      one('next', 'previous', 'both'),
      one(null, undefined),
      fc.array(fc.option(loose, { freq: 3 }), { minLength: 3, maxLength: 3 }),
    )
    .map(([forms, way, blank, bonds]) =>
      forms.map((form, at) => {
        const [hasNext, hasPrevious] = [at + 1 < forms.length && bonds[at], at > 0 && bonds[at - 1]];
        return JSON.parse(
          JSON.stringify({
            evolvedFrom: way === 'next' ? undefined : hasPrevious ? `r${at - 1}` : blank,
            ...form,
            evolvesInto: way === 'previous' ? undefined : hasNext ? `r${at + 1}` : blank,
            evolutionRequirements: hasNext
              ? { storyFlag: at === 0 ? 'ch2' : blank, bondLevel: bonds[at] }
              : blank,
          }),
        );
      }),
    ),
  evolutions: table(
    record(
      { sourceDjinnId: one('a'), targetDjinnId: one('b'), bondRequired: loose },
      { sourceTier: one(1, '1'), targetTier: one('2') },
    ),
  ),
};
