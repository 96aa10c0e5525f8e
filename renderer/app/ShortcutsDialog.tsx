import { Box, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { commandIds, commands } from '../../shared/host/commands';
import { openDialog } from '../state/app-state';
import { FormDialog } from '../ui/FormDialog';
import { keysInWords, shortcutOf } from '../ui/keys';
import { Section } from '../ui/Section';

export const SHORTCUTS_TITLE = 'Keyboard shortcuts';

type Rows = Readonly<Record<string, string>>;

/** Keys that work in one place, and so are not commands. */
const LOCAL_KEYS: Readonly<Record<string, Rows>> = {
  'Lists and forms': {
    'Move in the sidebar or a list': '↑ ↓',
    'Step a number': '↑ ↓',
    'Step it ten times': 'Shift+↑ ↓',
    'Complete in JSON': 'Ctrl+Space',
  },
  'The lab': { 'Select a slot': 'Arrows', 'Search, then place': 'Enter', 'Empty the slot': 'Delete' },
  'The grid': {
    'Edit the cell': 'Enter or F2',
    'Extend the selection': 'Shift+Arrows',
    'Fill down': 'CmdOrCtrl+D',
    'Clear the selection': 'Delete',
  },
  Graphs: { 'Select a node or link': 'Tab, Enter', 'Move a map node': 'Arrows', 'Remove the link': 'Delete' },
};

function KeyList({ title, rows }: { title: string; rows: Rows }): ReactElement {
  return (
    <Section title={title}>
      <Box component="dl" sx={{ m: 0, display: 'grid', gap: 0.5 }}>
        {Object.entries(rows).map(([what, keys]) => (
          <Stack key={what} direction="row" sx={{ justifyContent: 'space-between', gap: 1 }}>
            <Typography component="dt" variant="body2">
              {what}
            </Typography>
            <Typography component="dd" variant="body2" color="textSecondary">
              {keys.startsWith('CmdOrCtrl') ? keysInWords(keys) : keys}
            </Typography>
          </Stack>
        ))}
      </Box>
    </Section>
  );
}

function ShortcutsDialog(): ReactElement {
  const byMenu: Record<string, Record<string, string>> = {};
  for (const id of commandIds) {
    const { menu, label } = commands[id];
    const keys = shortcutOf(id);
    if (keys) (byMenu[menu] ??= {})[label.replace('…', '')] = keys;
  }
  return (
    <FormDialog title={SHORTCUTS_TITLE} width="md" cancelLabel="Close">
      <Box sx={{ columns: '230px', columnGap: 4, '& section': { breakInside: 'avoid', pb: 2 } }}>
        {Object.entries({ ...byMenu, ...LOCAL_KEYS }).map(([title, rows]) => (
          <KeyList key={title} title={title} rows={rows} />
        ))}
      </Box>
    </FormDialog>
  );
}

export function showShortcuts(): void {
  openDialog(<ShortcutsDialog />);
}
