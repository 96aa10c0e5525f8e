import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkout, emptyProject } from '../support/projects';
import { expect, test, type Editor } from './editor';

const game = (file: string) => join(checkout, 'test/fixtures/inputs/game', file);
const tab = (editor: Editor, name: string | RegExp) => editor.dialog.getByRole('tab', { name });

async function drop(editor: Editor, files: Record<string, string>) {
  const dataTransfer = await editor.page.evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, text] of entries) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));
  await editor.page.locator('body').dispatchEvent('drop', { dataTransfer });
}

async function download(editor: Editor, button: string) {
  const [file] = await Promise.all([editor.page.waitForEvent('download'), editor.button(button).click()]);
  return { name: file.suggestedFilename(), buffer: readFileSync(await file.path()), mimeType: '' };
}

test("a game's modules come into an empty project through a preview, each as one undo step", async ({
  launch,
}) => {
  const editor = await launch({ project: emptyProject() });
  const { page, dialog, project } = editor;
  await drop(
    editor,
    Object.fromEntries(
      ['abilities.js', 'effects.js'].map((name) => [name, readFileSync(game(name), 'utf8')]),
    ),
  );
  await expect(tab(editor, 'Added 2')).toBeVisible();
  await tab(editor, 'Skipped 1').click();
  await expect(dialog.getByRole('listitem')).toContainText(/whim.*abilities\.js:10.*Math\.random/);
  await editor.button('Apply to 2 records').click();
  await expect(dialog.getByRole('group', { name: 'Undeclared fields of abilities' })).toContainText(
    'cooldown',
  );

  await editor.button('Import more').click();
  await dialog.getByLabel('Or the path of a file').fill(game('djinn.ts'));
  await page.keyboard.press('Enter');
  await dialog.getByRole('combobox', { name: 'From' }).click();
  await page.getByRole('option', { name: 'ALL_DJINN' }).click();
  await expect(tab(editor, 'Problems 3')).toBeVisible();
  await dialog.getByRole('checkbox', { name: /mark them external/ }).check();
  await expect(tab(editor, /^Problems/)).toBeHidden();
  await editor.button('Apply to 3 records').click();
  await editor.button('Show Djinn').click();
  await editor.saveAll();
  expect(project.json('project.json').external).toEqual(['abilities/pebble-skip', 'abilities/pebble-toss']);
  expect(project.json('evolutions/pebble-to-cairn.json').bondRequired).toBe(100);

  await page.keyboard.press('ControlOrMeta+z');
  await editor.saveAll();
  expect(Object.keys(project.snapshot()).toSorted()).toEqual([
    'abilities/open_sluice.json',
    'abilities/silt_wall.json',
    'project.json',
  ]);
});

test('sheets go out and come back: a kind, a remapped column and a proofread text', async ({ launch }) => {
  const editor = await launch({ at: 'monsters' });
  const { dialog, project } = editor;
  await editor.command('Write a spreadsheet');
  const workbook = await download(editor, 'Write');
  await expect(dialog).toBeHidden();
  await editor.command('Import files');
  await dialog.locator('input[type=file]').setInputFiles(workbook);
  await expect(tab(editor, 'Unchanged 14')).toBeVisible();
  await expect(editor.button('Apply')).toBeDisabled();

  await drop(editor, { 'tuning.csv': 'id;Might\nfire_imp;31,5' });
  await tab(editor, 'Remap fields (2)').click();
  await editor.pick(dialog.getByRole('combobox', { name: 'Field for Might' }), 'Base power');
  await tab(editor, 'Changed 1').click();
  await expect(dialog.getByRole('listitem')).toContainText(/fire_imp.*Base power.*30.*31\.5/);
  await editor.button('Apply to 1 record').click();
  await editor.button('Close').click();

  await editor.page.getByRole('navigation').getByText('Import', { exact: true }).click();
  const texts = await download(editor, 'Write CSV');
  const buffer = Buffer.from(texts.buffer.toString().replace('Name,Fire Imp,', 'Name,Flame Imp,'));
  await editor.main.locator('input[type=file]').setInputFiles({ ...texts, buffer });
  await editor.button('Correct 1 text').click();
  await editor.saveAll();
  expect(project.json('monsters/fire_imp.json')).toMatchObject({ baseName: 'Flame Imp', basePower: 31.5 });
});
