import { expect, test } from 'vitest';
import { lorewright } from '../support/cli';
import { copyOf, Folder, SAMPLE } from '../support/projects';

test('init starts a valid project from the sample or from nothing, and replaces nothing', () => {
  const folder = new Folder();
  expect(lorewright(folder, 'init', 'game').status).toBe(0);
  expect(folder.text('game/genus-loci/valinar.json')).toBe(
    new Folder(SAMPLE).text('genus-loci/valinar.json'),
  );
  expect(lorewright(folder, 'validate', '--strict', '--project', 'game').status).toBe(0);
  lorewright(folder, 'init', 'bare', '--empty');
  expect(folder.json('bare/project.json')).toEqual({ formatVersion: 1, name: 'bare' });
  expect(lorewright(folder, 'init', 'bare')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('already has project.json'),
  });
});

test('the project is this folder, or else ./content, or else an exit 2', () => {
  const folder = new Folder();
  expect(lorewright(folder, 'validate', '--json')).toMatchObject({
    status: 2,
    json: { error: expect.stringContaining('No project') },
  });
  expect(lorewright(folder.write('content/project.json', { formatVersion: 1 }), 'validate').status).toBe(0);
  expect(lorewright(folder.write('project.json', {}), 'validate').status).toBe(1);
});

test('validate exits 1 on errors, and on warnings only when strict', () => {
  const folder = copyOf().change('synergies/wolf_pack.json', (synergy) => (synergy.effects[0].value = 99));
  expect(lorewright(folder, 'validate')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^synergies\/wolf_pack.json:19:16 warning /m),
  });
  expect(lorewright(folder, 'validate', '--strict').status).toBe(1);
  const { status, json } = lorewright(
    folder.change('schematics/small_den.json', (den) => (den.slots[0].id = 5)),
    '--json',
    'validate',
  );
  expect([status, json.errors, json.warnings]).toEqual([1, 1, 1]);
  expect(json.problems).toContainEqual({
    severity: 'error',
    code: 'wrong-type',
    file: 'schematics/small_den.json',
    line: 16,
    column: 13,
    path: 'slots[0].id',
    message: '`id` must be a text, not `5`.',
  });
});

test.for([
  [['frobnicate']],
  [['validate', '--nope']],
  [['preview', 'build', 'nope']],
  [['preview', 'bond', 'flint']],
  [['preview', 'bond', 'flint', '--profile', 'nope']],
  [['open', '--port', 'x']],
  [[]],
])('the call %j exits 2 with one JSON document and no stack trace', ([args]) => {
  const { status, json, stderr } = lorewright(copyOf(), ...args!, '--json');
  expect([status, Object.keys(json)]).toEqual([2, ['error']]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('every command has help', () => {
  const folder = new Folder();
  const names = [
    ...lorewright(folder, '--help')
      .stdout.split('Commands:')[1]!
      .matchAll(/^ {2}(\w[\w-]*)/gm),
  ]
    .map(([, name]) => name!)
    .filter((name) => name !== 'help');
  expect(names).toEqual(expect.arrayContaining(['init', 'open', 'validate', 'export', 'preview', 'rename']));
  for (const name of names)
    expect(lorewright(folder, name, '--help')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`lorewright ${name}`),
    });
});

test('previews print their figures as JSON and as tables', () => {
  const folder = copyOf();
  expect(lorewright(folder, 'preview', 'build', 'pit_three_demons', '--json').json).toMatchObject({
    legal: true,
    raw: 60,
    effective: 55,
    duration: 102,
  });
  expect(lorewright(folder, 'preview', 'boss', 'valinar').stdout).toMatch(
    /^ +10 +17589 +353 +199 +80 +325 +towers_wrath$/m,
  );
  expect(
    lorewright(folder, 'preview', 'bond', 'granite', '--profile', 'average', '--json').json.evolutions,
  ).toEqual([
    { id: 'granite-to-bane', bondReadyAt: 26, gateOpenAt: 50, evolvedAt: 50, wastedBond: 150, shortBy: 0 },
  ]);
});

test('a preview stops only for an error in a field that it computes from', () => {
  const folder = copyOf()
    .remove('items')
    .remove('abilities')
    .write('monsters/cave_bear.json', '{')
    .change('monsters/fire_imp.json', (imp) => (imp.packType = 7))
    .change('synergies/wolf_pack.json', (synergy) => (synergy.effects[0].target = 7))
    .change('project.json', (settings) => (settings.rules.bond = { max: 'lots' }));
  expect(lorewright(folder, 'preview', 'boss', 'valinar', '--json').json.levels[1].stats.hp).toBe(5750);
  expect(lorewright(folder, 'preview', 'build', 'pit_two_demons', '--json').json.raw).toBe(42);
  expect(lorewright(folder, 'preview', 'bond', 'flint', '--profile', 'average', '--json')).toMatchObject({
    status: 1,
    json: { problems: [{ path: 'rules.bond.max' }] },
  });
  folder.change('monsters/fire_imp.json', (imp) => (imp.basePower = 'high'));
  expect(lorewright(folder, 'preview', 'build', 'pit_two_demons', '--json')).toMatchObject({
    status: 1,
    json: { problems: [{ path: 'basePower' }] },
  });
});

test('a folder may be named like a command, and a misspelt command gets its hint', () => {
  const folder = new Folder();
  lorewright(folder, 'init', 'export', '--empty');
  expect(lorewright(folder, '--project', 'export', 'validate').stdout).toContain('0 records: 0 errors');
  expect(lorewright(folder, '--project', 'export', 'valdate').stderr).toContain('Did you mean validate?');
  expect(lorewright(folder, '--help', 'validate').stdout).toMatch(/balance[^]*export[^]*validate/);
});
