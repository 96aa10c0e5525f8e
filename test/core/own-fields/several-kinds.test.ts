import { expect, test } from 'vitest';
import { applyQuickFix } from '../../../shared/core/editing/quick-fix';
import { deleteRecord, usesOfEntry } from '../../../shared/core/editing/records';
import { recordRename } from '../../../shared/core/editing/rename';
import { suggestionsFor } from '../../../shared/core/project/terms';
import type { Workspace } from '../../../shared/core/workspace/workspace';
import { lorewright } from '../../support/cli';
import { copyOf } from '../../support/projects';
import { entryOf, open, problemsOf, setField } from '../../support/workspaces';

const kinds = ['items', 'equipment'];
const loot = { key: 'itemId', inside: 'lootTable', type: 'reference', kinds };

function game(fields: object[], chest: object, ownFields?: object) {
  const ownKinds = [{ name: 'equipment' }, { name: 'chests', fields }];
  return copyOf()
    .change('project.json', (settings) => Object.assign(settings, { ownKinds, ownFields }))
    .write('equipment/helm.json', { id: 'helm' })
    .write('equipment/boots.json', { id: 'boots' })
    .write('equipment/7.json', { id: 7 })
    .write('chests/box.json', { id: 'box', ...chest });
}
const holds = {
  key: 'holds',
  type: 'list',
  item: { type: 'reference', kinds, integer: true, none: [0], nullable: true },
};
const cost = { key: 'cost', type: 'map', keyKinds: kinds, item: { type: 'number' } };
const errorsIn = ({ project }: Workspace) => project.problems.filter(({ severity }) => severity === 'error');
const rename = (workspace: Workspace, address: string, to: string) =>
  workspace.transact('Rename', (transaction) =>
    recordRename(workspace.project, entryOf(workspace, address)).apply(transaction, to),
  );

test('A reference to several kinds is checked against them all, and offers them all.', async () => {
  const workspace = await open(game([holds], { holds: ['wolf_pelt', 'helm', 7, 0, null, 'bots', 1.5] }));
  expect(errorsIn(workspace).map(({ message }) => message)).toEqual(
    ['No item or equipment `bots`.', 'Item 7 of `holds` must be a whole number, not `1.5`.'].map((start) =>
      expect.stringContaining(start),
    ),
  );
  const { item } = entryOf(workspace, 'chests/box').kind.field.fields.holds as any;
  expect(suggestionsFor(workspace.project, item).map(({ value }) => value)).toEqual(
    expect.arrayContaining(['wolf_pelt', 'helm', '7']),
  );
});

test('Renames and deletions reach values and keys of any of the kinds, and numbers stay numbers.', async () => {
  const workspace = await open(
    game([holds, cost], { holds: ['wolf_pelt', 'helm', 7], cost: { helm: 1, wolf_pelt: 2 } }),
  );
  rename(workspace, 'equipment/helm', 'cap');
  rename(workspace, 'items/wolf_pelt', 'fur');
  rename(workspace, 'equipment/7', '8');
  workspace.transact('Delete', (transaction) =>
    deleteRecord(transaction, workspace.project, entryOf(workspace, 'equipment/cap'), 'boots'),
  );
  expect(entryOf(workspace, 'chests/box').value).toEqual({
    id: 'box',
    holds: ['fur', 'boots', 8],
    cost: { boots: 1, fur: 2 },
  });
  expect(errorsIn(workspace)).toEqual([]);
});

test('An id that two kinds have means the first, and no rename changes what a reference means.', async () => {
  const workspace = await open(
    game([holds], { holds: ['wolf_pelt', 'helm'] }).write('equipment/wolf_pelt.json', { id: 'wolf_pelt' }),
  );
  expect(usesOfEntry(workspace.project, entryOf(workspace, 'equipment/wolf_pelt'))).toEqual([]);
  rename(workspace, 'equipment/wolf_pelt', 'cloak');
  expect(entryOf(workspace, 'chests/box').value?.holds).toEqual(['wolf_pelt', 'helm']);
  expect(() => rename(workspace, 'equipment/helm', 'wolf_pelt')).toThrow('would not mean this');
  expect(() => rename(workspace, 'items/wolf_pelt', 'helm')).toThrow('means a record of another kind');
  workspace.undo();
  expect(() =>
    workspace.transact('Delete', (transaction) =>
      deleteRecord(transaction, workspace.project, entryOf(workspace, 'equipment/helm'), 'wolf_pelt'),
    ),
  ).toThrow('another kind');
});

test('A quick fix widens a built-in reference or a declared one, for every record.', async () => {
  const prize = { key: 'prize', type: 'reference', kind: 'items' };
  const workspace = await open(
    game([prize, { ...cost, keyKinds: ['items'] }], { prize: 'helm', cost: { boots: 1 } }),
  );
  setField(workspace, 'monsters/fire_imp', ['lootTable'], [{ itemId: 'helm' }, { itemId: 'boots' }]);
  for (const left of [4, 3, 2]) {
    expect(errorsIn(workspace)).toHaveLength(left);
    const [problem] = errorsIn(workspace);
    const fix = problem!.quickFixes!.find(({ type }) => type === 'widen')!;
    workspace.transact('Fix', (transaction) => applyQuickFix(transaction, workspace.project, problem!, fix));
  }
  expect(errorsIn(workspace)).toEqual([]);
  const { ownFields, ownKinds } = entryOf(workspace, 'project').value as any;
  expect(ownFields).toEqual({ monsters: [loot] });
  expect(ownKinds[1].fields).toEqual([{ key: 'prize', type: 'reference', kinds }, cost]);
  rename(workspace, 'equipment/helm', 'cap');
  expect(entryOf(workspace, 'monsters/fire_imp').value?.lootTable).toEqual([
    { itemId: 'cap' },
    { itemId: 'boots' },
  ]);
});

test('Only a reference can be widened, and only to kinds that exist.', async () => {
  const monsters = [
    { ...loot, kinds: ['gear'] },
    { key: 'baseName', type: 'reference', kinds },
  ];
  const problems = await problemsOf(game([], {}, { monsters }));
  expect(problems.map(({ code, path }) => `${code} ${path}`)).toEqual([
    'bad-declaration ownFields.monsters[0].kinds[0]',
    'bad-declaration ownFields.monsters[1].key',
  ]);
});

test('Exported types name every kind, and null.', () => {
  const folder = game([holds], { holds: [7, null, 0] }, { monsters: [loot] })
    .change('monsters/fire_imp.json', (imp) => (imp.lootTable = [{ itemId: 'helm' }]))
    .change(
      'project.json',
      (settings) => (settings.exportTargets = [{ name: 'game', out: 'out', format: 'ts', types: true }]),
    );
  expect(lorewright(folder, 'export')).toMatchObject({ status: 0 });
  const types = folder.text('out/types.ts');
  expect(types).toContain('holds?: (ItemId | EquipmentId | 0 | null)[];');
  expect(types).toContain('itemId: ItemId | EquipmentId;');
});

test('A reference that does not say so holds numbers for as long as its kind has such ids.', async () => {
  const workspace = await open(game([{ key: 'prize', type: 'reference', kind: 'equipment' }], { prize: 7 }));
  expect(errorsIn(workspace)).toEqual([]);
  rename(workspace, 'equipment/7', 'seven');
  expect(entryOf(workspace, 'chests/box').value?.prize).toBe('seven');
  setField(workspace, 'chests/box', ['prize'], 7);
  expect(errorsIn(workspace)).toMatchObject([{ code: 'wrong-type' }]);
  workspace.transact('Add', (transaction) => transaction.create('equipment/7.json', { id: 7 }));
  expect(errorsIn(workspace)).toEqual([]);
});

test('Numbered records are imported with their references as numbers, and nothing that exists is marked external.', () => {
  const fields = [{ key: 'nextId', type: 'reference', kinds: ['chests', 'equipment'] }];
  const records = [
    { id: 1, nextId: 2 },
    { id: 2, nextId: 'helm' },
  ];
  const folder = game(fields, {}).remove('equipment/7.json').write('new.json', records);
  expect(lorewright(folder, 'import', 'new.json', '--kind', 'chests', '--mark-external').status).toBe(0);
  expect([1, 2].map((id) => folder.json(`chests/${id}.json`))).toMatchObject(records);
  expect(folder.json('project.json').external).toBeUndefined();
  expect(lorewright(folder, 'export', '--out', 'export').status).toBe(0);
});
