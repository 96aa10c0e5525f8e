import type { BrowserContext, Page } from '@playwright/test';
import { EventEmitter } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkout, Folder } from '../support/projects';

/** Chromium has no app:// scheme, so the page lives here, and every request goes to main's protocol handler. */
const ORIGIN = 'http://lorewright.localhost';

/** A sandboxed preload is a plain script that can require `electron` and nothing else. */
function inSandbox(preload: string) {
  return `(() => {
    const listeners = [];
    window.deliverFromMain = (channel, payload) => listeners.forEach(([each, listener]) => each === channel && listener({}, payload));
    const electron = {
      contextBridge: { exposeInMainWorld: (name, api) => (window[name] = api) },
      ipcRenderer: { invoke: (...args) => window.invokeMain(...args), on: (...entry) => listeners.push(entry) },
    };
    ((require) => { ${readFileSync(preload, 'utf8')}
    })((name) => { if (name !== 'electron') throw new Error('A sandboxed preload cannot require ' + name); return electron; });
  })()`;
}

/**
 * Runs the built main, preload and renderer, from a copy that holds only what an installer would,
 * against a stand-in `electron` whose window is a real Chromium page. It shows that our wiring works,
 * and cannot show that Electron starts.
 */
export async function startDesktop(context: BrowserContext, args: string[], data = new Folder()) {
  const page: Page = await context.newPage();
  const seen: any = { questions: [], windows: [], missing: [], pickedFolder: undefined, quits: 0 };

  class BrowserWindow extends EventEmitter {
    destroyed = false;
    webContents = Object.assign(new EventEmitter(), {
      setWindowOpenHandler: (handler) => (seen.openWindow = handler),
      send: (...message) =>
        void page
          .evaluate((each) => (window as any).deliverFromMain(...each), message)
          .catch(() => undefined),
    });
    constructor(readonly options) {
      super();
      seen.windows.push(this);
    }
    async loadURL(url) {
      if (seen.windows.length === 1) {
        await page.exposeFunction('invokeMain', (channel, ...rest) =>
          seen[channel]({ sender: seen.windows.at(-1).webContents, senderFrame: { url } }, ...rest),
        );
        await page.addInitScript(inSandbox(this.options.webPreferences.preload));
      }
      await page.goto(url.replace('app://lorewright', ORIGIN));
    }
    close() {
      let isPrevented = false;
      this.emit('close', { preventDefault: () => (isPrevented = true) });
      if (isPrevented) return;
      this.destroyed = true;
      this.emit('closed');
    }
    isDestroyed = () => this.destroyed;
    isMaximized = () => false;
    isMinimized = () => false;
    getNormalBounds = () => ({ x: 30, y: 40, width: 1111, height: 777 });
    focus = () => undefined;
    setDocumentEdited = () => undefined;
  }

  const app = Object.assign(new EventEmitter(), {
    whenReady: async () => undefined,
    requestSingleInstanceLock: () => true,
    quit: () => seen.quits++,
  });
  const electron = {
    app,
    BrowserWindow,
    dialog: {
      showOpenDialog: async () => ({ filePaths: [seen.pickedFolder] }),
      showMessageBox: async (question) => (seen.questions.push(question), { response: question.cancelId }),
    },
    ipcMain: { handle: (channel, handler) => (seen[channel] = handler) },
    Menu: { buildFromTemplate: (template) => template, setApplicationMenu: (menu) => (seen.menu = menu) },
    nativeTheme: {},
    screen: { getDisplayMatching: () => ({ workArea: { x: 0, y: 0, width: 1920, height: 1080 } }) },
    protocol: {
      registerSchemesAsPrivileged: (schemes) => (seen.schemes = schemes),
      handle: (_scheme, handler) => (seen.serve = handler),
    },
    session: {
      defaultSession: {
        setPermissionRequestHandler: (handler) => (seen.permit = handler),
        setPermissionCheckHandler: () => undefined,
      },
    },
  };
  await page.route(`${ORIGIN}/**`, async (route) => {
    const response = await seen.serve({ url: route.request().url().replace(ORIGIN, 'app://lorewright') });
    if (!response.ok) seen.missing.push(route.request().url());
    await route.fulfill({
      status: response.status,
      headers: Object.fromEntries(response.headers),
      body: Buffer.from(await response.arrayBuffer()),
    });
  });

  const install = new Folder()
    .write('node_modules/electron/package.json', { type: 'module', exports: './index.js' })
    .write(
      'node_modules/electron/index.js',
      `export const { ${Object.keys(electron).join(', ')} } = globalThis.electronStandIn;`,
    );
  const appFolder = install.path('node_modules/app');
  for (const pattern of new Folder(checkout)
    .json('electron-builder.json')
    .files.filter((each) => !each.startsWith('!'))) {
    const path = pattern.replace('/**', '');
    cpSync(join(checkout, path), join(appFolder, path), { recursive: true });
  }
  const { argv } = process;
  Object.assign(globalThis, { electronStandIn: electron });
  process.env.LOREWRIGHT_DATA_DIR = data.root;
  process.argv = ['lorewright', ...args];
  await import(pathToFileURL(join(appFolder, new Folder(appFolder).json('package.json').main)).href);
  await new Promise(setImmediate);
  process.argv = argv;

  const menuItems = () => seen.menu.flatMap(({ submenu }) => submenu ?? []);
  return {
    page,
    app,
    seen,
    menuItems,
    clickMenu: (label) =>
      menuItems()
        .find((item) => item.label === label)
        .click(),
  };
}
