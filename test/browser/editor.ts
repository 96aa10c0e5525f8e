import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { startServer } from '../support/cli';
import { copyOf, EXAMPLE, Folder, removeTemporaryFolders } from '../support/projects';

export { expect };

/** Keys that differ on macOS, beyond Control for Command. */
export const KEYS =
  process.platform === 'darwin'
    ? { textStart: 'Meta+ArrowUp', textEnd: 'Meta+ArrowDown', lineEnd: 'Meta+ArrowRight' }
    : { textStart: 'Control+Home', textEnd: 'Control+End', lineEnd: 'End' };

/** The editor in a page, driven as a person would drive it. */
export class Editor {
  constructor(
    readonly page: Page,
    readonly project: Folder,
  ) {}

  get main() {
    return this.page.getByRole('main');
  }

  get preview() {
    return this.page.getByRole('complementary', { name: 'Preview' });
  }

  get problems() {
    return this.page.getByRole('region', { name: 'Problems' });
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  get json() {
    return this.page.getByTestId('json-editor');
  }

  /** The form's field at a path such as `slots[0].id`. */
  field(path: string) {
    return this.main.locator(`[data-path="${path}"]`);
  }

  box(path: string) {
    return this.field(path).locator('input:not([aria-hidden]), textarea:not([aria-hidden])').first();
  }

  button(name: string | RegExp, within: Locator | Page = this.page) {
    return within.getByRole('button', { name, exact: true });
  }

  /** Opens a record through quick open. */
  async goTo(query: string) {
    await this.page.keyboard.press('ControlOrMeta+p');
    await this.dialog.getByRole('combobox').fill(query);
    await this.page.keyboard.press('Enter');
    await expect(this.page.getByRole('listbox', { name: 'Matches' })).toBeHidden();
  }

  command(label: string) {
    return this.goTo(`>${label}`);
  }

  /** Presses an Alt shortcut, or runs its command on macOS, where Option types characters in a box. */
  altShortcut(key: string, label: string) {
    return process.platform === 'darwin' ? this.command(label) : this.page.keyboard.press(`Alt+${key}`);
  }

  async show(view: string) {
    await this.button(view, this.page.getByRole('group', { name: 'View' })).click();
    if (view === 'JSON' || view === 'Both')
      await expect(this.json.locator('.view-line').first()).toBeVisible();
  }

  async pick(box: Locator, query: string, option: string | RegExp = query) {
    await box.fill(query);
    await this.page
      .getByRole('listbox')
      .filter({ has: this.page.locator('li') })
      .getByRole('option', { name: option })
      .first()
      .click();
  }

  /** A key or value in Monaco. It is found only once the line has been split into tokens. */
  token(text: string) {
    return this.json.locator('.view-line span span', { hasText: new RegExp(`^"?${text}"?$`) }).first();
  }

  /** The message at the top of the window. */
  get notice() {
    return this.page.locator('.MuiSnackbar-root');
  }

  /** Double-clicks a word in Monaco, which selects it. */
  async selectInJson(word: string) {
    await this.token(word).dblclick();
  }

  async saveAll() {
    await this.button(/^Save all/).click();
    await expect(this.button('All saved')).toBeVisible();
  }
}

interface Launch {
  project?: Folder;
  /** What follows `#/`. */
  at?: string;
  /** The user's data folder, for tests that start a second server on it. */
  data?: Folder;
  port?: number;
}

type Launched = Editor & { server: Awaited<ReturnType<typeof startServer>>; data: Folder };

export const test = base.extend<{ launch: (options?: Launch) => Promise<Launched>; consoleErrors: string[] }>(
  {
    /** A test that expects an error in the console empties this; any left fails the test. */
    consoleErrors: async ({ context }, use) => {
      const errors: string[] = [];
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      context.on('weberror', (error) => errors.push(String(error.error())));
      await use(errors);
    },
    launch: async ({ context, consoleErrors }, use) => {
      const servers: Launched['server'][] = [];
      await use(async ({ project = copyOf(EXAMPLE), at = 'monsters', data = new Folder(), port } = {}) => {
        const server = await startServer(project, data.root, port);
        servers.push(server);
        const page = await context.newPage();
        await page.goto(`${server.url}#/${at}`);
        await expect(page.getByRole('navigation', { name: 'Kinds and tools' })).toBeVisible();
        return Object.assign(new Editor(page, project), { server, data });
      });
      const errors = [...consoleErrors];
      await Promise.all(servers.map((server) => server.kill()));
      removeTemporaryFolders();
      expect(errors).toEqual([]);
    },
  },
);
