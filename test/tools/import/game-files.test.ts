import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lorewright } from '../../support/cli';
import { copyOf, emptyProject, Folder } from '../../support/projects';
import { problemsOf } from '../../support/workspaces';
import { imported, INPUTS } from '../../support/importing';

const game = (file: string) => join(INPUTS, 'game', file);
const run = (project: Folder, file: string, kind: string, ...more: string[]) =>
  lorewright(project, 'import', game(file), '--kind', kind, '--json', ...more);
const dungeons = { 'dungeons.ts': readFileSync(game('dungeons.ts')) };

describe('the files of a game', () => {
  test('a boss comes in field for field, and its dangling references do not stop it', async () => {
    const project = emptyProject();
    const { status, json } = run(project, 'bosses.js', 'genus-loci');
    const { bossData } = await import(/* @vite-ignore */ game('bosses.js'));
    expect(status).toBe(0);
    expect(project.text('genus-loci/weir_warden.json')).toBe(
      `${JSON.stringify(bossData.weir_warden, null, 2)}\n`,
    );
    expect(json.problems.filter(({ code }: any) => code === 'dangling-reference')).toHaveLength(6);
    expect(json.missing).toEqual(['abilities', 'items', 'quest-nodes']);
    const [, second] = lorewright(project, 'preview', 'boss', 'weir_warden', '--json').json.levels;
    expect([second.stats.hp, second.rewards]).toEqual([919, { gems: 12 }]);
  });

  test('abilities resolve constants and assets, and the one that needs running is skipped by file and line', () => {
    const project = emptyProject();
    const { status, json } = run(project, 'abilities.js', 'abilities');
    expect(project.json('abilities/silt_wall.json')).toMatchObject({
      cooldown: 4,
      effects: [{ type: 'guard_up' }],
    });
    expect(project.json('abilities/open_sluice.json').icon).toBe('./art/sluice.png');
    expect(project.has('abilities/whim.json')).toBe(false);
    expect(json.skipped).toMatchObject([
      { id: 'whim', file: expect.stringMatching(/abilities\.js$/), line: 10 },
    ]);
    expect(json.skipped[0].reason).toContain('Math.random()');
    expect(status).toBe(1);
  });

  test('lineage is stored on the evolution alone, and an export spells it out again', () => {
    const project = emptyProject();
    expect(run(project, 'djinn.ts', 'djinn', '--from', 'ALL_DJINN', '--mark-external').status).toBe(0);
    expect(project.json('project.json').external).toEqual(['abilities']);
    expect(project.json('evolutions/pebble-to-cairn.json')).toEqual({
      id: 'pebble-to-cairn',
      sourceDjinnId: 'pebble',
      targetDjinnId: 'cairn',
      bondRequired: 100,
      storyFlag: 'boss:ch2',
    });
    expect(project.text('djinn/pebble.json') + project.text('djinn/cairn.json')).not.toMatch(
      /evolve|Requirements/,
    );
    expect(lorewright(project, 'export', '--out', 'out').status).toBe(0);
    expect(project.json('out/djinn.json')).toEqual([
      {
        id: 'pebble',
        name: 'Pebble',
        element: 'Venus',
        tier: '1',
        summonEffect: { type: 'damage', description: 'It’s heavier than it looks', damage: 80 },
        grantedAbilities: {
          adept: { same: ['pebble-toss', 'pebble-skip'], counter: [], neutral: [] },
          'war-mage': { same: [], counter: [], neutral: ['pebble-skip'] },
        },
        evolvesInto: 'cairn',
        evolutionRequirements: { bondLevel: 100, storyFlag: 'boss:ch2' },
        evolutionLore: 'One stone marks nothing.\nMany mark the way.',
      },
      {
        id: 'cairn',
        name: 'Cairn',
        element: 'Venus',
        tier: '2',
        evolvedFrom: 'pebble',
        availableIn: ['tower'],
      },
    ]);
  });

  test('patterns become clauses, effect types keep their names, and a hint becomes a flavor hint', async () => {
    const { record, plan } = await imported('synergies', dungeons, { from: ['COMBOS'] });
    expect(record('rookery').trigger).toEqual([
      { test: 'count', where: { family: ['Crow', 'Owl'] }, min: 4 },
    ]);
    expect(record('sleet')).toEqual({
      id: 'sleet',
      name: 'Sleet',
      tier: 'hidden',
      trigger: ['ice', 'lightning'].map((element) => ({
        test: 'count',
        where: { element: [element] },
        min: 1,
      })),
      effects: [{ type: 'drop_rate', value: 25, description: 'More of everything' }],
      hints: [{ channel: 'flavor', text: 'Winter storms wash up the best wrecks' }],
    });
    expect(plan.notes[0]).toContain('game must read the new shape');
  });

  test('a schematic gives three affix records, each conversion is reported, and three guidelines are bent', async () => {
    const into = emptyProject();
    const { record, records, plan, workspace, again } = await imported('schematics', dungeons, {
      from: ['LAYOUTS'],
      into,
    });
    const { slots, affixes, biome } = record('belfry');
    expect(slots.map((slot: any) => slot.allowedTypes)).toEqual([['beast'], [], []]);
    expect(slots[0].themed).toEqual({ type: 'monsterType', value: 'beast', bonus: 15, bonusType: 'power' });
    expect([affixes, biome]).toEqual([['echo', 'short_stairs', 'perches'], 'ruins']);
    expect(
      records('affixes').map(({ category, effect, amplifies }) => [category, effect, amplifies]),
    ).toEqual([
      ['amplifier', { type: 'amplify', value: 1.5, condition: 'element:ice' }, undefined],
      ['monster-specific', { type: 'monsterPower', value: 10, condition: 'type:beast' }, undefined],
      ['efficiency', { type: 'duration', value: -20 }, undefined],
    ]);
    const said = plan.conversions.map(({ message }) => message).join('\n');
    for (const word of [
      'any',
      'monster_type',
      'bonusPercent',
      'monster_specific',
      'synergy_amplifier',
      'duration_reduction',
      'monster_power',
    ])
      expect(said).toContain(word);
    expect(again()).toMatchObject({ added: [], changed: [], unchanged: { length: 4 }, conversions: [] });
    await workspace.save();
    const problems = await problemsOf(into);
    expect(problems.map(({ severity, path }) => `${severity} ${path}`).toSorted()).toEqual([
      'warning affixes',
      'warning affixes[0]',
      'warning slots',
    ]);
  });

  test('the export that fits is taken when only one does, and otherwise the message lists them', async () => {
    expect((await imported('synergies', dungeons)).ids).toEqual(['rookery', 'sleet']);
    expect((await imported('schematics', dungeons)).ids).toEqual(['belfry']);
    expect((await imported('monsters', dungeons)).refusal).toMatch(/other shape.*`COMBOS` and `LAYOUTS`/);
    const project = emptyProject();
    const { status, json } = run(project, 'djinn.ts', 'djinn');
    expect([status, json.error]).toEqual([2, expect.stringContaining('`PEBBLE`, `CAIRN` and `ALL_DJINN`')]);
    expect(Object.keys(project.snapshot())).toEqual(['project.json']);
  });

  test('a sheet as Excel saves it in Europe gives two monsters, and a dry run writes nothing', () => {
    const project = copyOf();
    const before = project.snapshot();
    const args = ['import', join(INPUTS, 'monsters-from-excel.csv'), '--kind', 'monsters'];
    expect(lorewright(project, ...args, '--dry-run').stdout).toContain(
      '2 added, 0 changed, 0 unchanged, 0 skipped',
    );
    expect(project.snapshot()).toEqual(before);
    expect(lorewright(project, ...args).status).toBe(0);
    expect(project.json('monsters/marsh_fee.json')).toEqual({
      id: 'marsh_fee',
      baseName: 'Fée des marais',
      type: 'Elemental',
      family: 'Sprite',
      element: 'Nature',
      biome: 'Forest',
      packType: 'trash',
      basePower: 22,
      baseCaptureChance: 0.15,
      lootTable: [],
      $editor: { order: 1 },
    });
    expect(project.json('monsters/007.json')).toMatchObject({
      id: '007',
      baseName: 'Mimic; "the Agent"',
      baseCaptureChance: 0.05,
      lootTable: [],
    });
    const after = project.snapshot();
    expect(lorewright(project, ...args, '--json').json).toMatchObject({
      added: [],
      changed: [],
      unchanged: { length: 2 },
      skipped: [],
    });
    expect(project.snapshot()).toEqual(after);
  });

  test('a wrong call exits with 2, and a file of another shape with 1', () => {
    const project = emptyProject();
    expect(run(project, 'nowhere.js', 'items').status).toBe(2);
    expect(run(project, 'dungeons.ts', 'synergies', '--from', 'COMBO').json.error).toContain(
      'Did you mean `COMBOS`?',
    );
    const { status, json } = run(project, 'bosses.js', 'items');
    expect([status, json.error]).toEqual([1, expect.stringContaining('look like Genus Loci')]);
  });
});

describe('patterns as clauses', () => {
  const [types, families, biomes, elements] = [['Beast', 'Demon'], ['Crow'], ['Cave'], ['Fire', 'Ice']];
  const eachElement = elements!.map((element) => ({ test: 'count', where: { element: [element] }, min: 1 }));
  test.each([
    ['type_threshold', { monsterTypes: types }, [{ test: 'count', where: { type: types }, min: 3 }]],
    ['family_threshold', { families }, [{ test: 'count', where: { family: families }, min: 3 }]],
    ['element_matching', {}, [{ test: 'shared', axis: 'element', min: 3 }]],
    ['element_matching', { minCount: 2 }, [{ test: 'shared', axis: 'element', min: 2 }]],
    ['biome_harmony', { biomes }, [{ test: 'all', where: { biome: biomes }, min: 1 }]],
    ['biome_harmony', {}, [{ test: 'uniform', axis: 'biome', min: 1 }]],
    [
      'all_same_type',
      { monsterTypes: types, minCount: 4 },
      [{ test: 'all', where: { type: types }, min: 4 }],
    ],
    ['all_same_type', { monsterTypes: [] }, [{ test: 'uniform', axis: 'type', min: 1 }]],
    ['element_combo', { requiredElements: elements, minCount: 2 }, eachElement],
    ['opposites', { requiredElements: elements }, eachElement],
    [
      'type_element',
      { monsterTypes: types, elements },
      [{ test: 'count', where: { type: types, element: elements }, min: 1 }],
    ],
    ['full_diversity', {}, [{ test: 'distinct', axis: 'type', min: 3 }]],
  ])('%s with %j follows its data, not its description', async (pattern, fields, trigger) => {
    const synergy = { id: 's', name: 'S', tier: 'basic', description: 'Five dragons', effects: [] };
    const { record } = await imported('synergies', {
      's.json': { ...synergy, requirement: { pattern, ...fields } },
    });
    expect(record('s')).toEqual({ ...synergy, trigger });
  });

  test('an unknown pattern is kept as it is and reported', async () => {
    const requirement = { pattern: 'moon_phase', phase: 3 };
    const { record, plan } = await imported('synergies', {
      's.json': { id: 's', name: 'S', tier: 'basic', requirement },
    });
    expect(record('s')).toMatchObject({ requirement, trigger: [] });
    expect(plan.conversions[0]!.message).toContain('`moon_phase` is unknown');
  });
});
