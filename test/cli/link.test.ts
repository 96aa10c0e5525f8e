import { symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { encode } from '../../shared/base/json/encoding';
import { CLI, lorewright, startProcess } from '../support/cli';
import { changedLines, fixtureText, gameOf, linkedGame, unlinkedGame } from '../support/linking';
import { copyOf, Folder } from '../support/projects';
import { git } from '../support/repository';

const [MOVES, CRITTERS] = ['src/data/moves.js', 'src/data/critters.ts'];

function shown(game: Folder, kind: string) {
  const { records } = lorewright(game, 'show', kind, '--json').json;
  return Object.fromEntries(records.map(({ id, value }) => [id, value]));
}

function set(game: Folder, ...args: string[]) {
  const before = game.snapshot();
  const { status, json } = lorewright(game, 'set', ...args, '--json');
  return { status, json, changed: changedLines(before, game) };
}

function commit(game: Folder, ...paths: string[]) {
  git(game, 'init', '-q');
  git(game, 'add', ...paths);
  git(game, 'commit', '-qm', 'A commit');
}

describe('link', () => {
  test('declares new kinds, makes the project one of format 2, and leaves the game alone', () => {
    const game = unlinkedGame();
    const before = game.snapshot();
    expect(lorewright(game, 'link', MOVES, '--kind', 'moves', '--from', 'MOVES', '--json')).toMatchObject({
      status: 0,
      json: { linked: [{ kind: 'moves', file: `../${MOVES}`, from: 'MOVES', records: 2 }] },
    });
    expect(lorewright(game, 'link', CRITTERS, '--kind', 'critters').status).toBe(0);
    expect(lorewright(game, 'link', CRITTERS, '--kind', 'critters').status).toBe(0);
    expect(Object.keys(changedLines(before, game))).toEqual(['content/project.json']);
    expect(game.json('content/project.json')).toMatchObject({
      formatVersion: 2,
      sources: linkedGame().json('content/project.json').sources,
    });
    expect(lorewright(game, 'validate', '--json').json).toMatchObject({ errors: 0, warnings: 0 });
  });

  test('refuses what cannot be a source, and changes nothing', () => {
    const game = unlinkedGame()
      .write('src/broken.js', 'export const A = [\n{ id: 1 ')
      .write('src/two.js', 'export const A = [{ id: 1 }], B = [{ id: 2 }];')
      .write('.hidden/a.json', [{ id: 1 }]);
    const outside = new Folder().write('a.json', [{ id: 1 }]);
    symlinkSync(outside.root, game.path('door'), 'junction');
    const before = game.snapshot();
    for (const [args, said] of [
      [['src/broken.js'], 'broken.js:2'],
      [['src/two.js'], '`A` and `B`'],
      [['src/none.js'], 'does not exist'],
      [['.hidden/a.json'], 'hidden folder'],
      [[outside.path('a.json')], 'outside'],
      [['door/a.json'], 'symbolic link'],
      [[MOVES, '--from', 'MOVE'], 'Did you mean `MOVES`'],
      [[MOVES, '--id', 'slug'], '`slug`'],
    ] as const) {
      const { status, stderr } = lorewright(game, 'link', ...args, '--kind', 'things');
      expect([status === 0, stderr]).toEqual([false, expect.stringContaining(said)]);
    }
    expect(lorewright(game, 'link', CRITTERS, '--kind', 'synergies').stderr).toContain('other shape');
    expect(game.snapshot()).toEqual(before);
  });

  test('takes a folder as one record a file, known by the field that is named', () => {
    const game = unlinkedGame()
      .write('src/towns/mill.json', { slug: 'mill', size: 1 })
      .write('src/towns/mine.json', { slug: 'mine', size: 2 });
    const { json } = lorewright(game, 'link', 'src/towns', '--kind', 'towns', '--id', 'slug', '--json');
    expect(json.linked[0].records).toBe(2);
    expect(set(game, 'towns', 'mine', 'size', '3').changed).toEqual({ 'src/towns/mine.json': ['"size": 3'] });
  });

  test('keeps the groups of a grouped table, and their keys follow a rename', () => {
    const game = unlinkedGame()
      .write('src/grouped.js', fixtureText('brought/grouped.js'))
      .write('src/bosses.js', "export default [{ id: 'heron', hp: 1 }, { id: 'pike', hp: 2 }];\n");
    lorewright(game, 'link', 'src/grouped.js', '--kind', 'abilities');
    lorewright(game, 'link', 'src/bosses.js', '--kind', 'bosses');
    expect(set(game, 'abilities', 'snap', 'cooldown', '3').status).toBe(0);
    expect(lorewright(game, 'rename', 'bosses', 'pike', 'eel').status).toBe(0);
    expect(lorewright(game, 'rename', 'abilities', 'jab', 'peck').status).toBe(0);
    expect(game.text('src/grouped.js')).toBe(
      fixtureText('brought/grouped.js')
        .replace('cooldown: 1', 'cooldown: 3')
        .replace('pike', 'eel')
        .replaceAll('jab', 'peck'),
    );
  });
});

describe('set, in a linked game', () => {
  test('changes one line of a constant that is a record, and so all who spread it', () => {
    const game = linkedGame();
    expect(set(game, 'moves', 'spit', 'power', '15')).toEqual({
      status: 0,
      json: { files: [`../${MOVES}`] },
      changed: { [MOVES]: ["export const SPIT = { id: 'spit', name: 'Spit', power: 15, cooldown: SLOW };"] },
    });
    expect(shown(game, 'critters')).toMatchObject({
      newt: { moves: [{ power: 15, from: 1 }] },
      toad: { moves: [{ power: 15, from: 4 }] },
    });
  });

  test('overrides an inherited value here only', () => {
    const game = linkedGame();
    expect(set(game, 'critters', 'newt', 'moves[0].power', '11').changed).toEqual({
      [CRITTERS]: ["{ id: 'newt', vigour: 12, moves: [{ ...SPIT, from: 1, power: 11 }] },"],
    });
    expect([shown(game, 'critters').toad.moves[0].power, shown(game, 'moves').spit.power]).toEqual([10, 10]);
  });

  test.for([
    [
      ['critters', 'newt', 'moves[0].power', '11', '--everywhere'],
      MOVES,
      "export const SPIT = { id: 'spit', name: 'Spit', power: 11, cooldown: SLOW };",
    ],
    [['moves', 'drench', 'inflicts', '"dazed"'], MOVES, 'inflicts: Effect.DAZED,'],
    [['moves', 'drench', 'cooldown', '5'], MOVES, 'cooldown: 5,'],
    [['moves', 'drench', 'cooldown', '5', '--everywhere'], 'src/data/effects.js', 'export const SLOW = 5;'],
    [['moves', 'drench', 'power', '13'], MOVES, 'power: 13,'],
  ] as const)('%j changes one line', ([args, file, line]) => {
    const game = linkedGame();
    const lines = game.text(file).split('\n').length;
    expect(set(game, ...args).changed).toEqual({ [file]: [line] });
    expect(game.text(file).split('\n')).toHaveLength(lines);
  });

  test('refuses code, naming its file and line', () => {
    expect(set(linkedGame(), 'moves', 'drench', 'onLand', '1')).toEqual({
      status: 1,
      json: { error: expect.stringContaining(`${MOVES}:16`) },
      changed: {},
    });
  });

  test("keeps the editor's own data in the project", () => {
    const game = linkedGame();
    const { changed } = set(game, 'moves', 'drench', '$editor.notes', '"Too wet"');
    expect(Object.keys(changed)).toEqual(['content/linked-notes.json']);
    expect(shown(game, 'moves').drench.$editor).toEqual({ notes: 'Too wet' });
  });

  test("writes back in the game's dialect", () => {
    const text = fixtureText('inputs/game/dungeons.ts');
    const game = unlinkedGame().write('src/dungeons.ts', text);
    for (const kind of ['synergies', 'schematics'])
      expect(lorewright(game, 'link', 'src/dungeons.ts', '--kind', kind).status).toBe(0);
    set(game, 'synergies', 'rookery', 'trigger[0].min', '5');
    set(game, 'schematics', 'belfry', 'slots[0].allowedTypes', '[]');
    set(game, 'affixes', 'short_stairs', 'effect.value', '-30');
    const expected = text
      .replace('minCount: 4', 'minCount: 5')
      .replace("allowedTypes: ['beast']", "allowedTypes: 'any'")
      .replace("'duration_reduction', value: 20", "'duration_reduction', value: 30");
    expect(game.text('src/dungeons.ts')).toBe(expected);
  });
});

describe('show and set, on record files', () => {
  test('show gives the value, the file and the figures, whatever problems there are', () => {
    const folder = copyOf().write('items/broken.json', '{ "id": ');
    const { records } = lorewright(folder, 'show', 'items', '--json').json;
    expect(records).toContainEqual({
      id: 'broken',
      value: null,
      file: 'items/broken.json',
      line: 1,
      figures: {},
    });
    const [boss] = lorewright(folder, 'show', 'genus-loci', '--json').json.records;
    expect(boss.value).toEqual(folder.json(boss.file));
    expect(boss.figures['stat:hp@1']).toBe(boss.value.baseStats.hp);
  });

  test('set changes one value, and refuses a path or value that makes no sense', () => {
    const folder = copyOf();
    expect(set(folder, 'items', 'wolf_pelt', 'name', '"Hide"')).toMatchObject({
      json: { files: ['items/wolf_pelt.json'] },
      changed: { 'items/wolf_pelt.json': [expect.stringContaining('"name": "Hide"')] },
    });
    expect(set(folder, 'items', 'wolf_pelt', 'name', '"Hide"').json).toEqual({ files: [] });
    for (const args of [
      ['name', 'Hide'],
      ['name[0]', '1'],
      ['name.a', '1'],
      ['a..b', '1'],
      ['id', '"hide"'],
    ])
      expect(set(folder, 'items', 'wolf_pelt', ...args)).toMatchObject({ status: 2, changed: {} });
  });
});

test('the frozen version 2 project opens whole, and exports in the order of the game', () => {
  const game = linkedGame();
  expect(lorewright(game, 'export', '--out', 'out').status).toBe(0);
  expect(game.json('out/manifest.json').formatVersion).toBe(1);
  expect(game.json('out/moves.json').map(({ id, power }) => [id, power])).toEqual([
    ['spit', 10],
    ['drench', 12],
  ]);
  expect(lorewright(game, 'show', 'moves', 'spit', '--json').json.records).toMatchObject([
    { file: `../${MOVES}`, line: 5, value: { $editor: { notes: 'Every critter has it.' } } },
  ]);
});

test.for([
  [
    'does not parse',
    MOVES,
    'export const MOVES = {\n  spit: {',
    { code: 'bad-source', file: `../${MOVES}`, line: 2 },
  ],
  ['is missing', MOVES, undefined, { code: 'missing-source', file: `../${MOVES}`, line: 1 }],
  ['lacks its export', MOVES, 'export const SPIT = {};', { code: 'bad-source', file: `../${MOVES}` }],
  [
    'imports a broken file',
    'src/data/effects.js',
    '\n\nexport const = 1',
    { file: '../src/data/effects.js', line: 3 },
  ],
  [
    'imports from outside',
    'src/data/effects.js',
    "export * from '../../../effects.js'",
    { code: 'bad-source' },
  ],
] as const)(
  'a source that %s is an error, is not exported, and dangles nothing',
  ([, file, text, problem]) => {
    const game = linkedGame()
      .change('content/project.json', (settings) =>
        settings.ownKinds.push({
          name: 'tutors',
          fields: [{ key: 'move', type: 'reference', kind: 'moves' }],
        }),
      )
      .write('content/tutors/heron.json', { id: 'heron', move: 'drench' });
    if (text === undefined) game.remove(file);
    else game.write(file, text);
    const { problems } = lorewright(game, 'validate', '--json').json;
    expect(problems).toContainEqual(expect.objectContaining({ severity: 'error', ...problem }));
    expect(problems.map(({ code }) => code)).not.toContain('dangling-reference');
    expect(lorewright(game, 'export', '--out', 'out').status).toBe(1);
    expect(game.has('out/moves.json')).toBe(false);
  },
);

test('a record that a call makes is listed, answers to its id, blocks no rename, and stops an export', () => {
  const text = `const make = (id) => ({ id, hp: id.length });\nexport const FOES = [\n  make('moth'),\n  { id: 'toad', eats: 'moth' },\n];\n`;
  const foes = { name: 'foes', fields: [{ key: 'eats', type: 'reference', kind: 'foes' }] };
  const game = gameOf({ 'foes.js': text }, [['foes', 'foes.js', 'FOES']], [foes]);
  expect(lorewright(game, 'validate', '--json')).toMatchObject({
    status: 0,
    json: { problems: [{ code: 'unread-record', file: '../foes.js', line: 3 }] },
  });
  expect(shown(game, 'foes')).toEqual({ toad: { id: 'toad', eats: 'moth' }, moth: null });
  expect(lorewright(game, 'rename', 'foes', 'moth', 'bat', '--json').json.error).toContain('../foes.js:3 ');
  expect(lorewright(game, 'rename', 'foes', 'toad', 'frog').status).toBe(0);
  expect(lorewright(game, 'export', '--out', 'out')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('has 1 unread record.'),
  });
});

test("rename lists the id's other uses in the game, and goes on only with --anyway", () => {
  const game = linkedGame()
    .write('src/fight.js', "// drench\nconst text = 'They drench you';\nuse('drench', MOVES.drench);\n")
    .write('src/art/drench_hit.png', '');
  const before = game.snapshot();
  const { status, json } = lorewright(game, 'rename', 'moves', 'drench', 'soak', '--json');
  expect([status, json.problems.map(({ file, line }) => `${file}:${line}`)]).toEqual([
    1,
    ['../src/art/drench_hit.png:1', '../src/fight.js:3'],
  ]);
  expect(game.snapshot()).toEqual(before);
  expect(lorewright(game, 'rename', 'moves', 'drench', 'soak', '--anyway').status).toBe(0);
  expect(changedLines(before, game)).toEqual({ [MOVES]: ['soak: {', "id: 'soak',"] });
});

test("an id's other uses are found in any encoding, and quoted as the game has them", () => {
  const line = "export const FOES = [{ id: 'toad', cry: say('toad') }];";
  const game = gameOf({ 'foes.js': line }, [['foes', 'foes.js', 'FOES']], [{ name: 'foes' }]);
  game.write('spawn.js', encode("spawn('toad');", 'utf-16le'));
  const { json } = lorewright(game, 'rename', 'foes', 'toad', 'frog', '--json');
  expect(json.problems.map(({ message }) => message)).toEqual(
    [line, "spawn('toad');"].map((text) => `This string holds the id: ${text}`),
  );
});

test('unlink copies the records into the project, and says what code stays behind', () => {
  const game = linkedGame();
  const [before, values] = [game.snapshot(), shown(game, 'moves')];
  expect(lorewright(game, 'unlink', 'moves', '--json').json).toMatchObject({
    records: 2,
    leftBehind: [{ line: 16 }],
  });
  expect(Object.keys(changedLines(before, game)).toSorted()).toEqual(
    ['linked-notes.json', 'moves/drench.json', 'moves/spit.json', 'project.json'].map(
      (path) => `content/${path}`,
    ),
  );
  expect(shown(game, 'moves')).toMatchObject(values);
  expect(Object.keys(shown(game, 'moves'))).toEqual(['spit', 'drench']);
  expect(lorewright(game, 'unlink', 'moves').status).toBe(2);
});

test("an import into a linked kind patches the game's file", () => {
  const game = linkedGame().write('new.json', [
    { id: 'toad', vigour: 25 },
    { id: 'eft', vigour: 3, moves: [] },
  ]);
  const before = game.snapshot();
  expect(lorewright(game, 'import', 'new.json', '--kind', 'critters').status).toBe(0);
  expect(changedLines(before, game)).toEqual({
    [CRITTERS]: [
      "{ id: 'toad', vigour: 25, moves: [{ ...SPIT, from: 4 }] },",
      "{ id: 'eft', vigour: 3, moves: [] }",
    ],
  });
});

test("diff reads a commit from before the project with today's links, and names a source that it lacks", () => {
  const text = fixtureText('inputs/game/bosses.js');
  const game = linkedGame().write('src/bosses.js', text);
  commit(game, 'src/bosses.js', MOVES, 'src/data/effects.js');
  lorewright(game, 'link', 'src/bosses.js', '--kind', 'genus-loci');
  game.write('src/bosses.js', text.replace(/hp: (\d+)/, 'hp: $10'));
  const { records, effects, notes } = lorewright(game, 'diff', 'HEAD', '--json').json;
  expect(records.filter(({ kind }) => kind === 'genus-loci')).toMatchObject([
    { change: 'changed', file: '../src/bosses.js', fields: [{ path: 'baseStats.hp' }] },
  ]);
  expect(effects[0]).toMatchObject({ kind: 'genus-loci', figure: expect.stringContaining('hp') });
  expect(notes).toContainEqual(expect.stringContaining(`${CRITTERS} does not exist at that commit`));
});

test('validate --since fails only on problems that the commit did not have, wherever their lines have gone', () => {
  const game = linkedGame();
  game.write(CRITTERS, game.text(CRITTERS).replace('vigour: 12', "vigour: 'lots'"));
  commit(game, 'src');
  game.write(CRITTERS, `// Critters\n${game.text(CRITTERS)}`);
  expect(lorewright(game, 'validate').status).toBe(1);
  expect(lorewright(game, 'validate', '--since', 'HEAD', '--json')).toMatchObject({
    status: 0,
    json: { problems: [], older: 1 },
  });
  game.write(CRITTERS, game.text(CRITTERS).replace('vigour: 20', "vigour: 'lots'"));
  expect(lorewright(game, 'validate', '--since', 'HEAD', '--json')).toMatchObject({
    status: 1,
    json: { problems: [{ code: 'wrong-type', file: `../${CRITTERS}`, line: 6, path: 'vigour' }] },
  });
});

test('export --watch follows a file that a source imports', async () => {
  const game = linkedGame();
  const watching = startProcess(process.execPath, [CLI, 'export', '--watch', '--out', 'out'], {
    cwd: game.root,
  });
  try {
    await watching.printed(/Exported/);
    game.write('src/data/effects.js', game.text('src/data/effects.js').replace('4', '9'));
    await expect.poll(() => game.json('out/moves.json')[0].cooldown, { timeout: 20_000 }).toBe(9);
  } finally {
    await watching.kill();
  }
});
