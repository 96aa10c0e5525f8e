import { problemsOf } from '../support/workspaces';
import { expect, KEYS, test } from './editor';

test('one history runs across form and JSON, and each undo says and shows what it changed', async ({
  launch,
}) => {
  const editor = await launch({ at: 'items/wolf_pelt' });
  const { page } = editor;
  const undo = () => page.keyboard.press('ControlOrMeta+z');
  await editor.show('Both');
  await editor.json.click();
  await undo();
  await expect(editor.json).toContainText('"name": "Wolf Pelt"');

  await editor.box('name').press(KEYS.lineEnd);
  await page.keyboard.type(' of Ash');
  await editor.selectInJson('material');
  await page.keyboard.type('hide');
  await page.getByRole('option', { name: 'Lake Tower Key' }).click();
  await expect(editor.json).toContainText('"id": "lake_tower_key"');
  await expect(
    page.getByRole('option', { name: 'Lake Tower Key' }).getByRole('img', { name: 'Unsaved' }),
  ).toBeHidden();

  await editor.json.click();
  await undo();
  await expect(editor.notice).toContainText('Undid: Edit the JSON of Wolf Pelt of Ash');
  await expect(editor.box('type')).toHaveValue('Material');
  await undo();
  await expect(editor.notice).toContainText('Undid: Change Name of Wolf Pelt');
  await expect(editor.box('name')).toHaveValue('Wolf Pelt');
  await expect(editor.button('All saved')).toBeVisible();

  await editor.button('Redo').click();
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await editor.saveAll();
  expect(editor.project.json('items/wolf_pelt.json')).toMatchObject({
    name: 'Wolf Pelt of Ash',
    type: 'hide',
  });
  expect(editor.project.json('items/lake_tower_key.json')).toMatchObject({
    name: 'Lake Tower Key',
    type: 'key',
  });
});

test('renaming an id, a slot and a vocabulary value shows the uses, then rewrites them in one step', async ({
  launch,
}) => {
  const editor = await launch({ at: 'monsters/fire_imp' });
  const { page, project, dialog } = editor;
  project.change('items/wolf_pelt.json', (item) => (item.wornBy = 'fire_imp'));
  await expect(editor.notice).toContainText('Reloaded 1 file');
  await editor.show('Form');
  await editor.box('id').fill('Fire_Imp');
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('region', { name: '2 uses will follow' })).toContainText(
    'Infernal Pit, two Demons',
  );
  await expect(dialog.getByRole('region', { name: 'Left alone' })).toContainText('wornBy');
  await editor.button('Rename', dialog).click();
  await expect(page).toHaveURL(/#\/monsters\/Fire_Imp$/);
  await editor.button('Undo').click();
  await expect(editor.button('All saved')).toBeVisible();
  await editor.button('Redo').click();

  await editor.goTo('infernal_pit');
  await editor.show('Form');
  await editor.box('slots[0].id').fill('throne');
  await page.keyboard.press('Enter');
  await editor.button('Rename', dialog).click();
  await editor.command('Project settings');
  await editor.show('Form');
  await editor.button('Fire', editor.field('vocabulary.elements')).click();
  await dialog.getByLabel('New name').fill('Flame');
  await editor.button('Rename', dialog).click();
  await editor.saveAll();

  expect(project.json('builds/pit_two_demons.json').placements.throne).toBe('Fire_Imp');
  expect(project.json('affixes/fire_attunement.json').effect.condition).toBe('element:Flame');
  expect(await problemsOf(project)).toEqual([]);
});

test('an id retyped in JSON offers the rename, and a deletion offers to reassign its uses', async ({
  launch,
}) => {
  const editor = await launch({ at: 'monsters/hellhound' });
  const { page, project, dialog } = editor;
  await editor.show('JSON');
  await editor.selectInJson('hellhound');
  await page.keyboard.type('hound');
  await editor.button('Rename the file and its uses', editor.main).click();

  await editor.goTo('infernal_orc');
  await editor.button('Delete record').click();
  await expect(dialog.getByRole('region', { name: 'Used in 1 place' })).toContainText('Slot 6');
  await editor.pick(dialog.getByLabel('Reassign these uses to'), 'lava', 'Lava Golem');
  await editor.button('Reassign and delete').click();
  await editor.saveAll();
  expect(project.json('builds/pit_two_demons.json').placements).toMatchObject({
    slot_3: 'hound',
    slot_6: 'lava_golem',
  });
  expect(await problemsOf(project)).toEqual([]);
});
