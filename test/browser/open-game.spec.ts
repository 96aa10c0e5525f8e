import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { checkout, copyOf } from '../support/projects';
import { git } from '../support/repository';
import { expect, test } from './editor';

test('a game is adopted and tuned, and then runs with the new numbers', async ({ launch }) => {
  const game = copyOf(join(checkout, 'examples/tiny-game'));
  game.write('test/foes.js', "export default [{ id: 'dummy', hp: 1 }];");
  game.write('data/tips.js', "export default [{ id: 'run', text: 'Run!' }];");
  git(game, 'init', '-q');
  git(game, 'add', '.');
  git(game, 'commit', '-qm', 'The game');
  const fight = () => execFileSync(process.execPath, ['fight.js'], { cwd: game.root, encoding: 'utf8' });
  expect(fight()).toContain('The party deals 120 a round.\nOld Heron, with 500 HP, falls in round 5.');

  const editor = await launch();
  const { page, dialog } = editor;
  await editor.page.getByRole('banner').getByRole('button').first().click();
  await editor.page.getByRole('menuitem', { name: 'Open a game' }).click();
  await dialog.getByLabel('Game folder').fill(game.path('nowhere'));
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('alert')).toContainText('is not a folder');
  await dialog.getByLabel('Game folder').fill(game.root);
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('It belongs to the tests.test/foes.js');
  await dialog.getByLabel('Link data/tips.js').uncheck();
  const kind = dialog.getByLabel('Kind of HEROES of data/heroes.js');
  await kind.fill('my party');
  await expect(editor.button('Link and open')).toBeDisabled();
  await kind.fill('party');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('listbox')).toBeHidden();
  await expect(dialog.getByRole('status')).toContainText(
    '8 records in 3 tables. The project will have 0 errors',
  );
  expect(game.has('lorewright')).toBe(false);
  await editor.button('Link and open').dblclick();
  await expect(page.getByRole('navigation', { name: 'Kinds and tools' })).toContainText('Party');
  expect(
    game
      .json('lorewright/project.json')
      .sources.map(({ kind }) => kind)
      .toSorted(),
  ).toEqual(['abilities', 'bosses', 'party']);

  await editor.goTo('Old Heron');
  await editor.box('hp').fill('900');
  await editor.goTo('Witch');
  await editor.box('abilities[0].power').fill('200');
  await editor.button('Everywhere', page.getByRole('group', { name: 'Shared value' })).click();
  await editor.button(/^Save all/).click();
  await editor.button('Allow and save').click();
  await expect(editor.button('All saved')).toBeVisible();

  expect(fight()).toContain('The party deals 150 a round.\nOld Heron, with 900 HP, falls in round 6.');
  expect(git(game, 'diff', '-U0').match(/^\+[^+].*/gm)).toEqual([
    "+export const FIREBALL = { id: 'fireball', name: 'Fireball', power: 200 };",
    '+    hp: 900, // the first boss: keep it short',
  ]);
  expect(git(game, 'diff', '--shortstat')).toContain('2 insertions(+), 2 deletions(-)');
});
