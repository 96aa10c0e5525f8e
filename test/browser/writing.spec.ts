import { copyOf, SAMPLE } from '../support/projects';
import { expect, test } from './editor';

test('a writer finds that a hidden synergy has no breadcrumb, writes one and sees it under ??? in the codex', async ({
  launch,
}) => {
  const project = copyOf(SAMPLE).write('synergies/living_furnace.json', {
    id: 'living_furnace',
    name: 'Living Furnace',
    tier: 'hidden',
    trigger: [{ test: 'count', where: { type: ['Elemental'], element: ['Fire'] }, min: 3 }],
    effects: [{ type: 'loot', value: 25 }],
  });
  const editor = await launch({ project });
  const sidebar = editor.page.getByRole('navigation');
  const hint = 'Burns brighter beside its own kind.';
  await editor.button('Breadcrumbs', sidebar).click();
  await editor.main.getByLabel('Only those with none').check();
  const row = editor.main.locator('tbody').getByRole('row');
  await expect(row).toContainText(['Living Furnace3 or more Fire ElementalNo breadcrumb']);

  await editor.button('Write a monster hint for Living Furnace').click();
  await expect(row.getByRole('textbox')).toBeFocused();
  await editor.page.keyboard.insertText('Bring three of them.');
  await expect(row).toContainText('gives away an exact count');
  await row.getByRole('textbox').fill(hint);
  await editor.pick(row.getByRole('combobox'), 'cave bear', /cannot take part/);
  await expect(row.getByRole('note')).toContainText('Cave Bear cannot take part');
  await editor.pick(row.getByRole('combobox'), 'fire sprite');
  await expect(row.getByRole('note')).toHaveCount(0);
  await expect(row).toContainText('1 of 4 channels');

  await editor.button('Codex', sidebar).click();
  const entry = (name: string) => editor.main.getByRole('article', { name });
  await expect(entry('???').filter({ hasText: hint })).toHaveText(`???${hint}— Fire Sprite`);
  await expect(entry('Infernal Court')).toBeHidden();

  await editor.pick(editor.main.getByRole('combobox', { name: 'Play a build' }), 'three Demons');
  await expect(entry('Infernal Court')).toContainText(/3 or more Demon.*Used in Infernal Pit, three Demons/);
  await expect(editor.main.getByRole('group', { name: 'First intermediate synergy' })).toContainText(
    'Earned · gold: 150',
  );
  await editor.main.getByRole('checkbox', { name: 'Living Furnace' }).check();
  await expect(entry('Living Furnace')).toContainText('3 or more Fire Elemental');

  await editor.saveAll();
  expect(project.json('synergies/living_furnace.json').hints).toEqual([
    { channel: 'monster', text: hint, monsterId: 'fire_sprite' },
  ]);
});

test('the desk fills a missing text, and replaces only the previewed changes that stay ticked', async ({
  launch,
}) => {
  const project = copyOf(SAMPLE)
    .change('monsters/fire_imp.json', (imp) => delete imp.description)
    .change('monsters/cave_bear.json', (bear) => (bear.description = 'Hates a zeppelin.'))
    .change('items/wolf_pelt.json', (pelt) => (pelt.description = 'Fell from a Zeppelin.'));
  const editor = await launch({ project, at: '-/desk' });
  await editor.main.getByLabel('Missing only').check();
  const box = editor.main.getByRole('textbox', { name: 'Description of Fire Imp' });
  await box.pressSequentially('A zeppelin');
  await expect(editor.main.getByRole('listitem').filter({ hasText: 'Fire Imp' })).toContainText(
    '10 characters2 words',
  );
  await expect(box).toHaveAttribute('spellcheck', 'true');

  await editor.button('Find and replace').click();
  await editor.dialog.getByLabel('Find', { exact: true }).fill('zeppelin');
  await editor.dialog.getByLabel('Replace with').fill('kite');
  await expect(editor.dialog.locator('del')).toHaveText(['zeppelin', 'zeppelin', 'Zeppelin']);
  await editor.dialog.getByLabel('Change Description of Cave Bear').uncheck();
  await editor.button('Replace in 2 texts').click();
  await expect(box).toHaveValue('A kite');

  await editor.saveAll();
  const descriptions = ['monsters/fire_imp', 'monsters/cave_bear', 'items/wolf_pelt'].map(
    (file) => project.json(`${file}.json`).description,
  );
  expect(descriptions).toEqual(['A kite', 'Hates a zeppelin.', 'Fell from a Kite.']);
  await editor.page.keyboard.press('ControlOrMeta+z');
  await expect(box).toHaveValue('A zeppelin');
});
