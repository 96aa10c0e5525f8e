import { join } from 'node:path';
import { checkout, emptyProject } from '../support/projects';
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
  await editor.button('Close', editor.dialog).click();

  await editor.goTo('ash_wolf');
  await editor.show('JSON');
  await editor.selectInJson('Beast');
  await page.keyboard.insertText('"');
  await expect(editor.problems).toContainText('1 error');
  await expect(page.getByRole('listbox', { name: 'Monsters' })).toContainText('Ash Wolf');
});

test("a game's own files are imported, edited, previewed, saved and exported", async ({ launch }) => {
  const editor = await launch({ project: emptyProject() });
  const { page, dialog, project, preview } = editor;
  const choose = async (label: string, option: string) => {
    await dialog.getByRole('combobox', { name: label }).click();
    await page.getByRole('option', { name: option, exact: true }).click();
  };
  for (const { files, kind, from, records } of [
    { files: ['abilities.js', 'effects.js'], records: '2 records' },
    { files: ['bosses.js'], records: '1 record' },
    { files: ['djinn.ts'], from: 'ALL_DJINN', records: '3 records' },
    { files: ['dungeons.ts'], kind: 'Synergies', records: '2 records' },
    { files: ['dungeons.ts'], kind: 'Schematics', records: '4 records' },
  ]) {
    await editor.command('Import files');
    const paths = files.map((file) => join(checkout, 'test/fixtures/inputs/game', file));
    await dialog.locator('input[type=file]').setInputFiles(paths);
    if (kind) await choose('Import as', kind);
    if (from) await choose('From', from);
    const apply = editor.button(`Apply to ${records}`);
    await expect(apply).toBeEnabled();
    const external = dialog.getByRole('checkbox', { name: /mark them external/ });
    if (await external.isVisible()) await external.check();
    await apply.click();
    await editor.button('Close', dialog).click();
  }
  await expect(editor.problems).not.toContainText(/\d errors?/);

  await editor.goTo('weir_warden');
  await editor.show('Form');
  await expect(editor.button('HP at level 2: 919', preview)).toBeVisible();
  await editor.box('baseStats.hp').fill('1000');
  await expect(editor.button('HP at level 2: 1,150', preview)).toBeVisible();
  await editor.saveAll();
  expect(project.json('genus-loci/weir_warden.json')).toMatchObject({
    baseStats: { hp: 1000 },
    imageSize: 180,
  });

  await editor.button('Export').click();
  await editor.button('Export', dialog).click();
  await expect(page.getByText(/^Exported/)).toBeVisible();
  const idsOf = (kind: string) => project.json(`export/${kind}.json`).map(({ id }) => id);
  expect(['abilities', 'djinn', 'synergies', 'schematics'].flatMap((kind) => idsOf(kind).toSorted())).toEqual(
    ['open_sluice', 'silt_wall', 'cairn', 'pebble', 'rookery', 'sleet', 'belfry'],
  );
  expect(project.json('export/genus-loci.json')).toMatchObject([{ baseStats: { hp: 1000 }, imageSize: 180 }]);
});
