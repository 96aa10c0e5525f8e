import { Alert, Button } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { parseObject } from '../../../shared/base/json/parse';
import type { Entry } from '../../../shared/core/project/entry';
import { describeStale, staleNumbers } from '../../../shared/tools/review/stale-numbers';
import { writeText } from '../../../shared/tools/texts/texts';
import { edit } from '../../state/actions';
import { currentWorkspace } from '../../state/app-state';

function savedValue({ handle, value }: Entry): Entry['value'] {
  return parseObject(currentWorkspace().documents.savedDraftOf(handle)?.text) ?? value;
}

/** Offers to bring a record's prose in line with a number that was edited. Give it a `key` for each record. */
export function StaleNumbers({ entry }: { entry: Entry }): ReactElement {
  // The record as it was opened, and at each update since: a text may state the number of any of those times.
  const [earlier, setEarlier] = useState(() => [savedValue(entry)]);
  const found = new Map(
    earlier.flatMap((value) => staleNumbers(value, entry)).map((stale) => [describeStale(stale), stale]),
  );
  return (
    <>
      {[...found].map(([words, { text, updated }]) => (
        <Alert key={words} severity="info" role="note">
          {words}
          <Button
            color="inherit"
            variant="outlined"
            sx={{ display: 'block', mt: 0.75 }}
            onClick={() => {
              edit(`Update ${text.label} of ${entry.title}`, (transaction) =>
                writeText(transaction, text, updated),
              );
              setEarlier([...earlier, entry.value]);
            }}
          >
            Update the text
          </Button>
        </Alert>
      ))}
    </>
  );
}
