import type { ReactElement } from 'react';
import { starterSegments } from '../../../shared/game/djinn/starter-profile';
import { useDerived } from '../../state/live';
import { NewRecordDialog } from '../records/NewRecordDialog';

/** Starts with chapters to tune, since a profile without any projects nothing. */
export function NewProfileDialog(): ReactElement {
  return (
    <NewRecordDialog
      kindName="play-profiles"
      fields={{ segments: useDerived(starterSegments, []) }}
      startAt={['segments', 0, 'battles']}
    />
  );
}
