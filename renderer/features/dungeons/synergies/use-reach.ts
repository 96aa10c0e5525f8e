import { useMemo } from 'react';
import { synergies } from '../../../../schemas/kinds/synergies';
import { reachOf, type ClauseReach } from '../../../../shared/game/dungeons/reach';
import { rosterOf } from '../../../../shared/game/dungeons/roster';
import { validFields, type Entry } from '../../../../shared/core/project/entry';
import type { Monster } from '../../../../shared/rules';
import { useProject } from '../../../state/live';
import { useDeepStable } from '../../../ui/memo-deep';

/** What the roster offers each clause of a synergy, or nothing while its trigger has an error. */
export function useReach(entry: Entry): ClauseReach<Monster>[] | undefined {
  const project = useProject();
  const roster = rosterOf(project);
  const trigger = useDeepStable(validFields(entry, synergies, 'trigger')?.trigger);
  const neutral = useDeepStable(project.settings.rules.neutralElements);
  return useMemo(() => trigger && reachOf(trigger, roster, neutral), [trigger, roster, neutral]);
}
