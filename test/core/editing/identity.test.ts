import { expect, test } from 'vitest';
import { nearestAmong } from '../../../shared/base/wording';
import { applyQuickFix } from '../../../shared/core/editing/quick-fix';
import {
  createRecord,
  deleteRecord,
  duplicateRecord,
  suggestedId,
  whyNotId,
} from '../../../shared/core/editing/records';
import { recordRename } from '../../../shared/core/editing/rename';
import { revertToSaved } from '../../../shared/core/workspace/revert';
import type { Workspace } from '../../../shared/core/workspace/workspace';
import { kindTable } from '../../../shared/tools/sheets/kind-table';
import { columnsOf } from '../../../shared/tools/table';
import { editCells } from '../../../shared/tools/table/edit-cells';
import { exportedWith, thingsProject } from '../../support/things';
import { open, problemsOf } from '../../support/workspaces';

const AWKWARD = ['Fire', 'fire', 'con', 'a/b', '..', '__proto__', '火の剣', ' a ', '-1', '𝔸'.repeat(200), 7];
const RULES = [{}, { idField: 'slug' }, { knownBy: 'key' }];

const things = ({ project }: Workspace) => project.settings.registry.get('things')!;
const thing = ({ project }: Workspace, id: string) => project.catalog.find('things', id)!;
const codesIn = ({ project }: Workspace) => project.problems.map(({ code }) => code);
const rename = (workspace: Workspace, from: string, to: string) =>
  workspace.transact('Rename', (each) =>
    recordRename(workspace.project, thing(workspace, from)).apply(each, to),
  );
const fixFirst = (workspace: Workspace) => {
  const [problem] = workspace.project.problems;
  workspace.transact('Fix', (each) =>
    applyQuickFix(each, workspace.project, problem!, problem!.quickFixes![0]!),
  );
};

test.each(RULES)('with %j, any id can be created, saved under a safe name and found again', async (rules) => {
  const folder = await thingsProject(rules, []);
  const workspace = await open(folder);
  workspace.transact('New', (each) => {
    for (const id of AWKWARD)
      createRecord(each, workspace.project, things(workspace), String(id), { next: id });
  });
  expect(await workspace.save()).toEqual([]);
  const files = Object.keys(folder.snapshot()).filter((path) => path.startsWith('things/'));
  expect(new Set(files.map((path) => path.toLowerCase())).size).toBe(AWKWARD.length);
  for (const path of files) expect(path).toMatch(/^things\/(?!con\.)\w[\w~-]{0,60}\.json$/);
  const reopened = await open(folder);
  expect(codesIn(reopened)).toEqual([]);
  for (const id of AWKWARD) expect(thing(reopened, String(id)).value!.next).toBe(id);
});

test('an id that is empty, too long, a fraction or taken is a problem at the id field', async () => {
  const folder = await thingsProject({ idField: 'slug' }, [[7], ['eft', {}, ['eft', 'newt']], ['newt']]);
  for (const [at, slug] of ['', 'x'.repeat(201), 1.5, null, '7'].entries())
    folder.write(`things/z${at}.json`, { slug });
  folder.write('things/z5.json', { id: 'z5' });
  expect((await problemsOf(folder)).map(({ file, code, path }) => `${file} ${code} ${path}`)).toEqual([
    'things/eft.json duplicate-id $editor.keys[1]',
    ...[0, 1, 2, 3].map((at) => `things/z${at}.json bad-id slug`),
    'things/z4.json duplicate-id slug',
    'things/z5.json missing-field slug',
  ]);
});

test('two files that differ only in case are told apart by a quick fix', async () => {
  const folder = await thingsProject({}, [['Fire']]);
  const workspace = await open(folder);
  workspace.transact('Add', (each) => each.create('things/fire.json', { id: 'fire' }));
  expect(codesIn(workspace)).toEqual(['file-name']);
  fixFirst(workspace);
  expect([codesIn(workspace), thing(workspace, 'fire').draft.path]).toEqual([
    [],
    expect.stringContaining('~'),
  ]);
});

test('references to a record with broken JSON do not dangle, and follow an id that is retyped', async () => {
  const workspace = await open(
    await thingsProject({ idField: 'name' }, [['Salt Mine'], ['b', { next: 'Salt Mine' }]]),
  );
  const { handle } = thing(workspace, 'Salt Mine');
  workspace.transact('Type', (each) => each.setText(handle, '{ "name": "Salt Mine", '));
  expect(codesIn(workspace)).toEqual(['broken-json']);
  workspace.transact('Type', (each) => each.setText(handle, '{ "name": "Tin Mine" }'));
  const problem = workspace.project.problemsOf(handle)[0]!;
  workspace.transact('Fix', (each) => applyQuickFix(each, workspace.project, problem, { type: 'follow-id' }));
  expect([codesIn(workspace), thing(workspace, 'b').value!.next]).toEqual([[], 'Tin Mine']);
});

test.each(RULES)(
  'with %j, a rename and its revert keep the type of the id and of each reference',
  async (rules) => {
    const workspace = await open(await thingsProject(rules, [[2], [3, { next: 2 }], [4, { next: '2' }]]));
    const held = () => ['3', '4'].map((id) => thing(workspace, id).value!.next);
    rename(workspace, '2', '5');
    const { handle, writtenId, draft } = thing(workspace, '5');
    expect([writtenId, draft.path, ...held()]).toEqual([5, 'things/5.json', 5, '5']);
    workspace.transact('Revert', (each) => revertToSaved(each, workspace.documents, handle));
    expect([codesIn(workspace), ...held()]).toEqual([[], 2, '2']);
    workspace.transact('Delete', (each) => deleteRecord(each, workspace.project, thing(workspace, '2'), '4'));
    expect(held()).toEqual([4, '4']);
  },
);

test('a rename names the undeclared numbers that look like references, and no others', async () => {
  const rows = await thingsProject({}, [
    [2, {}, ['2', 'two']],
    [3, { bossId: 2, hp: 2, drop_ids: [1, 2] }],
  ]);
  const workspace = await open(rows);
  const { leftAlone } = recordRename(workspace.project, thing(workspace, '2'));
  expect(leftAlone.map(({ path }) => path)).toEqual([['bossId'], ['drop_ids', 1]]);
});

test('aliases stay through a rename, cannot be taken, and are not copied', async () => {
  const workspace = await open(
    await thingsProject({}, [
      ['eft', {}, ['eft', 'newt']],
      ['a', { next: 'newt' }],
      ['b', { next: 'eft' }],
    ]),
  );
  rename(workspace, 'eft', 'olm');
  expect(thing(workspace, 'newt').value).toMatchObject({ id: 'olm', $editor: { keys: ['olm', 'newt'] } });
  expect(['a', 'b'].map((id) => thing(workspace, id).value!.next)).toEqual(['newt', 'olm']);
  expect(whyNotId(workspace.project, things(workspace), 'newt')).toContain('another key');
  workspace.transact('Copy', (each) =>
    duplicateRecord(each, workspace.project, thing(workspace, 'olm'), 'c'),
  );
  expect([thing(workspace, 'c').names, codesIn(workspace)]).toEqual([['c'], []]);
});

test('a reference to several kinds follows the record that it means, and no rename may change which that is', async () => {
  const fields = [{ key: 'loot', type: 'reference', kinds: ['gems', 'things'] }];
  const ownKinds = [{ name: 'things', fields }, { name: 'gems' }];
  const rows = ['ruby', 'a/b', 'both', 'far/off'].map((loot, at): [string, object] => [`u${at}`, { loot }]);
  const folder = await thingsProject({}, [['a/b'], ['both'], ...rows], {
    ownKinds,
    external: ['things/far/off'],
  });
  for (const id of ['ruby', 'both']) folder.write(`gems/${id}.json`, { id });
  const workspace = await open(folder);
  const { project } = workspace;
  expect(recordRename(project, thing(workspace, 'a/b')).whyNot('ruby')).toContain(
    'would not mean this thing',
  );
  expect(recordRename(project, project.catalog.find('gems', 'ruby')!).whyNot('a/b')).toContain(
    'another kind',
  );
  rename(workspace, 'a/b', 'c');
  rename(workspace, 'both', 'd');
  expect([codesIn(workspace), ...['u1', 'u2'].map((id) => thing(workspace, id).value!.loot)]).toEqual([
    [],
    'c',
    'both',
  ]);
});

test('references to positions are problems once records move, until the kind is renumbered', async () => {
  const folder = await thingsProject({ knownBy: 'position' }, [
    [0, { next: 3 }],
    [1],
    [2, { next: 1 }],
    [3, { n: 1 }],
  ]);
  const workspace = await open(folder);
  const id = suggestedId(workspace.project, things(workspace), '');
  workspace.transact('Copy', (each) => duplicateRecord(each, workspace.project, thing(workspace, '0'), id));
  expect([id, codesIn(workspace)]).toEqual(['4', []]);
  workspace.transact('Delete', (each) => deleteRecord(each, workspace.project, thing(workspace, '1')));
  expect(codesIn(workspace)).toEqual(['moved-position', 'dangling-reference', 'moved-position']);
  expect(() => fixFirst(workspace)).toThrow('`1`, which no longer exists');
  workspace.transact('Clear', (each) => each.set(thing(workspace, '2').handle, ['next'], undefined));
  fixFirst(workspace);
  expect(await workspace.save()).toEqual([]);
  expect((await exportedWith(folder, { shape: 'byId' })).json('things.json')).toEqual([
    { next: 2 },
    {},
    { n: 1 },
    { next: 2 },
  ]);
});

test.each(RULES)(
  'with %j, the ids that a sheet starts with find their records when pasted',
  async (rules) => {
    const workspace = await open(
      await thingsProject(
        rules,
        AWKWARD.map((id) => [id]),
      ),
    );
    const { project } = workspace;
    const kind = things(workspace);
    const ids = kindTable(project, kind).table.rows.map(([id]) => id);
    expect(ids).toEqual(AWKWARD.map((id) => (id === ' a ' ? 'json:" a "' : id)));
    const column = columnsOf(kind.field, []).find(({ path }) => path[0] === 'next')!;
    const edits = [...ids, 8].map((id) => ({ record: String(id), cells: [{ column, text: '7' }] }));
    const outcome = workspace.transact('Paste', (each) => editCells(each, project, kind, edits));
    expect(outcome).toEqual({ changed: AWKWARD.length, created: 1, refusals: [] });
    expect([
      thing(workspace, '8').writtenId,
      thing(workspace, ' a ').value!.next,
      codesIn(workspace),
    ]).toEqual([8, 7, []]);
  },
);

test('among 20,000 ids, a slip at either end or in the middle is still recognised', () => {
  const nearestId = nearestAmong(Array.from({ length: 20_000 }, (_, at) => `monster_${at}`));
  for (const typo of ['nonster_12345', 'mosnter_12345', 'monster_12345x', 'monster_1x2345', 'Monster 12345'])
    expect(nearestId(typo)).toBe('monster_12345');
  expect(nearestId('something_else')).toBeUndefined();
});
