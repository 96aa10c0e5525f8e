import { Box, Dialog, InputBase, Typography } from '@mui/material';
import { useMemo, useState, type KeyboardEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { commandIds, commands, type CommandId } from '../../shared/host/commands';
import { recordKinds } from '../../shared/core/project/settings';
import { shownTitle } from '../../shared/core/project/shown-title';
import { actions, pages } from '../features';
import { closeDialog, currentWorkspace } from '../state/app-state';
import { goToKind, goToPage, goToRecord } from '../state/navigation';
import { isComposing } from '../ui/composing';
import { shortcutOf } from '../ui/keys';
import { search } from '../ui/search';
import { SHORTCUTS_TITLE, showShortcuts } from './ShortcutsDialog';

const MOST_SHOWN = 80;

interface Choice {
  label: string;
  detail?: string;
  id?: string;
  run: () => void;
}

function recordChoices(): Choice[] {
  const { project } = currentWorkspace();
  return [...project.settings.registry.keys()]
    .flatMap((kind) => project.catalog.all(kind))
    .map((entry) => ({
      label: shownTitle(project, entry),
      id: entry.id,
      detail: `${entry.kind.singular} · ${entry.id}`,
      run: () => goToRecord(entry.handle),
    }));
}

function commandChoices(run: (id: CommandId) => void): Choice[] {
  return [
    ...commandIds.map((id) => ({ label: commands[id].label, detail: shortcutOf(id), run: () => run(id) })),
    ...pages.map(({ id, label }) => ({ label, detail: 'Page', run: () => goToPage(id) })),
    ...actions,
    { label: SHORTCUTS_TITLE, run: showShortcuts },
    ...recordKinds(currentWorkspace().project.settings.registry).map(({ name, plural }) => ({
      label: plural,
      detail: 'List',
      run: () => goToKind(name),
    })),
  ];
}

/** Quick open and the command palette in one: a leading `>` lists commands alone. */
export function Palette({ start, run }: { start: string; run: (id: CommandId) => void }): ReactElement {
  const [query, setQuery] = useState(start);
  const [active, setActive] = useState(0);
  const onlyCommands = query.startsWith('>');
  const choices = useMemo(
    () => [...(onlyCommands ? [] : recordChoices()), ...commandChoices(run)],
    [onlyCommands, run],
  );
  const found = search(choices, query.replace(/^>/, ''), ({ label, id = '', detail = '' }) => [
    label,
    id,
    id && detail,
  ]).slice(0, MOST_SHOWN);

  const choose = (choice: Choice | undefined): void => {
    if (!choice) return;
    // The command must see the focus back where it was, and no dialog open.
    flushSync(closeDialog);
    choice.run();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (isComposing(event.nativeEvent)) return;
    if (event.key === 'Enter') choose(found[active]);
    else if (event.key === 'ArrowDown') setActive(Math.min(active + 1, found.length - 1));
    else if (event.key === 'ArrowUp') setActive(Math.max(active - 1, 0));
    else return;
    event.preventDefault();
  };
  return (
    <Dialog
      open
      fullWidth
      onClose={closeDialog}
      transitionDuration={0}
      slotProps={{ paper: { 'aria-label': 'Go to' } }}
    >
      <InputBase
        autoFocus
        value={query}
        placeholder="Find a record, or type > for commands"
        onChange={({ target }) => {
          setQuery(target.value);
          setActive(0);
        }}
        onKeyDown={onKeyDown}
        inputProps={{
          role: 'combobox',
          'aria-label': 'Find a record or command',
          'aria-expanded': true,
          'aria-controls': 'palette',
          'aria-activedescendant': `palette-${active}`,
        }}
        sx={{ px: 2, py: 1.25, fontSize: 15, borderBottom: 1, borderColor: 'divider' }}
      />
      <Box
        id="palette"
        role="listbox"
        aria-label="Matches"
        sx={{ maxHeight: 400, overflowY: 'auto', p: 0.75 }}
      >
        {found.map((choice, at) => (
          <Box
            key={at}
            id={`palette-${at}`}
            role="option"
            aria-selected={at === active}
            ref={
              at === active
                ? (row: HTMLElement | null) => void row?.scrollIntoView({ block: 'nearest' })
                : undefined
            }
            onClick={() => choose(choice)}
            sx={{
              display: 'flex',
              alignItems: 'baseline',
              gap: 2,
              px: 1.25,
              py: 0.75,
              borderRadius: 1,
              cursor: 'pointer',
              bgcolor: at === active ? 'action.selected' : undefined,
              '&:hover': { bgcolor: 'action.hover' },
            }}
          >
            <Typography noWrap sx={{ flex: 1 }}>
              {choice.label}
            </Typography>
            <Typography variant="caption" color="textSecondary" noWrap>
              {choice.detail}
            </Typography>
          </Box>
        ))}
      </Box>
      {found.length === 0 && (
        <Typography color="textSecondary" sx={{ px: 2, pb: 1.5 }}>
          Nothing matches. Try part of a name or an id.
        </Typography>
      )}
    </Dialog>
  );
}
