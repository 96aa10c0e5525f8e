import { Button, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { reportError } from '../../state/actions';
import { FileButton } from './FileButton';

interface Props<Format extends string> {
  label: string;
  formats: readonly Format[];
  write: (format: Format) => Promise<void>;
  readLabel: string;
  extensions: readonly string[];
  read: (files: File[]) => Promise<void>;
}

/** The buttons that write a file for someone outside the editor, and read it back. */
export function RoundTrip<Format extends string>(props: Props<Format>): ReactElement {
  const { label, formats, write, readLabel, extensions, read } = props;
  return (
    <Stack direction="row" role="group" aria-label={label} sx={{ gap: 1, flex: 'none' }}>
      {formats.map((format) => (
        <Button key={format} variant="outlined" onClick={() => void write(format).catch(reportError)}>
          Write {format.toUpperCase()}
        </Button>
      ))}
      <FileButton extensions={extensions} onFiles={(files) => void read(files).catch(reportError)}>
        {readLabel}
      </FileButton>
    </Stack>
  );
}
