import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { adoptGame } from '../../shared/node/adopt-game';
import { loadReadOnly } from '../../shared/node/load-read-only';
import type { TableChoice } from '../../shared/tools/adopt/adoption';
import { adoptableGame, CONTENT } from '../support/adoptable-game';
import { checkout, Folder } from '../support/projects';

async function adopted(files: Folder | Record<string, string | object>, choices?: TableChoice[]) {
  const game = files instanceof Folder ? files : new Folder();
  if (game !== files) for (const [path, content] of Object.entries(files)) game.write(path, content);
  const adoption = await adoptGame({ game: game.root, choices });
  const { project } = await loadReadOnly(adoption.root);
  const ids: Record<string, string[]> = {};
  for (const { kind, id, link } of project.catalog.entries()) if (link) (ids[kind.name] ??= []).push(id!);
  const errors = project.problems
    .filter(({ severity }) => severity === 'error')
    .map(({ message }) => message);
  expect(adoption.errors, 'the errors that were foretold').toBe(errors.length);
  const reasons = Object.fromEntries(
    adoption.passedOver.map(({ file, name, reason }) => [name ?? file, reason]),
  );
  return { ...adoption, ids, errors, reasons, settings: game.json('lorewright/project.json') };
}

const sorted = (ids: Record<string, string[]>) =>
  Object.fromEntries(Object.entries(ids).map(([kind, each]) => [kind, each.toSorted()]));
const record = (id: string, more = '') =>
  `{ id: '${id}', name: '${id}', hp: 1, atk: 2${more && `, ${more}`} }`;
const list = (...ids: string[]) => `[${ids.map((id) => record(id)).join(', ')}]`;

describe('adopting a game with every shape of data', () => {
  test('links each record once, under a built-in kind where it has that shape, and finds the references', async () => {
    const { ids, errors, tables, settings } = await adopted(adoptableGame());
    expect([sorted(ids), errors, settings.external]).toEqual([sorted(CONTENT), [], undefined]);
    const referring = tables.filter(({ refersTo }) => refersTo.length > 0);
    expect(sorted(Object.fromEntries(referring.map(({ kind, refersTo }) => [kind, refersTo])))).toEqual({
      'genus-loci': ['abilities', 'equipment', 'items', 'quest-nodes'],
      'quest-nodes': ['enemies', 'genus-loci', 'items', 'quest-nodes'],
      djinn: ['abilities'],
      enemies: ['items'],
      equipment: ['abilities'],
      heroes: ['abilities', 'towns'],
      shops: ['equipment', 'items'],
      units: ['abilities', 'equipment'],
    });
    expect(settings.sources).toContainEqual({ kind: 'heroes', file: '../src/data/heroes' });
    expect(settings.ownKinds.flatMap(({ name, drops }) => (drops ? [[name, drops]] : []))).toEqual([
      ['enemies', [{ list: 'drops', item: 'itemId', chance: 'chance', min: 'min', max: 'max' }]],
    ]);
    expect(settings.ownFields.abilities).toContainEqual({ key: 'cooldown', type: 'number' });
  });

  test("follows the designer's choices", async () => {
    const { ids, errors } = await adopted(adoptableGame(), [
      { file: '../src/data/units.ts', from: 'UNITS', kind: 'troops' },
      { file: '../src/data/items.js', from: 'items', kind: '' },
      { file: '../src/data/equipment.ts', from: 'EQUIPMENT', kind: 'items' },
    ]);
    expect([ids.troops, ids.units, ids.items, errors]).toEqual([
      CONTENT.units,
      undefined,
      CONTENT.equipment,
      [],
    ]);
    const game = adoptableGame();
    const choices = [{ file: '../src/data/units.ts', from: 'UNITS', kind: 'my/units' }];
    await expect(adoptGame({ game: game.root, choices })).rejects.toThrow('cannot be a folder');
    expect(game.has('lorewright')).toBe(false);
  });

  test("takes tables in a game's own dialect as the built-in kinds", async () => {
    const game = new Folder();
    cpSync(join(checkout, 'test/fixtures/inputs/game'), game.path('src'), { recursive: true });
    const { tables, errors } = await adopted(game);
    expect(Object.fromEntries(tables.map(({ from, kind }) => [from, kind]))).toEqual({
      bossData: 'genus-loci',
      wardenAbilities: 'abilities',
      ALL_DJINN: 'djinn',
      COMBOS: 'synergies',
      LAYOUTS: 'schematics',
    });
    expect(errors.filter((message) => !message.startsWith('No ability `pebble-'))).toEqual([]);
  });
});

describe('adopting', () => {
  test.for<[string, Record<string, string | object>, Record<string, string[]>]>([
    [
      'a plain script',
      { 'js/game.js': `var FOES = ${list('a', 'b')};\nwindow.PETS = ${list('c', 'd')};` },
      { foes: ['a', 'b'], pets: ['c', 'd'] },
    ],
    [
      'CommonJS',
      { 'lib/foes.js': `module.exports = { a: ${record('a')}, b: ${record('b')} };` },
      { foes: ['a', 'b'] },
    ],
    [
      'a game in one component',
      { 'src/App.tsx': `const FOES = ${list('a', 'b')};\nexport default () => <p />;` },
      { foes: ['a', 'b'] },
    ],
    [
      'tables bundled under one name',
      { 'data.js': `export const DATA = { foes: ${list('a', 'b')}, pets: ${list('c')} };` },
      { foes: ['a', 'b'], pets: ['c'] },
    ],
    [
      'a table among settings',
      {
        'config.js':
          'export const CONFIG = { tick: 5, towers: { bow: { cost: 1, range: 2 }, gun: { cost: 3, range: 4 }, ice: { cost: 5, range: 1 } } };',
      },
      { towers: ['bow', 'gun', 'ice'] },
    ],
    [
      'several tables in one JSON file',
      { 'data/db.json': { foes: [{ id: 1, hp: 1 }], cards: [{ id: 1, cost: 2 }] } },
      { foes: ['1'], cards: ['1'] },
    ],
    [
      'records known by name or by position',
      {
        'data/world.js':
          "export const TOWNS = [{ name: 'Salt Mine', size: 1 }, { name: 'Mill', size: 2 }];\nexport const WAVES = [{ count: 1 }, { count: 2 }];",
      },
      { towns: ['Salt Mine', 'Mill'], waves: ['0', '1'] },
    ],
    [
      'constants that no table lists',
      { 'src/foes.ts': `export const A = ${record('a')}, B = ${record('b')};` },
      { foes: ['a', 'b'] },
    ],
    [
      'a constant beside its table',
      {
        'data/foes.ts': `export const FOES = ${list('a', 'b')};`,
        'data/toad.ts': `export const TOAD = ${record('toad')};`,
      },
      { foes: ['a', 'b', 'toad'] },
    ],
    [
      'a variation that keeps its id',
      {
        'data/foes.ts': `const A = ${record('a')};\nexport const FOES = [A, ${record('b')}];\nexport const BIG_A = { ...A, hp: 9 };`,
      },
      { foes: ['a', 'b'] },
    ],
    [
      'a table that a record holds whole',
      {
        'data/shops.js': `export const WARES = ${list('a', 'b')};\nconst HOURS = [{ from: 1, to: 2 }, { from: 3, to: 4 }];\nexport const SHOPS = [{ id: 's', stock: WARES, hours: HOURS }];`,
      },
      { wares: ['a', 'b'], shops: ['s'] },
    ],
    [
      'a copy in another format',
      {
        'data/foes.js': `export const FOES = ${list('a', 'b', 'c')};`,
        'public/dump.json': ['a', 'b'].map((id) => ({ id, name: id, hp: 1, atk: 2 })),
      },
      { foes: ['a', 'b', 'c'] },
    ],
    [
      'ids that count only within a group',
      {
        'data/loot.js':
          'export const LOOT = { cave: [{ id: 1, odds: 2 }, { id: 2, odds: 1 }], bog: [{ id: 1, odds: 5 }, { id: 2, odds: 3 }] };',
      },
      { loot: ['0', '1', '2', '3'] },
    ],
    [
      'rows without ids, in a list for each foe',
      {
        'data/loot.js':
          "export const LOOT = { rat: [{ item: 'a', odds: 2 }], bat: [], imp: [{ item: 'a', odds: 5 }, { item: 'b', odds: 3, most: 2 }] };",
      },
      { loot: ['0', '1', '2'] },
    ],
    [
      'named records in a list for each place, and unlike lists side by side',
      {
        'data/world.js': `export const FOES = { cave: [{ name: 'Bat', hp: 1 }], bog: [{ name: 'Toad', hp: 2 }] };
          export const SHOP = { arms: [{ name: 'Axe', hit: 1 }, { name: 'Bow', hit: 2 }], hats: [{ name: 'Cap', guard: 1 }, { name: 'Fez', guard: 2 }] };`,
      },
      { foes: ['Bat', 'Toad'], arms: ['Axe', 'Bow'], hats: ['Cap', 'Fez'] },
    ],
    [
      "a built-in kind's name on another shape",
      {
        'data/all.js': `export const MONSTERS = ${list('a', 'b')};\nexport const ABILITIES = [${record('c', "effects: 'burn'")}];`,
      },
      { 'game-monsters': ['a', 'b'], 'game-abilities': ['c'] },
    ],
    [
      'content in folders with the names of others',
      {
        'src/data/stories/tales.js': `export default ${list('a')};`,
        'src/config/foes.config.ts': `export default ${list('b')};`,
      },
      { tales: ['a'], foes: ['b'] },
    ],
    [
      'a file that does not parse among others',
      { 'data/foes.js': `export const FOES = ${list('a')};`, 'data/half.js': 'export const A = [{' },
      { foes: ['a'] },
    ],
  ])('%s', async ([, files, expected]) => {
    const { ids, errors } = await adopted(files);
    expect([sorted(ids), errors]).toEqual([sorted(expected), []]);
  });

  const foes = (...targets: string[]) =>
    `export const FOES = [${targets.map((each, at) => record(`f${at}`, `petId: '${each}'`)).join()}];`;
  const PETS = `export const PETS = ${list('cat', 'dog', 'elk', 'fox')};`;

  test('reports a misspelt reference, but no word that stands in for an id and no id that is defined elsewhere', async () => {
    const { errors, settings } = await adopted({
      'data/foes.js': foes('cat', 'dog', 'elk', 'fox', 'dgo', 'random', 'imp'),
      'data/pets.js': PETS,
      'summon.js': `export const IMP = { id: 'imp', name: 'Imp' };`,
    });
    expect([errors, settings.external]).toEqual([[expect.stringContaining('`dgo`')], ['pets/imp']]);
  });

  test('reports no target of a type whose targets are never records', async () => {
    const goals = ['tame cat', 'tame dog', 'feed elk', 'feed fox', 'tame dgo', 'earn gold'].map(
      (goal, at) => {
        const [type, target] = goal.split(' ');
        return { id: `g${at}`, name: goal, type, target };
      },
    );
    const { errors } = await adopted({
      'data/goals.json': [
        ...goals,
        ...['ant', 'bee'].map((target) => ({ ...goals[0], id: `to-${target}`, target })),
      ],
      'data/pets.js': `export const PETS = ${list('cat', 'dog', 'elk', 'fox', 'ant', 'bee')};`,
    });
    expect(errors).toEqual([expect.stringContaining('`dgo`')]);
  });

  test('takes back a guessed reference of which many values lead nowhere', async () => {
    const { errors, tables } = await adopted({
      'data/foes.js': foes('cat', 'dog', 'elk', 'wisp', 'shade'),
      'data/pets.js': PETS,
    });
    expect([errors, tables.flatMap(({ refersTo }) => refersTo)]).toEqual([[], []]);
  });

  test('names what it cannot read', async () => {
    const { reasons } = await adopted({
      'data/pets.js': `${PETS}\nexport const WILD = PETS.map(grow);\nexport const MADE = [make('a'), make('b')];`,
      'data/half.js': '\nexport const A = [{',
    });
    expect(reasons).toEqual({
      WILD: expect.stringContaining('without running'),
      MADE: 'Its records are made by code.',
      '../data/half.js': expect.stringContaining('line 2'),
    });
  });
});
