import { emptyProject } from '../support/projects';
import { expect, test } from './editor';

test('a designer goes from an empty project to an export with no problem to mend', async ({ launch }) => {
  const editor = await launch({ project: emptyProject() });
  const { page } = editor;
  const open = (screen: string) => page.getByRole('navigation').getByTitle(screen, { exact: true }).click();
  const make = async (screen: string, button: string, boxes: Record<string, string>) => {
    await open(screen);
    await editor.button(button, editor.main).click();
    for (const [label, text] of Object.entries(boxes))
      await editor.dialog.getByLabel(label, { exact: true }).fill(text);
    await page.keyboard.press('Tab');
    await editor.button('Create').click();
  };

  await make('Monsters', 'New monster', { Name: 'Ash Wolf' });
  for (const [path, text] of Object.entries({
    type: 'Beast',
    family: 'Wolf',
    element: 'Fire',
    biome: 'Wood',
  })) {
    await expect(editor.box(path)).toBeFocused();
    await page.keyboard.insertText(text);
    await page.keyboard.press('Tab');
  }
  await open('Synergies');
  await editor.button('New synergy from a pattern…').click();
  await editor.dialog.getByRole('button', { name: /^Type threshold/ }).click();
  await editor.dialog.getByLabel('Name').fill('Pack');
  await editor.button('Create').click();
  await make('Schematics', 'New schematic', { Name: 'Den' });
  await editor.button('Add Theme').click();
  await editor.field('slots[0].themed.type').getByRole('combobox').click();
  await expect(page.locator('li[role="option"]')).toHaveText(['Element', 'Monster type', 'Family']);
  await page.getByRole('option', { name: 'Monster type' }).click();
  await editor.pick(editor.box('slots[0].themed.value'), 'Beast');
  await editor.saveAll();
  expect(editor.project.json('schematics/den.json').slots[0].themed.type).toBe('monsterType');
  await editor.button('Remove Theme').click();
  await make('Builds', 'New build', { Name: 'Three wolves' });
  for (let slot = 0; slot < 3; slot++) await editor.main.getByRole('option', { name: /Ash Wolf/ }).click();
  await expect(editor.button('Raw total: 8%')).toBeVisible();

  await make('Region map', 'Add the first node', { Name: 'Gate', Region: 'wood' });
  await make('Genus Loci', 'New boss', { Name: 'Old Oak' });
  await make('Djinn', 'New chain of three Djinn', {
    'Tier 1 name': 'Spark',
    'Tier 2 name': 'Flame',
    'Tier 3 name': 'Blaze',
    Element: 'Sun',
  });
  await make('Play profiles', 'New play profile', { Name: 'Usual' });
  await expect(editor.preview).toContainText('Flame is reached');
  await expect(editor.problems).toContainText('No errors or warnings');

  await editor.button('Export').click();
  await editor.button('Save and export').click();
  await expect(page.getByText(/^Exported/)).toBeVisible();
  expect(editor.project.text('export/monsters.json')).toContain('Ash Wolf');

  await editor.goTo('ash_wolf');
  await editor.show('JSON');
  await editor.selectInJson('Beast');
  await page.keyboard.insertText('"');
  await expect(editor.problems).toContainText('1 error');
  await expect(page.getByRole('listbox', { name: 'Monsters' })).toContainText('Ash Wolf');
});
