import { copyOf, Folder, SAMPLE } from '../support/projects';
import { dotOf, drag } from './drag';
import { expect, test } from './editor';

test('a designer makes a boss, tunes its HP at level 20, plays a first clear and exports it', async ({
  launch,
}) => {
  const editor = await launch({ at: 'genus-loci/valinar' });
  const { main, page, preview } = editor;
  await editor.button('New record').click();
  await editor.dialog.getByLabel('Name').fill('Old Heron');
  await editor.button('Create').click();
  await expect(editor.button('Save all (5)')).toBeVisible();
  await expect(main.getByLabel('HP base')).toBeFocused();

  await main.getByLabel('Wanted HP').fill('50000');
  await editor.button('Apply').click();
  await expect(editor.button('HP at level 20: 50,000', preview)).toBeVisible();

  await main.getByRole('tab', { name: 'Play' }).click();
  const screen = main.getByRole('region', { name: "The player's screen" });
  await expect(screen).toContainText('No guardian found yet');
  await editor.button('Clear Drowned Gate').click();
  await editor.button(/Not beaten yet/).click();
  await expect(editor.button('Challenge')).toBeDisabled();
  await editor.button('Find a key').click();
  await editor.button('Find a key').click();
  await editor.button('Challenge').click();
  await editor.button('Win').click();
  await expect(screen).toContainText("100 Gold · Old Heron's Trophy");
  await expect(screen).toContainText('First clear: 20 Gems');

  await editor.button('Choose a level').click();
  await expect(screen.getByRole('listitem').nth(2)).toContainText('Beat level 2 first');
  await editor.button('Challenge level 2 for 1 key').click();
  await editor.button('Win').click();
  await expect(screen).toContainText('125 Gold');
  await expect(screen).not.toContainText('First clear');
  await editor.button('Home').click();
  await expect(screen.getByRole('button')).toContainText(/Highest level 2.*0 keys/);

  await expect(editor.problems).toContainText('No errors or warnings');
  const out = new Folder();
  await editor.button('Export').click();
  await page.getByLabel('Export folder').fill(out.root);
  await editor.button('Save and export').click();
  await expect(editor.dialog).toContainText('files changed');
  const heron = out.json('genus-loci.json').find((boss) => boss.id === 'old_heron');
  expect(Math.floor(heron.baseStats.hp * heron.statScaling.hp ** 19)).toBe(50_000);
  expect(out.json('items.json')).toContainEqual(
    expect.objectContaining({ id: heron.keyItemId, type: 'key' }),
  );
});

test("Valinar's curves, abilities, keys and map are edited by typing and dragging", async ({ launch }) => {
  const editor = await launch({ project: copyOf(SAMPLE), at: 'genus-loci/valinar' });
  const { main, page, preview, project } = editor;
  const curves = main.locator('path[data-series]');
  await expect(curves).toHaveCount(1);
  await main.getByLabel('HP scaling').fill('1.2');
  await editor.pick(main.getByLabel('Lay another boss over'), 'Mother');
  await editor.button('Log').click();
  await expect(curves).toHaveCount(3);
  const chart = main.getByRole('group', { name: /^Chart\./ });
  for (const key of ['Home', 'ArrowRight', 'ArrowRight']) await chart.press(key);
  await expect(chart).toContainText(/Level 3.*As saved 6,612.*HP 7,200/);
  await editor.button('HP at level 3: 7,200', preview).click();
  await expect(editor.dialog).toContainText('5000 × 1.2^2');
  await page.keyboard.press('Escape');
  await main.getByLabel('HP scaling').fill('900');
  for (const name of ['Keys', 'Curves']) await main.getByRole('tab', { name }).click();
  await expect(page.getByRole('button', { name: /^(Highest HP|HP at level 20): 159,739$/ })).toHaveCount(2);
  await main.getByLabel('HP scaling').fill('1.2');

  await main.getByRole('tab', { name: 'Abilities' }).click();
  const thumbOf = (name: string) => main.getByRole('slider', { name }).locator('..');
  const [five, fifteen] = await Promise.all(
    ['Shield Bash', 'Counterattack'].map((name) => thumbOf(name).boundingBox()),
  );
  await drag(thumbOf('Shield Bash'), { x: 0.3 * (fifteen!.x - five!.x), y: 0 });
  await expect(main.getByRole('slider', { name: 'Shield Bash' })).toHaveValue('8');
  const wrath = main.getByRole('row', { name: /^Tower's Wrath/ });
  await main.getByLabel('Boss HP').fill('40');
  await expect(wrath).toContainText('Eligible');
  await main.getByLabel("Has used Tower's Wrath").check();
  await expect(wrath).toContainText(/Not now.*Already used/);

  await main.getByRole('tab', { name: 'Keys' }).click();
  await expect(editor.button('Clears of Drowned Gate: 100')).toBeVisible();
  await main.getByLabel('Chance at Drowned Gate').fill('0.5');
  await expect(editor.button('Clears of Drowned Gate: 50')).toBeVisible();

  await editor.button('Region map', main).click();
  const [shallows, tower] = [
    main.getByLabel('Node: Steeple Shallows'),
    main.getByLabel('Genus Loci: Lake Tower'),
  ];
  await shallows.getByText('Steeple Shallows').click();
  await expect(editor.box('name')).toHaveValue('Steeple Shallows');
  await drag(shallows, { x: 0, y: -60 });
  await drag(dotOf(shallows), tower);
  await editor.button('Unlock').click();
  await drag(dotOf(shallows), tower);
  await main.getByLabel('Path from Lake Tower to Reed Path').press('Enter');
  await page.keyboard.press('Delete');
  await editor.saveAll();
  const moved = project.json('quest-nodes/whisper_lake_03.json');
  expect(moved).toMatchObject({ x: 100, connections: ['whisper_lake_genus_loci'] });
  expect(moved.y).toBeLessThan(200);
  expect(project.json('quest-nodes/whisper_lake_genus_loci.json')).toMatchObject({
    connections: [],
    unlockCondition: { nodeCleared: 'whisper_lake_03' },
  });
  expect(project.json('genus-loci/valinar.json').abilities[2]).toEqual({ id: 'shield_bash', unlocksAt: 8 });
});
