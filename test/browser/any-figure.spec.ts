import { copyOf, SAMPLE } from '../support/projects';
import { expect, test } from './editor';

test('an expectation of any figure is made by picking, and Changes shows what a long list lost', async ({
  launch,
}) => {
  const editor = await launch({ project: copyOf(SAMPLE), at: 'expectations/valinar_top_hp' });
  const { page, project } = editor;
  await editor.main.getByRole('combobox', { name: 'Measures' }).click();
  await page.getByRole('option', { name: 'Any figure' }).click();
  for (const [key, typed] of [
    ['kind', 'gen'],
    ['recordId', 'Val'],
    ['name', 'hp 20'],
  ] as const) {
    await editor.box(`subject.${key}`).fill(typed);
    await page.keyboard.press('Enter');
  }
  await expect(editor.preview).toContainText(/Passing.*71,158/);
  await editor.saveAll();
  expect(project.json('expectations/valinar_top_hp.json').subject).toEqual({
    of: 'figure',
    kind: 'genus-loci',
    recordId: 'valinar',
    name: 'stat:hp@20',
  });

  await page.evaluate(() => (location.hash = '#/schematics/infernal_pit'));
  await editor.main.getByRole('button', { name: /^Slot 8/ }).click();
  await editor.button('Remove Slot 8').click();
  await editor.button('Changes', page.getByRole('navigation')).click();
  await expect(editor.main.getByRole('table', { name: 'Changed records' })).toContainText('slot_8');
});
