import { emptyProject } from '../support/projects';
import { dotOf, drag } from './drag';
import { expect, test } from './editor';

test('a designer reads that Bane is 46 short, lowers the requirement and sees it reached', async ({
  launch,
}) => {
  const editor = await launch();
  const { main, preview, project } = editor;
  const before = project.text('evolutions/granite-to-bane.json');
  const tab = (name: string) => main.getByRole('tab', { name, exact: true }).click();
  await editor.goTo('Flint');
  await expect(preview).toContainText('Bane is 46 short');
  await expect(preview).toContainText('112 bond is wasted');
  await expect(main).toContainText("100% are ready at Granite's gate");
  await editor.pick(main.getByLabel('Lay a profile over'), 'early_gate', /a third into/);
  await expect(main).toContainText('Granite is reached after battle 25. Bane is reached after battle 50.');

  await main.getByLabel('Bond required for Bane').fill('100');
  await expect(preview).toContainText('Bane is reached after battle 50');
  await expect(main.locator('[aria-label="Evolved at battle 50"]')).toBeVisible();
  await editor.saveAll();
  expect(project.text('evolutions/granite-to-bane.json')).toBe(before.replace('150', '100'));

  await editor.page.setViewportSize({ width: 1920, height: 1080 });
  await expect(async () => {
    const chart = (await main.getByRole('figure').boundingBox())!;
    const profile = (await main.getByRole('table', { name: 'Profile' }).boundingBox())!;
    expect(profile.x).toBeGreaterThan(chart.x + chart.width);
  }).toPass();
  await main.getByLabel('Battles in Chapter 2').fill('5');
  await expect(preview).toContainText('Granite is reached after battle 25');
  await main.getByLabel('Flags set by Chapter 2').fill('bridge_mended');
  await editor.page.keyboard.press('ControlOrMeta+s');
  await expect(editor.button('All saved')).toBeVisible();
  expect(Object.values(project.snapshot()).join()).toContain('"bridge_mended"');
  await main.getByRole('group', { name: /^Chart\./ }).click({ position: { x: 40, y: 60 } });
  await expect(main.getByRole('slider', { name: 'Battle' })).toHaveValue('0');
  await main.getByRole('slider', { name: 'Battle' }).fill('20');
  await expect(main.getByRole('group', { name: 'Bond record' })).toContainText('"bondLevel": 120');
  await tab('All chains');
  await expect(main.getByRole('row', { name: /Flint → Granite/ })).toContainText('battle 25');
  await tab('One battle');
  await expect(main.getByRole('row', { name: 'Bond gained 10' })).toBeVisible();
  await tab('Before and after');
  const card = main.getByRole('article', { name: 'Flint into Granite' });
  await expect(card).toContainText('Loses Stone Fist, Granite Guard');
  await editor.button('Evolve', card).click();
  await expect(card).toContainText('Flint is now Granite. Bond starts again at 0 of 100.');

  // No workbench draws the chart beside the grid, so the preview does.
  await expect(preview.getByRole('figure')).toBeHidden();
  await editor.button('Show as a grid').click();
  await expect(preview.getByRole('figure')).toBeVisible();
});

test('in an empty project a chain is made, miswired, mended and projected', async ({ launch }) => {
  const editor = await launch({ project: emptyProject(), at: '-/chains' });
  const { main, dialog } = editor;
  await editor.button('New chain').click();
  for (const [at, name] of ['Mote', 'Spark', 'Nova'].entries())
    await dialog.getByLabel(`Tier ${at + 1} name`).fill(name);
  await editor.pick(dialog.getByRole('combobox', { name: 'Element' }), 'Star');
  await editor.button('Create').click();
  await expect(main).toContainText('150 bond');

  const [mote, nova] = [main.getByLabel('Mote, Star tier 1'), main.getByLabel('Nova, Star tier 3')];
  await drag(dotOf(nova), mote);
  await expect(main.getByText(/Cycle$/)).toBeVisible();
  await editor.button('Delete this evolution').click();
  await drag(dotOf(mote), nova);
  await expect(main.getByText(/Branch$/)).toBeVisible();
  await editor.page.keyboard.press('ControlOrMeta+z');
  await expect(editor.problems).toContainText('No errors or warnings');

  await mote.click();
  await main.getByRole('link', { name: 'Open its bond chart' }).click();
  await editor.button('Add an average player').click();
  await expect(editor.preview).toContainText('Spark is reached after battle 17');

  // A new Djinn starts at a field that only the form has. The workbench is one click away, and stays the choice.
  await editor.command('New record');
  await dialog.getByLabel('Name').fill('Sun');
  await editor.button('Create').click();
  await expect(editor.box('element')).toBeFocused();
  await editor.show('Workbench');
  await expect(main.getByRole('tab', { name: 'Bond', exact: true })).toBeVisible();

  await editor.command('Evolutions');
  await editor.command('New record');
  await editor.pick(dialog.getByRole('combobox', { name: 'From' }), 'Nova');
  await editor.pick(dialog.getByRole('combobox', { name: 'Into' }), 'Sun');
  await editor.button('Create').click();
  await expect(main.getByRole('heading', { level: 1 })).toHaveText('Nova → Sun');
  await expect(editor.page.getByRole('listbox', { name: 'Evolutions' }).getByRole('option')).toContainText([
    'Mote → Spark',
    'Nova → Sun',
    'Spark → Nova',
  ]);

  await editor.button('New chain').click();
  for (const [at, name] of ['Drip', 'Brook', 'Flood'].entries())
    await dialog.getByLabel(`Tier ${at + 1} name`).fill(name);
  await editor.button('Create').click();
  await expect(main.getByLabel('Bond required for Brook')).toBeFocused();
});
