import { _electron, expect, test } from '@playwright/test';
import { checkout, copyOf, Folder, removeTemporaryFolders } from '../support/projects';
import { Editor } from './editor';

// The `electron` package writes path.txt once it has its binary; `npx install-electron` fetches it.
const hasDisplay =
  process.platform !== 'linux' || Boolean(process.env.DISPLAY ?? process.env.WAYLAND_DISPLAY);
const canRun = new Folder(checkout).has('node_modules/electron/path.txt') && hasDisplay;

test('real Electron opens a project, edits it in Monaco, saves and exports', async () => {
  test.skip(
    !canRun && !process.env.LOREWRIGHT_REQUIRE_ELECTRON,
    "Electron's binary or a display is missing.",
  );
  const [project, data] = [copyOf(), new Folder()];
  const { ELECTRON_RUN_AS_NODE: _asNode, ...env } = process.env;
  const app = await _electron.launch({
    args: [checkout, `--project=${project.root}`, `--user-data-dir=${data.path('chromium')}`],
    env: { ...env, LOREWRIGHT_DATA_DIR: data.root },
  });
  try {
    const editor = new Editor(await app.firstWindow(), project);
    await expect(editor.page).toHaveTitle('Example – Lorewright');
    await editor.goTo('valinar');
    await editor.show('JSON');
    await editor.selectInJson('5000');
    await editor.page.keyboard.type('6000');
    await editor.button('Export').click();
    await editor.button('Save and export').click();
    await expect(editor.dialog).toContainText('12 files changed');
    expect(project.json('export/genus-loci.json')[0].baseStats.hp).toBe(6000);
  } finally {
    await app.close();
    removeTemporaryFolders();
  }
});
