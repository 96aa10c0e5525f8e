import { changedLines, linkedGame, projectIn } from '../support/linking';
import { expect, test } from './editor';

const [MOVES, CRITTERS, EFFECTS] = ['src/data/moves.js', 'src/data/critters.ts', 'src/data/effects.js'];

test('a shared value is asked about once, and the game is written only with consent', async ({ launch }) => {
  const game = linkedGame();
  const before = game.snapshot();
  const editor = await launch({ project: projectIn(game), at: 'critters/newt' });
  const { page, dialog } = editor;
  const question = page.getByRole('group', { name: 'Shared value' });
  const power = editor.box('moves[0].power');
  await expect(editor.field('moves[0]')).toContainText(`From SPIT (${MOVES}:5), shared with`);

  await power.selectText();
  await page.keyboard.type('150');
  await expect(question).toContainText('also changes');
  await page.keyboard.press('ControlOrMeta+s');
  await expect(dialog).toContainText('here only, or everywhere?');
  await page.keyboard.press('Escape');
  await expect(editor.notice).toContainText('Nothing was saved');
  await expect(power).toHaveValue('150');
  await editor.button('Everywhere', question).click();

  await page.keyboard.press('ControlOrMeta+s');
  await expect(dialog).toContainText(MOVES);
  await page.keyboard.press('Escape');
  await expect(editor.notice).toContainText('Allow that first');
  expect(game.snapshot()).toEqual(before);
  await editor.button('Retry', editor.notice).click();
  await editor.button('Allow and save').click();
  await expect(editor.button('All saved')).toBeVisible();
  expect(changedLines(before, game)).toEqual({ [MOVES]: [expect.stringContaining('power: 150')] });

  await editor.box('moves[0].cooldown').fill('2');
  await page.keyboard.press('ControlOrMeta+s');
  await editor.button('Here only', dialog).click();
  await expect(editor.button('All saved')).toBeVisible();
  expect(game.text(CRITTERS)).toContain('cooldown: 2');
  expect(game.text(EFFECTS)).toBe(before[EFFECTS]);

  await editor.goTo('drench');
  await expect(editor.field('power')).toContainText('Written as 6 * 2');
  await expect(editor.field('onLand')).toContainText('foe.wet = true');
});
