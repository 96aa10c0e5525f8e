import { lorewright } from '../support/cli';
import { copyOf, Folder, SAMPLE } from '../support/projects';
import { expect, test } from './editor';

test('swapping a monster in the Infernal Pit turns 42 into raw 60 and effective 55', async ({ launch }) => {
  const editor = await launch({ project: copyOf(SAMPLE), at: 'builds/pit_two_demons' });
  const before = editor.project.text('builds/pit_two_demons.json');
  await editor.show('Form');
  await expect(editor.button('Raw total: 42%')).toBeVisible();

  await editor.pick(editor.box('placements.slot_6'), 'cinder', 'Cinder Fiend');
  await expect(editor.button('Raw total: 60%')).toBeVisible();
  await expect(editor.button('Effective total: 55%')).toBeVisible();
  expect(editor.project.text('builds/pit_two_demons.json')).toBe(before);

  await editor.page.keyboard.press('ControlOrMeta+s');
  await expect(editor.button('All saved')).toBeVisible();
  expect(editor.project.text('builds/pit_two_demons.json')).toBe(
    before.replace('infernal_orc', 'cinder_fiend'),
  );
});

test("changing Valinar's HP in JSON moves the form and the level table, and the export has it", async ({
  launch,
}) => {
  const editor = await launch({ project: copyOf(SAMPLE), at: 'genus-loci/valinar' });
  const before = editor.project.text('genus-loci/valinar.json');
  await editor.show('Both');
  await expect(editor.button('HP at level 10: 17,589', editor.preview)).toBeVisible();

  await editor.selectInJson('5000');
  await editor.page.keyboard.type('6000');
  await expect(editor.box('baseStats.hp')).toHaveValue('6000');
  await expect(editor.button('HP at level 10: 21,107', editor.preview)).toBeVisible();

  const [fromWindow, fromCommand] = [new Folder(), new Folder()];
  await editor.button('Export').click();
  await editor.dialog.getByLabel('Export folder').fill(fromWindow.root);
  await editor.button('Save and export').click();
  await expect(editor.dialog).toContainText('13 files changed');
  expect(editor.project.text('genus-loci/valinar.json')).toBe(before.replace('5000', '6000'));
  expect(fromWindow.json('genus-loci.json').find((boss) => boss.id === 'valinar').baseStats.hp).toBe(6000);
  expect(lorewright(editor.project, 'export', '--out', fromCommand.root).status).toBe(0);
  expect(fromWindow.snapshot()).toEqual(fromCommand.snapshot());
});

test('lowering a bond requirement moves the projection', async ({ launch }) => {
  const editor = await launch({ project: copyOf(SAMPLE), at: 'evolutions/granite-to-bane' });
  await editor.show('Form');
  await expect(editor.preview).toContainText('46 short');

  await editor.box('bondRequired').fill('120');
  await expect(editor.preview).toContainText('16 short');
  await editor.saveAll();
  expect(editor.project.json('evolutions/granite-to-bane.json').bondRequired).toBe(120);
});
