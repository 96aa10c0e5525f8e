import { copyOf, SAMPLE } from '../support/projects';
import { expect, test } from './editor';

test('the roster places one monster for a double click, and the one that is named in full for Enter', async ({
  launch,
}) => {
  const project = copyOf(SAMPLE).change('builds/pit_two_demons.json', (build) => (build.placements = {}));
  project.write('monsters/drake.json', {
    ...project.json('monsters/fire_imp.json'),
    id: 'drake',
    baseName: 'Drake',
    basePower: 1,
  });
  const editor = await launch({ project, at: 'builds/pit_two_demons' });
  const roster = editor.main.getByRole('region', { name: 'Roster' });
  await roster.getByRole('option').first().dblclick();
  await roster.getByLabel(/^Monster for/).fill('Drake');
  await editor.page.keyboard.press('Enter');
  await editor.saveAll();
  expect(project.json('builds/pit_two_demons.json').placements).toEqual({
    slot_1: expect.any(String),
    slot_2: 'drake',
  });
});

test('a new effect type drops the target, and the export dialog tells of a blank name', async ({
  launch,
}) => {
  const project = copyOf(SAMPLE).change('monsters/fire_imp.json', (imp) => (imp.baseName = ''));
  const editor = await launch({ project, at: 'synergies/wolf_pack' });
  await editor.box('effects[0].type').fill('xp');
  await editor.page.keyboard.press('Enter');
  await expect(editor.main.getByRole('region', { name: 'The rule says' })).toContainText('+15% XP');
  await editor.saveAll();
  expect(project.json('synergies/wolf_pack.json').effects).toEqual([{ type: 'xp', value: 15 }]);
  await expect(editor.problems).toContainText('The game would get 1 blank text.');
  await expect(editor.problems).not.toContainText('Ready to export');
  await editor.button('Export').click();
  await expect(editor.dialog).toContainText(/1 blank text.*fire_imp.json: Name is blank/);
});

test('an unfinished synergy leaves the lab and the codex working, and a discovery outlives a rename', async ({
  launch,
}) => {
  const project = copyOf(SAMPLE).write('synergies/fresh.json', {
    id: 'fresh',
    name: 'Fresh',
    tier: 'basic',
    trigger: [{ test: 'count', min: 3, where: {} }],
    effects: [{ type: 'loot', value: 10 }],
  });
  const editor = await launch({ project, at: 'builds/pit_three_demons' });
  const codex = () => editor.button('Codex', editor.page.getByRole('navigation')).click();
  await expect(editor.preview).toContainText(/Fresh is left out.*Name at least one.*Raw total60%/);
  await editor.button(/^Solve|best build/i).click();
  await expect(editor.dialog).toContainText(/Fresh is left out.*Proved/);
  await editor.button('Cancel').click();
  await codex();
  await expect(editor.main).toContainText('Fresh is left out');
  await editor.pick(editor.main.getByRole('combobox', { name: 'Play a build' }), 'three Demons');
  await expect(editor.main.getByRole('checkbox', { name: 'Infernal Court' })).toBeChecked();

  await editor.goTo('infernal_court');
  await editor.page.keyboard.press('F2');
  await editor.dialog.getByRole('textbox').first().fill('demon_court');
  await editor.page.keyboard.press('Enter');
  await editor.saveAll();
  expect(project.has('synergies/demon_court.json')).toBe(true);
  await codex();
  await expect(editor.main.getByRole('checkbox', { name: 'Infernal Court' })).toBeChecked();
});

test('Enter in Find and replace, and Escape in a story flag, store nothing, and a double click removes one segment', async ({
  launch,
}) => {
  const editor = await launch({ project: copyOf(SAMPLE), at: '-/desk' });
  const { page, project } = editor;
  await editor.button(/^Find and replace/).click();
  await page.keyboard.type('the');
  await page.keyboard.press('Enter');
  await expect(editor.dialog.getByLabel('Replace with')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(editor.button(/^Delete from \d+ texts/)).toBeVisible();
  await page.keyboard.press('Escape');

  await page.evaluate(() => (location.hash = '#/djinn/flint'));
  const flags = page.getByRole('combobox', { name: 'Flags set by Chapter 1' });
  for (const box of [page.getByRole('combobox', { name: 'Story flag for Bane' }), flags]) {
    await box.fill('defeatd');
    await box.press('Escape');
    await box.blur();
  }
  await expect(editor.button('All saved')).toBeVisible();

  await flags.fill('shadow');
  await flags.press('Enter');
  await flags.blur();
  await page.getByRole('combobox', { name: 'Story flag for Granite' }).fill('Defeated shadow fortress boss');
  await page.keyboard.press('Tab');
  await editor.button('Remove Chapter 2').dblclick();
  await editor.saveAll();
  expect(project.json('evolutions/flint-to-granite.json').storyFlag).toBe('defeated_shadow_fortress_boss');
  expect(project.json('play-profiles/average.json').segments).toMatchObject([
    { setsFlags: ['defeated_shadow_fortress_boss'] },
    { name: 'Chapter 3' },
    { name: 'Final bosses' },
  ]);
});
