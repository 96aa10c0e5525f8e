import { join } from 'node:path';
import { lorewright } from '../support/cli';
import { checkout, emptyProject } from '../support/projects';
import { expect, test } from './editor';

const brought = (file: string) => join(checkout, 'test/fixtures/brought', file);

test("games' own files each become a kind in the dialog, just as on the command line", async ({ launch }) => {
  test.slow();
  const editor = await launch({ project: emptyProject() });
  const { page, dialog, project } = editor;
  const choose = async (name: string, option: string) => {
    await dialog.getByRole('combobox', { name }).click();
    await page.getByRole('option', { name: option, exact: true }).click();
  };
  const read = async (file: string, kind: string) => {
    await dialog.getByLabel('Or the path of a file').fill(brought(file));
    await page.keyboard.press('Enter');
    await expect(dialog.getByTitle(file).first()).toBeVisible();
    await choose('Import as', kind);
  };
  const cases: [file: string, flags?: string[], settle?: () => Promise<unknown>][] = [
    ['item-like.json'],
    ['numbered.json', [], () => expect(dialog).toContainText('an empty place')],
    ['by-slug', ['--id', 'slug'], () => choose('Id field', 'slug')],
    ['by-name.json', ['--id', 'name'], () => choose('Id field', 'name')],
    ['any-keys.json'],
    ['alias.js', [], () => expect(dialog).toContainText('1 alias kept')],
    ['grouped.js', [], () => expect(dialog).toContainText('grouped under heron and pike')],
    ['methods.ts', ['--leave-out-unreadable'], () => dialog.getByLabel('Leave out fields').check()],
    ['two-sheets.cdb', ['--from', 'foes'], () => choose('From', 'foes')],
    ['type-rows.csv'],
    ['continued-rows.csv'],
    ['merged-title.xlsx'],
    ['times.xlsx'],
  ];
  const twin = emptyProject();
  await editor.command('Import files');
  for (const [at, [file, flags = [], settle]] of cases.entries()) {
    await read(file, 'A new kind');
    await dialog.getByLabel('Name of the kind').fill(`things${at}`);
    await settle?.();
    await editor.button(/^Apply to/).click();
    await editor.button('Import more').click();
    lorewright(twin, 'import', brought(file), '--kind', `things${at}`, '--new-kind', ...flags);
  }

  await read('uncomputed.xlsx', 'Monsters');
  await expect(editor.button('Apply')).toBeDisabled();
  await expect(dialog.getByRole('listitem').first()).toContainText('formula');
  await read('two-sheets.xlsx', 'Monsters');
  await dialog.getByLabel('Delete monsters').check();
  await expect(dialog).toContainText(/may hold records.*No record is deleted/);
  await editor.button('Cancel').click();

  await editor.saveAll();
  expect(project.json('project.json').ownKinds).toHaveLength(cases.length);
  expect(project.snapshot()).toEqual(twin.snapshot());
});

test('the dialog guesses afresh for each file, shows inferred types, and keeps its choices for a mended file', async ({
  launch,
}) => {
  const editor = await launch({ project: emptyProject() });
  const { page, dialog, project } = editor;
  const give = async (name: string, text: string) => {
    await dialog
      .locator('input[type=file]')
      .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
    await expect(dialog.getByTitle(name).first()).toBeVisible();
  };
  const importAs = dialog.getByRole('combobox', { name: 'Import as' });
  await editor.command('Import files');
  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: [brought('by-slug')], dragOperationsMask: 1 };
  await expect(editor.button('Choose files…')).toBeVisible();
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await devTools.send('Input.dispatchDragEvent', { type, x: 700, y: 450, data });
  await expect(dialog).toContainText('If it is a folder, type its path.');
  await give('items.csv', 'id,name\nrope,Rope');
  await expect(importAs).toHaveText('Items');
  await give('gear.csv', 'id,name,might,old\naxe,Axe,4,1');
  await expect(importAs).toHaveText('A new kind');

  await dialog.getByLabel('Name of the kind').fill('arms');
  await dialog.getByRole('tab', { name: /Remap/ }).click();
  for (const [name, target] of [
    ['might', 'power'],
    ['old', 'older'],
  ] as const) {
    await dialog.getByLabel(`Field for ${name}`).fill(target);
    await page.keyboard.press('Enter');
  }
  await give('gear.csv', 'id,name,might,tint\naxe,Axe,5,#102030');
  await dialog.getByRole('tab', { name: /Remap/ }).click();
  await expect(dialog.getByRole('listitem').filter({ hasText: 'tint' })).toContainText('colour');
  await editor.button('Apply to 1 record').click();
  await editor.button('Close').click();
  await editor.saveAll();
  expect(project.json('arms/axe.json')).toEqual({ id: 'axe', name: 'Axe', power: 5, tint: '#102030' });
  expect(project.json('project.json').imports).toEqual({ arms: { map: { might: 'power' } } });
});
