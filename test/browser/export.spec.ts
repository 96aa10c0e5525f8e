import { copyOf, Folder } from '../support/projects';
import { expect, test } from './editor';

test('the Export dialog shows what will change, unsaved edits included, and asks before leaving the project', async ({
  launch,
}) => {
  const outside = new Folder();
  const project = copyOf().change('project.json', (settings) => {
    settings.exportTargets = [
      { name: 'web', out: 'web', format: 'ts' },
      { name: 'server', out: outside.root, bundle: 'all' },
    ];
  });
  const editor = await launch({ project, at: 'items/wolf_pelt' });
  const { dialog } = editor;
  await editor.button('Export').click();
  await expect(dialog.getByRole('region', { name: 'web' })).toContainText('monsters.ts: added');
  await expect(editor.button('Export', dialog)).toBeDisabled();
  await dialog.getByRole('checkbox', { name: /not a plain folder inside the project/ }).click();
  await expect(dialog.getByRole('region', { name: 'server' })).toContainText('all.json: added');
  expect([project.has('web'), outside.snapshot()]).toEqual([false, {}]);
  await editor.button('Export', dialog).click();
  await editor.button('Close', dialog).click();
  expect(outside.json('all.json').items).toHaveLength(3);

  await editor.show('Form');
  await editor.box('name').fill('Hide');
  await editor.button('Export').click();
  await dialog.getByRole('combobox', { name: 'What to export' }).click();
  await editor.page.getByRole('option', { name: 'web' }).click();
  await expect(dialog).toContainText('2 files will change');
  await expect(dialog).toContainText('items.ts: changed');
  await editor.button('Save and export').click();
  await expect(dialog).toContainText('2 files changed');
  expect(project.text('web/items.ts')).toContain('"Hide"');
});
