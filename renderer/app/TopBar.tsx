import ArrowBackIcon from '@mui/icons-material/ArrowBack';
import ArrowForwardIcon from '@mui/icons-material/ArrowForward';
import ExpandMoreIcon from '@mui/icons-material/ExpandMore';
import IosShareIcon from '@mui/icons-material/IosShare';
import RedoIcon from '@mui/icons-material/Redo';
import SearchIcon from '@mui/icons-material/Search';
import UndoIcon from '@mui/icons-material/Undo';
import { Box, Button, Divider, MenuItem, Stack, Typography } from '@mui/material';
import { type ReactElement } from 'react';
import { commands, type CommandId } from '../../shared/host/commands';
import { ExpectationStatus } from '../features/expectations/OutcomeMark';
import icon from '../icon.svg';
import { useSelected } from '../state/live';
import { shortcutOf } from '../ui/keys';
import { useMenu } from '../ui/use-menu';
import { CommandButton } from './CommandButton';
import { runCommand } from './run-command';
import { SHORTCUTS_TITLE, showShortcuts } from './ShortcutsDialog';

const PROJECT_MENU: CommandId[][] = [
  ['newProject', 'openProject', 'openGame', 'recentProjects'],
  ['settings', 'renameTerm', 'palette'],
  ['themeSystem', 'themeLight', 'themeDark'],
];

function ProjectMenu(): ReactElement {
  const name = useSelected(({ project }) => project.name ?? 'Untitled project');
  const { opener, menu } = useMenu();
  const items = PROJECT_MENU.flatMap((group, at) => [
    ...(at > 0 ? [<Divider key={at} />] : []),
    ...group.map((id) => (
      <MenuItem key={id} onClick={() => runCommand(id)} sx={{ gap: 4, justifyContent: 'space-between' }}>
        {commands[id].label}
        <Typography variant="caption" color="textSecondary">
          {shortcutOf(id)}
        </Typography>
      </MenuItem>
    )),
  ]);
  return (
    <>
      <Button
        color="inherit"
        aria-label={`Project: ${name}`}
        endIcon={<ExpandMoreIcon />}
        {...opener}
        sx={{ gap: 1, maxWidth: 300 }}
      >
        <img src={icon} alt="" width={22} />
        <Typography variant="subtitle2" component="span" noWrap>
          {name}
        </Typography>
      </Button>
      {menu([
        ...items,
        <Divider key="help" />,
        <MenuItem key="shortcuts" onClick={showShortcuts}>
          {SHORTCUTS_TITLE}
        </MenuItem>,
      ])}
    </>
  );
}

export function TopBar(): ReactElement {
  const undo = useSelected(({ history }) => history.next('undo')?.label);
  const redo = useSelected(({ history }) => history.next('redo')?.label);
  const unsaved = useSelected(({ files }) => files.unsaved.size);
  return (
    <Stack
      component="header"
      direction="row"
      sx={{
        alignItems: 'center',
        gap: 0.5,
        px: 1,
        height: 44,
        flex: 'none',
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      <ProjectMenu />
      <CommandButton id="back">
        <ArrowBackIcon />
      </CommandButton>
      <CommandButton id="forward">
        <ArrowForwardIcon />
      </CommandButton>
      <Button
        color="inherit"
        startIcon={<SearchIcon />}
        onClick={() => runCommand('quickOpen')}
        sx={{
          mx: 'auto',
          width: 340,
          px: 1.5,
          justifyContent: 'flex-start',
          fontWeight: 400,
          color: 'text.secondary',
          border: 1,
          borderColor: 'divider',
          bgcolor: 'background.paper',
        }}
      >
        Go to a record or command
        <Box component="span" sx={{ ml: 'auto' }}>
          {shortcutOf('quickOpen')}
        </Box>
      </Button>
      <ExpectationStatus />
      <CommandButton id="undo" detail={undo} disabled={undo === undefined}>
        <UndoIcon />
      </CommandButton>
      <CommandButton id="redo" detail={redo} disabled={redo === undefined}>
        <RedoIcon />
      </CommandButton>
      <Button
        variant={unsaved > 0 ? 'contained' : 'text'}
        disabled={unsaved === 0}
        title={shortcutOf('saveAll')}
        onClick={() => runCommand('saveAll')}
        sx={{ ml: 1, minWidth: 96 }}
      >
        {unsaved > 0 ? `Save all (${unsaved})` : 'All saved'}
      </Button>
      <Button
        variant="outlined"
        startIcon={<IosShareIcon />}
        title={shortcutOf('export')}
        onClick={() => runCommand('export')}
      >
        Export
      </Button>
    </Stack>
  );
}
