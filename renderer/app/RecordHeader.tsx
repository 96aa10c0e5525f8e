import ContentCopyIcon from '@mui/icons-material/ContentCopy';
import DeleteIcon from '@mui/icons-material/DeleteOutlined';
import RestoreIcon from '@mui/icons-material/Restore';
import SaveIcon from '@mui/icons-material/SaveOutlined';
import { Box, Stack, ToggleButton, ToggleButtonGroup, Typography } from '@mui/material';
import { memo, type ReactElement } from 'react';
import { showRecord } from '../features/records/show-record';
import { SourceToggle } from '../linked/SourcePane';
import type { View } from '../state/app-state';
import { CommandButton } from './CommandButton';
import { UnsavedMark } from './UnsavedMark';

interface Props {
  title: string;
  file: string;
  /** It is one of the game's, whose text can be shown. */
  hasSource?: boolean;
  view: View;
  workbenchLabel: string | undefined;
  unsaved: boolean;
  isSettings: boolean;
}

/** Where the buttons would cut a title short, it has the first line to itself. */
const LAYOUT = {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto auto',
  gridTemplateAreas: '"title views tools" "file views tools"',
  alignItems: 'center',
  columnGap: 1,
  px: 2,
  py: 0.75,
  '@container (width < 840px)': {
    gridTemplateAreas: '"title title title" "file views tools"',
    rowGap: 0.25,
    py: 0.5,
  },
  '@container (width < 420px)': {
    gridTemplateAreas: '"title title title" "views views tools"',
    '& > span': { display: 'none' },
  },
};

export const RecordHeader = memo(function RecordHeader({
  title,
  file,
  hasSource,
  view,
  workbenchLabel,
  unsaved,
  isSettings,
}: Props): ReactElement {
  return (
    <Box sx={{ containerType: 'inline-size', flex: 'none', borderBottom: 1, borderColor: 'divider' }}>
      <Box sx={LAYOUT}>
        <Stack direction="row" sx={{ gridArea: 'title', alignItems: 'center', gap: 1 }}>
          <Typography variant="h6" component="h1" noWrap title={title} sx={{ lineHeight: 1.3 }}>
            {title}
          </Typography>
          {unsaved && <UnsavedMark />}
        </Stack>
        <Typography variant="caption" color="textSecondary" noWrap title={file} sx={{ gridArea: 'file' }}>
          {hasSource ? <SourceToggle>{file}</SourceToggle> : file}
        </Typography>
        <ToggleButtonGroup
          exclusive
          aria-label="View"
          value={view}
          sx={{ gridArea: 'views' }}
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
        <Stack direction="row" sx={{ gridArea: 'tools' }}>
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
      </Box>
    </Box>
  );
});
