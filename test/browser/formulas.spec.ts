import { heroesProject } from '../support/heroes';
import { expect, test } from './editor';
test.use({ viewport: { width: 1280, height: 720 } });

test('A designer finds the strongest hero for its rarity, pins it, and renames a field that it reads.', async ({
  launch,
}) => {
  const editor = await launch({ project: heroesProject(), at: 'heroes/ash' });
  const { page, dialog, preview, project } = editor;
  await page.getByText('Show as a grid').click();
  await editor.button(/^Columns/).click();
  await page.getByRole('menuitem', { name: 'Add column…' }).click();
  await page.keyboard.type('strength');
  await page.keyboard.press('Tab');
  await page.keyboard.type('stats.hpp');
  await expect(dialog.locator('mark')).toHaveText('hpp');
  await page.keyboard.press('Backspace');
  for (const start of [' / av', 'wh', 'al', 'her', ", 'ra", 'ra', ').st', '.h']) {
    await page.keyboard.type(start);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.type(')');
  await expect(dialog.getByRole('status')).toHaveText('Ash: 1.3333 · Birch: 0.6667 · Cedar: 1');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row', { name: /Birch/ })).toContainText('0.67');

  await preview.getByText('Strength', { exact: true }).click();
  await editor.button('Pin as an expectation', preview).click();
  await page.getByLabel('Show as a list').click();
  await preview.getByText('Strength', { exact: true }).click();
  await preview.getByRole('link', { name: 'stats.hp', exact: true }).click();
  await expect(editor.box('stats.hp')).toBeFocused();
  await editor.box('stats.hp').fill('150');
  await expect(preview.getByRole('cell', { name: '1.5', exact: true })).toBeVisible();

  await page.evaluate(() => (location.hash = '#/-/own-fields/heroes'));
  await editor.box('ownKinds[0].fields[2].fields[0].key').fill('health');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('4 uses will follow');
  await page.keyboard.press('Enter');
  await editor.saveAll();
  await editor.box('ownKinds[0].fields[4].formula').click();
  expect(project.json('heroes/ash.json').stats).toEqual({ health: 150, atk: 20 });
  expect(project.json('project.json').ownKinds[0].fields[4].formula).toBe(
    "stats.health / avg(where(all('heroes'), 'rarity', rarity).stats.health)",
  );
});

test("A designer checks that XP never falls, and doubles an item's chances in one step.", async ({
  launch,
}) => {
  const editor = await launch({ project: heroesProject(), at: '-/own-fields/quests' });
  const { page, preview, project } = editor;
  await editor.button('Add to Checks').click();
  await page.keyboard.type('xp-falls');
  await page.keyboard.press('Tab');
  await page.keyboard.type('xp >= previous.xp');
  await expect(editor.field('ownChecks.quests[0].holds')).toContainText('1 of 3 fails: Keep.');
  await page.keyboard.press('Enter');
  await editor.goTo('Keep');
  await expect(editor.field('xp')).toContainText('xp is 20 and xp of “Mill” is 30');

  await editor.goTo('Sword');
  await expect(preview.getByRole('row', { name: /Ford/ }).getByRole('cell').nth(4)).toHaveText('45');
  await preview.getByLabel('All chances').fill('2');
  await page.keyboard.press('Enter');
  await expect(editor.notice).toContainText('Changed 2 chances, of which 1 stopped at 100%.');
  await expect(preview.getByLabel('Chance at Ford')).toHaveValue('0.1');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(preview.getByLabel('Chance at Keep')).toHaveValue('0.6');
  await expect(preview.getByLabel('Chance at Ford')).toHaveValue('0.05');
  await preview.getByLabel('Chance at Keep').fill('0.25');
  await editor.saveAll();
  expect(project.json('quests/q3.json').loot[0].rate).toBe(0.25);
});
