import { copyOf, SAMPLE } from '../support/projects';
import { expect, test } from './editor';

test('a picker changes only what was typed or chosen, and Escape restores', async ({ launch }) => {
  const editor = await launch({ project: copyOf(SAMPLE), at: 'monsters/hellhound' });
  const { keyboard } = editor.page;
  await editor.box('type').click();
  await keyboard.press('Enter');
  await expect(editor.box('type')).toHaveValue('Demon');
  await expect(editor.button('All saved')).toBeVisible();

  for (const [typed, key, stored] of [
    ['Pent', 'Enter', 'Pent'],
    ['serp', 'Enter', 'Serpent'],
    ['Wolf ', 'Tab', 'Wolf'],
    ['Wlof', 'Escape', 'Wolf'],
    [' Moth ', 'Enter', 'Moth'],
  ] as const) {
    await editor.box('family').fill(typed);
    await keyboard.press(key);
    await expect(editor.box('family')).toHaveValue(stored);
  }
});

test('a text that matches nothing blocks a dialog, and a click outside keeps it', async ({ launch }) => {
  const editor = await launch({ at: 'monsters/fire_imp' });
  const { page, dialog } = editor;
  await editor.command('Delete');
  const heir = dialog.getByRole('combobox');
  await editor.pick(heir, 'Cave Bear');
  await heir.fill('helhound');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('Nothing matches “helhound”');
  await page.mouse.click(5, 700);
  await editor.button('Reassign and delete').click();
  await expect(heir).toHaveValue('helhound');
  await page.keyboard.press('Escape');
  await expect(heir).toHaveValue('Cave Bear');
  await heir.fill('');
  await page.keyboard.press('Enter');
  await expect(editor.button('Delete anyway')).toBeVisible();
  await heir.fill('hellh');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(heir).toHaveValue('Hellhound');
  await editor.button('Reassign and delete').dblclick();
  await expect(editor.notice).toContainText('Deleted Fire Imp');
});
