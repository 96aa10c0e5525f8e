import axe from 'axe-core';
import { copyOf, Folder, SAMPLE } from '../support/projects';
import { expect, test } from './editor';

function heroes() {
  const fields = [
    { key: 'name', type: 'text' },
    { key: 'rarity', type: 'choice', options: ['common', 'rare'] },
    { key: 'hp', type: 'number' },
    { key: 'atk', type: 'number' },
    { key: 'total', type: 'formula', formula: 'hp + atk' },
  ];
  const ownKinds = [{ name: 'heroes', singular: 'Hero', plural: 'Heroes', fields }];
  const folder = new Folder().write('project.json', { formatVersion: 1, ownKinds });
  const rows = [
    ['Ash', 'rare', 100, 30],
    ['Bea', 'common', 40, 3],
    ['Cob', 'common', 60, 9],
    ['Dot', 'rare', 90, 20],
  ] as const;
  for (const [name, rarity, hp, atk] of rows)
    folder.write(`heroes/${name.toLowerCase()}.json`, { id: name.toLowerCase(), name, rarity, hp, atk });
  return folder;
}

test('A chart follows the filter and edits, and its marks open and select rows.', async ({ launch }) => {
  const editor = await launch({ project: heroes(), at: 'heroes/cob' });
  const { page } = editor;
  const { keyboard, mouse } = page;
  const [chart, tip] = [
    page.getByRole('application'),
    page.getByRole('tooltip').filter({ hasText: 'Total' }),
  ];
  const [ids, active] = [page.getByRole('grid').getByRole('rowheader'), page.locator('#grid-active-cell')];
  await editor.button('Show as a grid').click();
  await editor.button('Chart').click();
  await editor.pick(page.getByRole('combobox', { name: 'Values' }), 'Total');
  await editor.pick(page.getByRole('combobox', { name: 'Colour by' }), 'Rarity');
  await expect(chart).toHaveAccessibleName('Scatter of Total against HP: 4 points');

  // Ash has the most of both, so its point is in the top right corner.
  const box = (await chart.boundingBox())!;
  const at = (across: number, down: number) =>
    [box.x + box.width * across, box.y + box.height * down] as const;
  await mouse.move(...at(0.972, 0.054));
  await expect(tip).toHaveText('AshTotal: 130HP: 100Rarity: Rare');
  const isPainted = await chart
    .locator('canvas')
    .evaluate(
      (canvas: HTMLCanvasElement) =>
        canvas.getContext('2d')!.getImageData(canvas.width * 0.972, canvas.height * 0.054, 1, 1).data[3]! > 0,
    );
  expect(isPainted).toBe(true);
  await mouse.click(...at(0.972, 0.054));
  await expect(page).toHaveURL(/heroes\/ash$/);
  await expect(active).toHaveText('130');
  await keyboard.press('ArrowLeft');
  await keyboard.type('77');
  await keyboard.press('Tab');
  await mouse.move(...at(0.971, 0.055));
  await expect(tip).toContainText('Total: 177');

  await mouse.move(...at(0.5, 0.1));
  await mouse.down();
  await mouse.move(...at(-0.02, 1.02), { steps: 3 });
  await mouse.up();
  await expect(ids.and(page.locator('[aria-selected="true"]'))).toHaveText(['bea', 'cob']);
  await mouse.move(0, 0);
  await chart.press('Escape');
  await expect(ids).toHaveCount(4);
  for (const key of ['End', 'Shift+ArrowLeft']) await keyboard.press(key);
  await expect(ids).toHaveText(['ash', 'dot']);
  for (const key of ['Home', 'Enter']) await keyboard.press(key);
  await expect(active).toHaveText('43');

  await page.getByRole('searchbox').fill('177');
  await expect(chart).toHaveAccessibleName(/: 1 point$/);
  await page.getByRole('searchbox').fill('');
  await editor.button('Histogram').click();
  await editor.button('Group rows').click();
  await expect(page.getByRole('combobox', { name: 'Summarise' })).toHaveValue('Total');
  await expect(ids).toHaveText(['bea', 'cob', 'ash', 'dot']);
  await expect(page.getByRole('table', { name: 'Groups' }).getByRole('cell')).toHaveText([
    '2',
    '43',
    '56',
    '69',
    '2',
    '110',
    '143.5',
    '177',
  ]);

  await page.evaluate(axe.source);
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    const findings = () =>
      page.evaluate(async () =>
        (await (window as any).axe.run('main')).violations
          .filter(({ impact }: any) => impact === 'serious' || impact === 'critical')
          .map(({ id, nodes }: any) => `${id} ${nodes[0].html}`),
      );
    await expect.poll(findings).toEqual([]);
  }
});

test('A view is saved, undone, and mended when its formula is gone.', async ({ launch }) => {
  const editor = await launch({ project: heroes(), at: 'heroes/cob' });
  const { page, project } = editor;
  const ids = page.getByRole('grid').getByRole('rowheader');
  const fromViews = async (item: string) => {
    await editor.button(/^Views/).click();
    await page.getByRole('menu').getByText(item, { exact: true }).click();
  };
  await editor.button('Show as a grid').click();
  await editor.button('Filter by column').click();
  await page.getByLabel('Filter Total').fill('>50');
  await editor.button('Sort by Total').click();
  await editor.button('Chart').click();
  await fromViews('Save this view…');
  await editor.dialog.getByLabel('Name').fill('Strong');
  await page.keyboard.press('Enter');
  await expect(editor.button('Views: Strong')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(editor.button('Views')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await editor.saveAll();
  expect(project.json('project.json').gridViews.heroes).toEqual([
    {
      name: 'Strong',
      filters: { '=total': '>50' },
      sort: { by: '=total', direction: 'ascending' },
      figures: ['=total'],
      chart: { type: 'scatter', values: ['atk'], against: 'hp' },
    },
  ]);

  await fromViews('Back to the plain grid');
  await expect(page.getByRole('application')).toBeHidden();
  project.change('project.json', (settings) => (settings.ownKinds[0].fields[4].key = 'might'));
  await expect(page.getByRole('columnheader', { name: 'Might' })).toBeVisible();
  await fromViews('Strong');
  await expect(editor.main.getByRole('alert')).toContainText('There is no figure total any more');
  await expect(ids).toHaveCount(4);
  await editor.pick(page.getByRole('combobox', { name: 'Use instead' }), 'Might');
  await expect(ids).toHaveText(['cob', 'dot', 'ash']);
  await expect(editor.button('Views: Strong')).toBeVisible();
});

test('A figure is found in the Columns menu, says why it has no value, and is not offered for editing.', async ({
  launch,
}) => {
  const project = copyOf(SAMPLE).write('synergies/half.json', {
    id: 'half',
    name: 'Half made',
    tier: 'basic',
  });
  const editor = await launch({ project, at: 'builds' });
  const { page } = editor;
  await editor.button('Show as a grid').click();
  await editor.button('Columns').click();
  await page.keyboard.type('raw tot');
  for (const key of ['ArrowDown', 'Enter', 'Escape']) await page.keyboard.press(key);
  await expect(page.getByRole('menu')).toBeHidden();
  await page.getByRole('grid').press('End');
  await expect(editor.main.getByRole('note')).toContainText('No value, since Half made has an error');
  await editor.button('Set, add, multiply').click();
  await expect(editor.notice).toContainText('Figures are worked out');
  await editor.button('Go to the error').click();
  await expect(page).toHaveURL(/synergies\/half$/);
});
