import { committedExample } from '../support/repository';
import { copyOf } from '../support/projects';
import { expect, test } from './editor';

/** The solver's thread has to be fetched and compiled first. */
const SOLVING = { timeout: 60_000 };

test('the report finds what cannot fire, a finding opens as a build, and the solver improves it', async ({
  launch,
}) => {
  const editor = await launch({ at: '-/balance' });
  const { page, main, dialog } = editor;
  await expect(main.getByRole('region', { name: 'Synergies that cannot fire' })).toContainText(
    'Elemental Mastery: There is no Lightning monster.',
    SOLVING,
  );
  await expect(main.getByRole('table', { name: 'Best builds' }).getByRole('row')).toHaveCount(6, SOLVING);

  await editor.button('Open a build with Infernal Court').click();
  await editor.button('Find best build').click();
  const result = dialog.getByRole('status', { name: 'Result' });
  await expect(result).toContainText(/Raw 128%.*Proved/, SOLVING);
  // This would show the JSON, and take the lab and its dialog away.
  await page.keyboard.press('Alt+2');
  await editor.pick(dialog.getByRole('combobox', { name: 'Must fire' }), 'Elemental Mastery');
  await expect(result).toContainText('There is no legal build, requiring Elemental Mastery.', SOLVING);
  await expect(editor.button('Use this build')).toBeDisabled();
  await dialog.getByRole('button', { name: 'Elemental Mastery' }).press('Delete');
  await expect(result).toContainText('Proved', SOLVING);
  await editor.button('Use this build').click();
  await expect(page.getByRole('button', { name: 'Raw total: 128%' })).toBeVisible();

  // The report is kept, and whatever is marked on coming back to it is replaced.
  await page.getByRole('navigation').getByText('Balance report').click();
  await expect(main.getByRole('table', { name: 'Best totals' })).toBeVisible();
  await expect(main.getByText('out of date')).toHaveCount(0, SOLVING);
});

test('a search can be stopped, and run again', async ({ launch }) => {
  const editor = await launch();
  const { page, main } = editor;
  // Holding back the solver's binary keeps the search running for as long as the test needs.
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page
    .context()
    .route('**/*.wasm', (route) => released.then(() => route.continue()).catch(() => undefined));
  await page.getByRole('navigation').getByText('Balance report').click();
  await editor.button('Stop').click();
  await expect(main).toContainText('Stopped before the end.');
  release();
  await editor.button('Run again').click();
  await expect(main).toContainText('There is no Lightning monster.', SOLVING);
});

test('a pinned figure fails while an edit breaks it, and Changes says why', async ({ launch }) => {
  const { project } = committedExample();
  const subject = { of: 'unreachable', tiers: ['hidden'] };
  project.write('expectations/reach.json', { id: 'reach', name: 'Hidden reach', subject, max: 1 });
  const editor = await launch({ project, at: 'builds/pit_two_demons' });
  const { page, main, preview } = editor;
  await page.getByRole('button', { name: 'Raw total: 42%' }).first().click();
  await editor.button('Pin as an expectation', editor.dialog).click();
  await editor.button('Show its expectation', editor.dialog).click();
  await expect(preview.getByRole('status')).toContainText(/Passing.*is 42; expected 39 to 45/);
  await expect(page.getByRole('img', { name: 'Passing' })).toHaveCount(2, SOLVING);
  await editor.saveAll();
  expect(project.json('expectations/pit_two_demons_raw.json')).toMatchObject({ min: 39, max: 45 });

  await editor.goTo('flame_drake');
  await editor.pick(editor.box('element'), 'Ice');
  await editor.goTo('pit_two_demons_raw');
  await expect(preview.getByRole('status')).toContainText(/Failing.*is 37.5; expected 39 to 45/);
  await expect(preview.getByRole('link', { name: 'Hidden reach' })).toBeVisible(SOLVING);

  await page.getByRole('navigation').getByText('Changes').click();
  const [records, effects] = ['Changed records', 'Effects on play'].map((name) =>
    main.getByRole('table', { name }),
  );
  await expect(records!.getByRole('row')).toHaveText([/Record/, /Flame Drake.*ElementFireIce/]);
  await expect(effects!).toContainText('loses Elemental Purity');
  await expect(effects!).toContainText(/Draconic Inferno Synergyis reachableyesno/, SOLVING);
  await editor.button('Since a commit').click();
  await expect(records!).toContainText(/Hidden reach Expectationadded/);
});

test('outside a repository, the Changes page says so', async ({ launch }) => {
  const { main } = await launch({ project: copyOf(), at: '-/changes/HEAD' });
  await expect(main.getByRole('alert')).toContainText('is not in a git repository');
});
