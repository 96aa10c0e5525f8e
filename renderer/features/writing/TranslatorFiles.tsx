import { Button, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { SHEET_EXTENSIONS } from '../../../shared/tools/sources/source-files';
import { reportError } from '../../state/actions';
import { FileButton } from '../import/FileButton';

const load = (): Promise<typeof import('./translator-files')> => import('./translator-files');

/** Writes a language's file for a translator, and reads one back. */
export function TranslatorFiles({ language }: { language: string }): ReactElement {
  return (
    <Stack
      direction="row"
      role="group"
      aria-label="For a translator"
      sx={{ gap: 1, flex: 'none', whiteSpace: 'nowrap' }}
    >
      {(['po', 'xlsx', 'csv'] as const).map((format) => (
        <Button
          key={format}
          variant="outlined"
          onClick={() =>
            void load()
              .then(({ writeFile }) => writeFile(language, format))
              .catch(reportError)
          }
        >
          Write {format.toUpperCase()}
        </Button>
      ))}
      <FileButton
        extensions={['po', ...SHEET_EXTENSIONS]}
        onFiles={(files) =>
          void load()
            .then(({ readFile }) => readFile(language, files))
            .catch(reportError)
        }
      >
        Read back…
      </FileButton>
    </Stack>
  );
}
