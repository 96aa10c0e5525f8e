import { expect, test } from 'vitest';
import type { Field } from '../../../schemas/fields/descriptor';
import { columnFor, shownValue, textIn } from '../../../shared/tools/table';
import { filterFor, sortedBy } from '../../../shared/tools/table/arrange';
import { cellWords, namesOf } from '../../../shared/tools/table/cell-words';
import { glanceAt } from '../../../shared/tools/table/display';
import { finished, groupsOf } from '../../../shared/tools/table/groups';
import { rowTexts } from '../../../shared/tools/table/row-texts';
import { emptyProject } from '../../support/projects';
import { open } from '../../support/workspaces';

async function gridOf(kind: string) {
  const folder = emptyProject()
    .write('items/a_fang.json', { id: 'a_fang', name: 'Wolf Tooth' })
    .write('items/z_bone.json', { id: 'z_bone', name: 'Old Bone' })
    .write('monsters/a.json', { id: 'a', packType: 'boss', lootTable: [{ itemId: 'a_fang', weight: 3 }] })
    .write('monsters/b.json', { id: 'b', packType: 'bosss', lootTable: [{ itemId: 'z_bone' }] })
    .write('monsters/c.json', { id: 'c', lootTable: [{ itemId: 'ghost' }] })
    .write('abilities/a.json', { id: 'a', effects: [{ type: 'buffDamage' }] })
    .write('synergies/a.json', { id: 'a', trigger: [{ test: 'distinct', axis: 'family' }] });
  const workspace = await open(folder);
  const { catalog, settings } = workspace.project;
  const column = (header: string) => columnFor(settings.registry.get(kind)!.field, header)!;
  const words = (header: string) =>
    catalog
      .all(kind)
      .map((entry) => cellWords(catalog, column(header), entry, shownValue(column(header), entry)));
  return { workspace, catalog, column, words, rows: catalog.all(kind) };
}

const ids = (entries: readonly { id: string }[]) => entries.map(({ id }) => id).join('');
const ITEM = 'lootTable[0].itemId';

test('Cells show labels and names, and keep what names nothing as it is stored.', async () => {
  const { words, column, rows } = await gridOf('monsters');
  expect(words('packType')).toEqual(['Boss', 'bosss', '']);
  expect(words(ITEM)).toEqual(['Wolf Tooth', 'Old Bone', 'ghost']);
  expect(words('lootTable')).toEqual(['Wolf Tooth 3', 'Old Bone', 'ghost']);
  expect(textIn(column(ITEM), rows[0]!.value)).toBe('a_fang');
  expect((await gridOf('abilities')).words('effects')).toEqual(['Buff damage']);
  expect((await gridOf('synergies')).words('trigger[0].test')).toEqual(['No two slots are alike']);
});

test('References are sorted and grouped by name.', async () => {
  const { catalog, column, rows } = await gridOf('monsters');
  expect(ids(sortedBy(catalog, rows, column(ITEM), 'ascending'))).toBe('cba');
  const labels = (header: string) =>
    finished(groupsOf(catalog, rows, column(header))).map(({ label }) => label);
  expect(labels(ITEM)).toEqual(['ghost', 'Old Bone', 'Wolf Tooth']);
  expect(labels('packType')).toEqual(['Boss', 'bosss', 'No value']);
});

test.each([
  ['tooth', 'a'],
  ['a_fang', 'a'],
  ['=old bone', 'b'],
  ['=z_bone', 'b'],
  ['!tooth', 'bc'],
  ['ghost', 'c'],
])('The filter %j finds what is shown or stored: %j.', async (typed, kept) => {
  const { catalog, column, rows } = await gridOf('monsters');
  expect(ids(rows.filter(filterFor(catalog, column(ITEM), typed)))).toBe(kept);
});

test('A row and its search text follow the name of a record that it refers to.', async () => {
  const { workspace, catalog, column, rows } = await gridOf('monsters');
  const textOf = rowTexts(catalog, [column('lootTable')]);
  expect(textOf(rows[0]!)).toBe('a\na_fang 3\nWolf Tooth');
  const { handle } = catalog.find('items', 'a_fang')!;
  workspace.transact('Edit', (transaction) => transaction.set(handle, ['name'], 'Tusk'));
  expect(textOf(rows[0]!)).toBe('a\na_fang 3\nTusk');
  expect(namesOf(catalog, rows[0]!.references)).toBe('Tusk');
});

test('A list keeps the place of an empty item, and a group leaves an empty value out.', () => {
  expect(glanceAt(['', 'a', null])).toBe(', a, null');
  expect(glanceAt([{ a: '', b: 0, c: { d: [1, 2] } }, {}, { a: false }])).toBe('0 1, 2; ; false');
});

test('A search finds a label that is not in the stored value.', async () => {
  const { catalog, column, rows } = await gridOf('monsters');
  const field: Field = { type: 'choice', label: 'Script', options: ['js', 'lua'] };
  const script = { ...column('packType'), path: ['script'], field };
  const row = { ...rows[0]!, value: { script: 'js' } };
  expect(cellWords(catalog, script, row, 'js')).toBe('JavaScript');
  expect(rowTexts(catalog, [script])(row)).toContain('JavaScript');
});
