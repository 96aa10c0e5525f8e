// Takes the pictures in docs/images. It is no part of `npm test`: run `npm run screenshots`, and look at them.
import { join } from 'node:path';
import { expect, test, type Editor } from '../browser/editor';
import { checkout, copyOf, SAMPLE, type Folder } from '../support/projects';

function picture(
  name: string,
  at: string,
  arrange?: (editor: Editor) => Promise<unknown>,
  prepare?: (project: Folder) => unknown,
) {
  test(name, async ({ launch }) => {
    const project = copyOf(SAMPLE);
    prepare?.(project);
    const editor = await launch({ project, at });
    const { page } = editor;
    await arrange?.(editor);
    await expect(page.getByText(/\d+ pass$|\d+ failing$/).first()).toBeVisible({ timeout: 60_000 });
    await expect(
      page.locator(
        '[role="progressbar"]:indeterminate, [aria-busy="true"], [aria-label="Loading"], [aria-label="Solver progress"]',
      ),
    ).toHaveCount(0, { timeout: 60_000 });
    await page.mouse.move(0, 0);
    await page.waitForTimeout(1000);
    await page.screenshot({ path: join(checkout, `docs/images/${name}.png`), animations: 'disabled' });
  });
}

const tab = ({ main }: Editor, name: string) => main.getByRole('tab', { name }).click();

picture('editor', 'builds/pit_two_demons', ({ main }) => main.getByText('Slot 6').first().click());
picture('editor-both', 'genus-loci/valinar', (editor) => editor.show('Both'));
picture('dungeon-synergy', 'synergies/draconic_inferno');
picture('dungeon-schematic', 'schematics/drowned_cathedral', ({ main }) =>
  main.getByText('Slot 2').first().click(),
);
picture('balance-report', 'monsters', async (editor) => {
  await editor.command('Balance report');
  await editor.main.getByText('Synergies that cannot fire').waitFor();
});
picture('balance-changes', 'monsters/flame_drake', async (editor) => {
  await editor.pick(editor.box('element'), 'Ice');
  await editor.button('Changes', editor.page.getByRole('navigation')).click();
  await editor.main.getByText('loses Elemental Purity').first().waitFor();
});

picture('boss-curves', 'genus-loci/valinar', async (editor) => {
  await editor.pick(editor.main.getByLabel('Lay another boss over'), 'Mother');
  await editor.main.getByLabel('Wanted HP').fill('120000');
  await editor.button('Apply').click();
});
picture('boss-abilities', 'genus-loci/valinar', async (editor) => {
  await tab(editor, 'Abilities');
  await editor.main.getByLabel('Boss HP').fill('40');
  await editor.main.getByRole('row').last().scrollIntoViewIfNeeded();
});
picture('boss-play', 'genus-loci/mother_tallow', async (editor) => {
  await tab(editor, 'Play');
  for (const name of [
    'Clear Dry Harbour',
    /Not beaten yet/,
    'Find a key',
    'Find a key',
    'Challenge',
    'Win',
    'Choose a level',
  ])
    await editor.button(name).click();
});
picture('boss-map', 'genus-loci/valinar', (editor) => editor.button('Region map', editor.main).click());
picture('boss-djinn-bond', 'djinn/flint', (editor) =>
  editor.pick(editor.main.getByLabel('Lay a profile over'), 'Casual'),
);
picture(
  'boss-djinn-graph',
  'djinn',
  (editor) => editor.command('Chain graph'),
  (project) =>
    project
      .change('djinn/crystal.json', (crystal) => (crystal.element = 'Mars'))
      .write('evolutions/storm-to-breeze.json', {
        ...project.json('evolutions/squall-to-storm.json'),
        id: 'storm-to-breeze',
        sourceDjinnId: 'storm',
        targetDjinnId: 'breeze',
      }),
);

picture('dungeon-desk', 'monsters', async (editor) => {
  await editor.command("Writer's desk");
  await editor.main.getByLabel('Names too').uncheck();
  await editor.main
    .getByRole('textbox', { name: /Bilge Pumper/ })
    .first()
    .click();
});
picture('dungeon-breadcrumbs', 'monsters', async (editor) => {
  await editor.command('Breadcrumbs');
  await editor.button('Write an interface hint for Draconic Inferno').click();
  await editor.page.keyboard.insertText('Three dragons would warm this place up.');
});
picture('dungeon-codex', 'monsters', async (editor) => {
  await editor.command('Codex');
  await editor.pick(editor.main.getByRole('combobox', { name: 'Play a build' }), 'Bear in charge');
});

picture(
  'grid-monsters',
  'monsters/bramble_boar',
  async (editor) => {
    await editor.button('Show as a grid').click();
    const row = (id: string) => editor.main.getByRole('row').filter({ hasText: id });
    await row('bramble_boar').getByRole('gridcell').nth(1).click();
    await row('cinder_fiend')
      .getByRole('gridcell')
      .nth(3)
      .click({ modifiers: ['Shift'] });
  },
  (project) => project.change('monsters/drowned_chorister.json', (monster) => (monster.element = 'Hloy')),
);
picture('grid-chart', 'monsters/rime_wolf', async (editor) => {
  await editor.button('Show as a grid').click();
  await editor.button('Chart').click();
  await editor.pick(editor.page.getByRole('combobox', { name: 'Colour by' }), 'Pack type');
});
picture(
  'grid-own-fields',
  'monsters',
  async (editor) => {
    await editor.command('Fields and kinds');
    await editor.main.getByText('Relics').first().click();
  },
  (project) =>
    project.change('project.json', (settings) => {
      const fields = [
        { key: 'name', type: 'text', required: true },
        { key: 'age', type: 'choice', options: ['old', 'ancient'] },
        { key: 'guardian', type: 'reference', kind: 'monsters' },
      ];
      settings.ownKinds = [{ name: 'relics', singular: 'Relic', plural: 'Relics', fields }];
    }),
);
picture('import-preview', 'monsters', async (editor) => {
  await editor.command('Import files');
  await editor.dialog
    .locator('input[type="file"]')
    .setInputFiles(join(checkout, 'test/fixtures/inputs/game/dungeons.ts'));
  await editor.dialog.getByRole('tab', { name: /^Conversions/ }).click();
});
