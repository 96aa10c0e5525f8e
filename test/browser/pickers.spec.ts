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
    ['', 'Enter', ''],
    ['Wlof', 'Escape', ''],
    [' Moth ', 'Enter', 'Moth'],
  ] as const) {
    await editor.box('family').fill(typed);
    await keyboard.press(key);
    await expect(editor.box('family')).toHaveValue(stored);
  }

  // Tab passes over the mends of a half-typed value, and a save leaves the keyboard where it was.
  await editor.box('type').fill('Drag');
  await expect(editor.button('Add type Drag', editor.main)).toBeVisible();
  await keyboard.press('Tab');
  await expect(editor.box('family')).toBeFocused();
  await editor.box('type').fill('Beast');
  await keyboard.press('ControlOrMeta+s');
  await expect(editor.button('All saved')).toBeVisible();
  await expect(editor.box('type')).toBeFocused();

  // A mend that goes with its problem leaves the keyboard in its field.
  await editor.box('element').fill('Mist');
  await keyboard.press('Tab');
  await editor.button('Add element Mist', editor.main).click();
  await expect(editor.box('element')).toBeFocused();

  await editor.show('JSON');
  await editor.selectInJson('Beast');
  await keyboard.type('\\q');
  await expect(editor.problems).toContainText('Broken JSON');
  await expect(editor.preview).toContainText(/last good values.*By weight/s);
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

  await editor.altShortcut('n', 'New record');
  await dialog.getByLabel('Name').fill('Moth ');
  await page.mouse.click(5, 700);
  await editor.button('Create').dblclick();
  await expect(editor.box('baseName')).toHaveValue('Moth');
});

test('a list of chips completes a word, forgets a typo on Escape, and loses one entry to a double click', async ({
  launch,
}) => {
  const project = copyOf(SAMPLE).change('monsters/fire_imp.json', (imp) => (imp.tags = ['deep_shadow_kin']));
  const editor = await launch({ project, at: 'monsters/hellhound' });
  const { keyboard } = editor.page;
  const before = project.json('monsters/hellhound.json');
  for (const [typed, key] of [
    ['shadow', 'Enter'],
    ['tpyo', 'Escape'],
    [' one ', 'Enter'],
    ['ONE', 'Enter'],
    ['Deep shadow kin', 'Enter'],
    ['two', 'Enter'],
  ] as const) {
    await editor.box('tags').fill(typed);
    await editor.box('tags').dispatchEvent('keydown', { key: 'Escape', keyCode: 229, isComposing: true });
    await keyboard.press(key);
    await editor.box('tags').blur();
  }
  await editor.field('tags').locator('.MuiChip-root', { hasText: 'one' }).locator('svg').last().dblclick();
  await editor.button('Remove Drop 1').dblclick();
  await editor.box('baseName').fill(' Heckhound ');
  await editor.saveAll();
  expect(project.json('monsters/hellhound.json')).toEqual({
    ...before,
    baseName: 'Heckhound',
    tags: [...(before.tags ?? []), 'deep_shadow_kin', 'two'],
    lootTable: before.lootTable.slice(1),
  });
});

test('removing a vocabulary value shows its uses and reassigns them in one step', async ({ launch }) => {
  const editor = await launch({ project: copyOf(SAMPLE), at: 'project' });
  const { page, dialog, project } = editor;
  const elements = project.json('project.json').vocabulary.elements;
  await editor.button('Remove Vocabulary').click();
  await expect(dialog).toContainText('This removes Monster types, Elements');
  await page.keyboard.press('Escape');
  await editor.box('vocabulary.elements').press('Backspace');
  await expect(dialog).toContainText(`Remove the element ${elements.at(-1)}?`);
  await editor.button('Cancel').click();
  await editor.field('vocabulary.elements').locator('.MuiChip-deleteIcon').first().dblclick();
  await expect(dialog).toContainText('Fire Imp');
  await editor.pick(dialog.getByRole('combobox'), elements[1]);
  await editor.button('Reassign and remove').click();
  await editor.saveAll();
  expect(project.json('project.json').vocabulary.elements).toEqual(elements.slice(1));
  expect(project.json('monsters/fire_imp.json').element).toBe(elements[1]);
  await editor.button('Undo').click();
  await expect(editor.button('Undo')).toBeDisabled();
});

test('a deletion warns of a file that cannot be read and may refer to the record', async ({ launch }) => {
  const project = copyOf();
  project.write('monsters/loner.json', { ...project.json('monsters/fire_imp.json'), id: 'loner' });
  project.write('builds/broken.json', '{ "id": "broken", "slots": { "a": "loner" ');
  const editor = await launch({ project, at: 'monsters/loner' });
  await expect(editor.preview).toContainText('A file that cannot be read may refer to this one.');
  await editor.command('Delete');
  await expect(editor.dialog).toContainText('Repair builds/broken.json first.');
  await expect(editor.dialog).not.toContainText('Nothing refers to it');
  await expect(editor.button('Delete anyway')).toBeVisible();
});
