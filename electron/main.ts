import { app, dialog, ipcMain, Menu, protocol, session } from 'electron';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { CommandId } from '../shared/host/commands';
import type { Reply } from '../shared/host/reply';
import { appFile } from '../shared/node/app-files';
import { Host, type HostOptions } from '../shared/node/host';
import { defaultDataFolder } from '../shared/node/user-data';
import { APP_ORIGIN, CALL_CHANNEL } from './channels';
import { EditorWindow } from './editor-window';
import { inWorker } from './in-worker';
import { applicationMenu } from './menu';
import { rememberedPlace, rememberPlace } from './window-bounds';

/** `--project=<dir>`, or a bare folder. Under `electron .` the first bare argument is the app itself. */
function projectArgument(): string | null {
  const named = process.argv
    .find((argument) => argument.startsWith('--project='))
    ?.slice('--project='.length);
  const bare = process.argv.filter((argument) => !argument.startsWith('-')).at(process.defaultApp ? 2 : 1);
  const folder = named ?? bare;
  return folder ? resolve(folder) : null;
}

const built = fileURLToPath(new URL(/* @vite-ignore */ '..', import.meta.url));
const dataFolder = defaultDataFolder();
const options: HostOptions = {
  dataFolder,
  sampleFolder: join(built, '../content'),
  initialProject: projectArgument(),
  runExport: (exporting) => inWorker({ exporting }),
  runAdoption: (adopting) => inWorker({ adopting }),
};
const host = new Host(options);
let editor: EditorWindow | undefined;

function openEditor(): EditorWindow | undefined {
  return editor?.native.isDestroyed() === false ? editor : undefined;
}

/** Brings the one window forward, making it again where macOS has let it close. */
async function showWindow(project: string | null, command?: CommandId): Promise<void> {
  await app.whenReady();
  const place = await rememberedPlace(dataFolder);
  const open = openEditor();
  if (open) {
    if (open.native.isMinimized()) open.native.restore();
    open.native.focus();
    if (project) open.send({ type: 'open-project', folder: project });
    if (command) open.send({ type: 'command', id: command });
    return;
  }
  options.initialProject = project;
  options.initialCommand = command;
  editor = new EditorWindow(host, join(built, 'preload/preload.cjs'), place);
  options.initialCommand = undefined;
  const { native } = editor;
  native.on('close', () => rememberPlace(dataFolder, native));
}

/** Where the system has no user namespaces, an AppImage's launcher turns the sandbox off without a word. */
async function mayStart(): Promise<boolean> {
  if (!process.env.APPIMAGE || !process.argv.includes('--no-sandbox')) return true;
  const { response } = await dialog.showMessageBox({
    type: 'warning',
    message: "Lorewright was started without Chromium's sandbox.",
    detail:
      'An AppImage can use the sandbox only where the system allows user namespaces. Without it, open only projects that you trust.',
    buttons: ['Quit', 'Go on without it'],
    cancelId: 0,
  });
  return response === 1;
}

async function start(): Promise<void> {
  if (!(await mayStart())) return app.quit();
  protocol.handle('app', async (request) => {
    const { status, headers, body } = await appFile(
      join(built, 'renderer'),
      new URL(request.url).pathname.slice(1),
    );
    return new Response(body, { status, headers });
  });
  // Monaco's context menu uses the clipboard; nothing else is needed.
  const isAllowed = (permission: string): boolean =>
    ['clipboard-read', 'clipboard-sanitized-write'].includes(permission);
  session.defaultSession.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(isAllowed(permission)),
  );
  session.defaultSession.setPermissionCheckHandler((_contents, permission) => isAllowed(permission));
  ipcMain.handle(
    CALL_CHANNEL,
    async ({ sender, senderFrame }, name: unknown, args: unknown): Promise<Reply> => {
      const open = openEditor();
      if (open?.native.webContents === sender && senderFrame?.url.startsWith(`${APP_ORIGIN}/`))
        return open.connection.call(name, args);
      return { ok: false, error: 'Only the editor may call the host.' };
    },
  );
  Menu.setApplicationMenu(
    applicationMenu((id) =>
      openEditor() ? editor?.send({ type: 'command', id }) : void showWindow(null, id),
    ),
  );
  app.on('activate', () => void showWindow(null));
  return showWindow(options.initialProject);
}

// The folder travels as data, because Chromium reorders a second instance's arguments.
if (app.requestSingleInstanceLock({ project: options.initialProject })) {
  // file:// treats modules and workers differently from http, so the renderer gets a scheme of its own.
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
  app.on(
    'second-instance',
    (_event, _arguments, _folder, data) => void showWindow((data as { project: string | null }).project),
  );
  // macOS hands over a folder dropped on the Dock icon this way, possibly before the app is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    if (editor) void showWindow(path);
    else options.initialProject = path;
  });
  app.on('before-quit', () => openEditor()?.expectQuit());
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit();
  });
  // A top-level await on this promise would hang: Electron is not ready until this module has finished.
  void app.whenReady().then(start);
} else {
  app.quit();
}
