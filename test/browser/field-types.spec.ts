import { emptyProject } from '../support/projects';
import { expect, test } from './editor';

const SQUARE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><circle cx="4" cy="4" r="4" fill="teal"/></svg>';

test('A designer edits pictures, colours, nulls and references to several kinds.', async ({ launch }) => {
  const fields = [
    { key: 'name', type: 'text' },
    { key: 'art', type: 'picture' },
    { key: 'tint', type: 'colour' },
    { key: 'nextId', type: 'reference', kind: 'things', integer: true, nullable: true },
    { key: 'lair', type: 'group', nullable: true, fields: [{ key: 'depth', type: 'number' }] },
    { key: 'cost', type: 'map', keyKinds: ['gear'], item: { type: 'number' } },
  ];
  const project = emptyProject()
    .change(
      'project.json',
      (settings) => (settings.ownKinds = [{ name: 'things', fields }, { name: 'gear' }]),
    )
    .write('public/sprites/only-moth.svg', SQUARE)
    .write('gear/helm.json', { id: 'helm' })
    .write('things/1.json', {
      id: 1,
      name: 'Moth',
      art: 'sprites/only-moth.svg',
      tint: '#d07030',
      nextId: 'helm',
      lair: null,
      cost: { helm: 2 },
    })
    .write('things/2.json', { id: 2, name: 'Toad', nextId: null })
    .write('.git/HEAD', '');
  const editor = await launch({ project, at: 'things/1' });
  const { page } = editor;

  await expect(editor.field('art')).toContainText('does not exist');
  await editor.button('Find the folder').click();
  await expect(page.getByRole('img', { name: 'sprites/only-moth.svg' })).toBeVisible();
  await expect(page.getByRole('listbox', { name: 'Things' }).locator('img')).toHaveCount(1);
  await expect(editor.field('tint').locator('[data-swatch]')).toHaveCSS(
    'background-color',
    'rgb(208, 112, 48)',
  );

  await editor.field('nextId').getByRole('button', { name: 'Allow gear in this field' }).click();
  await expect(editor.field('nextId').getByRole('note')).toHaveCount(0);
  await editor.button('Next id is null').click();
  await expect(editor.box('nextId')).toHaveValue('');
  await editor.pick(editor.box('nextId'), 'Toad', /Toad/);
  await expect(editor.button('Lair is null')).toHaveAttribute('aria-pressed', 'true');
  await page.getByRole('button', { name: 'Lair', exact: true }).click();
  await editor.box('lair.depth').fill('3');
  await editor.saveAll();
  expect(project.json('things/1.json')).toMatchObject({
    art: 'sprites/only-moth.svg',
    nextId: 2,
    lair: { depth: 3 },
  });
  expect(project.json('project.json').ownKinds[0].fields).toMatchObject({
    1: { from: 'public' },
    3: { kinds: ['things', 'gear'] },
  });

  await editor.button('Show as a grid').click();
  await expect(page.getByRole('gridcell').locator('img, [data-swatch]')).toHaveCount(2);
  await page.getByRole('navigation').getByText('Fields and kinds').click();
  await editor.main.getByText('Things').first().click();
  await expect(editor.field('ownKinds[0].fields[3].kinds')).toContainText('Gear');
});
