import { Button, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { SHEET_EXTENSIONS } from '../../../shared/tools/sources/source-files';
import type { SheetFormat } from '../../../shared/tools/sheets/sheet';
import { reportError } from '../../state/actions';
import { FileButton } from './FileButton';

function write(format: SheetFormat): void {
  import('./proofreading').then(({ writeTexts }) => writeTexts(format)).catch(reportError);
}

function read(files: File[]): void {
  import('./proofreading').then(({ readCorrections }) => readCorrections(files)).catch(reportError);
}

/** Writes every player-facing text as a sheet, and reads a corrected one back. */
export function ProofreadingButtons(): ReactElement {
  return (
    <Stack
      direction="row"
      role="group"
      aria-label="Proofreading"
      sx={{ gap: 1, flex: 'none', whiteSpace: 'nowrap' }}
    >
      <Button variant="outlined" onClick={() => write('xlsx')}>
        Write XLSX
      </Button>
      <Button variant="outlined" onClick={() => write('csv')}>
        Write CSV
      </Button>
      <FileButton extensions={SHEET_EXTENSIONS} onFiles={read}>
        Read corrections…
      </FileButton>
    </Stack>
  );
}
