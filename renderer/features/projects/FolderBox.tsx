import ArrowUpwardIcon from '@mui/icons-material/ArrowUpward';
import FolderIcon from '@mui/icons-material/FolderOutlined';
import { Button, Chip, List, ListItem, ListItemButton, Stack, TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { callHost } from '../../host/host';
import { useAnswer } from '../../linked/use-answer';
import { reportError } from '../../state/actions';
import { useApp } from '../../state/app-state';

interface Props {
  label: string;
  value: string;
  onChange: (folder: string) => void;
  helperText?: string;
  startsBrowsing?: boolean;
}

function FolderList({ value, onChange }: Pick<Props, 'value' | 'onChange'>): ReactElement {
  const { value: listing, error } = useAnswer(value, () => callHost('listFolders', { folder: value || '~' }));
  const parent = listing?.parent;
  return (
    <List
      dense
      component="div"
      aria-label="Folders"
      sx={{
        height: 240,
        overflowY: 'auto',
        border: 1,
        borderColor: 'divider',
        borderRadius: 1,
        '& > div': { gap: 1 },
      }}
    >
      {error && (
        <ListItem sx={{ color: 'error.main' }} component="div">
          {error}
        </ListItem>
      )}
      {parent && (
        <ListItemButton onClick={() => onChange(parent)}>
          <ArrowUpwardIcon color="action" />
          Up to {parent}
        </ListItemButton>
      )}
      {listing?.folders.map(({ name, path, isProject }) => (
        <ListItemButton key={path} onClick={() => onChange(path)}>
          <FolderIcon color="action" />
          {name}
          {isProject && <Chip label="Project" color="primary" variant="outlined" />}
        </ListItemButton>
      ))}
    </List>
  );
}

/** A folder on the host's disk. The desktop app browses with the system's dialog, and a browser with a list. */
export function FolderBox({
  label,
  value,
  onChange,
  helperText,
  startsBrowsing = false,
}: Props): ReactElement {
  const isDesktop = useApp((state) => state.host?.desktop);
  const [isBrowsing, setBrowsing] = useState(startsBrowsing);
  const browse = (): void => {
    if (isDesktop)
      callHost('pickFolder', { title: label, start: value }).then(
        (folder) => folder !== null && onChange(folder),
        reportError,
      );
    else setBrowsing(!isBrowsing);
  };
  return (
    <>
      <Stack direction="row" spacing={1} sx={{ alignItems: 'flex-start' }}>
        <TextField
          label={label}
          value={value}
          helperText={helperText}
          onChange={({ target }) => onChange(target.value)}
          // As in an address bar, a typed or pasted path replaces the one that is there.
          onFocus={({ target }) => target.select()}
          slotProps={{ htmlInput: { spellCheck: false } }}
        />
        <Button variant="outlined" sx={{ height: 36, flex: 'none' }} onClick={browse}>
          Browse…
        </Button>
      </Stack>
      {isBrowsing && <FolderList value={value} onChange={onChange} />}
    </>
  );
}
