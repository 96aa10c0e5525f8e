import { affixes } from '../../schemas/kinds/affixes';
import { builds } from '../../schemas/kinds/builds';
import { djinn } from '../../schemas/kinds/djinn';
import { evolutions } from '../../schemas/kinds/evolutions';
import { genusLoci } from '../../schemas/kinds/genus-loci';
import { monsters } from '../../schemas/kinds/monsters';
import { playProfiles } from '../../schemas/kinds/play-profiles';
import { schematics } from '../../schemas/kinds/schematics';
import { synergies } from '../../schemas/kinds/synergies';
import { project as settings } from '../../schemas/project';
import type { Project } from '../project/project';
import type { RecordChange } from './records';

/** The kinds that figures are read from. An item is not one, so it does not reach the builds of what drops it. */
const INPUTS = new Set(
  [monsters, affixes, schematics, builds, genusLoci, djinn, evolutions, playProfiles].map(({ name }) => name),
);

export type IsAffected = (kind: string, id: string) => boolean;

/**
 * Tells the records whose figures some changes could move, so that the rest need not be computed: all that
 * refer to a changed record, however indirectly and on either side, and all of an evolution's chain.
 */
export function affectedBy(changes: readonly RecordChange[], sides: readonly Project[]): IsAffected {
  const kinds = new Set(changes.map(({ kind }) => kind));
  if (kinds.has(settings.name)) return () => true;
  const reached = new Map<string, { kind: string; id: string }>();
  const reach = (kind: string, id: string): unknown =>
    INPUTS.has(kind) && reached.set(`${kind}/${id}`, { kind, id });
  for (const { kind, id } of changes) reach(kind, id);
  // A map's iterator also visits what is added on the way.
  for (const { kind, id } of reached.values()) {
    for (const { catalog } of sides) {
      // A record that clashes with another, or is damaged, stands in the way of each id that it answers to.
      for (const { names, references } of catalog.claimants(kind, id)) {
        for (const name of names) reach(kind, name);
        if (kind === evolutions.name) for (const { of, name } of references) reach(of, name);
      }
      for (const user of catalog.usersOf(kind, id)) reach(user.kind.name, user.id);
    }
  }
  // No build names a synergy, and any may fire in it.
  return (kind, id) => reached.has(`${kind}/${id}`) || (kind === builds.name && kinds.has(synergies.name));
}
