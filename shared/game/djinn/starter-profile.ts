import type { JsonObject } from '../../../schemas/base/json-value';
import { evolutions } from '../../../schemas/kinds/evolutions';
import { playProfiles } from '../../../schemas/kinds/play-profiles';
import { projectKind } from '../../core/editing/project-kind';
import { createRecord, freeId } from '../../core/editing/records';
import { validFields } from '../../core/project/entry';
import type { Project } from '../../core/project/project';
import type { Handle } from '../../core/store/draft';
import type { Transaction } from '../../core/store/transaction';
import { chainGraph } from './chain-graph';

/** A chapter for each story flag in use, lower tiers first, and one more to play on in. */
export function starterSegments(project: Project): JsonObject[] {
  const steps = chainGraph(project).steps.toSorted((a, b) => a.from.tier - b.from.tier);
  const flags = new Set(
    steps.flatMap(({ entry }) => validFields(entry, evolutions, 'storyFlag')?.storyFlag || []),
  );
  return [...flags, undefined].map((flag, at) => ({
    name: `Chapter ${at + 1}`,
    battles: 20,
    usesPerBattle: 2.5,
    battlesPerSummon: 3,
    ...(flag && { setsFlags: [flag] }),
  }));
}

export function createStarterProfile(transaction: Transaction, project: Project): Handle {
  const id = freeId(project, playProfiles, 'average');
  return createRecord(transaction, project, projectKind(project, playProfiles), id, {
    name: 'Average player',
    segments: starterSegments(project),
  });
}
