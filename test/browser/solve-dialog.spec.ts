import { copyOf } from '../support/projects';
import { expect, test } from './editor';

const SOLVING = { timeout: 60_000 };

test('the solve dialog names its options in the proof, keeps them, and is not submitted by a typo', async ({
  launch,
}) => {
  const editor = await launch({ at: 'builds/pit_two_demons' });
  const { page, dialog } = editor;
  const result = dialog.getByRole('status', { name: 'Result' });
  const leaveOut = dialog.getByRole('combobox', { name: 'Leave out' });
  await editor.button('Find best build').click();
  await dialog.getByRole('checkbox', { name: 'hidden' }).uncheck();
  await dialog.getByRole('checkbox', { name: /Slot 1/ }).check();
  await editor.pick(leaveOut, 'Flame Drake');
  const proof =
    /Proved: no legal build has a higher raw total, counting only basic and intermediate synergies; keeping .+ in Slot 1; leaving Flame Drake out/;
  await expect(result).toContainText(proof, SOLVING);

  await leaveOut.fill('helhound');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('Nothing matches “helhound”');
  await editor.button('Use this build').click();
  await expect(leaveOut).toHaveValue('helhound');
  await editor.button('Cancel').click();
  await expect(editor.button('All saved')).toBeVisible();

  await editor.button('Find best build').click();
  await expect(dialog.getByRole('button', { name: 'Flame Drake' })).toBeVisible();
  await expect(result).toContainText(proof, SOLVING);
  await editor.button('Use this build').click();
  await expect(dialog).toBeHidden();
  await expect(editor.button('All saved')).toBeHidden();
});

test('a kept tier filter can be taken off while a faulty tier stops it', async ({ launch }) => {
  const project = copyOf().change('synergies/infernal_court.json', (court) => (court.tier = 'secret'));
  const editor = await launch({ project, at: 'builds/pit_two_demons' });
  const { dialog } = editor;
  const hidden = dialog.getByRole('checkbox', { name: 'hidden' });
  await editor.button('Find best build').click();
  await hidden.uncheck();
  await editor.button('Cancel').click();
  await editor.button('Find best build').click();
  await expect(dialog).toContainText(/No preview yet.*Infernal Court/);
  await expect(editor.button('Use this build')).toBeDisabled();
  await hidden.check();
  await expect(dialog).toContainText(/Raw 128%.*Proved/, SOLVING);
});
