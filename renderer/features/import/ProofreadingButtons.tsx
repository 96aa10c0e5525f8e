import type { ReactElement } from 'react';
import { SHEET_EXTENSIONS } from '../../../shared/tools/sources/source-files';
import { RoundTrip } from './RoundTrip';

/** Writes every player-facing text as a sheet, and reads a corrected one back. */
export function ProofreadingButtons(): ReactElement {
  return (
    <RoundTrip
      label="Proofreading"
      formats={['xlsx', 'csv']}
      write={async (format) => (await import('./proofreading')).writeTexts(format)}
      readLabel="Read corrections…"
      extensions={SHEET_EXTENSIONS}
      read={async (files) => (await import('./proofreading')).readCorrections(files)}
    />
  );
}
