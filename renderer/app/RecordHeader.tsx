import ContentCopyIcon from '@mui/icons-material/ContentCopy';
import DeleteIcon from '@mui/icons-material/DeleteOutlined';
import RestoreIcon from '@mui/icons-material/Restore';
import SaveIcon from '@mui/icons-material/SaveOutlined';
import { Box, Stack, ToggleButton, ToggleButtonGroup, Typography } from '@mui/material';
import { memo, type ReactElement } from 'react';
import { showRecord } from '../features/records/show-record';
import type { View } from '../state/app-state';
import { CommandButton } from './CommandButton';
import { UnsavedMark } from './UnsavedMark';

interface Props {
  title: string;
  file: string;
  view: View;
  workbenchLabel: string | undefined;
  unsaved: boolean;
  isSettings: boolean;
}

export const RecordHeader = memo(function RecordHeader({
  title,
  file,
  view,
  workbenchLabel,
  unsaved,
  isSettings,
}: Props): ReactElement {
  return (
    <Stack
      direction="row"
      sx={{
        alignItems: 'center',
        flexWrap: 'wrap',
        columnGap: 1,
        px: 2,
        py: 0.75,
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      <Box sx={{ flex: '1 1 120px', minWidth: 0 }}>
        <Stack direction="row" sx={{ alignItems: 'center', gap: 1 }}>
          <Typography variant="h6" component="h1" noWrap title={title} sx={{ lineHeight: 1.3 }}>
            {title}
          </Typography>
          {unsaved && <UnsavedMark />}
        </Stack>
        <Typography variant="caption" component="div" color="textSecondary" noWrap>
          {file}
        </Typography>
      </Box>
      <ToggleButtonGroup
        exclusive
        aria-label="View"
        value={view}
        // Without a workbench the first tab is the form, and choosing it must not hide other kinds' workbenches.
        onChange={(_event, chosen: View | null) =>
          chosen && showRecord(chosen === 'form' && !workbenchLabel ? 'workbench' : chosen)
        }
      >
        {workbenchLabel && <ToggleButton value="workbench">{workbenchLabel}</ToggleButton>}
        <ToggleButton value="form">Form</ToggleButton>
        <ToggleButton value="json">JSON</ToggleButton>
        <ToggleButton value="both">Both</ToggleButton>
      </ToggleButtonGroup>
      <Stack direction="row">
        <CommandButton id="save" disabled={!unsaved}>
          <SaveIcon />
        </CommandButton>
        <CommandButton id="revert" disabled={!unsaved}>
          <RestoreIcon />
        </CommandButton>
        {!isSettings && (
          <CommandButton id="duplicate">
            <ContentCopyIcon />
          </CommandButton>
        )}
        {!isSettings && (
          <CommandButton id="delete">
            <DeleteIcon />
          </CommandButton>
        )}
      </Stack>
    </Stack>
  );
});
