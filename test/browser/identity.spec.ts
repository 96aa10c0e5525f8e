import { Folder } from '../support/projects';
import { thingsProject } from '../support/things';
import { expect, test } from './editor';

test('a record known by its key is routed to, renamed, copied and exported as YAML under first names', async ({
  launch,
}) => {
  const project = await thingsProject(
    { knownBy: 'key' },
    [
      ['火/剣 #1', { next: 2 }],
      [2, { next: '火/剣 #1' }],
    ],
    { imports: { things: { map: { after: 'next' } } } },
  );
  const editor = await launch({ project, at: `things/${encodeURIComponent('火/剣 #1')}` });
  const { dialog, page } = editor;
  await expect(editor.box('$editor.id')).toHaveValue('火/剣 #1');
  await editor.box('$editor.id').fill('con');
  await page.keyboard.press('Enter');
  await editor.button('Rename', dialog).click();
  await expect(page).toHaveURL(/things\/con$/);

  await editor.command('Duplicate');
  await expect(dialog.getByLabel('Key')).toHaveValue('3');
  await page.keyboard.press('Enter');
  await expect(editor.box('$editor.id')).toHaveValue('3');
  await editor.button('Show as a grid').click();
  await expect(page.getByRole('columnheader').first()).toContainText('Key');

  const out = new Folder();
  await editor.button('Export').click();
  await dialog.getByLabel('Export folder').fill(out.root);
  await dialog.getByRole('combobox', { name: 'Format' }).click();
  await page.getByRole('option', { name: 'YAML' }).click();
  await dialog.getByRole('checkbox', { name: /Undo remaps/ }).click();
  await expect(dialog).toContainText('things.yaml: added');
  await editor.button('Save and export').click();
  await expect(editor.button('Close', dialog)).toBeVisible();
  expect(out.text('things.yaml')).toBe('- id: 3\n  after: 2\n- id: con\n  after: 2\n- id: 2\n  after: con\n');
});
