import { readFileSync } from 'node:fs';
import { git } from '../support/repository';
import { HINTS, PACK, twoLanguages } from '../support/translating';
import { expect, test } from './editor';

test('A writer translates a hint, mends it when it goes stale, and settles a conflict without JSON.', async ({
  launch,
}) => {
  const project = twoLanguages();
  git(project, 'init', '-qb', 'main');
  git(project, 'add', '.');
  git(project, 'commit', '-qm', 'Start');
  const editor = await launch({ project, at: '-/desk/fr' });
  const { page, dialog, main } = editor;
  await editor.button('Set up git').click();
  await expect(editor.notice).toContainText('Commit .gitattributes');

  await main.getByLabel('Search texts').fill('growls');
  const row = main.getByRole('listitem').first();
  await row.getByRole('textbox').first().fill('La meute suit qui grogne le plus bas.');
  await expect(row).toContainText(/Rule: .*Current/);
  await editor.saveAll();
  const reword = (text: string) =>
    project.change(`${PACK}.json`, (synergy) => (synergy.hints[0].text = text));
  reword(HINTS[0].text.replace('lowest', 'loudest'));
  await expect(row.locator('ins')).toHaveText('loudest');
  await editor.button(/^Confirm/).click();
  await expect(row).toContainText('Current');

  const downloading = page.waitForEvent('download');
  await editor.button('Write PO').click();
  const po = readFileSync(await (await downloading).path(), 'utf8').replace('plus bas', 'plus fort');
  await main
    .locator('input[type="file"]')
    .setInputFiles({ name: 'fr.po', mimeType: 'text/plain', buffer: Buffer.from(po) });
  await editor.button('Take 1 translation').click();
  await expect(row.getByRole('textbox').first()).toHaveValue(/plus fort/);
  await editor.saveAll();

  const commit = (text: string, name: string) => {
    reword(text).change(`${PACK}.json`, (synergy) => (synergy.name = name));
    git(project, 'commit', '-qam', text);
  };
  git(project, 'add', '.');
  git(project, 'commit', '-qm', 'Translate');
  git(project, 'checkout', '-qb', 'teammate');
  commit('The pack trails whoever growls the loudest.', 'Top Dog');
  git(project, 'checkout', '-q', 'main');
  commit('The pack follows whoever howls the loudest.', 'Pack Leader');
  expect(() => git(project, 'merge', 'teammate')).toThrow();
  await expect(editor.button('Compare and choose')).toBeVisible();
  await page.evaluate((at) => (location.hash = `#/${at}`), PACK);
  await expect(main).toContainText('Git could not merge this');
  await expect(editor.json).toBeHidden();
  await editor.button('Settle the conflict…').click();
  const [name, hint] = [/^Name/, /^Hint 1/].map((label) => dialog.getByRole('radiogroup', { name: label }));
  await expect(hint).toContainText('It wasThe pack follows whoever growls');
  await name.getByRole('radio', { name: /Theirs/ }).check();
  await expect(editor.button('Settle')).toBeDisabled();
  await hint.getByRole('radio', { name: /Yours/ }).check();
  await hint.getByRole('textbox').first().fill('The pack trails whoever howls the loudst.');
  await editor.button('Settle').click();
  await editor.command('Spelling');
  await expect(main.getByRole('row', { name: /loudst/ })).toBeVisible();
  await editor.command("Writer's desk");
  await expect(main.getByRole('status').first()).toContainText('in French');
  await editor.command('Spelling');
  await editor.button('loudest').click();
  await editor.saveAll();
  const saved = project.json(`${PACK}.json`);
  expect([saved.name, saved.hints[0].text]).toEqual([
    'Top Dog',
    'The pack trails whoever howls the loudest.',
  ]);
});
