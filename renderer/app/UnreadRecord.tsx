import DeleteIcon from '@mui/icons-material/DeleteOutlined';
import { Alert, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { Entry } from '../../shared/core/project/entry';
import { isSourceStandIn } from '../../shared/core/project/linked';
import { RecordSource } from '../linked/SourcePane';
import { fileAndLine } from '../linked/words';
import { Message } from '../ui/Message';
import { CommandButton } from './CommandButton';

/** Takes the place of the editor for a record that the game makes in code, and for a source that cannot be read. */
export function UnreadRecord({ entry }: { entry: Entry }): ReactElement {
  const isSource = isSourceStandIn(entry);
  return (
    <Stack sx={{ p: 2, gap: 1.5, overflowY: 'auto' }}>
      <Stack direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between' }}>
        <Typography variant="h6" component="h1" noWrap>
          {entry.title}
        </Typography>
        {!isSource && (
          <CommandButton id="delete">
            <DeleteIcon />
          </CommandButton>
        )}
      </Stack>
      {entry.link?.faults?.map((fault, at) => (
        <Alert
          key={at}
          severity={isSource ? 'error' : 'warning'}
          role="note"
          sx={{ overflowWrap: 'anywhere' }}
        >
          {fileAndLine(fault)}: <Message text={fault.message} />
        </Alert>
      ))}
      {!isSource && <RecordSource key={entry.handle} entry={entry} />}
    </Stack>
  );
}
