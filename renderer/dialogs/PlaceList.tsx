import { Box, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { FieldLocation } from '../../shared/core/editing/mentions';
import { placeInWords } from '../../shared/tools/words/field-words';
import { currentWorkspace } from '../state/app-state';
import { RecordLink } from '../ui/RecordLink';
import { memoDeep } from '../ui/memo-deep';

const MOST_SHOWN = 50;

/** Fields of other records, each a link. */
export const PlaceList = memoDeep(function PlaceList({
  places,
}: {
  places: readonly FieldLocation[];
}): ReactElement {
  return (
    <Box component="ul" sx={{ m: 0, p: 0, listStyle: 'none', overflowWrap: 'anywhere' }}>
      {places.slice(0, MOST_SHOWN).map(({ entry, path }, at) => (
        <Box component="li" key={at} sx={{ py: 0.25 }}>
          <RecordLink kind={entry.kind.name} id={entry.id} path={path} />{' '}
          <Typography variant="caption" color="textSecondary">
            · {entry.kind.singular} › {placeInWords(currentWorkspace().project, entry, path)}
          </Typography>
        </Box>
      ))}
      {places.length > MOST_SHOWN && (
        <Typography component="li" color="textSecondary">
          and {places.length - MOST_SHOWN} more
        </Typography>
      )}
    </Box>
  );
});
