import { lorewright } from '../support/cli';
import { copyOf, emptyProject, Folder, removeTemporaryFolders } from '../support/projects';
import { Editor, expect, test } from './editor';
import { startDesktop } from './electron-stand-in';

test.afterEach(removeTemporaryFolders);

test('the built desktop app edits, saves and exports through a stand-in for Electron, and asks before closing', async ({
  context,
  consoleErrors,
}) => {
  const [project, data, out, expected] = [copyOf(), new Folder(), new Folder(), new Folder()];
  const { page, seen, clickMenu } = await startDesktop(context, [project.root], data);
  const editor = new Editor(page, project);
  await expect(page).toHaveTitle('Example – Lorewright');
  await editor.goTo('valinar');
  await editor.show('Both');
  await editor.selectInJson('5000');
  await page.keyboard.type('7');
  clickMenu('Undo');
  await expect(editor.box('baseStats.hp')).toHaveValue('5000');
  await editor.box('baseStats.hp').fill('6000');
  await expect(page).toHaveTitle('● Example – Lorewright');
  clickMenu('Save');
  await expect(page).toHaveTitle('Example – Lorewright');
  expect(project.json('genus-loci/valinar.json').baseStats.hp).toBe(6000);

  seen.pickedFolder = out.root;
  clickMenu('Export…');
  await editor.button('Browse…').click();
  await expect(editor.dialog.getByLabel('Export folder')).toHaveValue(out.root);
  await editor.button('Export', editor.dialog).click();
  await expect(editor.dialog).toContainText('12 files changed');
  await editor.button('Close', editor.dialog).click();
  lorewright(project, 'export', '--out', expected.root);
  expect(out.snapshot()).toEqual(expected.snapshot());

  const [window] = seen.windows;
  await editor.box('baseStats.hp').fill('6500');
  await expect.poll(() => Object.values(data.snapshot()).join()).toContain('6500');
  window.close();
  await expect(editor.dialog).toContainText('Save before closing?');
  expect(window.isDestroyed()).toBe(false);
  await editor.button('Save all', editor.dialog).click();
  await expect.poll(window.isDestroyed).toBe(true);
  expect(project.json('genus-loci/valinar.json').baseStats.hp).toBe(6500);
  expect([seen.missing, consoleErrors]).toEqual([[], []]);
  await page.close();

  const again = await startDesktop(context, [], data);
  await expect(again.page).toHaveTitle('Example – Lorewright');
  expect(again.seen.windows[0].options).toMatchObject({ x: 30, y: 40, width: 1111, height: 777 });
  again.seen.windows[0].close();
});

test('the desktop window is locked down, starts on a welcome, and takes a folder from a second launch', async ({
  context,
}) => {
  const { page, app, seen, menuItems, clickMenu } = await startDesktop(context, []);
  await expect(page.getByRole('button', { name: 'New project…' })).toBeVisible();
  const [window] = seen.windows;
  expect(window.options.webPreferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });
  expect(seen.schemes).toEqual([
    { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
  expect((await seen.serve({ url: 'app://lorewright/' })).headers.get('content-security-policy')).toContain(
    "default-src 'none'",
  );
  expect(seen.openWindow({ url: 'about:blank' })).toEqual({ action: 'deny' });
  expect(await new Promise((answer) => seen.permit(window.webContents, 'media', answer))).toBe(false);
  expect(
    await new Promise((preventDefault) =>
      window.webContents.emit('will-navigate', { preventDefault: () => preventDefault('stopped') }),
    ),
  ).toBe('stopped');
  for (const event of [
    { sender: {}, senderFrame: { url: 'app://lorewright/' } },
    { sender: window.webContents, senderFrame: { url: 'about:blank' } },
  ]) {
    expect(await seen['lorewright:call'](event, 'info', {})).toMatchObject({ ok: false });
  }
  const roles = menuItems().map(({ role }) => role);
  expect(roles).toEqual(expect.arrayContaining(['cut', 'copy', 'paste']));
  expect(roles.filter((role) => ['undo', 'redo', 'reload'].includes(role))).toEqual([]);

  app.emit('second-instance', {}, [], '', {
    project: emptyProject().change('project.json', (settings) => (settings.name = 'Other')).root,
  });
  await expect(page).toHaveTitle('Other – Lorewright');
  expect(seen.windows).toHaveLength(1);

  // On macOS the menu bar outlives the window.
  window.close();
  clickMenu('New project…');
  await expect(page.getByRole('dialog')).toContainText('New project');
  seen.windows[1].close();
});

test('an AppImage whose launcher turned the sandbox off asks first', async ({ context }) => {
  process.env.APPIMAGE = 'Lorewright.AppImage';
  const { seen } = await startDesktop(context, ['--no-sandbox']).finally(() => delete process.env.APPIMAGE);
  expect(seen).toMatchObject({
    questions: [{ message: expect.stringContaining('sandbox') }],
    quits: 1,
    windows: [],
  });
});
