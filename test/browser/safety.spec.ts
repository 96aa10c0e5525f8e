import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { copyOf } from '../support/projects';
import { expect, KEYS, test } from './editor';

const PELT = 'items/wolf_pelt.json';
const backedUp = (data) => () => Object.values(data.snapshot()).join();

test('outside changes reload, merge, or open a diff to choose from', async ({ launch }) => {
  const editor = await launch({ at: 'items/wolf_pelt' });
  const { page, project, dialog } = editor;
  await editor.show('Form');
  project.change(PELT, (item) => (item.type = 'hide'));
  await expect(editor.box('type')).toHaveValue('Hide');

  await editor.box('name').fill('Mine');
  project.change(PELT, (item) => (item.rarity = 4));
  await expect(editor.box('rarity')).toHaveValue('4');
  await expect(editor.box('name')).toHaveValue('Mine');

  project.change(PELT, (item) => Object.assign(item, { name: 'Theirs', rarity: 5 }));
  await editor.button('Compare and choose').click();
  await editor.button('Show JSON').click();
  await expect(page.getByTestId('diff-view').locator('.editor.original')).toContainText('Theirs');
  await expect(page.getByTestId('diff-view').locator('.editor.modified')).toContainText('Mine');
  await editor.button('Keep mine', dialog).click();
  await editor.saveAll();
  expect(project.json(PELT)).toMatchObject({ name: 'Mine', rarity: 5 });

  await editor.box('name').fill('Rescued');
  project.remove(PELT);
  await editor.button('Compare and choose').click();
  await expect(dialog).toContainText('It was deleted on disk');
  await editor.button('Keep mine', dialog).click();
  chmodSync(project.path('items/lake_tower_key.json'), 0o444);
  await editor.goTo('lake_tower_key');
  await editor.box('name').fill('Locked');
  await editor.button(/^Save all/).click();
  await expect(page.getByRole('alert').first()).toContainText(
    'items/lake_tower_key.json was not saved: the file is read-only',
  );
  chmodSync(project.path('items/lake_tower_key.json'), 0o644);
  await editor.button('Retry').first().click();
  await expect(editor.button('All saved')).toBeVisible();
  expect([project.json(PELT).name, project.json('items/lake_tower_key.json').name]).toEqual([
    'Rescued',
    'Locked',
  ]);
});

test('a switch of branch that touches 1,000 files is taken in, and unsaved edits survive it', async ({
  launch,
}) => {
  const project = copyOf();
  const git = (...args) =>
    execFileSync(
      'git',
      [
        '-c',
        'user.name=Test',
        '-c',
        'user.email=test@example.test',
        '-c',
        'commit.gpgsign=false',
        '-c',
        'gc.auto=0',
        ...args,
      ],
      { cwd: project.root },
    );
  const commit = () => [git('add', '.'), git('commit', '-qm', 'Change')];
  git('init', '-qb', 'small');
  commit();
  git('checkout', '-qb', 'large');
  for (let at = 0; at < 1000; at++)
    project.write(`items/bulk/gem_${at}.json`, { id: `gem_${at}`, name: `Gem ${at}` });
  commit();
  git('checkout', '-q', 'small');

  const editor = await launch({ project, at: 'items/wolf_pelt' });
  await editor.show('Form');
  await editor.box('name').fill('Mine');
  git('checkout', '-q', 'large');
  await expect(editor.button(/^Items.*1003$/)).toBeVisible();
  expect(await editor.page.getByRole('listbox', { name: 'Items' }).getByRole('option').count()).toBeLessThan(
    100,
  );
  git('checkout', '-q', 'small');
  await expect(editor.button(/^Items\D*3$/)).toBeVisible();
  await expect(editor.box('name')).toHaveValue('Mine');
});

test('unsaved work survives a closed tab and a killed server, as a conflict where the disk has moved', async ({
  launch,
  consoleErrors,
}) => {
  const first = await launch({ at: 'djinn/bane' });
  const { project, data } = first;
  const before = project.snapshot();
  await first.show('JSON');
  await first.selectInJson('Venus');
  await first.page.keyboard.type('half"typed');
  await first.goTo('wolf_pelt');
  await first.show('Form');
  await first.box('name').fill('Unsaved Hide');
  await expect.poll(backedUp(data)).toContain('Unsaved Hide');
  const asked = first.page.waitForEvent('dialog');
  await first.page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).accept();
  await expect.poll(() => Object.keys(data.snapshot()).join()).toContain('.left');
  expect(project.snapshot()).toEqual(before);

  const second = await launch({ project, data, at: 'items/wolf_pelt' });
  await expect(second.box('name')).toHaveValue('Unsaved Hide');
  await second.server.kill();
  await second.page.close();
  project.change(PELT, (item) => (item.rarity = 9));

  const third = await launch({ project, data, at: 'djinn/bane' });
  await expect(third.json).toContainText('half"');
  await third.button('Compare and choose').click();
  await third.button('Keep both').click();
  await third.saveAll();
  expect(project.json(PELT)).toMatchObject({ name: 'Unsaved Hide', rarity: 9 });
  consoleErrors.splice(0, Infinity, ...consoleErrors.filter((error) => !error.includes('net::ERR_')));
});

test('a tab that outlives its server keeps what is typed, and saves it once the server is back', async ({
  launch,
  consoleErrors,
}) => {
  const old = await launch({ at: 'items/wolf_pelt' });
  await old.show('Form');
  await old.server.kill();
  await expect(old.page.getByRole('alert').first()).toContainText('server has stopped');
  await old.box('name').fill('Typed alone');

  const fresh = await launch({
    project: old.project,
    data: old.data,
    port: Number(new URL(old.server.url).port),
    at: 'items/wolf_pelt',
  });
  await expect(old.page.getByText('server has stopped')).toBeHidden();
  await fresh.box('rarity').fill('7');
  await Promise.all([old.saveAll(), fresh.saveAll()]);
  expect(old.project.json(PELT)).toMatchObject({ name: 'Typed alone', rarity: 7 });
  consoleErrors.splice(0, Infinity, ...consoleErrors.filter((error) => !/net::ERR_|403/.test(error)));
});

test('a damaged file opens as text for repair, and a stranger’s text stays text', async ({ launch }) => {
  const hostile = '<img src=x onerror=alert(1)> [x](command:y)';
  const project = copyOf().change('items/valinar_crest.json', (item) => (item.name = hostile));
  project.write(PELT, project.text(PELT).replace('"material"', 'material'));
  const editor = await launch({ project, at: 'items/wolf_pelt' });
  await expect(editor.main.getByRole('status').last()).toContainText('Line 4: Broken JSON');
  await expect(editor.token('name')).toBeVisible();
  await editor.button('Line 4').click();
  for (const _letter of 'material') await editor.page.keyboard.press('Shift+ArrowRight');
  await editor.page.keyboard.type('"');
  await expect(editor.problems).toContainText('No errors or warnings');
  await editor.saveAll();
  expect(project.json(PELT).type).toBe('material');

  await editor.goTo('valinar');
  await editor.show('JSON');

  await editor.json.click();
  await editor.page.keyboard.press(KEYS.textEnd);
  await editor.token('valinar_crest').hover();
  await expect(editor.page.locator('.monaco-hover:visible')).toContainText(hostile);
  await editor.goTo('valinar_crest');
  await expect(editor.page.getByRole('heading', { level: 1 })).toHaveText(hostile);
  await expect(editor.page.locator('img[src="x"]')).toHaveCount(0);
});

test('a crash in one panel leaves the rest working', async ({ launch, consoleErrors }) => {
  const editor = await launch({ at: 'genus-loci/valinar' });
  await editor.show('Form');
  await expect(editor.button('HP at level 1: 5,000', editor.preview)).toBeVisible();
  // Only the level table formats a number this large.
  await editor.page.evaluate(() => {
    const original = Object.getOwnPropertyDescriptor(Intl.NumberFormat.prototype, 'format')!;
    Object.defineProperty(Intl.NumberFormat.prototype, 'format', {
      get() {
        return (value) => {
          if (value > 1e6) throw new Error('Planted fault');
          return original.get!.call(this)(value);
        };
      },
    });
  });
  await editor.box('baseStats.hp').fill('900000');
  await expect(editor.preview).toContainText('The preview stopped working');
  await editor.saveAll();
  expect(editor.project.json('genus-loci/valinar.json').baseStats.hp).toBe(900000);
  await editor.box('baseStats.hp').fill('10');
  await expect(editor.button('HP at level 1: 10', editor.preview)).toBeVisible();
  consoleErrors.splice(0, Infinity, ...consoleErrors.filter((error) => !error.includes('Planted fault')));
});
