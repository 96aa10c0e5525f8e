import { copyOf, SAMPLE } from '../support/projects';
import { expect, test } from './editor';

test('A designer finds a level that cannot be won, reads why, and tunes it until it is fair.', async ({
  launch,
}) => {
  const editor = await launch({ project: copyOf(SAMPLE), at: 'genus-loci/valinar' });
  const { page, main, dialog } = editor;
  await page.getByRole('tab', { name: 'Fight' }).click();
  const winRate = main.getByRole('group', { name: 'Win rate' });
  await editor.button(/^Boss level 16, party level 14: 0%/).click();
  await expect(winRate).toContainText('0% to 0.2%');
  await expect(editor.button(/^Boss level 1, party level 30: 100%/)).toBeVisible();
  const replay = main.getByRole('region', { name: /^A typical fight: lost/ });
  await replay.locator('summary').first().click();
  await expect(replay).toContainText('max(1, floor(atk * power * (100 / (100 + def)))) =');

  await editor.button('Tune…', winRate).click();
  await dialog.getByLabel('At least').fill('0.4');
  await dialog.getByLabel('At most').fill('0.6');
  for (const name of [/Base stats.*hp/i, /scaling.*hp/i])
    await dialog.getByRole('checkbox', { name }).check();
  await editor.button('Find values').dblclick();
  await expect(dialog.getByRole('status')).toContainText(
    /No values were found.*did reach the goal broke “.*tick “Other expectations may fail”/,
  );
  await expect(dialog.getByRole('status')).not.toContainText('No try came nearer');
  await dialog.getByLabel('Other expectations may fail').check();
  await expect(dialog.getByRole('status')).toContainText(/With this it is [456]\d(\.\d+)?%/);
  await expect(dialog.getByRole('status')).toContainText('That would break “');
  await expect(dialog.getByRole('table', { name: 'Effects on play' })).toContainText('hp at level 20');
  await editor.button('Apply').click();
  await expect(winRate).toContainText(/Win rate[456]\d/);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(winRate).toContainText('0% to 0.2%');
  await expect(editor.button('All saved')).toBeVisible();
});
