import { app, BrowserWindow, dialog, nativeTheme } from 'electron';
import { randomUUID } from 'node:crypto';
import type { HostEvent } from '../shared/host/calls';
import type { Desktop, Host, HostWindow } from '../shared/node/host';
import { APP_ORIGIN, EVENT_CHANNEL } from './channels';
import { showContextMenu } from './menu';
import type { WindowPlace } from './window-bounds';

/** One locked-down window, and its connection to the host. */
export class EditorWindow {
  readonly native: BrowserWindow;
  connection: HostWindow;
  /** Set while the page would have something to ask about before closing. */
  #mustAsk = false;
  #isHung = false;
  /** Asking cancels a quit, which has to be started again once the page has answered. */
  #quit: 'no' | 'starting' | 'interrupted' = 'no';

  constructor(
    private readonly host: Host,
    preload: string,
    { maximized, ...bounds }: WindowPlace,
  ) {
    this.native = new BrowserWindow({
      ...bounds,
      minWidth: 960,
      minHeight: 600,
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#14161c' : '#f5f5f8',
      webPreferences: { preload, sandbox: true, contextIsolation: true, nodeIntegration: false },
    });
    if (maximized) this.native.maximize();
    this.connection = this.#connect();
    const { webContents } = this.native;
    webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
    webContents.on('will-navigate', (event) => event.preventDefault());
    webContents.on('context-menu', (_event, params) => showContextMenu(this.native, params));
    webContents.on('render-process-gone', (_event, { reason }) => void this.#offerReload(reason));
    // `beforeunload` would cancel the close without a word, so the page is asked from here.
    this.native.on('close', (event) => {
      if (!this.#mustAsk || this.#isHung) return;
      this.#quit = this.#quit === 'starting' ? 'interrupted' : 'no';
      event.preventDefault();
      this.send({ type: 'close-requested' });
    });
    // A page that hangs cannot answer, and its unsaved work is backed up.
    this.native.on('unresponsive', () => (this.#isHung = true));
    this.native.on('responsive', () => (this.#isHung = false));
    this.native.on('closed', () => void this.connection.close());
    void this.native.loadURL(`${APP_ORIGIN}/`);
  }

  expectQuit(): void {
    this.#quit = 'starting';
  }

  send(event: HostEvent): void {
    if (!this.native.isDestroyed()) this.native.webContents.send(EVENT_CHANNEL, event);
  }

  /** The new page connects as a new window, and so recovers what the dead one left unsaved. */
  async #offerReload(reason: string): Promise<void> {
    this.#mustAsk = false;
    if (reason === 'clean-exit') return;
    await this.connection.close();
    const message = 'The editor stopped. Your unsaved work is kept, and comes back when it opens again.';
    const { response } = await dialog.showMessageBox(this.native, {
      type: 'error',
      message,
      buttons: ['Reopen', 'Close'],
    });
    if (response !== 0) return this.native.close();
    this.connection = this.#connect();
    this.native.webContents.reload();
  }

  #connect(): HostWindow {
    const desktop: Desktop = {
      pickFolder: async ({ title, start }) => {
        const picked = await dialog.showOpenDialog(this.native, {
          title,
          defaultPath: start,
          properties: ['openDirectory', 'createDirectory'],
        });
        return picked.filePaths[0] ?? null;
      },
      setUnsaved: ({ unsaved }) => {
        this.#mustAsk = unsaved;
        if (process.platform === 'darwin') this.native.setDocumentEdited(unsaved);
        return null;
      },
      closeWindow: () => {
        this.#mustAsk = false;
        setImmediate(() => (this.#quit === 'interrupted' ? app.quit() : this.native.close()));
        return null;
      },
    };
    return this.host.connect(randomUUID(), (event) => this.send(event), desktop);
  }
}
