import type { Path } from '../../../../schemas/base/json-value';
import { synergies } from '../../../../schemas/kinds/synergies';
import { textAt } from '../loose';
import type { SavedBuild } from '../saved-builds';
import { triggerSentence } from '../sentences';
import { MultiMap } from '../../../base/multi-map';
import { savedBoard } from '../read';
import { validFields, type Entry } from '../../../core/project/entry';
import { translatedAt, translatedTitle } from '../../../core/project/translated';
import type { Project } from '../../../core/project/project';
import {
  discoveryMilestones,
  visibilityOf,
  type Discoverable,
  type Milestone,
  type Tier,
} from '../../../rules';
import type { Handle } from '../../../core/store/draft';
import { formatList } from '../../../base/wording';
import { writtenHints, type Hint } from './hints';

/** What a player is shown of one synergy. A teased one holds nothing that they should not see. */
export type CodexEntry = { key: string; tier: Tier; hints: Hint[] } & (
  | { visibility: 'teased' }
  | {
      visibility: 'shown';
      name: string;
      found: boolean;
      description?: string;
      requirement?: string;
      builds: Entry[];
    }
);

export interface CodexView {
  entries: CodexEntry[];
  milestones: Milestone[];
}

export function discoverables({ catalog }: Project): (Discoverable & { entry: Entry })[] {
  return catalog.all(synergies.name).flatMap((entry) => {
    const tier = validFields(entry, synergies, 'tier')?.tier;
    return tier ? [{ id: entry.id, tier, entry }] : [];
  });
}

/** What playing a saved build adds to the synergies found, and a sentence about it. No game runs an illegal one. */
export function playBuild(
  project: Project,
  build: Entry,
  saved: readonly SavedBuild[],
  found: ReadonlySet<Handle>,
): { fresh: Handle[]; news: string } {
  const refused = (why = ''): ReturnType<typeof playBuild> => ({
    fresh: [],
    news: `${build.title} cannot be played. ${why}`,
  });
  const board = savedBoard(project, build);
  if (!board.ok) return refused(board.reason);
  const result = saved.find((each) => each.build === build)?.result;
  if (!result?.legal) return refused(result && `It is not legal: ${result.faults[0]?.reason}.`);
  const fresh = result.active
    .flatMap(({ id }) => project.catalog.find(synergies.name, id) ?? [])
    .filter(({ handle }) => !found.has(handle));
  const names = formatList(
    fresh.map(({ title }) => title),
    'and',
  );
  return {
    fresh: fresh.map(({ handle }) => handle),
    news: `${build.title} discovered ${names || 'nothing new'}.`,
  };
}

/** S9, for a player who has triggered some synergies. */
export function codexFor(
  project: Project,
  triggered: ReadonlySet<string>,
  saved: readonly SavedBuild[],
  language?: string,
): CodexView {
  const users = new MultiMap<string, Entry>();
  for (const { build, result } of saved)
    if (result.legal) for (const { id } of result.active) users.add(id, build);
  const all = discoverables(project);
  const entries = all.flatMap(({ id, tier, entry }): CodexEntry[] => {
    const visibility = visibilityOf({ id, tier }, triggered);
    const translated = (...path: Path): string | undefined =>
      translatedAt(project.catalog, entry, path, language);
    const hints = writtenHints(entry).map((hint) => ({
      ...hint,
      text: translated('hints', hint.index, 'text') ?? hint.text,
      speaker: translated('hints', hint.index, 'speaker') ?? hint.speaker,
    }));
    const common = { key: entry.handle, tier, hints };
    if (visibility !== 'shown') return visibility === 'teased' ? [{ ...common, visibility }] : [];
    const trigger = validFields(entry, synergies, 'trigger')?.trigger;
    return [
      {
        ...common,
        visibility,
        name: translatedTitle(project.catalog, entry, language),
        found: triggered.has(id),
        description: translated('description') ?? textAt(entry.value, 'description'),
        requirement: trigger && triggerSentence(trigger),
        builds: [...users.get(id)],
      },
    ];
  });
  return { entries, milestones: discoveryMilestones(all, triggered, project.settings.rules) };
}
