import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { differences } from '../../../shared/base/json/patch';
import { formatPath } from '../../../schemas/base/json-value';
import { changed, gameRecords, named, settingsWith, source, VOCABULARY } from '../../support/dialects';
import { imported, INPUTS } from '../../support/importing';

const combos = await gameRecords('dungeons.ts', 'COMBOS');
const layouts = await gameRecords('dungeons.ts', 'LAYOUTS');
const forms = await gameRecords('djinn.ts', 'ALL_DJINN');

/** What differs between two lists of raw records, by path. */
function delta(before: any[], { raws, refusals }: any) {
  expect(refusals).toEqual([]);
  return Object.fromEntries(differences(before, raws).map(({ path, after }) => [formatPath(path), after]));
}

test.each([
  ['dungeons.ts', 'COMBOS', 'synergies'],
  ['dungeons.ts', 'LAYOUTS', 'schematics'],
  ['djinn.ts', 'ALL_DJINN', 'djinn'],
  ['bosses.js', 'bossData', 'genus-loci'],
])('L6 %s, %s reads as it imports, and goes back unchanged', async (file, from, kind) => {
  const raws = await gameRecords(file, from);
  const { read, write, edit } = source(kind, raws);
  const { record } = await imported(
    kind,
    { [file]: readFileSync(join(INPUTS, 'game', file)) },
    { from: [from] },
  );
  expect(read.records).toEqual(raws.map(({ id }) => record(id)));
  for (const each of read.extracted) expect(each.value).toEqual(record(each.id, each.kind));
  const renamed = write(raws.map((_, at) => edit(at, (each) => (each.name = 'Other'))));
  expect(JSON.stringify(renamed.raws)).toBe(JSON.stringify(raws.map((raw) => ({ ...raw, name: 'Other' }))));
});

describe('L6 synergies', () => {
  const { read, set, add } = source('synergies', combos);

  test("a clause's `min` is `minCount`", () => {
    expect(
      delta(
        combos,
        set(0, (each) => (each.trigger[0].min = 5)),
      ),
    ).toStrictEqual({ '[0].requirement.minCount': 5 });
  });

  test('a pattern keeps its name and unused keys while they fit, and then becomes one in the same spelling', () => {
    const requirement = { pattern: 'OPPOSITES', note: 'x', requiredElements: ['a', 'b'], minCount: 2 };
    const own = source('synergies', [{ id: 'x', requirement }]);
    expect(own.set(0, (each) => each.trigger.pop()).raw.requirement).toEqual({
      ...requirement,
      requiredElements: ['a'],
    });
    expect(
      own.set(0, (each) => (each.trigger = [{ test: 'distinct', axis: 'type', min: 4 }])).raw.requirement,
    ).toEqual({ pattern: 'FULL_DIVERSITY', note: 'x', minCount: 4 });
  });

  test('clauses and hints that the game has no place for are refused where they are', () => {
    const refusalOf = (at: number, change: (record: any) => unknown) => set(at, change).refusals;
    expect(refusalOf(0, (each) => (each.trigger[0].where.biome = ['fen']))).toMatchObject([
      {
        kind: 'synergies',
        id: 'rookery',
        path: ['trigger', 0],
        reason: expect.stringContaining('no pattern'),
      },
    ]);
    expect(refusalOf(1, (each) => (each.trigger[0].min = 2))).toMatchObject([{ path: ['trigger'] }]);
    expect(refusalOf(1, (each) => each.hints.push({ channel: 'ui', text: 'Two' }))).toMatchObject([
      { path: ['hints', 1] },
    ]);
  });

  test('a new record is written as its siblings are, and a source without patterns keeps clauses', () => {
    const record = {
      id: 'new',
      trigger: [{ test: 'shared', axis: 'element', min: 3 }],
      hints: [{ channel: 'flavor', text: 'Hm' }],
      effects: [],
    };
    expect(JSON.stringify(add(record).raw)).toBe(
      JSON.stringify({
        id: 'new',
        requirement: { pattern: 'element_matching', minCount: 3 },
        hint: 'Hm',
        effects: [],
      }),
    );
    expect(source('synergies', [...read.records]).add(record).raw).toEqual(record);
  });

  test("a path leads to the nearest one in the game's record", () => {
    expect(read.rawPath(0, ['trigger', 0, 'min'])).toEqual(['requirement', 'minCount']);
    expect(read.rawPath(0, ['trigger', 0, 'where', 'family', 1])).toEqual(['requirement', 'families', 1]);
    expect(read.rawPath(1, ['trigger', 1, 'where', 'element', 0])).toEqual([
      'requirement',
      'requiredElements',
      1,
    ]);
    expect(read.rawPath(1, ['hints', 0, 'text'])).toEqual(['hint']);
    expect(read.rawPath(1, ['effects', 0, 'target'])).toEqual(['effects', 0]);
  });
});

describe('L6 schematics and their affixes', () => {
  const { read, set, setOther, write, edit, other } = source('schematics', layouts);

  test("no allowed types is 'any', and a bonus is `bonusPercent`", () => {
    const result = set(0, ({ slots }) => {
      slots[0].allowedTypes = [];
      slots[2].themed = { type: 'monsterType', value: 'beast', bonus: 5 };
    });
    expect(delta(layouts, result)).toStrictEqual({
      '[0].slots[0].allowedTypes': 'any',
      '[0].slots[2].themed': { type: 'monster_type', value: 'beast', bonusPercent: 5 },
    });
  });

  test("an amplifier changes in both places, and effects keep the game's terms", () => {
    expect(
      delta(
        layouts,
        setOther('echo', ({ effect }) => (effect.value = 1.1)),
      ),
    ).toStrictEqual({ '[0].affixes[0].effect.value': 10, '[0].affixes[0].amplifies.multiplier': 1.1 });
    expect(
      delta(
        layouts,
        setOther('short_stairs', ({ effect }) => (effect.value = -30)),
      ),
    ).toStrictEqual({ '[0].affixes[1].effect.value': 30 });
    const retyped = setOther('perches', (affix) => {
      affix.effect.type = 'countsAs';
      affix.category = 'trade-off';
    });
    expect(delta(layouts, retyped)).toStrictEqual({
      '[0].affixes[2].effect.type': 'counts_as',
      '[0].affixes[2].category': 'trade_off',
    });
    expect(setOther('echo', ({ effect }) => (effect.condition = 'heroTag:scout')).refusals).toMatchObject([
      { kind: 'affixes', id: 'echo', path: ['effect', 'condition'] },
    ]);
  });

  test('an affix is renamed in every copy, added whole, and deleted only with its listings', () => {
    const raws = [layouts[0], { ...layouts[0], id: 'twin' }];
    const two = source('schematics', raws);
    expect(two.read.extracted.map(({ holders }) => holders)).toEqual([
      [0, 1],
      [0, 1],
      [0, 1],
    ]);
    const listings = [0, 1].map((at) => two.edit(at, (each) => (each.affixes[0] = 'ring')));
    expect(delta(raws, two.write(listings, [two.other('echo', (each) => (each.id = 'ring'))]))).toStrictEqual(
      { '[0].affixes[0].id': 'ring', '[1].affixes[0].id': 'ring' },
    );

    const loud = { id: 'loud', effect: { type: 'amplify', value: 2, condition: 'family:Owl' } };
    const added = write(
      [edit(0, (each) => each.affixes.push('loud'))],
      [{ kind: 'affixes', now: named(loud) }],
    );
    expect(added.absorbed).toEqual([{ kind: 'affixes', id: 'loud' }]);
    expect(added.raw.affixes[3]).toEqual({
      id: 'loud',
      effect: { type: 'synergy_amplifier', value: 100 },
      amplifies: { synergyType: 'family', synergyValue: 'Owl', multiplier: 2 },
    });

    expect(setOther('echo').refusals).toMatchObject([{ id: 'belfry', path: ['affixes', 0] }]);
    const unlisted = edit(0, (each) => each.affixes.shift());
    expect(write([unlisted], [other('echo')])).toMatchObject({
      refusals: [],
      released: [],
      raw: { affixes: layouts[0].affixes.slice(1) },
    });
    expect(write([unlisted]).released).toMatchObject([{ id: 'echo' }]);
  });

  test('copies that differ are edited apart', () => {
    const raws = [
      layouts[0],
      changed(layouts[0], (each) => (Object.assign(each, { id: 'twin' }).affixes[0].name = 'Odd')),
    ];
    expect(
      delta(
        raws,
        source('schematics', raws).setOther('echo', (each) => (each.description = 'New')),
      ),
    ).toStrictEqual({ '[0].affixes[0].description': 'New' });
  });

  test("an affix's path leads into its schematic", () => {
    expect(read.extracted[0]!.rawPlace(['effect', 'value'])).toEqual({
      at: 0,
      path: ['affixes', 0, 'amplifies', 'multiplier'],
    });
    expect(read.rawPath(0, ['slots', 0, 'themed', 'bonus'])).toEqual(['slots', 0, 'themed', 'bonusPercent']);
  });
});

describe('L6 lineage', () => {
  const { read, write, edit, other, setOther } = source('djinn', forms);
  const ID = 'pebble-to-cairn';
  const evolution = (from: string, to: string, id = `${from}-to-${to}`) => ({
    kind: 'evolutions',
    now: named({ id, sourceDjinnId: from, targetDjinnId: to, bondRequired: 5 }),
  });
  const tor = { now: named({ id: 'tor', tier: '3' }) };

  test('an evolution is edited, added and deleted on its Djinn', () => {
    expect(
      delta(
        forms,
        setOther(ID, (each) => (each.bondRequired = 80)),
      ),
    ).toStrictEqual({ '[0].evolutionRequirements.bondLevel': 80 });
    expect(delta(forms, setOther(ID))).toStrictEqual({
      '[0].evolvesInto': undefined,
      '[0].evolutionRequirements': undefined,
      '[1].evolvedFrom': undefined,
    });
    expect(write([tor], [evolution('cairn', 'tor')]).raws.slice(1)).toEqual([
      { ...forms[1], evolvesInto: 'tor', evolutionRequirements: { bondLevel: 5 } },
      { id: 'tor', tier: '3', evolvedFrom: 'cairn' },
    ]);
    expect(read.extracted[0]!.rawPlace(['bondRequired']).path).toEqual([
      'evolutionRequirements',
      'bondLevel',
    ]);
  });

  test("a renamed Djinn is followed by its lineage, and by its evolution's id", () => {
    const result = write(
      [edit(0, (each) => (each.id = 'grit'))],
      [other(ID, (each) => (each.sourceDjinnId = 'grit'))],
    );
    expect(delta(forms, result)).toStrictEqual({ '[0].id': 'grit', '[1].evolvedFrom': 'grit' });
    expect(result.renamed).toEqual([{ kind: 'evolutions', from: ID, to: 'grit-to-cairn' }]);
  });

  test('an id of its own, a second next form and an evolution that loses its first form are refused', () => {
    expect(setOther(ID, (each) => (each.id = 'growth')).refusals).toMatchObject([
      { id: 'growth', path: ['id'] },
    ]);
    expect(write([tor], [evolution('pebble', 'tor')]).refusals).toMatchObject([
      { id: 'pebble-to-tor', path: ['sourceDjinnId'] },
    ]);
    expect(write([{ at: 0 }]).refusals).toMatchObject([{ kind: 'evolutions', id: ID }]);
  });

  test('a source without lineage gains none', () => {
    const plain = source('djinn', [...read.records]);
    expect(plain.write([], [evolution('pebble', 'cairn')])).toMatchObject({
      written: [],
      absorbed: [],
      refusals: [],
    });
  });

  const stored = {
    id: 'growth',
    sourceDjinnId: 'pebble',
    targetDjinnId: 'cairn',
    bondRequired: 100,
    description: 'Now?',
  };

  test('Djinn follow a table of evolutions in what they repeat of it', () => {
    const both = source('djinn', forms, { standalone: { evolutions: [stored] } });
    expect(both.read.extracted).toMatchObject([{ id: 'growth', isRestated: true }]);
    const now = named({ ...stored, bondRequired: 60, description: 'Later?' });
    expect(delta(forms, both.write([], [{ kind: 'evolutions', was: named(stored), now }]))).toStrictEqual({
      '[0].evolutionRequirements.bondLevel': 60,
    });
  });

  test("a table of evolutions follows a Djinn's tier", () => {
    const raws = [{ ...stored, sourceTier: 1, targetTier: 2 }];
    const change = {
      kind: 'djinn',
      was: named(read.records[1]),
      now: edit(1, (each) => (each.tier = '3')).now,
    };
    expect(delta(raws, source('evolutions', raws).write([], [change]))).toStrictEqual({
      '[0].targetTier': 3,
    });
  });
});

describe('L6 spellings', () => {
  const settings = settingsWith(VOCABULARY);
  const raws = [{ id: 'x', rarity: 'RARE', baseDuration: '30', slots: [{ id: 1, allowedTypes: ['beast'] }] }];
  const { set } = source('schematics', raws, { settings });

  test("choices, terms and numbers as text are written the source's way, and a missing list stays missing", () => {
    const result = set(0, (each) => {
      Object.assign(each, { rarity: 'epic', baseDuration: 45 });
      each.slots[0] = { id: '2', allowedTypes: ['Undead'] };
    });
    expect(result.raw).toEqual({
      id: 'x',
      rarity: 'EPIC',
      baseDuration: '45',
      slots: [{ id: 2, allowedTypes: ['undead'] }],
    });
  });

  test('a value that would be read back as another is refused', () => {
    expect(set(0, (each) => (each.rarity = 'Epic')).refusals).toMatchObject([
      { path: ['rarity'], reason: expect.stringContaining('"epic"') },
    ]);
  });
});
