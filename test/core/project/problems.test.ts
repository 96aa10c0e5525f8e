import { describe, expect, test } from 'vitest';
import { applyQuickFix, quickFixLabel, quickFixesFor } from '../../../shared/core/editing/quick-fix';
import { copyOf, emptyProject, type Folder } from '../../support/projects';
import { open, problemsOf } from '../../support/workspaces';

const WOLF = 'monsters/ember_wolf.json';
const BOSS = 'genus-loci/valinar.json';
const PIT = 'schematics/infernal_pit.json';
const COURT = 'synergies/infernal_court.json';
const FIRST = 'evolutions/flint-to-granite.json';
const GATE = 'quest-nodes/whisper_lake_boss.json';
const TOWER = 'quest-nodes/whisper_lake_genus_loci.json';
const BUILD = 'builds/pit_two_demons.json';
const AVERAGE = 'play-profiles/average.json';

const set = (file, path, value) => (folder: Folder) =>
  folder.change(file, (record) => {
    const steps = path.split('.');
    const last = steps.pop();
    steps.reduce((parent, step) => (parent[step] ??= {}), record)[last] = value;
  });
const retext = (file, from, to) => (folder: Folder) =>
  folder.write(file, folder.text(file).replace(from, to));
const evolution = (source, target) => (folder: Folder) =>
  folder
    .write('djinn/shale.json', { id: 'shale', name: 'Shale', element: 'Venus', tier: '2' })
    .write('evolutions/z.json', { id: 'z', sourceDjinnId: source, targetDjinnId: target, bondRequired: 1 });
const slots = (count) =>
  Array.from({ length: count }, (_, at) => ({ id: `s${at}`, position: at, allowedTypes: [] }));

const faults: [string, (folder: Folder) => unknown, string][] = [
  ['a missing field', set(WOLF, 'basePower', undefined), 'missing-field basePower'],
  ['a text for a number', set(WOLF, 'basePower', '35'), 'wrong-type basePower'],
  ['null for an optional text', set(WOLF, 'description', null), 'wrong-type description'],
  ['a list for a record', (folder) => folder.write(WOLF, []), 'wrong-type '],
  ['a chance above 1', set(WOLF, 'baseCaptureChance', 20), 'bad-value baseCaptureChance'],
  ['an unknown choice', set(WOLF, 'packType', 'elit'), 'bad-value packType'],
  ['a number for a tier', set('djinn/flint.json', 'tier', 1), 'bad-value tier'],
  [
    'a fault deep in grouped abilities',
    set('djinn/flint.json', 'grantedAbilities', { adept: { same: [3] } }),
    'wrong-type grantedAbilities.adept.same[0]',
  ],
  [
    'a dangling grouped ability',
    set('djinn/flint.json', 'grantedAbilities', { adept: { same: ['x'] } }),
    'dangling-reference grantedAbilities.adept.same[0]',
  ],
  ['an element outside the vocabulary', set(WOLF, 'element', 'fire'), 'not-in-vocabulary element'],
  [
    'a trigger outside the vocabulary',
    set(COURT, 'trigger.0.where.type', ['Deamon']),
    'not-in-vocabulary trigger[0].where.type[0]',
  ],
  [
    'a condition outside the vocabulary',
    set('affixes/fire_attunement.json', 'effect.condition', 'element:Fyre'),
    'not-in-vocabulary effect.condition',
  ],
  [
    'a theme outside the vocabulary',
    set(PIT, 'slots.0.themed.value', 'Fire'),
    'not-in-vocabulary slots[0].themed.value',
  ],
  [
    'a flag outside the vocabulary',
    set(AVERAGE, 'segments.0.setsFlags', ['x']),
    'not-in-vocabulary segments[0].setsFlags[0]',
  ],
  [
    'a neutral element outside the vocabulary',
    set('project.json', 'rules.neutralElements', ['None']),
    'not-in-vocabulary rules.neutralElements[0]',
  ],
  ['an id with a space', set(WOLF, 'id', 'ember wolf'), 'bad-id id'],
  ['a Windows device as an id', set(WOLF, 'id', 'NUL'), 'bad-id id'],
  [
    'a copied file',
    (folder) => folder.write('evolutions/old/copy.json', folder.text(FIRST)),
    'duplicate-id id',
  ],
  [
    'ids that differ in case',
    (folder) => folder.write('items/old/Wolf_Pelt.json', { id: 'Wolf_Pelt', name: 'x' }),
    'duplicate-id id',
  ],
  ['a misspelt key item', set(BOSS, 'keyItemId', 'lake_towr_key'), 'dangling-reference keyItemId'],
  [
    'a misspelt key drop',
    set(GATE, 'itemDrops.0.itemId', 'lake_towr_key'),
    'dangling-reference itemDrops[0].itemId',
  ],
  [
    'a reference to `constructor`',
    set(BUILD, 'placements.slot_1', 'constructor'),
    'dangling-reference placements.slot_1',
  ],
  ['a misspelt node', set(BOSS, 'nodeId', 'nowhere'), 'dangling-reference nodeId'],
  ['a misspelt boss', set(TOWER, 'genusLociId', 'valinor'), 'dangling-reference genusLociId'],
  ['a node that forgets its boss', set(TOWER, 'genusLociId', undefined), 'node-mismatch nodeId'],
  ['a boss on another node', set(BOSS, 'nodeId', 'whisper_lake_04'), 'node-mismatch nodeId'],
  ['a second node that claims a boss', set(GATE, 'genusLociId', 'valinar'), 'node-mismatch genusLociId'],
  ['a key of another type', set('items/lake_tower_key.json', 'type', 'material'), 'key-type keyItemId'],
  ['two slots with one id', set(PIT, 'slots.3.id', 'slot_1'), 'duplicate-item slots[3].id'],
  ['two slots with one position', set(PIT, 'slots.3.position', 1), 'duplicate-item slots[3].position'],
  ['two evolutions out of a Djinn', evolution('flint', 'shale'), 'evolution-branch sourceDjinnId'],
  ['two evolutions into a Djinn', evolution('shale', 'bane'), 'evolution-branch targetDjinnId'],
  ['a cycle of evolutions', evolution('bane', 'flint'), 'evolution-cycle targetDjinnId'],
  ['an evolution into itself', evolution('shale', 'shale'), 'evolution-cycle targetDjinnId'],
  [
    'a cycle of unlocks',
    set(GATE, 'unlockCondition.nodeCleared', 'whisper_lake_genus_loci'),
    'unlock-cycle unlockCondition.nodeCleared',
  ],
  ['too much bond', set(FIRST, 'bondRequired', 301), 'bond-above-max bondRequired'],
  ['a stat that outgrows a safe integer', set(BOSS, 'statScaling.hp', 10), 'stat-overflow statScaling.hp'],
  ['an infinite number', retext(WOLF, '35', '1e999'), 'unsafe-number basePower'],
  [
    'an overlong integer in an unknown field',
    retext(WOLF, '{', '{"steamId": 76561197960287931,'),
    'unsafe-number steamId',
  ],
  [
    'a knee above the cap',
    set('project.json', 'rules.softCap.knee', 61),
    'knee-above-cap rules.softCap.knee',
  ],
  ['a min below 1', set(COURT, 'trigger.0.min', 0), 'bad-value trigger[0].min'],
  [
    'an amplifier below 1',
    set('affixes/fire_attunement.json', 'effect.value', 0.5),
    'bad-value effect.value',
  ],
  ['a scaling of 0', set(BOSS, 'statScaling.hp', 0), 'bad-value statScaling.hp'],
  [
    'no battles per summon',
    set(AVERAGE, 'segments.0.battlesPerSummon', 0),
    'bad-value segments[0].battlesPerSummon',
  ],
  ['no slots', set(PIT, 'slots', []), 'bad-value slots'],
  ['no clauses', set(COURT, 'trigger', []), 'bad-value trigger'],
  ['an unknown test', set(COURT, 'trigger.0.test', 'cuont'), 'bad-value trigger[0].test'],
  ['an empty where', set(COURT, 'trigger.0.where', {}), 'bad-value trigger[0].where'],
  [
    'a where with a key that is no axis',
    set(COURT, 'trigger.0.where', { typ: ['Demon'] }),
    'bad-value trigger[0].where.typ',
  ],
  ['a bonus of 0', set(COURT, 'effects.0.value', 0), 'bad-value effects[0].value'],
  ['25 slots', set(PIT, 'slots', slots(25)), 'over-limit slots'],
  ['1,001 levels', set(BOSS, 'maxPowerLevel', 1001), 'over-limit maxPowerLevel'],
  ['a billion battles', set(AVERAGE, 'segments.0.battles', 1e9), 'over-limit segments'],
  [
    'a fault beside an external kind',
    (folder) => set('project.json', 'external', ['items', 5])(folder.remove('items')),
    'wrong-type external[1]',
  ],
  [
    'a maximum bond that is a text',
    (folder) => set('project.json', 'rules.bond.max', '500')(set(FIRST, 'bondRequired', 400)(folder)),
    'wrong-type rules.bond.max',
  ],
  [
    'a misnamed file',
    (folder) => folder.write('monsters/wolf.json', folder.text(WOLF)).remove(WOLF),
    'file-name id',
  ],
  ['a misspelt field', set(WOLF, 'basePwer', 3), 'misspelt-field basePwer'],
  ['a misspelt nested field', set(PIT, 'slots.2.requiredTasg', []), 'misspelt-field slots[2].requiredTasg'],
  ['a bonus outside its tier', set(COURT, 'effects.0.value', 21), 'bonus-range effects[0].value'],
  ['a hidden synergy with no hint', set('synergies/pack_alpha.json', 'hints', []), 'no-hint hints'],
  ['too many slots', set('schematics/small_den.json', 'slots', slots(5)), 'slot-count slots'],
  ['too few themed slots', set(PIT, 'slots.0.themed', undefined), 'themed-slot-count slots'],
  ['too few affixes', set(PIT, 'affixes', []), 'affix-count affixes'],
  [
    'an affix below its rarity',
    set('affixes/swift_descent.json', 'category', 'wildcard'),
    'affix-rarity affixes[1]',
  ],
  [
    'an ability above the highest level',
    set(BOSS, 'maxPowerLevel', 19),
    'ability-never-unlocks abilities[5].unlocksAt',
  ],
  ['a key that nothing drops', set(GATE, 'itemDrops', []), 'key-never-drops keyItemId'],
  ['a key that drops with no chance', set(GATE, 'itemDrops.0.chance', 0), 'key-never-drops keyItemId'],
  ['a change of element', set('djinn/bane.json', 'element', 'Mars'), 'evolution-element targetDjinnId'],
  ['a skipped tier', set('djinn/bane.json', 'tier', '4'), 'evolution-tier targetDjinnId'],
  ['an empty slot', set(BUILD, 'placements.slot_3', undefined), 'illegal-build placements'],
  [
    'a monster that its slot forbids',
    set(PIT, 'slots.5.allowedTypes', ['Demon']),
    'illegal-build placements.slot_6',
  ],
  ['a misspelt slot', retext(BUILD, 'slot_3', 'slot3'), 'unknown-slot placements.slot3'],
];

const harmless: [string, (folder: Folder) => unknown][] = [
  ['nothing', () => undefined],
  [
    'unknown fields of any shape',
    (folder) =>
      folder.change(BOSS, (boss) =>
        Object.assign(boss, { imageSize: 1, game: null, tag: [{}], constructor: 1 }),
      ),
  ],
  [
    'a record called `constructor`',
    (folder) =>
      folder.write('items/deep/er/constructor.json', { id: 'constructor', name: 'x', rarity: 'rare' }),
  ],
  [
    'dotfiles and other files',
    (folder) =>
      folder.write('items/.x.json', '{').write('items/notes.txt', '{').write('items/.old/x.json', '{'),
  ],
  ['a family in an open vocabulary', set(WOLF, 'family', 'Anything')],
  ['a region in another spelling', set('project.json', 'vocabulary.regions', ['Whisper Lake'])],
  ['a bonus at the edge of its tier', set(COURT, 'effects.0.value', 20)],
  ['a loop of connections', set(GATE, 'connections', ['whisper_lake_04'])],
  [
    'a waived warning',
    (folder) => set(COURT, '$editor.ignore', ['bonus-range'])(set(COURT, 'effects.0.value', 99)(folder)),
  ],
  [
    'a guideline of the project',
    (folder) =>
      set(
        'project.json',
        'guidelines.bonusByTier.intermediate.max',
        99,
      )(set(COURT, 'effects.0.value', 99)(folder)),
  ],
  ['an external kind', (folder) => set('project.json', 'external', ['items'])(folder.remove('items'))],
  [
    'an external record',
    (folder) => set('project.json', 'external', ['items/wolf_pelt'])(folder.remove('items/wolf_pelt.json')),
  ],
];

async function problemsAfter(change) {
  const folder = copyOf();
  change(folder);
  return problemsOf(folder);
}

describe('one cause gives one problem, at its field', () => {
  test.for(faults)('%s', async ([, change, expected]) => {
    expect((await problemsAfter(change)).map(({ code, path }) => `${code} ${path}`)).toEqual([expected]);
  });
});

test.for(harmless)('%s is no problem', async ([, change]) => {
  expect(await problemsAfter(change)).toEqual([]);
});

test('a project with only a format version is valid', async () => {
  expect(await problemsOf(emptyProject())).toEqual([]);
});

test('a problem has its file, line and column, and suggests what was meant', async () => {
  expect(await problemsAfter(set(BOSS, 'keyItemId', 'lake_towr_key'))).toEqual([
    {
      severity: 'error',
      code: 'dangling-reference',
      file: BOSS,
      line: 7,
      column: 16,
      path: 'keyItemId',
      message: 'No item `lake_towr_key`. Did you mean `lake_tower_key`?',
    },
  ]);
});

test('an error in one field does not hide a limit or a rule on its neighbour', async () => {
  const problems = await problemsAfter((folder) =>
    folder
      .change(AVERAGE, (profile) => (profile.segments = [{ battles: 3e6, usesPerBattle: 1 }]))
      .change('affixes/fire_attunement.json', ({ effect }) =>
        Object.assign(effect, { value: 0.5, target: 1 }),
      ),
  );
  expect(problems.map(({ path }) => path)).toEqual([
    'effect.value',
    'effect.target',
    'segments',
    'segments[0].name',
  ]);
});

test('an error cannot be waived', async () => {
  expect(
    await problemsAfter((folder) =>
      set(WOLF, '$editor.ignore', ['wrong-type'])(set(WOLF, 'basePower', '1')(folder)),
    ),
  ).toHaveLength(1);
});

test.for([
  [set(BOSS, 'keyItemId', 'lake_towr_key'), 'Use lake_tower_key'],
  [set(WOLF, 'lootTable.0.itemId', 'moon_dust'), 'Create moon_dust'],
  [set(COURT, 'effects.0.value', 99), 'Waive'],
  [set(WOLF, 'basePower', '35'), 'Use 35'],
  [set(WOLF, 'biome', 'Moon'), 'Add biome Moon'],
  [set('affixes/fire_attunement.json', 'effect.condition', 'element:Fyre'), 'Use element:Fire'],
  [retext(WOLF, 'basePower', 'basePwer'), 'Rename to basePower'],
  [set(WOLF, 'id', 'ash_wolf'), 'Rename the file and its uses'],
] as const)('the mend %$ leaves no problem behind', async ([change, label]) => {
  const folder = copyOf();
  change(folder);
  const workspace = await open(folder);
  const offers = workspace.project.problems
    .filter(({ severity }) => severity !== 'advice')
    .flatMap((problem) => quickFixesFor(problem).map((quickFix) => ({ problem, quickFix })));
  const { problem, quickFix } = offers.find((offer) => quickFixLabel(offer.quickFix) === label)!;
  workspace.transact(label, (transaction) =>
    applyQuickFix(transaction, workspace.project, problem, quickFix),
  );
  await workspace.save();
  expect(await problemsOf(folder)).toEqual([]);
});
