import { expect, test } from 'vitest';
import { climbTo, keySources } from '../../../shared/game/bosses/key-economy';
import { retyped } from '../../../shared/game/dungeons/affix-choices';
import { nearMisses, savedBuilds, unfinishedSynergies } from '../../../shared/game/dungeons/saved-builds';
import { synergySentence } from '../../../shared/game/dungeons/sentences';
import { readDungeons } from '../../../shared/game/dungeons/solver/dungeons';
import { applyQuickFix } from '../../../shared/core/editing/quick-fix';
import { datasetsOf } from '../../../shared/tools/export/datasets';
import { buildResult } from '../../../shared/game/dungeons/read';
import { preview, Reader } from '../../../shared/core/project/reader';
import { codexFor, playBuild } from '../../../shared/game/dungeons/hints/codex';
import { copyOf, SAMPLE, type Folder } from '../../support/projects';
import { entryOf, open, setField } from '../../support/workspaces';

const found = ({ project }: Awaited<ReturnType<typeof open>>, code: string) =>
  project.problems
    .filter((problem) => problem.code === code)
    .map(({ file, path }) => `${file} ${path.join('.')}`);

/** Adds bosses `a` and `b`, each with a key and a lair, and a node `beyond` that opens after the lair of `a`. */
function withBosses(drops: Record<string, string[]>): Folder {
  const folder = copyOf();
  const itemDrops = (place: string) =>
    (drops[place] ?? []).map((key) => ({ itemId: `key_${key}`, chance: 0.5 }));
  const boss = folder.json('genus-loci/valinar.json');
  const node = (id: string, fields = {}) =>
    folder.write(`quest-nodes/${id}.json`, {
      id,
      name: id,
      region: boss.region,
      x: 0,
      y: 0,
      connections: [],
      itemDrops: itemDrops(id),
      ...fields,
    });
  for (const id of ['a', 'b']) {
    folder.write(`items/key_${id}.json`, { id: `key_${id}`, name: id, type: 'key' });
    folder.write(`genus-loci/${id}.json`, {
      ...boss,
      id,
      nodeId: `lair_${id}`,
      keyItemId: `key_${id}`,
      itemDrops: itemDrops(id),
    });
    node(`lair_${id}`, { genusLociId: id });
  }
  node('road');
  return node('beyond', { unlockCondition: { nodeCleared: 'lair_a' } });
}

test.for<[string, Record<string, string[]>, string[]]>([
  ['only from its own boss', { a: ['a'], road: ['b'] }, ['a']],
  ['only at its lair', { lair_a: ['a'], road: ['b'] }, ['a']],
  ['only beyond its lair', { beyond: ['a'], road: ['b'] }, ['a']],
  ["only from a boss whose key drops from the first one's", { a: ['b'], lair_b: ['a'] }, ['a', 'b']],
  ['only from its own boss, who also has the next key', { a: ['a', 'b'] }, ['a']],
  ['from its own boss and on the road', { a: ['a'], road: ['a', 'b'] }, []],
  ['from a boss whose key is on the road', { b: ['a'], a: ['b'], road: ['b'] }, []],
])('a key that drops %s is warned of where no player can get it', async ([, drops, bosses]) => {
  expect(found(await open(withBosses(drops)), 'key-never-drops')).toEqual(
    bosses.map((id) => `genus-loci/${id}.json keyItemId`),
  );
});

test('the key warning and the table of sources follow an edit to a node on the way', async () => {
  const workspace = await open(withBosses({ beyond: ['a'], road: ['b'] }));
  const locks = () => keySources(workspace.project, 'key_a').map(({ isLocked }) => isLocked);
  expect(locks()).toEqual([true]);
  setField(workspace, 'quest-nodes/beyond', ['unlockCondition', 'nodeCleared'], 'road');
  expect([found(workspace, 'key-never-drops'), locks()]).toEqual([[], [false]]);
  setField(workspace, 'quest-nodes/road', ['unlockCondition'], { nodeCleared: 'lair_a' });
  expect(found(workspace, 'key-never-drops')).toEqual(['genus-loci/a.json keyItemId']);
});

test('a stat or recommended power that becomes NaN is an error, and stops the export', async () => {
  const folder = copyOf().change('genus-loci/valinar.json', (boss) =>
    Object.assign(boss, {
      maxPowerLevel: 700,
      baseStats: { hp: 0 },
      statScaling: { hp: 3 },
      recommendedPower: { base: 0, scaling: 3 },
    }),
  );
  const workspace = await open(folder);
  expect(found(workspace, 'stat-overflow').toSorted()).toEqual([
    'genus-loci/valinar.json recommendedPower.scaling',
    'genus-loci/valinar.json statScaling.hp',
  ]);
  expect(() => datasetsOf(workspace.project)).toThrow('2 errors');
});

test('a blank name, hint or family is advice, and a blank optional description is not', async () => {
  const folder = copyOf()
    .change('project.json', (settings) => delete settings.vocabulary.families)
    .change('monsters/fire_imp.json', (imp) =>
      Object.assign(imp, { baseName: ' ', family: '', description: '' }),
    )
    .change('synergies/wolf_pack.json', (synergy) => (synergy.hints = [{ channel: 'ui', text: '' }]));
  const workspace = await open(folder);
  expect(found(workspace, 'blank-text')).toEqual([
    'monsters/fire_imp.json baseName',
    'monsters/fire_imp.json family',
    'synergies/wolf_pack.json hints.0.text',
  ]);
  expect(workspace.project.problems.filter(({ severity }) => severity !== 'advice')).toEqual([]);
});

test.for([
  ['Wolf ', 'Wolf'],
  ['wolf', 'Wolf'],
  ['Wolfs', 'Wolf'],
  [' Newt', 'Newt'],
  ['Golf', undefined],
  ['Wolf2', undefined],
  ['Wolf', undefined],
])('the family "%s" is taken for %s', async ([family, meant]) => {
  const { project } = await open(copyOf().change('monsters/fire_imp.json', (imp) => (imp.family = family)));
  expect(project.catalog.spellings.meant('families', family!)).toBe(meant);
});

test('an effect type that is nearly one that the rules know is mended to it', async () => {
  const workspace = await open(
    copyOf().change('synergies/wolf_pack.json', ({ effects }) => (effects[0].type = 'Loot')),
  );
  const problem = workspace.project.problems.find(({ code }) => code === 'near-twin')!;
  workspace.transact('QuickFix', (transaction) =>
    applyQuickFix(transaction, workspace.project, problem, problem.quickFixes![0]!),
  );
  expect(entryOf(workspace, 'synergies/wolf_pack').value).toMatchObject({ effects: [{ type: 'loot' }] });
});

test('a target that its type does not use is advice, is still exported, and does not hide the type', async () => {
  const workspace = await open(
    copyOf().change('synergies/wolf_pack.json', ({ effects }) => (effects[0].type = 'xp')),
  );
  const synergy: any = entryOf(workspace, 'synergies/wolf_pack').value;
  expect(found(workspace, 'unused-field')).toEqual(['synergies/wolf_pack.json effects.0.target']);
  expect(synergySentence(synergy)).toContain('+15% XP');
  expect(datasetsOf(workspace.project).find(({ name }) => name === 'synergies')!.value).toContainEqual(
    expect.objectContaining({ effects: [{ type: 'xp', value: 15, target: 'crit gear' }] }),
  );
});

test('an affix that changes type keeps its target only where the new type can use it', () => {
  const effect = { type: 'loot', value: 10, target: 'equipment', own: 1 };
  expect(retyped(effect, 'duration')).toEqual({ type: 'duration', value: 10, own: 1 });
  expect([retyped(effect, 'guaranteedDrop').target, retyped(effect, 'ourOwn').target]).toEqual([
    'equipment',
    'equipment',
  ]);
});

test('G3 a drop that is not guaranteed keeps its figure, which says that the switch is not simulated', () => {
  const boss = copyOf().json('genus-loci/valinar.json');
  const drops = (guaranteed: boolean) =>
    climbTo({ ...boss, uniqueDrop: { itemId: 'x', guaranteed } }, 5, 1).uniqueDrops;
  expect(drops(false)).toMatchObject({
    value: 5,
    rows: [{ working: expect.stringContaining('not simulated') }],
  });
  expect(drops(true).rows[0]!.working).toBeUndefined();
});

test('an unfinished synergy is left out of a screen, with its reason, and still stops a command', async () => {
  const unfinished = {
    id: 'fresh',
    name: 'Fresh',
    tier: 'basic',
    trigger: [{ test: 'count', min: 3, where: {} }],
    effects: [{ type: 'loot', value: 10 }],
  };
  const [whole, workspace] = [
    (await open(copyOf())).project,
    await open(copyOf().write('synergies/fresh.json', unfinished)),
  ];
  const { project } = workspace;
  const raws = (of: typeof project) => savedBuilds(of).map(({ result }) => result.raw.value);
  expect(raws(project)).toEqual(raws(whole));
  expect(nearMisses(project, 'infernal_court')).not.toEqual([]);
  expect(unfinishedSynergies(project).leftOut.map(({ file }) => file)).toEqual(['synergies/fresh.json']);
  expect(
    preview(project, (reader) => buildResult(reader, entryOf(workspace, 'builds/pit_two_demons'))).ok,
  ).toBe(false);
});

test('a synergy with a faulty tier is never left out of a proof in silence', async () => {
  const { project } = await open(
    copyOf().change('synergies/infernal_court.json', (court) => (court.tier = 'secret')),
  );
  const read = (needsTiers: boolean) =>
    preview(project, (reader) => readDungeons(reader.lenient(), { needsTiers }));
  expect(read(true)).toMatchObject({ ok: false, problems: [{ file: 'synergies/infernal_court.json' }] });
  expect(read(false)).toMatchObject({
    value: { synergies: expect.arrayContaining([expect.objectContaining({ id: 'infernal_court' })]) },
  });
});

test('S9 a build that is illegal or cannot be computed discovers nothing, and says why', async () => {
  const workspace = await open(copyOf());
  const { project } = workspace;
  const play = () =>
    playBuild(project, entryOf(workspace, 'builds/pit_three_demons'), savedBuilds(project), new Set());
  const users = () =>
    codexFor(project, new Set(['infernal_court']), savedBuilds(project)).entries.flatMap((entry) =>
      'builds' in entry ? entry.builds.map(({ id }) => id) : [],
    );
  expect(play().fresh).toContain(entryOf(workspace, 'synergies/infernal_court').handle);
  expect(users()).toContain('pit_three_demons');
  setField(workspace, 'builds/pit_three_demons', ['placements', 'slot_6'], undefined);
  expect(play()).toEqual({ fresh: [], news: expect.stringContaining('not legal: slot_6 is empty') });
  expect(users()).not.toContain('pit_three_demons');
  setField(workspace, 'builds/pit_three_demons', ['placements', 'slot_6'], 'nobody');
  expect(play()).toEqual({ fresh: [], news: expect.stringContaining('cannot be played') });
});

test.for([
  [{ test: 'count', where: { type: ['Dragon'] }, min: 2 }, 1],
  [{ test: 'count', where: { type: ['Dragon'] }, min: 3 }, 2],
  [{ test: 'count', where: { type: ['Beast'] }, min: 2 }, 2],
  [{ test: 'count', where: { type: ['Beast'] }, min: 1.5 }, 2],
] as const)(
  'S3 where Dragons count as 2, an empty board is short of %j by %i monsters',
  async ([clause, short]) => {
    const folder = copyOf(SAMPLE)
      .change('builds/roost_double_count.json', (build) => (build.placements = {}))
      .change('synergies/wolf_pack.json', (synergy) => (synergy.trigger = [clause]));
    const workspace = await open(folder);
    const { inactive } = buildResult(
      new Reader(workspace.project),
      entryOf(workspace, 'builds/roost_double_count'),
    );
    expect(inactive.find(({ id }) => id === 'wolf_pack')).toMatchObject({
      shortBy: short,
      reason: expect.stringContaining(`: ${short} short`),
    });
  },
);
