import { copyOf, emptyProject, Folder } from '../support/projects';
import { expect, KEYS, test } from './editor';

const WOLF = 'monsters/ember_wolf.json';

test('form and JSON follow each other, and half-typed JSON is kept while the preview holds', async ({
  launch,
}) => {
  const editor = await launch({ at: 'genus-loci/valinar' });
  const { page } = editor;
  await editor.show('Both');
  await editor.box('baseStats.atk').fill('');
  await editor.box('baseStats.atk').pressSequentially('77');
  await expect(editor.json).toContainText('"atk": 77,');

  await editor.selectInJson('5000');
  await page.keyboard.press('Backspace');
  await expect(editor.problems).toContainText('A value is missing here');
  await expect(editor.json.locator('.squiggly-error')).toHaveCount(1);
  await expect(editor.preview).toContainText('Showing the last good values');
  await expect(editor.button('HP at level 10: 17,589', editor.preview)).toBeVisible();
  await editor.goTo('flint');
  await page.goBack();
  await expect(editor.json).toContainText('"hp": ,');
  await editor.saveAll();
  expect(editor.project.text('genus-loci/valinar.json')).toContain('"hp": ,\n    "atk": 77');
});

test('Monaco completes ids, vocabularies and fields, explains on hover, and follows a Ctrl+click, all offline', async ({
  launch,
  context,
}) => {
  const hosts = new Set();
  context.on(
    'request',
    (request) => request.url().startsWith('http') && hosts.add(new URL(request.url()).hostname),
  );
  const editor = await launch({
    project: copyOf().change(WOLF, (wolf) => (wolf.$schema = 'nowhere.json')),
    at: 'monsters/ember_wolf',
  });
  const { page } = editor;
  const offers = page.locator('.suggest-widget');
  await editor.show('JSON');
  for (const [word, typed, offer] of [
    ['Forest', 'Tu', 'Tundra'],
    ['wolf_pelt', 'val', 'valinar_crest'],
  ]) {
    await editor.selectInJson(word!);
    await page.keyboard.type(typed!, { delay: 30 });
    await expect(offers.locator('.monaco-list-row.focused')).toContainText(offer!);
    await page.keyboard.press('Enter');
    await expect(editor.json).toContainText(`"${offer}",`);
  }
  await page.keyboard.press(KEYS.textStart);
  await page.keyboard.press(KEYS.lineEnd);
  await page.keyboard.press('Enter');
  await page.keyboard.type('"ta', { delay: 30 });
  await expect(offers.locator('.monaco-list-row.focused')).toContainText('tags');
  await page.keyboard.press('Escape');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(editor.problems).toContainText('No errors or warnings');

  await editor.token('basePower').hover();
  await expect(page.locator('.monaco-hover:visible')).toContainText('What it adds to a dungeon');
  await editor.saveAll();
  expect(editor.project.json(WOLF)).toMatchObject({
    biome: 'Tundra',
    lootTable: [{ itemId: 'valinar_crest' }],
  });
  await editor.token('valinar_crest').click({ modifiers: ['ControlOrMeta'] });
  await expect(page).toHaveURL(/#\/items\/valinar_crest$/);
  expect([...hosts]).toEqual(['127.0.0.1']);
});

test('forms reorder lists, edit unknown fields and settings, and read numbers as people type them', async ({
  launch,
}) => {
  const project = copyOf().change(
    'genus-loci/valinar.json',
    (boss) => (boss.arena = { music: '007', size: 3, sign: 'Keep\nout' }),
  );
  const editor = await launch({ project, at: 'genus-loci/valinar' });
  await editor.show('Form');
  const retype = async (path, text) => {
    await editor.box(path).selectText();
    await editor.box(path).pressSequentially(text);
  };
  await retype('statScaling.atk', '1,15');
  await retype('baseStats.def', '5,000');
  await expect(editor.field('baseStats.def')).toContainText('Which do you mean?');
  await editor.saveAll();
  expect(project.json('genus-loci/valinar.json')).toMatchObject({
    statScaling: { atk: 1.15 },
    baseStats: { def: 100 },
  });
  await editor.button('5000').click();

  await retype('keyItemId', 'wolf');
  await editor.page.keyboard.press('Escape');
  await expect(editor.box('keyItemId')).toHaveValue('Lake Tower Key');
  await retype('uniqueDrop.itemId', 'wolf');
  await editor.page.keyboard.press('Tab');
  await expect(editor.field('uniqueDrop.itemId')).toContainText('No item wolf.');
  await retype('uniqueDrop.itemId', 'wolf pelt');
  await editor.page.keyboard.press('ControlOrMeta+s');
  await expect.poll(() => project.json('genus-loci/valinar.json').uniqueDrop.itemId).toBe('wolf_pelt');

  await editor.button('Move Ability 3 up').click();
  await editor.button('Remove Ability 1').click();
  await retype('arena.music', '1e5 \\ "🐉"');
  await retype('arena.sign', 'Welcome');
  await editor.button('Add a field').click();
  await editor.dialog.getByLabel('Name').fill('tint');
  await editor.button('Add', editor.dialog).click();
  await editor.box('tint').fill('0f');
  await editor.command('Project settings');
  await editor.show('Form');
  await retype('rules.softCap.cap', '70');
  await editor.pick(editor.box('vocabulary.families'), 'Kraken');
  await editor.saveAll();

  const boss = project.json('genus-loci/valinar.json');
  expect(boss).toMatchObject({
    baseStats: { def: 5000 },
    arena: { music: '1e5 \\ "🐉"', size: 3, sign: 'Welcome' },
    tint: '0f',
  });
  expect(boss.abilities.slice(0, 2).map(({ id }) => id)).toEqual(['shield_bash', 'heavy_strike']);
  expect(project.json('project.json').rules.softCap.cap).toBe(70);
  expect(project.json('project.json').vocabulary.families).toEqual(
    expect.arrayContaining(['Wolf', 'Imp', 'Kraken']),
  );
});

test('a problem shows in the list, jumps to its field and offers its quick fix', async ({ launch }) => {
  const project = copyOf().change('genus-loci/valinar.json', (boss) =>
    Object.assign(boss, { keyItemId: 'lake_towr_key', maxPowerLevel: 19 }),
  );
  const editor = await launch({ project });
  await editor.show('Form');
  await editor.button('Export').click();
  await expect(editor.button('Export', editor.dialog)).toBeDisabled();
  await editor.button('Cancel').click();

  await editor.problems
    .getByRole('button', { name: /No item lake_towr_key. Did you mean “Lake Tower Key”/ })
    .click();
  await expect(editor.box('keyItemId')).toBeFocused();
  await expect(
    editor.page.getByRole('option', { name: /Valinar/ }).getByRole('img', { name: 'Error' }),
  ).toBeVisible();
  await editor.button('Use lake_tower_key', editor.field('keyItemId')).click();
  await editor.button('Waive', editor.field('abilities[5].unlocksAt')).click();
  await expect(editor.problems).toContainText('No errors or warnings');
  await expect(
    editor.page.getByRole('option', { name: /Valinar/ }).getByRole('img', { name: 'Unsaved' }),
  ).toBeVisible();
  await editor.saveAll();
  expect(project.json('genus-loci/valinar.json')).toMatchObject({
    keyItemId: 'lake_tower_key',
    $editor: { ignore: ['ability-never-unlocks'] },
  });
});

test('an empty project gets a record, a copy of it and a deletion, and files follow only on save', async ({
  launch,
}) => {
  const editor = await launch({ project: emptyProject(), at: 'items' });
  const { page, project } = editor;
  await editor.button('New item').click();
  await page.keyboard.type('Fée Dust');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/#\/items\/fee_dust$/);
  await page.keyboard.press('ControlOrMeta+d');
  await editor.dialog.getByLabel('Name').fill('Moon Dust');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/#\/items\/moon_dust$/);
  await expect(editor.main.locator('[data-path] :focus')).toBeVisible();
  expect(project.has('items')).toBe(false);
  await editor.saveAll();
  expect(project.text('items/moon_dust.json')).toBe('{\n  "id": "moon_dust",\n  "name": "Moon Dust"\n}\n');

  await editor.button('Delete record').click();
  await editor.button('Delete', editor.dialog).click();
  // The message's Undo goes with the next edit, which it would otherwise undo in place of the deletion.
  await expect(editor.button('Undo', editor.notice)).toBeVisible();
  await editor.box('name').fill('Fairy Dust');
  expect(await editor.notice.count()).toBe(0);

  await editor.box('id').fill('pixie_dust');
  await editor.altShortcut('2', 'Show the JSON');
  await expect(editor.json).toContainText('"id": "pixie_dust"');
  await editor.saveAll();
  expect(Object.keys(project.snapshot()).toSorted()).toEqual(['items/pixie_dust.json', 'project.json']);
});

test('records have addresses with back and forward, lists search, panes resize, and the theme follows the system', async ({
  launch,
}) => {
  const editor = await launch({ at: 'monsters/ember_wolf' });
  const { page } = editor;
  const heading = page.getByRole('heading', { level: 1 });
  await editor.show('Form');
  await expect(editor.preview.getByRole('region', { name: 'In builds' })).toContainText(
    'Infernal Pit, two Demons',
  );
  await editor.box('lootTable[0].itemId').click({ modifiers: ['ControlOrMeta'] });
  await expect(heading).toHaveText('Wolf Pelt');
  await expect(editor.preview.getByRole('region', { name: 'Used by' })).toContainText('Ember Wolf');
  await editor.button('Back').click();
  await expect(heading).toHaveText('Ember Wolf');
  await page.getByRole('searchbox', { name: 'Search monsters' }).fill('demon');
  await expect(page.getByRole('listbox', { name: 'Monsters' }).getByRole('option')).toHaveCount(3);
  await editor.button('Forward').click();
  await page.reload();
  await expect(heading).toHaveText('Wolf Pelt');

  const width = async () => (await editor.preview.boundingBox())!.width;
  const before = await width();
  await page.getByRole('separator', { name: 'Preview width' }).press('ArrowLeft');
  await expect.poll(width).toBeGreaterThan(before);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(20, 22, 28)');
  await editor.command('Theme: light');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(245, 245, 248)');
});

test('a new project is made and opened, a recent one reopened, and a newer one refused', async ({
  launch,
}) => {
  const editor = await launch();
  const { page } = editor;
  const home = new Folder().write('future/project.json', { formatVersion: 9 });
  await editor.goTo('wolf_pelt');
  await editor.box('name').fill('Set aside');
  await editor.command('New project');
  await editor.dialog.getByLabel('Name').fill('Second Game');
  await editor.dialog.getByLabel('Location').fill(home.root);
  await editor.button('Create').click();
  await editor.button('Keep for next time').click();
  await expect(page).toHaveTitle('Second Game – Lorewright');
  expect(home.has('second-game/monsters/fire_imp.json')).toBe(true);

  await editor.command('Open recent');
  await editor.dialog.getByRole('button', { name: /^Example/ }).click();
  await expect(page).toHaveTitle('● Example – Lorewright');
  await editor.saveAll();
  expect(editor.project.json('items/wolf_pelt.json').name).toBe('Set aside');
  await editor.command('Open folder');
  await editor.dialog.getByLabel('Project folder').fill(home.root);
  await editor.dialog.getByRole('button', { name: /^future/ }).click();
  await editor.button('Open').click();
  await expect(page.getByRole('alert')).toContainText('formatVersion 9');
  await editor.button('Cancel').click();
  await expect(editor.button('Project: Example')).toBeVisible();
});
