export type MenuName = 'File' | 'Edit' | 'View' | 'Go';

export interface CommandInfo {
  label: string;
  menu: MenuName;
  /** As Electron writes them. The first is shown; a second serves where a browser keeps the first for itself. */
  keys?: readonly string[];
  /** Draws a line above the menu item. */
  startsGroup?: boolean;
}

const table = {
  newRecord: { label: 'New record…', menu: 'File', keys: ['CmdOrCtrl+N', 'Alt+N'] },
  duplicate: { label: 'Duplicate record…', menu: 'File', keys: ['CmdOrCtrl+D'] },
  delete: { label: 'Delete record…', menu: 'File', keys: ['CmdOrCtrl+Shift+Backspace'] },
  save: { label: 'Save', menu: 'File', keys: ['CmdOrCtrl+S'], startsGroup: true },
  saveAll: { label: 'Save all', menu: 'File', keys: ['CmdOrCtrl+Shift+S'] },
  revert: { label: 'Revert record to saved', menu: 'File' },
  export: { label: 'Export…', menu: 'File', keys: ['CmdOrCtrl+E'] },
  newProject: { label: 'New project…', menu: 'File', startsGroup: true },
  openProject: { label: 'Open folder…', menu: 'File', keys: ['CmdOrCtrl+O'] },
  openGame: { label: 'Open a game…', menu: 'File' },
  recentProjects: { label: 'Open recent…', menu: 'File' },
  undo: { label: 'Undo', menu: 'Edit', keys: ['CmdOrCtrl+Z'] },
  redo: { label: 'Redo', menu: 'Edit', keys: ['CmdOrCtrl+Shift+Z', 'CmdOrCtrl+Y'] },
  rename: { label: 'Rename id…', menu: 'Edit', keys: ['F2'], startsGroup: true },
  renameTerm: { label: 'Rename a vocabulary value…', menu: 'Edit' },
  showForm: { label: 'Show the form', menu: 'View', keys: ['Alt+1'] },
  showJson: { label: 'Show the JSON', menu: 'View', keys: ['Alt+2'] },
  showBoth: { label: 'Show form and JSON', menu: 'View', keys: ['Alt+3'] },
  themeSystem: { label: 'Theme: follow the system', menu: 'View', startsGroup: true },
  themeLight: { label: 'Theme: light', menu: 'View' },
  themeDark: { label: 'Theme: dark', menu: 'View' },
  quickOpen: { label: 'Go to record…', menu: 'Go', keys: ['CmdOrCtrl+P'] },
  palette: { label: 'Command palette…', menu: 'Go', keys: ['CmdOrCtrl+Shift+P', 'CmdOrCtrl+K'] },
  settings: { label: 'Project settings', menu: 'Go', keys: ['CmdOrCtrl+,'] },
  back: { label: 'Back', menu: 'Go', keys: ['Alt+Left'], startsGroup: true },
  forward: { label: 'Forward', menu: 'Go', keys: ['Alt+Right'] },
} satisfies Record<string, CommandInfo>;

export type CommandId = keyof typeof table;

/** One table behind the native menus, the shortcuts, the toolbar and the palette. */
export const commands: Readonly<Record<CommandId, CommandInfo>> = table;

export const commandIds = Object.keys(table) as CommandId[];
