import { copyOf, emptyProject } from '../support/projects';
import { expect, test, type Editor } from './editor';

async function openGrid(editor: Editor) {
  await editor.button('Show as a grid').click();
  const grid = editor.page.getByRole('grid');
  await expect(grid).toBeFocused();
  const row = (id: string) =>
    grid.getByRole('row').filter({ has: editor.page.getByText(id, { exact: true }) });
  return {
    grid,
    active: grid.locator('#grid-active-cell'),
    ids: grid.getByRole('rowheader'),
    status: editor.page.getByRole('status', { name: 'Rows' }),
    cell: async (id: string, header: string) => {
      const headers = await grid
        .getByRole('columnheader')
        .evaluateAll((all) => all.map((each) => each.ariaLabel));
      return row(id).locator(`[data-column="${headers.indexOf(header)}"]`);
    },
  };
}

test('Cells are edited from the keyboard, show their problems, and move the preview.', async ({ launch }) => {
  const editor = await launch({ at: 'monsters/fire_imp' });
  const { keyboard } = editor.page;
  const before = editor.project.text('monsters/fire_imp.json');
  const { grid, active, cell } = await openGrid(editor);
  await expect(active).toHaveText('fire_imp');

  const power = await cell('fire_imp', 'Base power');
  await power.click();
  await expect(editor.preview).toContainText('three');
  const figures = await editor.preview.innerText();
  await keyboard.type('5,000');
  await keyboard.press('Enter');
  await expect(grid.getByRole('alert')).toContainText('could be 5 or 5000');
  await keyboard.press('Escape');
  await keyboard.type('12,5');
  await keyboard.press('Tab');
  await expect(power).toHaveText('12.5');
  await expect(editor.preview).not.toHaveText(figures, { useInnerText: true });

  await keyboard.type('150%');
  await keyboard.press('ArrowUp');
  const chance = await cell('fire_imp', 'Capture chance');
  await expect(chance).toHaveAttribute('aria-invalid', 'true');
  await expect(editor.page).toHaveURL(/monsters\/ember_wolf$/);
  await editor.problems.getByText('is a chance from 0 to 1').click();
  await expect(active).toHaveText('1.5');
  await keyboard.press('ControlOrMeta+z');
  await expect(chance).not.toHaveAttribute('aria-invalid');

  const element = await cell('fire_imp', 'Element');
  await element.click();
  await keyboard.press('Enter');
  await expect(editor.page.getByRole('option').first()).toHaveText('Fire');
  await keyboard.press('Escape');
  await keyboard.type('shad');
  await keyboard.press('Enter');
  await expect(element).toHaveText('Shadow');
  await editor.saveAll();
  expect(editor.project.text('monsters/fire_imp.json')).toBe(
    before
      .replace(/"basePower": \d+/, '"basePower": 12.5')
      .replace('"element": "Fire"', '"element": "Shadow"'),
  );

  await (await cell('fire_imp', 'Id')).click();
  await keyboard.type('imp');
  await keyboard.press('Enter');
  await editor.button('Rename', editor.dialog).click();
  await expect(grid).toBeFocused();
  await editor.saveAll();
  expect(editor.project.text('builds/pit_three_demons.json')).toContain('"imp"');

  await editor.page.getByRole('navigation').getByText('Evolutions').click();
  const evolutions = await openGrid(editor);
  await (await evolutions.cell('flint-to-granite', 'Player chooses when')).getByRole('checkbox').click();
  await editor.saveAll();
  expect(editor.project.json('evolutions/flint-to-granite.json').requiresPlayerChoice).toBe(false);
  await editor.button('Show as a list').click();
  await expect(editor.page.getByRole('listbox', { name: 'Evolutions' })).toBeVisible();

  editor.project.write('monsters/cave_bear.json', '{ "id": ');
  await editor.problems.getByText('monsters/cave_bear.json').click();
  await expect(editor.json).toContainText('"id"');
});

test('Ranges are copied, pasted, filled and multiplied, each as one undo step.', async ({
  launch,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const project = copyOf();
  ['cave_bear', 'cinder_fiend', 'dawn_wisp'].forEach((id, at) =>
    project.change(`monsters/${id}.json`, (monster) =>
      Object.assign(monster, { basePower: 10 * (at + 1), baseCaptureChance: 0.5 }),
    ),
  );
  const editor = await launch({ project, at: 'monsters' });
  const { page } = editor;
  const { keyboard } = page;
  const { grid, cell, status } = await openGrid(editor);
  const selected = grid.locator('[role="gridcell"][aria-selected="true"]');
  const pasteText = async (text: string) => {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await keyboard.press('ControlOrMeta+v');
  };

  await (await cell('cave_bear', 'Base power')).hover();
  await page.mouse.down();
  await (await cell('dawn_wisp', 'Base power')).hover();
  await page.mouse.up();
  await expect(status).toContainText('3 cells, sum 60, mean 20');
  await editor.button('Set, add, multiply').click();
  await editor.button('Multiply', editor.dialog).click();
  await keyboard.type('1,1');
  await expect(editor.dialog).toContainText('10 → 11');
  await keyboard.press('Enter');
  await expect(selected).toHaveText(['11', '22', '33']);
  await expect(grid).toBeFocused();
  await keyboard.press('ControlOrMeta+d');
  await expect(selected).toHaveText(['11', '11', '11']);
  await keyboard.press('ControlOrMeta+z');
  await keyboard.press('ControlOrMeta+z');
  await expect(selected).toHaveText(['10', '20', '30']);

  await keyboard.press('Shift+ArrowRight');
  await keyboard.press('ControlOrMeta+c');
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied.replaceAll('\r', '')).toBe('10\t0.5\n20\t0.5\n30\t0.5\n');
  await keyboard.press('Escape');
  await pasteText('7\t15%\r\nlots\t0,25\r\n');
  await expect(selected).toHaveText(['7', '0.15', '20', '0.25']);
  await expect(page.getByRole('alert')).toContainText('lots is not a number');
  await keyboard.press('Delete');
  await expect(selected).toHaveText(['', '', '', '']);
  await keyboard.press('ControlOrMeta+z');

  await keyboard.press('Home');
  await pasteText('007\tAgent\taberration\r\n');
  await expect(await cell('007', 'Type')).toHaveText('Aberration');
  await (await cell('007', 'Description')).click();
  await keyboard.press('F2');
  await keyboard.type('=one');
  await keyboard.press('Alt+Enter');
  await keyboard.type('two');
  await keyboard.press('ControlOrMeta+Shift+s');
  await expect(editor.button('All saved')).toBeVisible();
  expect(project.json('monsters/007.json')).toMatchObject({ baseName: 'Agent', description: '=one\ntwo' });
  expect(project.json('monsters/cave_bear.json')).toMatchObject({ basePower: 7, baseCaptureChance: 0.15 });
});

test('Ten thousand rows are sorted, filtered and crossed with few of them drawn.', async ({ launch }) => {
  const project = emptyProject();
  for (let at = 0; at < 10_000; at++)
    project.write(`items/i${at}.json`, { id: `i${at}`, name: `Item ${at}`, price: at });
  const editor = await launch({ project, at: 'items' });
  const { page } = editor;
  const { grid, active, ids, status, cell } = await openGrid(editor);
  await page.keyboard.press('ControlOrMeta+End');
  await expect(active).toHaveText('9999');
  await expect(active).toBeInViewport();
  expect(await ids.count()).toBeLessThan(60);

  await editor.button('Filter by column').click();
  await grid.getByLabel('Filter price').fill('< 3');
  await expect(status).toContainText('3 of 10,000 items');
  await editor.button('Sort by price').click();
  await editor.button('Sort by price').click();
  await expect(ids).toHaveText(['i2', 'i1', 'i0']);
  await (await cell('i1', 'price')).click();
  await page.keyboard.type('50');
  await page.keyboard.press('Enter');
  await expect(await cell('i1', 'price')).toHaveText('50');
  await expect(ids).toHaveText(['i2', 'i1', 'i0']);

  await editor.goTo('i5000');
  await expect(active).toHaveText('5000');
  await expect(active).toBeInViewport();
  await editor.button('Columns').click();
  await page.getByRole('menuitemcheckbox', { name: 'Description' }).click();
  await page.keyboard.press('Escape');
  await expect(grid.getByRole('columnheader')).toHaveText(['Id', 'Name', 'Type', 'Rarity', 'price']);
});
