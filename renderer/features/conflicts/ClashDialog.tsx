import { Box, Button, LinearProgress, Typography } from '@mui/material';
import { Suspense, useState, type ReactElement } from 'react';
import { settledFor, type FieldMerge } from '../../../shared/base/json/clashes';
import { parseJson } from '../../../shared/base/json/parse';
import { valueAt, type JsonObject } from '../../../schemas/base/json-value';
import type { Handle } from '../../../shared/core/store/draft';
import { DiffView } from '../../json/lazy';
import { useEntry } from '../../state/live';
import { Aside } from '../../ui/Aside';
import { FormDialog } from '../../ui/FormDialog';
import { isBookkeeping } from './bookkeeping';
import { ClashRow, type Choice } from './ClashRow';

interface Props {
  title: string;
  handle: Handle;
  merge: FieldMerge;
  /** What to call the two sides, where they are not the user's and the disk's. */
  note?: string;
  onSettle: (text: string) => void;
}

/** A conflict field by field. Each clash is settled by itself, and JSON is the second view. */
export function ClashDialog({ title, handle, merge, note, onSettle }: Props): ReactElement | null {
  const entry = useEntry(handle);
  const [choices, setChoices] = useState<readonly (Choice | undefined)[]>([]);
  const [showsJson, setShowsJson] = useState(false);
  if (!entry) return null;
  const { clashes } = merge;
  const mine = settledFor(merge, 'mine');
  const record = { kind: entry.kind, value: parseJson(mine).value as JsonObject };
  const isAsked = clashes.map(({ path }) => !isBookkeeping(entry.kind, path));
  // A translation's marks describe its source text, and so go with the choice of that.
  const unasked: Choice = {
    side: choices[clashes.findIndex(({ path }) => path[0] === 'source')]?.side ?? 'mine',
  };
  const source = entry.kind.language !== undefined && valueAt(record.value, ['source']);
  const settle = (): void =>
    onSettle(
      merge.settle(
        clashes.map((clash, at) => {
          const { side, edited } = choices[at] ?? unasked;
          const text = edited?.[side];
          return text === undefined ? clash[side] : JSON.stringify(text);
        }),
      ),
    );
  return (
    <FormDialog
      width="lg"
      title={title}
      cancelLabel="Decide later"
      action={{ label: 'Settle', run: settle, disabled: isAsked.some((asked, at) => asked && !choices[at]) }}
      otherActions={
        <Box sx={{ flex: 1 }}>
          <Button onClick={() => setShowsJson(!showsJson)}>{showsJson ? 'Show fields' : 'Show JSON'}</Button>
          <Button onClick={() => onSettle(mine)}>Keep mine</Button>
          <Button onClick={() => onSettle(settledFor(merge, 'theirs'))}>Take theirs</Button>
        </Box>
      }
    >
      <Typography>
        {isAsked.includes(true)
          ? 'You and someone else both changed these. Choose for each.'
          : 'The two sides changed different fields.'}{' '}
        All other changes of both are kept. {note}
      </Typography>
      {typeof source === 'string' && (
        <Aside>
          {entry.kind.singular} of “{source}”
        </Aside>
      )}
      {showsJson ? (
        <Suspense fallback={<LinearProgress />}>
          <Typography variant="subtitle2">With theirs on the left, and with yours on the right</Typography>
          <DiffView left={settledFor(merge, 'theirs')} right={mine} />
        </Suspense>
      ) : (
        clashes.map(
          (clash, at) =>
            isAsked[at] && (
              <ClashRow
                key={at}
                record={record}
                clash={clash}
                hasBase={merge.hasBase}
                choice={choices[at]}
                onChoose={(choice) =>
                  setChoices(clashes.map((_, each) => (each === at ? choice : choices[each])))
                }
              />
            ),
        )
      )}
    </FormDialog>
  );
}
