import { committedExample, git } from '../support/repository';
import { copyOf, emptyProject, Folder, SAMPLE } from '../support/projects';
import { Editor, expect, test } from './editor';

const PELT = 'items/wolf_pelt.json';

test('a tab saves, and hears of outside changes, with twenty more windows connected', async ({
  launch,
  context,
}) => {
  const editor = await launch({ at: 'items/wolf_pelt' });
  await editor.show('Form');
  // Each of these holds what a tab holds, without the cost of drawing one.
  await editor.page.evaluate(async () => {
    for (let at = 0; at < 15; at++) {
      const socket = new WebSocket(`ws://${location.host}${location.pathname}events/window-${at}`);
      await new Promise((resolve) => socket.addEventListener('open', resolve));
    }
  });
  let last = editor;
  for (let at = 0; at < 5; at++) {
    last = new Editor(await context.newPage(), editor.project);
    await last.page.goto(editor.page.url());
    await expect(last.box('name')).toHaveValue('Wolf Pelt');
  }
  await editor.box('name').fill('Hide');
  await editor.page.keyboard.press('ControlOrMeta+s');
  await expect(editor.notice).toHaveText('Saved 1 file.');
  await expect(last.box('name')).toHaveValue('Hide');
});

test('a save that waits says so, and each save says what it wrote', async ({ launch }) => {
  const editor = await launch({ at: 'items/wolf_pelt' });
  const { page, project, notice } = editor;
  const held: (() => void)[] = [];
  await page.route('**/write', (route) => void held.push(() => void route.continue()));
  const letOneThrough = async () => {
    await expect.poll(() => held.length).toBe(1);
    held.pop()!();
  };
  await editor.show('Form');
  await editor.box('name').fill('One');
  await page.keyboard.press('ControlOrMeta+s');
  await editor.box('name').fill('Two');
  await page.keyboard.press('ControlOrMeta+s');
  await page.keyboard.press('ControlOrMeta+s');
  await expect(page.getByText('Still saving')).toBeVisible();
  await letOneThrough();
  await expect(notice).toHaveText('Saved 1 file. 1 record has edits that are still unsaved.');
  expect(project.json(PELT).name).toBe('One');
  await letOneThrough();
  await expect(page.getByText('Still saving')).toBeHidden();
  await expect(notice).toHaveText('Saved 1 file.');
  expect(project.json(PELT).name).toBe('Two');
  await editor.button('Close', notice).click();
  await page.keyboard.press('ControlOrMeta+s');
  await expect(notice).toHaveText('Already saved.');
});

test('an edit outlives every failure to open or make another project', async ({ launch }) => {
  const editor = await launch({ at: 'items/wolf_pelt' });
  const { page, dialog, data } = editor;
  const home = new Folder().write('taken/project.json', { formatVersion: 1 });
  await editor.show('Form');
  await editor.box('name').fill('Precious');

  await page.keyboard.press('ControlOrMeta+o');
  await dialog.getByLabel('Project folder').fill(home.path('mistyped'));
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('alert')).toContainText('No project here');

  await page.route(
    '**/load',
    (route) => route.fulfill({ json: { ok: false, error: 'The disk has gone.' } }),
    { times: 1 },
  );
  await dialog.getByLabel('Project folder').fill(emptyProject().root);
  await page.keyboard.press('Enter');
  await editor.button('Discard').click();
  await expect(editor.notice).toContainText('The disk has gone.');
  await expect(editor.box('name')).toHaveValue('Precious');
  await expect(editor.button(/^Undo/)).toBeEnabled();
  expect(Object.values(data.snapshot()).join()).toContain('Precious');
  await editor.saveAll();
  expect(editor.project.json(PELT).name).toBe('Precious');

  await editor.box('name').fill('Passing');
  await editor.command('New project');
  await dialog.getByLabel('Location').fill(home.root);
  await dialog.getByLabel('Name').fill('Taken');
  await editor.button('Create').click();
  await editor.button('Discard').click();
  await expect(editor.notice).toContainText('already has project.json');
  await dialog.getByLabel('Name').fill('Fresh');
  await editor.button('Create').click();
  await editor.button('Cancel', page.getByRole('dialog', { name: /^Save before/ })).click();
  expect(home.has('fresh')).toBe(false);
  expect(Object.values(data.snapshot()).join()).toContain('Passing');
  await editor.button('Create').click();
  await editor.button('Discard').dblclick();
  await expect(editor.button('Project: Fresh')).toBeVisible();
  expect(Object.values(data.snapshot()).join()).not.toContain('Passing');
});

test('keys that type a character are never shortcuts', async ({ launch }) => {
  const editor = await launch({ at: 'items/wolf_pelt' });
  const { page } = editor;
  await editor.show('Form');
  /** Which of the keys the editor took for itself. */
  const taken = (selector: string, ...keys: object[]) =>
    page
      .locator(selector)
      .evaluate(
        (box, all) =>
          all.filter(
            (key) =>
              !box.dispatchEvent(new KeyboardEvent('keydown', { ...key, bubbles: true, cancelable: true })),
          ),
        keys,
      );
  const alt = (key: string, code: string, more = {}) => ({ key, code, altKey: true, ...more });
  const NAME = '[data-path="name"] input';
  expect(
    await taken(
      NAME,
      ...['1', '3', '0'].map((digit) => alt(digit, `Numpad${digit}`)),
      alt('Alt', 'AltLeft'),
      ...['0', '2', '3', '3'].map((digit) => alt(digit, `Digit${digit}`)),
      alt('ArrowLeft', 'Numpad4'),
      alt('ń', 'KeyN', { modifierAltGraph: true }),
      alt('ś', 'KeyS', { ctrlKey: true, modifierAltGraph: true }),
      alt('Process', 'KeyN', { keyCode: 229 }),
      { key: 'F2', code: 'F2', isComposing: true },
    ),
  ).toEqual([]);
  await editor.altShortcut('2', 'Show the JSON');
  await expect(editor.json).toBeVisible();

  await editor.show('Form');
  await page.addInitScript(() => Object.defineProperty(navigator, 'userAgent', { value: 'Macintosh' }));
  await page.reload();
  const option = [alt('#', 'Digit3'), alt('Dead', 'KeyN')];
  expect(await taken(NAME, ...option)).toEqual([]);
  await editor.button('Show as a grid').click();
  expect(await taken('[role="grid"]', ...option)).toEqual([]);
});

test('Changes follows HEAD through a commit, a reset and a checkout', async ({ launch }) => {
  const { project } = committedExample();
  project.change(PELT, (item) => (item.name = 'Thick Hide'));
  const { main } = await launch({ project, at: '-/changes/HEAD' });
  await expect(main).toContainText('Thick Hide');
  git(project, 'commit', '-qam', 'Thicken the pelt');
  await expect(main).toContainText('Thicken the pelt');
  await expect(main).not.toContainText('Thick Hide');
  git(project, 'branch', 'thick');
  git(project, 'reset', '--soft', 'HEAD~');
  await expect(main).toContainText('Thick Hide');
  git(project, 'checkout', '-q', 'thick');
  await expect(main).toContainText('Thicken the pelt');
  await expect(main).not.toContainText('Thick Hide');
});

test('one cause is one line of the problem list, which has room and which no notice covers', async ({
  launch,
}) => {
  const project = copyOf(SAMPLE).change('project.json', ({ vocabulary }) => {
    vocabulary.elements = vocabulary.elements.filter((element) => element !== 'Fire');
  });
  const editor = await launch({ project });
  const { page, problems } = editor;
  await page.setViewportSize({ width: 1280, height: 720 });
  const cause = problems.getByRole('button', { name: /No element.*Fire/ });
  await expect(cause).toContainText('17 places');
  await cause.click();
  await expect(problems.getByRole('listitem').nth(4)).toBeInViewport({ ratio: 0.9 });
  await page.keyboard.press('ControlOrMeta+s');
  const [notice, panel] = [await editor.notice.boundingBox(), await problems.boundingBox()];
  expect(notice!.y + notice!.height).toBeLessThan(panel!.y);
  await problems.getByText('Caldera Wyrm').click();
  await expect(page).toHaveURL(/caldera_wyrm$/);
  await editor
    .button(/^Add element Fire/, problems)
    .first()
    .click();
  await expect(problems).toContainText('No errors or warnings');
});

test('the grid takes a new value as it is typed, and a pasted table by its titles', async ({ launch }) => {
  const editor = await launch({ project: copyOf(SAMPLE), at: 'monsters/caldera_wyrm' });
  const { page, project } = editor;
  await editor.button('Show as a grid').click();
  const grid = page.getByRole('grid');
  await expect(grid).toBeFocused();
  await grid.evaluate((element) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'Id\tBase power\nfire_imp\t99\nhellhound\t77\n');
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect(editor.notice).toHaveText('The first row was read as titles. Changed 2 monsters.');

  const headers = await grid
    .getByRole('columnheader')
    .evaluateAll((all) => all.map((each) => each.ariaLabel));
  const cell = (row: number, header: string) =>
    grid.locator(`[data-row="${row}"][data-column="${headers.indexOf(header)}"]`);
  for (const [row, header, typed, key, stored] of [
    [0, 'Family', 'Pent', 'Tab', 'Pent'],
    [1, 'Family', 'Serp', 'Tab', 'Serp'],
    [4, 'Family', 'Erpent', 'Enter', 'Erpent'],
    [5, 'Family', 'wolf', 'Tab', 'Wolf'],
    [2, 'Family', 'Wolf ', 'Tab', 'Wolf'],
    [3, 'Element', 'ligh', 'Tab', 'Lightning'],
  ] as const) {
    await cell(row, header).click();
    await page.keyboard.type(typed);
    await page.keyboard.press(key);
    await expect.poll(() => cell(row, header).textContent()).toBe(stored);
  }
  await editor.saveAll();
  expect(project.json('monsters/fire_imp.json')).toMatchObject({ baseName: 'Fire Imp', basePower: 99 });
  expect(project.has('monsters/Id.json')).toBe(false);
});
