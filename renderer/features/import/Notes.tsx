import { Alert } from '@mui/material';
import type { ReactElement } from 'react';
import { groupedNotes } from '../../../shared/tools/import/repeats';
import { Message } from '../../ui/Message';

export function Notes({ notes }: { notes: readonly string[] }): ReactElement | null {
  if (notes.length === 0) return null;
  return (
    <Alert
      severity="info"
      sx={{ flex: 'none', py: 0 }}
      slotProps={{ message: { tabIndex: 0, sx: { maxHeight: 96, flex: 1 } } }}
    >
      {groupedNotes(notes)
        .slice(0, 200)
        .map((note, at) => (
          <div key={at}>
            <Message text={note} />
          </div>
        ))}
    </Alert>
  );
}
