import type { ReactElement } from 'react';
import type { Entry } from '../../../../shared/core/project/entry';
import { findAbility } from '../../../../shared/game/fights/read-ability';
import { useSelected } from '../../../state/live';
import { RecordLink } from '../../../ui/RecordLink';

/** An ability of a boss or a party, linked to its record. Null is the basic attack. */
export function AbilityName({ owner, id }: { owner: Entry; id: string | null }): ReactElement {
  const kind = useSelected(({ project }) =>
    id === null ? undefined : findAbility(project, owner, id)?.kind.name,
  );
  return kind && id !== null ? <RecordLink kind={kind} id={id} /> : <span>{id ?? 'Basic attack'}</span>;
}
