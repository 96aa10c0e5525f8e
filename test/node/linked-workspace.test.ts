import { chmodSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { encode } from '../../shared/base/json/encoding';
import { createRecord, deleteRecord } from '../../shared/core/editing/records';
import { recordRename } from '../../shared/core/editing/rename';
import { inheritedAt } from '../../shared/core/store/link';
import { restore } from '../../shared/core/workspace/recovery';
import { forecastSave } from '../../shared/core/workspace/save-preview';
import { contested, openQuestions, reachedBy, type Reach } from '../../shared/core/workspace/shared-edits';
import type { Workspace } from '../../shared/core/workspace/workspace';
import { backupSchema } from '../../shared/host/calls';
import { Host } from '../../shared/node/host';
import { editCells } from '../../shared/tools/table/edit-cells';
import { changedLines, fixtureText, gameOf, linkedGame, projectIn } from '../support/linking';
import { Folder, SAMPLE } from '../support/projects';
import { entryOf, open, setField } from '../support/workspaces';

const [MOVES, CRITTERS, EFFECTS] = ['moves.js', 'critters.ts', 'effects.js'].map(
  (name) => `src/data/${name}`,
);

const valueOf = (workspace: Workspace, address: string): any => entryOf(workspace, address).value;
const spitOf = (workspace: Workspace, id: string) => valueOf(workspace, `critters/${id}`).moves[0];

async function opened(game = linkedGame()) {
  return { game, before: game.snapshot(), workspace: await open(projectIn(game)) };
}

async function save(workspace: Workspace) {
  expect(await workspace.save()).toEqual([]);
  expect([...workspace.files.unsaved]).toEqual([]);
}

function setEverywhere(workspace: Workspace, address: string, path, value) {
  workspace.transact('Everywhere', (transaction) => {
    transaction.everywhere = 'all';
    transaction.set(entryOf(workspace, address).handle, path, value);
  });
}

function create(workspace: Workspace, kind: string, id: string, fields = {}) {
  const { project } = workspace;
  return workspace.transact('New', (transaction) =>
    createRecord(transaction, project, project.settings.registry.get(kind)!, id, fields),
  );
}

const remove = (workspace: Workspace, address: string) =>
  workspace.transact('Delete', (transaction) => transaction.delete(entryOf(workspace, address).handle));

const rename = (workspace: Workspace, address: string, to: string) =>
  workspace.transact('Rename', (transaction) =>
    recordRename(workspace.project, entryOf(workspace, address)).apply(transaction, to),
  );

const backupsOf = ({ files, documents }: Workspace) =>
  Array.from(files.unsaved, (handle) => {
    const backup = { draft: documents.draftOf(handle), base: files.savedOf(handle), group: 'one' };
    return backupSchema.parse(JSON.parse(JSON.stringify(backup)));
  });

describe('shared definitions', () => {
  test('a value says where it comes from and who else has it', async () => {
    const { workspace } = await opened();
    const definition = inheritedAt(entryOf(workspace, 'critters/newt').link, ['moves', 0, 'power'])!;
    expect(definition).toMatchObject({ name: 'SPIT', file: `../${MOVES}`, line: 5 });
    const sharers = workspace.project.sharersOf(definition.key);
    expect(sharers.map(({ handle }) => workspace.project.catalog.get(handle)!.id).toSorted()).toEqual([
      'newt',
      'spit',
      'toad',
    ]);
    expect(inheritedAt(entryOf(workspace, 'critters/newt').link, ['moves', 0, 'from'])).toBeUndefined();
    expect(entryOf(workspace, 'moves/drench').link).toMatchObject({
      expressions: [{ path: ['power'], text: '6 * 2', line: 12 }],
      code: [{ path: ['onLand'], line: 16 }],
    });
  });

  test('an edit of a constant that is a record reaches its users before any save, as one step', async () => {
    const { workspace, game, before } = await opened();
    setField(workspace, 'moves/spit', ['power'], 15);
    setField(workspace, 'moves/spit', ['range'], 2);
    expect(spitOf(workspace, 'toad')).toMatchObject({ power: 15, range: 2, from: 4 });
    await save(workspace);
    expect(Object.keys(changedLines(before, game))).toEqual([MOVES]);
    workspace.undo();
    workspace.undo();
    expect(spitOf(workspace, 'toad').power).toBe(10);
  });

  test('a user that is set apart again keeps its value when the definition is saved', async () => {
    const { workspace, game } = await opened();
    setField(workspace, 'moves/spit', ['power'], 15);
    setField(workspace, 'critters/newt', ['moves', 0, 'power'], 10);
    await save(workspace);
    const again = await open(projectIn(game));
    expect([spitOf(again, 'newt').power, spitOf(again, 'toad').power]).toEqual([10, 15]);
  });

  test('an edit everywhere reaches the users of users, and is still one after a recovery', async () => {
    const { workspace, game, before } = await opened();
    setEverywhere(workspace, 'moves/drench', ['cooldown'], 6);
    expect(spitOf(workspace, 'newt').cooldown).toBe(6);
    const again = await open(projectIn(game));
    restore(again.documents, backupsOf(workspace));
    await save(again);
    expect(changedLines(before, game)).toEqual({ [EFFECTS!]: ['export const SLOW = 6;'] });
  });

  test('equal edits here only leave the definition alone', async () => {
    const { workspace, game, before } = await opened();
    for (const id of ['drench', 'spit']) setField(workspace, `moves/${id}`, ['cooldown'], 6);
    await save(workspace);
    expect(Object.keys(changedLines(before, game))).toEqual([MOVES]);
  });
});

test.for([1, 2, 100])(
  'undoing everything gives the first bytes, with a save after every %i steps',
  async (steps) => {
    const { workspace, game, before } = await opened();
    const edits = [
      () => setField(workspace, 'moves/drench', ['power'], 13),
      () => setEverywhere(workspace, 'critters/newt', ['moves', 0, 'power'], 11),
      () => setField(workspace, 'critters/toad', ['moves', 0, 'cooldown'], 1),
      () => rename(workspace, 'moves/spit', 'gob'),
      () => create(workspace, 'critters', 'eft', { vigour: 2 }),
      () => remove(workspace, 'moves/drench'),
      () => remove(workspace, 'critters/newt'),
    ];
    for (const [at, edit] of edits.entries()) {
      edit();
      if (at % steps === 0) await save(workspace);
    }
    await save(workspace);
    expect(game.text(MOVES!)).not.toContain('onLand');
    for (const at of edits.keys()) {
      expect(workspace.undo().outcome).toBe('done');
      if (at % steps === steps - 1) await save(workspace);
    }
    await save(workspace);
    expect(game.snapshot()).toEqual(before);
  },
);

describe('here only or everywhere', () => {
  const POWER = ['moves', 0, 'power'];
  const questions = (workspace: Workspace) => openQuestions(workspace.documents);
  const powers = (workspace: Workspace) => [
    valueOf(workspace, 'moves/spit').power,
    spitOf(workspace, 'newt').power,
    spitOf(workspace, 'toad').power,
  ];
  function type(workspace: Workspace, address: string, path, ...values) {
    const { handle } = entryOf(workspace, address);
    for (const value of values)
      workspace.transact('Type', (transaction) => transaction.set(handle, path, value), `${handle} ${path}`);
    workspace.history.endGesture();
  }
  const decide = (workspace: Workspace, reach: Reach) =>
    workspace.decide(questions(workspace).at(-1)!, reach);

  test('a spell of typing is one question and one undo step with its answer, across a save too', async () => {
    const { workspace, game, before } = await opened();
    type(workspace, 'critters/newt', POWER, 1, 15, 150);
    expect(questions(workspace)).toMatchObject([[{ before: 10, after: 150, definition: { name: 'SPIT' } }]]);
    expect(powers(workspace)).toEqual([10, 150, 10]);
    const reached = reachedBy(workspace.documents, questions(workspace)[0]!);
    expect(reached.map((handle) => workspace.project.catalog.get(handle)!.id)).toEqual(['spit', 'toad']);
    decide(workspace, 'everywhere');
    expect([questions(workspace), powers(workspace)]).toEqual([[], [150, 150, 150]]);
    await save(workspace);
    expect(Object.keys(changedLines(before, game))).toEqual([MOVES]);
    workspace.undo();
    expect([questions(workspace), powers(workspace)]).toEqual([[], [10, 10, 10]]);
    await save(workspace);
    expect(game.snapshot()).toEqual(before);
  });

  test.for([
    ['everywhere', [16, 16, 16], MOVES],
    ['here only', [10, 16, 10], CRITTERS],
  ] as const)('%s holds for further typing in that value', async ([reach, expected, file]) => {
    const { workspace, game, before } = await opened();
    type(workspace, 'critters/newt', POWER, 15);
    decide(workspace, reach);
    type(workspace, 'critters/newt', POWER, 1, 16);
    expect([questions(workspace), powers(workspace)]).toEqual([[], expected]);
    await save(workspace);
    expect(Object.keys(changedLines(before, game))).toEqual([file]);
  });

  test('an answer does not outlast an undo or a save of its edit', async () => {
    const { workspace } = await opened();
    for (const end of [() => workspace.undo(), () => save(workspace)]) {
      type(workspace, 'critters/newt', POWER, 15);
      decide(workspace, 'everywhere');
      await end();
    }
    type(workspace, 'critters/newt', POWER, 17);
    expect([questions(workspace).length, powers(workspace)]).toEqual([1, [15, 17, 15]]);
  });

  test('a late answer is a step of its own, and undoing it asks again', async () => {
    const { workspace } = await opened();
    type(workspace, 'critters/newt', POWER, 15);
    type(workspace, 'critters/newt', ['vigour'], 13);
    decide(workspace, 'everywhere');
    workspace.undo();
    expect([questions(workspace).length, powers(workspace)]).toEqual([1, [10, 15, 10]]);
    workspace.redo();
    expect([questions(workspace).length, powers(workspace)]).toEqual([0, [15, 15, 15]]);
  });

  test.for([
    [[6, 6], undefined],
    [[6, 7], 'SLOW'],
  ] as const)('one operation that sets %j is one question', async ([values, clash]) => {
    const { workspace, game, before } = await opened();
    workspace.transact('Fill', (transaction) => {
      for (const [at, id] of ['drench', 'spit'].entries())
        transaction.set(entryOf(workspace, `moves/${id}`).handle, ['cooldown'], values[at]);
    });
    const [edits, ...others] = questions(workspace);
    expect([edits!.length, others, contested(workspace.documents, edits!)?.name]).toEqual([2, [], clash]);
    if (clash) return;
    decide(workspace, 'everywhere');
    await save(workspace);
    expect(changedLines(before, game)).toEqual({ [EFFECTS!]: ['export const SLOW = 6;'] });
  });

  test('nothing is asked of a definition itself, a rename, a new field or a value typed back', async () => {
    const { workspace } = await opened();
    type(workspace, 'critters/toad', POWER, 1, 10);
    type(workspace, 'moves/spit', ['power'], 15);
    type(workspace, 'critters/newt', ['moves', 0, 'range'], 2, 25);
    rename(workspace, 'moves/spit', 'gob');
    expect(questions(workspace)).toEqual([]);
  });

  test('an item that is added to a shared list and then typed in reaches its users', async () => {
    const text = "const TAGS = ['a'];\nexport default [{ id: 'x', tags: TAGS }, { id: 'y', tags: TAGS }];\n";
    const { workspace, game } = await opened(gameOf({ 'x.js': text }, [['xs', 'x.js']], [{ name: 'xs' }]));
    type(workspace, 'xs/x', ['tags', 0], 'b');
    type(workspace, 'xs/x', ['tags'], ['b', '']);
    decide(workspace, 'everywhere');
    type(workspace, 'xs/x', ['tags', 1], 'c', 'cd');
    expect([questions(workspace), valueOf(workspace, 'xs/y').tags]).toEqual([[], ['b', 'cd']]);
    await save(workspace);
    expect(game.text('x.js')).toBe(text.replace("'a'", "'b', 'cd'"));
  });

  test('an open question comes back with recovered work', async () => {
    const { workspace, game } = await opened();
    type(workspace, 'moves/spit', ['power'], 12);
    type(workspace, 'critters/newt', POWER, 15);
    const again = await open(projectIn(game));
    restore(again.documents, backupsOf(workspace));
    decide(again, 'everywhere');
    expect(powers(again)).toEqual([15, 15, 15]);
  });
});

describe("a programmer's edits", () => {
  test('merge with unsaved ones, and a record that has only moved is no arrival', async () => {
    const { workspace, game } = await opened();
    setField(workspace, 'moves/drench', ['power'], 13);
    game.write(MOVES!, `// Moves\n${game.text(MOVES!)}`);
    expect(await workspace.refresh()).toEqual({ reloaded: 0, merged: 0, conflicts: 0 });
    expect(entryOf(workspace, 'moves/spit').link!.line).toBe(6);
    game.write(EFFECTS!, game.text(EFFECTS!).replace('4', '7'));
    await save(workspace);
    expect(valueOf(workspace, 'moves/drench')).toMatchObject({ power: 13, cooldown: 7 });
    expect(game.text(MOVES!)).toMatch(/^\/\/ Moves.*power: 13,\n {4}cooldown: SLOW/s);
  });

  test('leave the records in sight while a module is half typed, and edits wait', async () => {
    const { workspace, game } = await opened();
    const text = game.text(MOVES!);
    setField(workspace, 'moves/drench', ['power'], 13);
    for (const more of ['const', 'const x =']) {
      game.write(MOVES!, text + more);
      await workspace.refresh();
      expect(entryOf(workspace, 'critters/newt')).toMatchObject({
        link: { isOutOfDate: true },
        value: { moves: [{ power: 10 }] },
      });
      expect(await workspace.save()).toMatchObject([{ message: expect.stringContaining('moves.js:23') }]);
      expect(game.text(MOVES!)).toBe(text + more);
    }
    game.write(MOVES!, `${text}const x = 1;\n`);
    await workspace.refresh();
    expect(workspace.project.problems).toEqual([]);
    await save(workspace);
    expect(game.text(MOVES!)).toContain('power: 13');
  });
});

describe('an edit that cannot be written stays unsaved', () => {
  test('when it is half typed, while other records are saved', async () => {
    const { workspace, game, before } = await opened();
    const { handle } = entryOf(workspace, 'moves/drench');
    workspace.transact('Type', (transaction) => transaction.setText(handle, '{ "id": "drench", '));
    setField(workspace, 'critters/toad', ['vigour'], 21);
    expect(await workspace.save()).toMatchObject([{ handle, message: expect.stringContaining('JSON') }]);
    expect(Object.keys(changedLines(before, game))).toEqual([CRITTERS]);
  });

  test('and is known beforehand, beside the patch that the other edits make', async () => {
    const { workspace, game, before } = await opened();
    const handle = setField(workspace, 'moves/drench', ['onLand'], 'soak');
    setField(workspace, 'critters/toad', ['vigour'], 21);
    const window = await windowOn(game);
    const preview = (writes) => window.call('previewSave', { writes }).then((reply: any) => reply.result);
    expect(await forecastSave(workspace.documents, preview)).toMatchObject({
      refused: [{ handle, reason: expect.stringContaining('`onLand` is code at ../src/data/moves.js:16') }],
      patches: [{ file: `../${CRITTERS}`, after: before[CRITTERS!]!.replace('20', '21') }],
    });
    expect(game.snapshot()).toEqual(before);
  });

  test('when it is recovered while its source is half typed, until that is repaired', async () => {
    const { workspace, game } = await opened();
    const text = game.text(MOVES!);
    setField(workspace, 'moves/drench', ['power'], 13);
    const again = await open(projectIn(game.write(MOVES!, `${text}const x =`)));
    restore(again.documents, backupsOf(workspace));
    expect(await again.save()).toMatchObject([{ message: expect.stringContaining('moves.js:23') }]);
    game.write(MOVES!, text);
    await again.refresh();
    await save(again);
    expect(game.text(MOVES!)).toBe(text.replace('6 * 2', '13'));
  });

  test('when the file is read-only, and so do the notes that belong to it', async () => {
    const { workspace, game, before } = await opened();
    chmodSync(game.path(MOVES!), 0o444);
    setField(workspace, 'moves/drench', ['power'], 13);
    setField(workspace, 'moves/drench', ['$editor', 'notes'], 'Stronger');
    expect(await workspace.save()).toMatchObject([{ message: expect.stringContaining('read-only') }]);
    expect(game.snapshot()).toEqual(before);
  });

  test('until a new record of a grouped table is given its group', async () => {
    const text = fixtureText('brought/grouped.js').replace('};', '  eel: {},\n};');
    const game = gameOf({ 'moves.js': text }, [['abilities', 'moves.js', 'movesByBoss']]);
    const { workspace } = await opened(game);
    const handle = create(workspace, 'abilities', 'gulp', { name: 'Gulp' });
    expect(await workspace.save()).toMatchObject([
      { message: expect.stringContaining('`heron`, `pike` or `eel`') },
    ]);
    const places: any = await (await windowOn(game)).call('recordPlaces', { kind: 'abilities' });
    workspace.place(handle, places.result.find(({ label }) => label === 'heron').key);
    await save(workspace);
    expect(game.text('moves.js')).toMatch(/heron: .*jab.*gulp.*pike/s);
  });
});

test('the grid leaves code and records made by a call alone, and says why', async () => {
  const text = "export default [{ id: 'a', hp: 1 }, { id: 'b', hp: roll() }, make('c')];\n";
  const kinds = [{ name: 'xs', fields: [{ key: 'hp', type: 'number' }] }];
  const { workspace } = await opened(gameOf({ 'x.js': text }, [['xs', 'x.js']], kinds));
  const { project } = workspace;
  const entries = project.catalog.all('xs');
  const { kind } = entries[0]!;
  const column = { key: 'hp', path: ['hp'], header: 'Hp', field: kind.field.fields.hp!, known: true };
  const edits = entries.map((record) => ({ record, cells: [{ column, text: '5' }] }));
  expect(
    workspace.transact('Fill', (transaction) => editCells(transaction, project, kind, edits)),
  ).toMatchObject({
    changed: 1,
    refusals: [expect.stringContaining('Hp of b is code'), expect.stringContaining("make('c')")],
  });
});

describe('code inside a record', () => {
  const BASE = 'const BASE = { fx: { n: 1, run: () => 1 } };\n';
  const textOf = (fields: string) => `${BASE}export const XS = { a: { ...BASE, ${fields} } };\n`;
  const edited = async (fields: string, path: string[], value) => {
    const game = gameOf({ 'x.js': textOf(fields) }, [['xs', 'x.js', 'XS']], [{ name: 'xs' }]);
    const { workspace } = await opened(game);
    setField(workspace, 'xs/a', path, value);
    return [JSON.stringify(await workspace.save()), game.text('x.js')];
  };

  test.for([
    ['fx: { n: 2, run() {} }', 'fx: { n: 1, run() {} }'],
    ['fx: { n: 2, run: BASE.fx.run, ...more() }', 'fx: { n: 1, run: BASE.fx.run, ...more() }'],
    ['fx: { n: 2 }', 'fx: { n: 1 }'],
    ['hp: 1, fx: { n: 2, run: BASE.fx.run }', 'hp: 1'],
    ["id: idOf('a'), fx: { n: 2 }", "id: idOf('a'), fx: { n: 1 }"],
  ] as const)('is neither lost nor gained by an edit beside it: %s', async ([before, after]) => {
    expect(await edited(before, ['fx', 'n'], 1)).toEqual(['[]', textOf(after)]);
  });

  test.for([null, undefined, 'text'])('is not replaced along with its group by %j', async (value) => {
    const fields = 'hit: { n: 1, run() {} }';
    expect(await edited(fields, ['hit'], value)).toEqual([
      expect.stringContaining('../x.js:2 '),
      textOf(fields),
    ]);
  });
});

test('an edit everywhere of one of two equal items reaches their definition', async () => {
  const text = "const RAT = { hp: 1 };\nexport const XS = [{ id: 'a', wave: [RAT, RAT] }];\n";
  const game = gameOf({ 'x.js': text }, [['xs', 'x.js', 'XS']], [{ name: 'xs' }]);
  const { workspace } = await opened(game);
  setEverywhere(workspace, 'xs/a', ['wave', 1, 'hp'], 2);
  await save(workspace);
  expect(game.text('x.js')).toBe(text.replace('1', '2'));
});

test('an import of a picture is written only once the picture exists', async () => {
  const text = "import icon from './a.png';\nexport const XS = [{ id: 'a', hp: 1 }, { id: 'b', icon }];\n";
  const game = gameOf({ 'x.js': text, 'a.png': '' }, [['xs', 'x.js', 'XS']], [{ name: 'xs' }]);
  const { workspace } = await opened(game);
  setField(workspace, 'xs/a', ['hp'], 2);
  setField(workspace, 'xs/b', ['icon'], './b.png');
  expect(JSON.stringify(await workspace.save())).toContain(
    'xs/b was not saved. ../x.js would import `./b.png`',
  );
  expect(game.text('x.js')).toBe(text.replace('hp: 1', 'hp: 2'));
  game.write('b.png', '');
  await save(workspace);
  expect(game.text('x.js')).toContain("import icon from './b.png';");
});

test('a file keeps its encoding', async () => {
  const game = linkedGame();
  const text = game.text(CRITTERS!).replaceAll('\n', '\r\n');
  const { workspace } = await opened(game.write(CRITTERS!, encode(text, 'utf-16le')));
  setField(workspace, 'critters/toad', ['vigour'], 21);
  await save(workspace);
  expect(new Uint8Array(readFileSync(game.path(CRITTERS!)))).toEqual(
    encode(text.replace('20', '21'), 'utf-16le'),
  );
});

test('one definition in two sources is one record, and two with one id are a duplicate', async () => {
  const text =
    "const A = { id: 'a' };\nexport const ONE = [A];\nexport const TWO = [A, { id: 'b' },\n{ id: 'b' }];\n";
  const game = gameOf(
    { 'x.js': text },
    [
      ['xs', 'x.js', 'ONE'],
      ['xs', 'x.js', 'TWO'],
    ],
    [{ name: 'xs' }],
  );
  const { workspace } = await opened(game);
  expect(workspace.project.catalog.all('xs').map(({ id }) => id)).toEqual(['a', 'b', 'b']);
  expect(workspace.project.problems).toMatchObject([
    { code: 'duplicate-id', inGame: { line: 4 }, message: expect.stringContaining('../x.js:3') },
  ]);
  remove(workspace, 'xs/a');
  await save(workspace);
  expect(game.text('x.js')).not.toContain('A');
});

test('records without ids gain none, and are counted again after a deletion', async () => {
  const files = {
    'waves.js': 'export default [{ n: 5 }, { n: 6 }, { n: 7 }];\n',
    'foes.js': 'export default { moth: { hp: 1 } };\n',
  };
  const kinds = [
    { name: 'waves', knownBy: 'position' },
    { name: 'foes', knownBy: 'key' },
  ];
  const game = gameOf(
    files,
    [
      ['waves', 'waves.js'],
      ['foes', 'foes.js'],
    ],
    kinds,
  );
  const { workspace } = await opened(game);
  const last = setField(workspace, 'waves/2', ['n'], 8);
  remove(workspace, 'waves/0');
  rename(workspace, 'foes/moth', 'midge');
  create(workspace, 'foes', 'toad', { hp: 2 });
  await save(workspace);
  expect(game.text('waves.js')).toBe('export default [{ n: 6 }, { n: 8 }];\n');
  expect(game.text('foes.js')).toBe('export default { midge: { hp: 1 }, toad: { hp: 2 } };\n');
  expect(workspace.project.catalog.all('waves').map(({ id, value }) => [id, value!.n])).toEqual([
    ['0', 6],
    ['1', 8],
  ]);
  expect(entryOf(workspace, 'waves/1').handle).toBe(last);
});

test("a lineage is an evolution that is written back on the game's Djinn", async () => {
  const text = fixtureText('inputs/game/djinn.ts');
  const { workspace, game } = await opened(
    gameOf({ 'djinn.ts': text }, [['djinn', 'djinn.ts', 'ALL_DJINN']]),
  );
  setField(workspace, 'evolutions/pebble-to-cairn', ['bondRequired'], 120);
  await save(workspace);
  expect(game.text('djinn.ts')).toBe(text.replace('bondLevel: 100', 'bondLevel: 120'));
  rename(workspace, 'djinn/cairn', 'tor');
  await save(workspace);
  expect(workspace.project.catalog.all('evolutions').map(({ id }) => id)).toEqual(['pebble-to-tor']);
  expect(game.text('djinn.ts')).toContain("evolvesInto: 'tor'");
});

test('an inline affix that its last schematic gives up becomes a file of the project', async () => {
  const text = fixtureText('inputs/game/dungeons.ts');
  const { workspace, game } = await opened(gameOf({ 'd.ts': text }, [['schematics', 'd.ts', 'LAYOUTS']]));
  setField(workspace, 'schematics/belfry', ['affixes'], ['echo', 'perches']);
  await save(workspace);
  expect(game.text('d.ts')).not.toContain('short_stairs');
  expect(game.json('content/affixes/short_stairs.json').effect.value).toBe(-20);
  expect(entryOf(workspace, 'affixes/short_stairs').link).toBeUndefined();
  workspace.undo();
  await save(workspace);
  expect(game.text('d.ts')).toBe(text);
  expect(workspace.project.catalog.all('affixes')).toHaveLength(3);
});

async function windowOn(
  game: Folder,
  dataFolder = new Folder().root,
  send = (_event: unknown) => undefined as unknown,
) {
  const window = new Host({ dataFolder, sampleFolder: SAMPLE, initialProject: null }).connect(
    'window-1',
    send,
  );
  await window.call('openProject', { folder: game.path('content') });
  return window;
}

describe('a window', () => {
  test('sees the patch and the source, and must have consent once before it writes to the game', async () => {
    const [game, data] = [linkedGame(), new Folder().root];
    const before = game.snapshot();
    const window = await windowOn(game, data);
    const call = async (name: string, args = {}): Promise<any> =>
      window.call(name, args).then((reply: any) => reply.result);
    const [{ path, hash, text }] = await call('read', { paths: ['critters/toad.json'] });
    const writes = [{ path, expect: hash, content: { text: text.replace('20', '21'), encoding: 'utf-8' } }];
    expect(await call('previewSave', { writes })).toEqual({
      patches: [
        { file: `../${CRITTERS}`, before: before[CRITTERS!], after: before[CRITTERS!]!.replace('20', '21') },
      ],
    });
    expect(await call('recordSource', { path })).toMatchObject({
      line: 5,
      text: expect.stringMatching(/^\{ id: 'toad'/),
    });
    expect(await call('idMentions', { kind: 'moves', id: 'spit' })).toEqual([]);
    expect((await call('write', { writes })).failure).toMatchObject({ needsConsent: true });
    expect(game.snapshot()).toEqual(before);
    await call('allowGameWrites');
    const later = await windowOn(game, data);
    expect(await later.call('write', { writes })).toMatchObject({ result: { written: [`../${CRITTERS}`] } });
  });

  test('hears of a change to a file that a source imports', async () => {
    const game = linkedGame();
    const events: unknown[] = [];
    const window = await windowOn(game, undefined, (event) => events.push(event));
    try {
      await window.call('scan', { folders: ['moves'] });
      await expect.poll(() => events.length, { timeout: 10_000 }).toBeGreaterThan(0);
      await new Promise((resolve) => setTimeout(resolve, 600));
      events.length = 0;
      game.write(EFFECTS!, 'export const SLOW = 5;');
      await expect
        .poll(() => events, { timeout: 10_000 })
        .toContainEqual({ type: 'files-changed', paths: null });
    } finally {
      await window.close();
    }
  });
});

test('reassigning a deleted definition makes no mixture of it and its heir', async () => {
  const { workspace } = await opened();
  const { project } = workspace;
  workspace.transact('Declare', (transaction) => {
    const { handle, value } = project.settingsEntry!;
    const at = (value as any).ownKinds.findIndex(({ name }) => name === 'critters');
    const fields = [{ key: 'id', type: 'reference', kind: 'moves' }];
    transaction.set(
      handle,
      ['ownKinds', at, 'fields'],
      [{ key: 'moves', type: 'list', item: { type: 'group', fields } }],
    );
  });
  expect(project.catalog.usesOf('moves', 'spit')).toHaveLength(2);
  workspace.transact('Delete', (transaction) =>
    deleteRecord(transaction, project, entryOf(workspace, 'moves/spit'), 'drench'),
  );
  expect(spitOf(workspace, 'newt').id).toBe('spit');
});
