import { synergies } from '../../../../schemas/kinds/synergies';
import { reachOf, type ClauseReach } from '../../../../shared/dungeons/reach';
import { rosterOf } from '../../../../shared/dungeons/roster';
import { soundValue, type Entry } from '../../../../shared/project/entry';
import type { Monster } from '../../../../shared/rules';
import { useDerived } from '../../../state/live';

/** What the roster offers each clause of a synergy, or nothing while its trigger has an error. */
export function useReach(entry: Entry): ClauseReach<Monster>[] | undefined {
  return useDerived(
    (project) => {
      const trigger = soundValue(entry, synergies, 'trigger')?.trigger;
      return trigger && reachOf(trigger, rosterOf(project), project.settings.rules.neutralElements);
    },
    [entry],
  );
}
