import FolderIcon from '@mui/icons-material/FolderOutlined';
import { List, ListItemButton, ListItemText, Typography } from '@mui/material';
import { useEffect, useState, type ReactElement } from 'react';
import type { RecentProject } from '../../../shared/host/calls';
import { callHost } from '../../host/host';
import { reportError } from '../../state/actions';
import { openDialog, useApp } from '../../state/app-state';
import { openProject } from '../../state/open-project';
import { FormDialog } from '../../ui/FormDialog';
import { FolderBox } from './FolderBox';
import { whenWorkIsSafe } from './UnsavedDialog';

/** A folder that is no project is refused before anything is asked about unsaved work. */
export async function switchProject(folder: string): Promise<void> {
  const { root } = await callHost('checkProject', { folder });
  await whenWorkIsSafe('opening another project', (work) => openProject(root, work));
}

function OpenDialog({ start }: { start: string }): ReactElement {
  const [folder, setFolder] = useState(start);
  return (
    <FormDialog
      title="Open a project"
      action={{ label: 'Open', run: () => switchProject(folder), disabled: folder === '' }}
    >
      <FolderBox
        startsBrowsing
        label="Project folder"
        helperText="The folder that holds project.json."
        value={folder}
        onChange={setFolder}
      />
    </FormDialog>
  );
}

export async function chooseProject(): Promise<void> {
  const { host, project } = useApp.getState();
  const start = project?.root ?? host?.home ?? '';
  if (!host?.desktop) return openDialog(<OpenDialog start={start} />);
  const folder = await callHost('pickFolder', { title: 'Open a project', start });
  if (folder !== null) await switchProject(folder);
}

export function RecentProjects(): ReactElement {
  const [recent, setRecent] = useState<RecentProject[]>();
  useEffect(() => void callHost('info', {}).then((info) => setRecent(info.recent), reportError), []);
  if (recent?.length === 0)
    return <Typography color="textSecondary">Projects that you open will be listed here.</Typography>;
  return (
    <List dense disablePadding component="div" aria-label="Recent projects">
      {recent?.map(({ root, name }) => (
        <ListItemButton
          key={root}
          sx={{ gap: 1.5, px: 1, borderRadius: 1 }}
          onClick={() => void switchProject(root).catch(reportError)}
        >
          <FolderIcon color="action" />
          <ListItemText primary={name} secondary={root} sx={{ overflowWrap: 'anywhere' }} />
        </ListItemButton>
      ))}
    </List>
  );
}

export function RecentDialog(): ReactElement {
  return (
    <FormDialog title="Recent projects">
      <RecentProjects />
    </FormDialog>
  );
}
