import { app, ipcMain, Menu, protocol, session } from 'electron';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Reply } from '../shared/host/calls';
import { appFile } from '../shared/node/app-files';
import { Host } from '../shared/node/host';
import { defaultDataFolder } from '../shared/node/user-data';
import { APP_ORIGIN, CALL_CHANNEL } from './channels';
import { EditorWindow } from './editor-window';
import { applicationMenu } from './menu';

const built = fileURLToPath(new URL(/* @vite-ignore */ '..', import.meta.url));
const project = process.argv
  .find((argument) => argument.startsWith('--project='))
  ?.slice('--project='.length);
const host = new Host({
  dataFolder: defaultDataFolder(),
  sampleFolder: join(built, '../content'),
  initialProject: project ? resolve(project) : null,
});
let editor: EditorWindow | undefined;

function openWindow(): void {
  if (!editor || editor.native.isDestroyed())
    editor = new EditorWindow(host, join(built, 'preload/preload.cjs'));
}

function start(): void {
  protocol.handle('app', async (request) => {
    const { status, headers, body } = await appFile(
      join(built, 'renderer'),
      new URL(request.url).pathname.slice(1),
    );
    return new Response(body, { status, headers });
  });
  // Monaco's own cut and copy write to the clipboard; nothing else is needed.
  const isAllowed = (permission: string): boolean => permission === 'clipboard-sanitized-write';
  session.defaultSession.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(isAllowed(permission)),
  );
  session.defaultSession.setPermissionCheckHandler((_contents, permission) => isAllowed(permission));
  ipcMain.handle(
    CALL_CHANNEL,
    async ({ sender, senderFrame }, name: unknown, args: unknown): Promise<Reply> => {
      const window =
        editor?.native.isDestroyed() === false && sender === editor.native.webContents ? editor : undefined;
      if (!window || !senderFrame?.url.startsWith(`${APP_ORIGIN}/`))
        return { ok: false, error: 'Only the editor may call the host.' };
      return window.connection.call(name, args);
    },
  );
  Menu.setApplicationMenu(applicationMenu((id) => editor?.send({ type: 'command', id })));
  app.on('activate', openWindow);
  openWindow();
}

// file:// treats modules and workers differently from http, so the renderer gets a scheme of its own.
protocol.registerSchemesAsPrivileged([
  { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true } },
]);
app.on('window-all-closed', () => {
  if (process.platform !== 'darwin') app.quit();
});
// A top-level await on this promise would hang: Electron is not ready until this module has finished.
void app.whenReady().then(start);
