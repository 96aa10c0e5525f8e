import { Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { JsonObject } from '../../../schemas/base/json-value';
import { differences } from '../../../shared/base/json/patch';
import type { Kind } from '../../../shared/core/project/kind';
import { placeInWords } from '../../../shared/tools/words/field-words';
import { currentWorkspace } from '../../state/app-state';
import { Aside } from '../../ui/Aside';
import { ChangedValue } from '../../ui/ChangedValue';
import { isBookkeeping } from './bookkeeping';

interface Props {
  kind: Kind;
  base: JsonObject;
  /** Absent where the choice deletes the record. */
  value: JsonObject | undefined;
}

/** What one choice makes of a record, field by field. */
export function Outcome({ kind, base, value }: Props): ReactElement {
  if (!value) return <Typography color="textSecondary">It is deleted.</Typography>;
  const changes = differences(base, value).filter(({ path }) => !isBookkeeping(kind, path));
  return (
    <Stack sx={{ gap: 1 }}>
      {changes.length === 0 && <Typography color="textSecondary">It is kept as it was.</Typography>}
      {changes.map((change, at) => (
        <div key={at}>
          <Aside>{placeInWords(currentWorkspace().project, { kind, value }, change.path)}</Aside>
          <ChangedValue entry={{ kind, value }} {...change} side="after" />
        </div>
      ))}
    </Stack>
  );
}
