import { Menu, type BrowserWindow, type ContextMenuParams, type MenuItemConstructorOptions } from 'electron';
import { commandIds, commands, type CommandId, type MenuName } from '../shared/host/commands';

type Item = MenuItemConstructorOptions;

const SEPARATOR: Item = { type: 'separator' };
/** macOS routes its clipboard keys through these roles. Undo and redo are ours: the roles do nothing in Monaco. */
const CLIPBOARD: Item[] = [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }];

export function applicationMenu(run: (id: CommandId) => void): Menu {
  const isMac = process.platform === 'darwin';
  const itemsOf = (menu: MenuName): Item[] =>
    commandIds
      .filter((id) => commands[id].menu === menu)
      .flatMap((id): Item[] => {
        const { label, keys, startsGroup } = commands[id];
        // Option with an arrow or a digit is typing on a Mac, where an accelerator is always live.
        const accelerator = isMac && keys?.[0]?.startsWith('Alt+') ? undefined : keys?.[0];
        // The window handles the keys itself, as it does in a browser. Outside macOS the menu only shows them.
        const item: Item = { id, label, accelerator, registerAccelerator: false, click: () => run(id) };
        return startsGroup ? [SEPARATOR, item] : [item];
      });
  return Menu.buildFromTemplate([
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    { label: 'File', submenu: [...itemsOf('File'), SEPARATOR, { role: isMac ? 'close' : 'quit' }] },
    { label: 'Edit', submenu: [...itemsOf('Edit'), SEPARATOR, ...CLIPBOARD] },
    {
      label: 'View',
      submenu: [
        ...itemsOf('View'),
        SEPARATOR,
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        // The role's own key is Plus, which takes Shift on most keyboards.
        { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
        { role: 'zoomOut' },
        { role: 'togglefullscreen' },
      ],
    },
    { label: 'Go', submenu: itemsOf('Go') },
    ...(isMac ? [{ role: 'windowMenu' } as const] : []),
  ]);
}

/** Electron has no context menu of its own, so spelling suggestions and the clipboard need this one. */
export function showContextMenu(
  window: BrowserWindow,
  { isEditable, selectionText, dictionarySuggestions }: ContextMenuParams,
): void {
  if (!isEditable && selectionText === '') return;
  const spellings = dictionarySuggestions.map((word): Item => ({
    label: word,
    click: () => window.webContents.replaceMisspelling(word),
  }));
  const items: Item[] = isEditable
    ? [...spellings, ...(spellings.length > 0 ? [SEPARATOR] : []), ...CLIPBOARD]
    : [{ role: 'copy' }];
  Menu.buildFromTemplate(items).popup({ window });
}
