import { spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, statSync, symlinkSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { loadReadOnly } from '../../shared/node/load-read-only';
import { startProject } from '../../shared/node/new-project';
import { CLI, lorewright } from '../support/cli';
import { copyOf, emptyProject, Folder } from '../support/projects';
import { atEach, rehearse, sabotaged, startSabotaged } from '../support/sabotage';
import { open, setField } from '../support/workspaces';

const onPosix = test.skipIf(process.platform === 'win32');
const item = (id: string, name: string) => ({ id, name, type: 'material', rarity: 1 });
const numbers = (steps: string[]) => steps.map((_, at) => at + 1);
const RENAME = ['rename', 'items', 'pelt', 'hide'];
const EXPORT = ['export', '--project', 'content', '--allow-outside'];
const [FIRST, SECOND] = ['monsters/a.json', 'monsters/b.json'];

/** As few files as make a rename create, replace and delete. */
function small() {
  const folder = emptyProject().write('items/pelt.json', item('pelt', 'Pelt'));
  for (const id of ['a', 'b']) folder.write(`monsters/${id}.json`, { id, lootTable: [{ itemId: 'pelt' }] });
  return folder;
}

/** A project with two targets outside it. One is out of date, and the other was never exported. */
function game() {
  const targets = ['old', 'new'].map((name) => ({ name, out: `../${name}`, bundle: 'content' }));
  const folder = new Folder()
    .write('content/project.json', { formatVersion: 1, exportTargets: targets })
    .write('content/items/pelt.json', item('pelt', 'Pelt'));
  expect(lorewright(folder, ...EXPORT, '--target', 'old').stderr).toBe('');
  return folder.write('content/items/pelt.json', item('pelt', 'Hide'));
}

const withoutHidden = (files: object) =>
  Object.fromEntries(Object.entries(files).filter(([path]) => !path.includes('.lorewright-')));
const withoutBookkeeping = (files: object) =>
  Object.fromEntries(Object.entries(files).filter(([path]) => !/\.(lock|journal)$/.test(path)));

function outcomeOf(files: object, { before, after }: { before: object; after: object }) {
  return isDeepStrictEqual(files, before) ? 'absent' : isDeepStrictEqual(files, after) ? 'whole' : files;
}

let told: string[];
beforeEach(() => {
  told = [];
  vi.spyOn(console, 'warn').mockImplementation((message) => told.push(message));
});
afterEach(() => vi.restoreAllMocks());

const CHANGES = [
  ['a rename', small, RENAME, '.'],
  ['an export to two folders', game, EXPORT, 'content'],
] as const;

test.for(CHANGES)(
  '%s that is killed at any write is whole or absent at the next start, even in a copy of the folder',
  async ([, make, [...args], project]) => {
    const source = make();
    const plan = await rehearse(source, args);
    const outcomes = new Set();
    for await (const { folder, status } of atEach(source, numbers(plan.steps), 'kill', args)) {
      expect(status).not.toBe(0);
      const left = folder.snapshot();
      for (const [path, text] of Object.entries(withoutHidden(left)))
        expect([plan.before[path], plan.after[path]]).toContain(text);
      const copy = copyOf(folder.root);
      await loadReadOnly(copy.path(project));
      // An export's folder may keep a dead lock and a spent journal, until the next export to it.
      outcomes.add(outcomeOf(project === '.' ? copy.snapshot() : withoutBookkeeping(copy.snapshot()), plan));
      expect(folder.snapshot()).toEqual(left);
    }
    expect([...outcomes]).toEqual(['absent', 'whole']);
  },
);

test.for(CHANGES)(
  '%s that fails at any write is at once absent and says so, or is whole and succeeds',
  async ([, make, [...args]]) => {
    const source = make();
    const plan = await rehearse(source, args);
    const statuses = new Set();
    for await (const { folder, status, output } of atEach(source, numbers(plan.steps), 'ENOSPC', args)) {
      statuses.add(status);
      if (status === 0) expect(withoutHidden(folder.snapshot())).toEqual(plan.after);
      else
        expect([folder.snapshot(), output]).toEqual([
          plan.before,
          expect.stringMatching(/\.json .*disk is full/),
        ]);
    }
    expect(statuses).toEqual(new Set([0, 1]));
  },
);

test('a disk that stays broken is reported as such, and the next command undoes the change', async () => {
  const folder = small();
  const { steps, before } = await rehearse(folder, RENAME);
  const { output } = await sabotaged(folder, steps.indexOf(`rename ${SECOND}`) + 1, 'EBUSY+', RENAME);
  expect(output).toMatch(/b\.json was not saved: another program has it locked\. Other files are changed/);
  expect(lorewright(folder, 'validate').stderr).toContain('was cut short, and is now undone');
  expect(folder.snapshot()).toEqual(before);
});

/** One reference is rewritten, and the other is not. */
async function halfRenamed() {
  const folder = small();
  const plan = await rehearse(folder, RENAME);
  await sabotaged(folder, `rename ${SECOND}`, 'kill', RENAME);
  expect([FIRST, SECOND].map((file) => folder.json(file).lootTable[0].itemId)).toEqual(['hide', 'pelt']);
  return { folder, ...plan };
}

test('a recovery that is itself killed at any write is completed by the next, which may be a window', async () => {
  const { folder: source, before } = await halfRenamed();
  const args = ['sheet', 'items', '--out', new Folder().path('items.csv')];
  const { steps } = await rehearse(source, args);
  expect(steps).toContain(`rename ${FIRST}`);
  for await (const { folder } of atEach(source, numbers(steps), 'kill', args)) {
    await open(folder);
    expect(folder.snapshot()).toEqual(before);
  }
});

test('recovery keeps what someone has edited since, and goes the way that agrees with the edit', async () => {
  const { folder: source, before, after } = await halfRenamed();
  const recovered = async (...files: string[]) => {
    const folder = copyOf(source.root);
    for (const file of files) folder.change(file, (record) => (record.note = 'Mine'));
    const edited = Object.fromEntries(files.map((file) => [file, folder.text(file)]));
    await open(folder);
    return [folder.snapshot(), edited] as const;
  };
  for (const [file, rest] of [
    [FIRST, after],
    [SECOND, before],
    ['items/pelt.json', before],
  ] as const) {
    const [files, edited] = await recovered(file);
    expect(files).toEqual({ ...rest, ...edited });
  }

  const [files, edited] = await recovered(FIRST, SECOND);
  expect(withoutHidden(files)).toEqual({ ...before, ...edited });
  expect(told.at(-1)).toMatch(/a\.json has been edited since, and is left as it is\. .*\.saved\.$/);
  expect(Object.entries(files).filter(([path]) => path.includes('.lorewright-'))).toEqual([
    [expect.stringMatching(/\.saved$/), before[FIRST]],
  ]);
});

test('a window that is already open settles a killed change before it saves', async () => {
  const folder = small().write('items/gem.json', item('gem', 'Gem'));
  const before = folder.snapshot();
  const workspace = await open(folder);
  await sabotaged(folder, `rename ${SECOND}`, 'kill', RENAME);
  setField(workspace, 'items/gem', ['name'], 'Jewel');
  expect(await workspace.save()).toEqual([]);
  expect(folder.snapshot()).toEqual({ ...before, 'items/gem.json': expect.stringContaining('Jewel') });
});

test('an import that is killed between two files is undone', async () => {
  const folder = small().write('more.json', [item('bone', 'Bone'), item('claw', 'Claw')]);
  const before = folder.snapshot();
  await sabotaged(folder, 'rename items/claw.json', 'kill', ['import', 'more.json', '--kind', 'items']);
  expect(folder.has('items/bone.json')).toBe(true);
  await open(folder);
  expect(folder.snapshot()).toEqual(before);
});

test('a first export that is killed does not block the next, even one from another project', async () => {
  const folder = copyOf();
  await sabotaged(folder, 'rename out/manifest.json', 'kill', ['export', '--out', 'out']);
  expect([folder.has('out/items.json'), folder.has('out/manifest.json')]).toEqual([true, false]);
  const other = copyOf().change('items/wolf_pelt.json', (pelt) => (pelt.rarity = 2));
  for (const out of [folder.path('out'), 'own'])
    expect(lorewright(other, 'export', '--out', out).status).toBe(0);
  expect(new Folder(folder.path('out')).snapshot()).toEqual(new Folder(other.path('own')).snapshot());
});

test('of two exports to one folder, the second waits for a slow first, and leaves no mix', async () => {
  const folder = copyOf();
  const other = copyOf().change('items/wolf_pelt.json', (pelt) => (pelt.rarity = 2));
  const slow = startSabotaged(folder, 'rename out/items.json', 'pause', ['export', '--out', 'out']);
  await slow.printed(/paused/);
  const second = sabotaged(other, 0, 'list', ['export', '--out', folder.path('out')]);
  const locks = () => Object.keys(folder.snapshot()).filter((path) => path.endsWith('.lock'));
  await vi.waitUntil(() => locks().length === 2, { timeout: 60_000 });
  slow.child.stdin!.end('\n');
  expect([(await slow.ended).status, (await second).status]).toEqual([0, 0]);
  expect(lorewright(other, 'export', '--out', folder.path('out'), '--check').status).toBe(0);
});

test('a new project that is killed halfway is no project, and can be started again', async () => {
  const folder = new Folder();
  await sabotaged(folder, 'rename game/project.json', 'kill', ['init', 'game']);
  expect([folder.has('game/items'), folder.has('game/project.json')]).toEqual([true, false]);
  const clean = new Folder();
  for (const { root } of [folder, clean]) await startProject(`${root}/game`, undefined, copyOf().root);
  expect(folder.snapshot()).toEqual(clean.snapshot());
});

onPosix.for([
  [['sheet', 'monsters', '--out', 'old.csv'], 'old.csv was not written'],
  [['schemas'], '.json was not written'],
  [['init', 'game'], 'could not be made'],
] as const)('%j on a disk with no room leaves every file as it was', ([args, message]) => {
  const folder = copyOf().write('old.csv', 'id\n').write('.vscode/settings.json', { 'editor.tabSize': 4 });
  const before = folder.snapshot();
  const limited = ['-c', 'trap "" XFSZ; ulimit -f 1; exec "$@"', 'sh', process.execPath, CLI, ...args];
  expect(spawnSync('sh', limited, { cwd: folder.root, encoding: 'utf8' }).stderr).toContain(message);
  expect(folder.snapshot()).toEqual(before);
});

onPosix(
  'a sheet is written through a link and keeps its permissions, and sweeps up after a killed one',
  async () => {
    const folder = small().write('real.csv', 'old');
    const before = folder.snapshot();
    chmodSync(folder.path('real.csv'), 0o640);
    symlinkSync('real.csv', folder.path('link.csv'));
    const args = ['sheet', 'items', '--out', 'link.csv'];
    await sabotaged(folder, 1, 'kill', args);
    expect(folder.text('real.csv')).toBe('old');
    lorewright(folder, ...args);
    expect(folder.snapshot()).toEqual({ ...before, 'real.csv': expect.stringContaining('Pelt') });
    expect([
      lstatSync(folder.path('link.csv')).isSymbolicLink(),
      statSync(folder.path('real.csv')).mode & 0o777,
    ]).toEqual([true, 0o640]);
  },
);
