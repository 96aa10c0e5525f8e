import { changedLines, fixtureText, gameOf, linkedGame, projectIn } from '../support/linking';
import { git } from '../support/repository';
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

test("a programmer's edits arrive around unsaved ones, which Changes shows as a patch", async ({
  launch,
}) => {
  const game = linkedGame();
  git(game, 'init', '--quiet');
  git(game, 'add', '.');
  git(game, 'commit', '--quiet', '--message', 'Start');
  const text = game.text(MOVES);
  const editor = await launch({ project: projectIn(game), at: 'moves/drench' });
  const { page, main } = editor;
  await editor.button(`${MOVES}:9`).click();
  await expect(editor.preview).toContainText('// the tutorial quotes this');
  await editor.box('power').fill('13');

  game.write(MOVES, `${text}const x =`);
  await expect(page.getByRole('status', { name: 'Out of date' })).toContainText(`${MOVES}:23`);
  await expect(main).toContainText('Out of date');
  await page.keyboard.press('ControlOrMeta+s');
  await expect(editor.notice).toContainText('has to be repaired first');
  game.write(MOVES, text.replace('tutorial', 'intro'));
  game.write(EFFECTS, game.text(EFFECTS).replace('4', '7'));
  await expect(editor.box('cooldown')).toHaveValue('7');
  await expect(editor.box('power')).toHaveValue('13');
  await expect(editor.preview).toContainText('// the intro quotes this');
  await expect(page.getByText(/Out of date|has to be repaired/)).toHaveCount(0);

  await page.getByRole('navigation').getByText('Changes').click();
  const patch = main.getByRole('group', { name: MOVES });
  await expect(patch.locator('del')).toHaveText(['power: 6 * 2,']);
  await expect(patch.locator('ins')).toHaveText(['power: 13,']);
  await editor.button('Since a commit').click();
  await expect(main.getByRole('row', { name: /Drench.*Cooldown 4 7/ })).toBeVisible();
  await expect(main.getByRole('row', { name: /Drench.*Power 12 13/ })).toBeVisible();
});

test("a new record is given a place, and a rename lists the id in the game's code", async ({ launch }) => {
  const game = gameOf(
    {
      'moves.js': fixtureText('brought/grouped.js'),
      'fight.js': "export const isFirst = (move) => move.id === 'jab';\n",
    },
    [['abilities', 'moves.js', 'movesByBoss']],
  );
  const editor = await launch({ project: projectIn(game), at: 'abilities/jab' });
  const { page, dialog } = editor;
  await editor.box('id').fill('peck');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('fight.js:1');
  await editor.button('Rename anyway').click();
  await editor.command('Delete');
  await expect(dialog).toContainText("move.id === 'jab'");
  await page.keyboard.press('Escape');

  await editor.command('Duplicate');
  const place = dialog.getByRole('combobox', { name: 'Place in the game' });
  await expect(place).toHaveValue('heron');
  await editor.pick(place, 'pike');
  await editor.button('Duplicate', dialog).click();
  await expect(editor.main).toContainText('Saving adds it to pike');
  await editor.button(/^Save all/).click();
  await editor.button('Allow and save').click();
  await expect(editor.button('All saved')).toBeVisible();
  expect(game.text('moves.js')).toMatch(/heron: \{ peck: .*pike: .*snap.*Jab copy/s);
});
