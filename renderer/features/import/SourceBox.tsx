import { Button, Stack, TextField, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { isComposing } from '../../ui/composing';
import { FileButton } from './FileButton';

interface Props {
  /** The files that have been read. */
  names: readonly string[];
  onFiles: (files: File[]) => void;
  onPath: (path: string) => void;
}

export function SourceBox({ names, onFiles, onPath }: Props): ReactElement {
  const [path, setPath] = useState('');
  // "Copy as path" on Windows puts quotes around it.
  const typed = path.trim().replace(/^"(.*)"$/, '$1');
  return (
    <Stack
      direction="row"
      sx={{
        gap: 1.5,
        p: 1.5,
        alignItems: 'center',
        border: '1px dashed',
        borderColor: 'text.disabled',
        borderRadius: 1,
      }}
    >
      <FileButton autoFocus multiple onFiles={onFiles} sx={{ flex: 'none' }}>
        Choose files…
      </FileButton>
      <Typography
        noWrap
        color={names.length > 0 ? undefined : 'textSecondary'}
        title={names.join(', ')}
        sx={{ flex: 1 }}
      >
        {names.length > 0 ? names.join(', ') : 'or drop them here'}
      </Typography>
      <TextField
        label="Or the path of a file or folder"
        value={path}
        data-own-undo=""
        onChange={({ target }) => setPath(target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || isComposing(event.nativeEvent)) return;
          event.preventDefault();
          if (typed !== '') onPath(typed);
        }}
        slotProps={{ htmlInput: { spellCheck: false } }}
        sx={{ width: 340, flex: 'none' }}
      />
      <Button variant="outlined" disabled={typed === ''} onClick={() => onPath(typed)}>
        Read
      </Button>
    </Stack>
  );
}
