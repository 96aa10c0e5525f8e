import { Button, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { PageHeader } from '../../ui/PageHeader';
import { Section } from '../../ui/Section';
import { openImport, openSheetDialog } from './open';
import { ProofreadingButtons } from './ProofreadingButtons';

export function ImportPage(): ReactElement {
  return (
    <>
      <PageHeader
        title="Import and spreadsheets"
        summary="Nothing changes until you have seen it and agreed."
      />
      <Stack spacing={3} sx={{ p: 2, overflowY: 'auto', '& p': { mb: 1.5, maxWidth: 680 } }}>
        <Section title="Bring your game in">
          <Typography>
            Drop JSON, YAML, JavaScript, TypeScript, CSV or Excel files anywhere on this window. Your own
            fields and spellings are kept, no code is run, and you see every change before it is made.
          </Typography>
          <Button variant="contained" onClick={() => openImport()}>
            Import files…
          </Button>
        </Section>
        <Section title="Work in a spreadsheet">
          <Typography>
            Write a kind with one row for each record, edit it in Excel, Sheets or Calc, and import it again.
          </Typography>
          <Button variant="outlined" onClick={openSheetDialog}>
            Write a spreadsheet…
          </Button>
        </Section>
        <Section title="Proofread">
          <Typography>Send out every text that players read, and take the corrections back.</Typography>
          <ProofreadingButtons />
        </Section>
      </Stack>
    </>
  );
}
