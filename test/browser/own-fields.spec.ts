import { copyOf } from '../support/projects';
import { expect, test } from './editor';

test('A designer declares a kind and the fields that records brought, and uses them.', async ({ launch }) => {
  const project = copyOf().change('monsters/fire_imp.json', (imp) =>
    Object.assign(imp, { speed: 7, flies: true }),
  );
  const editor = await launch({ project, at: '-/own-fields/monsters' });
  const { page, main } = editor;
  const sidebar = page.getByRole('navigation');

  const offer = page.getByRole('group', { name: 'Undeclared fields of monsters' });
  await expect(offer).toContainText('speed: number, in 1 record');
  await editor.button('Declare 2 fields').click();
  await expect(offer).toBeHidden();
  await page.keyboard.press('ControlOrMeta+z');
  await offer.getByRole('checkbox', { name: /flies/ }).uncheck();
  await editor.button('Declare 1 field').click();
  await expect(editor.box('ownFields.monsters[0].key')).toHaveValue('speed');

  await editor.button('New kind').click();
  await page.keyboard.type('Rule');
  await expect(editor.dialog).toContainText('rules is reserved');
  await editor.dialog.getByLabel('Singular').fill('Relic');
  await page.keyboard.press('Enter');
  await editor.button('Add to Fields').click();
  await expect(editor.box('ownKinds[0].fields[1].key')).toBeFocused();
  await page.keyboard.type('guardianId');
  await editor.field('ownKinds[0].fields[1].type').getByRole('combobox').click();
  await page.getByRole('option', { name: 'reference' }).click();
  await editor.pick(editor.box('ownKinds[0].fields[1].kind'), 'monsters');

  await sidebar.getByText('Relics').click();
  await editor.button('New relic').click();
  await page.keyboard.type('Old Lamp');
  await page.keyboard.press('Enter');
  await editor.pick(editor.box('guardianId'), 'fire_imp', /Fire Imp/);
  await editor.show('JSON');
  await editor.selectInJson('fire_imp');
  await page.keyboard.type('cave');
  await page.keyboard.press('Control+Space');
  await expect(page.locator('.suggest-widget')).toContainText('cave_bear');
  await page.keyboard.press('Enter');

  await sidebar.getByText('Fields and kinds').click();
  await main.getByText('Relics').click();
  await editor.button('Remove kind').click();
  await expect(sidebar.getByText('Relics')).toBeHidden();
  await page.keyboard.press('ControlOrMeta+z');
  await editor.saveAll();
  expect(project.json('relics/old_lamp.json')).toEqual({
    id: 'old_lamp',
    name: 'Old Lamp',
    guardianId: 'cave_bear',
  });
  expect(project.json('project.json')).toMatchObject({
    ownFields: { monsters: [{ key: 'speed', type: 'number' }] },
    ownKinds: [
      {
        name: 'relics',
        fields: [{ key: 'name' }, { key: 'guardianId', type: 'reference', kind: 'monsters' }],
      },
    ],
  });
});

test('An own kind under a built-in name has none of its previews.', async ({ launch }) => {
  const project = copyOf()
    .change(
      'project.json',
      (settings) => (settings.ownKinds = [{ name: 'genus-loci', fields: [{ key: 'mood', type: 'text' }] }]),
    )
    .write('genus-loci/valinar.json', { id: 'valinar', mood: 'grim' });
  const editor = await launch({ project, at: 'genus-loci/valinar' });
  await expect(editor.box('mood')).toHaveValue('grim');
  await expect(editor.preview.getByRole('heading')).toHaveText(['Used by']);
  await expect(editor.preview.getByRole('alert')).toHaveCount(0);
});
