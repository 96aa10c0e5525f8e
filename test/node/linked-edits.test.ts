import fc from 'fast-check';
import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { moveItem } from '../../shared/base/json/edit';
import { createRecord, deleteRecord } from '../../shared/core/editing/records';
import { recordRename } from '../../shared/core/editing/rename';
import { Workspace } from '../../shared/core/workspace/workspace';
import { builtInKinds } from '../../shared/game';
import { diskPort } from '../../shared/node/disk-port';
import { placesOf } from '../../shared/tools/links/places';
import { gameStyles, generatedGame } from '../support/generated-game';
import { gameOf } from '../support/linking';
import { checkout, Folder } from '../support/projects';

const { LINKED_RUNS = '30', LINKED_SEED = '1' } = process.env;
const TEXTS = ['dazed', "it's", 'say "hi"', 'a\\b\n${c}', '火', 'wet'];
const steps = fc.array(
  fc.record({
    way: fc.nat(11),
    kind: fc.constantFrom('moves', 'units'),
    pick: fc.nat(),
    value: fc.nat(50),
    everywhere: fc.boolean(),
    saves: fc.boolean(),
  }),
  { minLength: 3, maxLength: 8 },
);
type Step = (typeof steps extends fc.Arbitrary<infer Steps> ? Steps : never)[number];

/** Makes one edit that the game's types allow. */
function edit(workspace: Workspace, { way, kind, pick, value, everywhere }: Step, at: number, place: string) {
  const { project } = workspace;
  const entries = project.catalog.all(kind);
  const entry = entries[pick % entries.length]!;
  const record = entry.value as any;
  // Units look these two up by their keys, so only the others can go or be renamed.
  const isFree = entries.length > 1 && !['jab', 'ice-spike'].includes(entry.id);
  workspace.transact('Edit', (transaction) => {
    if (everywhere) transaction.everywhere = 'all';
    const set = (path: (string | number)[], to: any) => transaction.set(entry.handle, path, to);
    const text = TEXTS[value % TEXTS.length];
    if (way === 0) set([kind === 'moves' ? 'power' : 'hp'], value - 10);
    if (way === 1) set(['note'], record.note === undefined ? text : undefined);
    if (way === 2) set(['tags'], [...record.tags, text]);
    if (way === 3 && record.tags.length > 0) set(['tags', value % record.tags.length], undefined);
    if (way === 4 && record.tags.length > 1)
      transaction.edit(entry.handle, (json) => moveItem(json, ['tags'], 0, record.tags.length - 1));
    if (way === 5)
      set(record.stats ? ['stats', 'cost'] : ['stats'], record.stats ? value / 4 : { cost: value });
    if (way === 6 && kind === 'moves') set([value % 2 ? 'wait' : 'effect'], value % 2 ? value : text);
    if (way === 6 && record.moves?.length)
      set(['moves', value % record.moves.length, value % 3 ? 'power' : 'from'], value);
    if (way === 7 && record.moves?.length) set(['moves', 0], undefined);
    if (way === 8 && record.moves?.length > 1)
      transaction.edit(entry.handle, (json) => moveItem(json, ['moves'], 0, 1));
    if (way === 9 && isFree)
      recordRename(project, entry).apply(transaction, value % 2 ? `other-${at}` : `other${at}`);
    if (way === 10 && isFree) deleteRecord(transaction, project, entry);
    if (way === 11) {
      const fields = kind === 'moves' ? { power: value, tags: [text!] } : { hp: value, moves: [], tags: [] };
      transaction.place(
        createRecord(transaction, project, entry.kind, value % 2 ? `new-${at}` : `new${at}`, fields as any),
        place,
      );
    }
  });
}

const dataOf = ({ project }: Workspace) =>
  Object.fromEntries(
    ['moves', 'units'].map((kind) => [
      kind,
      Object.fromEntries(
        project.catalog.all(kind).map(({ id, value }) => [id, { ...value, $editor: undefined }]),
      ),
    ]),
  );

/** The records of a loaded table, by their keys where they have any. */
const recordsIn = (table: any): [string, any][] =>
  Object.entries<any>(table).flatMap(([key, value]): [string, any][] =>
    'id' in value ? [[Array.isArray(table) ? value.id : key, value]] : recordsIn(value),
  );

test('random edits leave modules that compile, hold just the intended data and their comments, and undo to the first bytes', async () => {
  const built = new Folder().write('package.json', { type: 'module' });
  const intended: object[] = [];
  const run = async (style: any, picks: Step[]) => {
    const game = gameOf(
      generatedGame(style),
      [
        ['moves', 'src/moves.ts', 'MOVES'],
        ['units', 'src/units.ts', 'UNITS'],
      ],
      [{ name: 'moves' }, { name: 'units' }],
    );
    const first = game.snapshot();
    const port = diskPort(game.path('content'));
    const workspace = await Workspace.open(port, builtInKinds);
    expect(workspace.project.problems).toEqual([]);
    const save = async () => {
      const wanted = dataOf(workspace);
      expect(await workspace.save()).toEqual([]);
      expect(dataOf(workspace)).toEqual(wanted);
    };
    for (const [at, step] of picks.entries()) {
      const places = (await port.withLinks((linked) => placesOf(linked, step.kind)))!;
      edit(workspace, step, at, places[step.pick % places.length]!.key);
      if (step.saves) await save();
    }
    await save();
    const [data, text] = [dataOf(workspace), Object.values(game.snapshot()).join()];
    for (const kept of [1, 2, 3, 5]) expect(text).toContain(`kept ${kept}`);
    if (data.units!.newt) expect(text).toContain('kept 4');
    if (style.lineEnding === '\r\n')
      expect(
        Object.entries(game.snapshot()).filter(
          ([path, each]) => path.startsWith('src') && /(?<!\r)\n/.test(each),
        ),
      ).toEqual([]);
    cpSync(game.path('src'), built.path(`game${intended.push(data) - 1}`), { recursive: true });
    while (workspace.undo().outcome === 'done');
    await save();
    expect(game.snapshot()).toEqual(first);
  };
  await fc.assert(fc.asyncProperty(gameStyles, fc.noBias(steps), run), {
    numRuns: Number(LINKED_RUNS),
    seed: Number(LINKED_SEED),
    endOnFailure: !process.env.LINKED_SHRINK,
  });

  built.write('tsconfig.json', {
    compilerOptions: { strict: true, module: 'nodenext', target: 'es2022', types: [] },
  });
  const compiled = spawnSync(
    process.execPath,
    [join(checkout, 'node_modules/typescript/bin/tsc'), '-p', built.root],
    { encoding: 'utf8' },
  );
  expect([compiled.status, compiled.stdout]).toEqual([0, '']);
  for (const [at, data] of intended.entries()) {
    const load = (name: string) =>
      import(/* @vite-ignore */ pathToFileURL(built.path(`game${at}/${name}.js`)).href);
    const [{ MOVES }, { UNITS }] = [await load('moves'), await load('units')];
    expect({
      moves: Object.fromEntries(recordsIn(MOVES)),
      units: Object.fromEntries(recordsIn(UNITS)),
    }).toEqual(data);
  }
});
