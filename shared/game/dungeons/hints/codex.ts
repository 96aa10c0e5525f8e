import type { Path } from '../../../../schemas/base/json-value';
import { monsters } from '../../../../schemas/kinds/monsters';
import { HINT_CHANNELS, synergies } from '../../../../schemas/kinds/synergies';
import { textAt } from '../../../base/json/loose';
import type { SavedBuild } from '../saved-builds';
import { MultiMap } from '../../../base/multi-map';
import { savedBoard } from '../read';
import { validFields, type Entry } from '../../../core/project/entry';
import type { Catalog } from '../../../core/project/catalog';
import { translatedAt } from '../../../core/project/translated';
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
import type { Wording } from '../../../tools/texts/phrases';
import { labelIn, requirementIn } from './codex-phrases';
import { writtenHints, type Hint } from './hints';

export interface CodexHint {
  index: number;
  text: Wording;
  /** Its speaker, its monster or else its channel. */
  teller: Wording;
}

/** What a player is shown of one synergy. A teased one holds nothing that they should not see. */
export type CodexEntry = { key: string; tier: Tier; hints: CodexHint[] } & (
  | { visibility: 'teased' }
  | {
      visibility: 'shown';
      name: Wording;
      found: boolean;
      description: Wording;
      requirement: Wording;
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

/** A record's text in a language, or else as it is written. */
function textIn(
  catalog: Catalog,
  entry: Entry,
  path: Path,
  written: string | undefined,
  language: string | undefined,
): Wording {
  if (!written) return [];
  if (language === undefined) return [{ text: written }];
  const text = translatedAt(catalog, entry, path, language);
  return [text === undefined ? { text: written, isFallback: true } : { text }];
}

const titleIn = (catalog: Catalog, entry: Entry, language: string | undefined): Wording =>
  textIn(catalog, entry, [entry.kind.titleField ?? ''], entry.title, language);

function tellerOf(catalog: Catalog, entry: Entry, hint: Hint, language: string | undefined): Wording {
  if (hint.speaker) return textIn(catalog, entry, ['hints', hint.index, 'speaker'], hint.speaker, language);
  const monster = catalog.find(monsters.name, hint.monsterId ?? '');
  if (monster) return titleIn(catalog, monster, language);
  const channel = HINT_CHANNELS.find((each) => each === hint.channel);
  return channel ? labelIn(catalog, channel, language) : [];
}

/** S9, for a player who has triggered some synergies. */
export function codexFor(
  project: Project,
  triggered: ReadonlySet<string>,
  saved: readonly SavedBuild[],
  language?: string,
): CodexView {
  const { catalog } = project;
  const users = new MultiMap<string, Entry>();
  for (const { build, result } of saved)
    if (result.legal) for (const { id } of result.active) users.add(id, build);
  const all = discoverables(project);
  const entries = all.flatMap(({ id, tier, entry }): CodexEntry[] => {
    const visibility = visibilityOf({ id, tier }, triggered);
    const hints = writtenHints(entry).map((hint) => ({
      index: hint.index,
      text: textIn(catalog, entry, ['hints', hint.index, 'text'], hint.text, language),
      teller: tellerOf(catalog, entry, hint, language),
    }));
    const common = { key: entry.handle, tier, hints };
    if (visibility !== 'shown') return visibility === 'teased' ? [{ ...common, visibility }] : [];
    const trigger = validFields(entry, synergies, 'trigger')?.trigger;
    return [
      {
        ...common,
        visibility,
        name: titleIn(catalog, entry, language),
        found: triggered.has(id),
        description: textIn(catalog, entry, ['description'], textAt(entry.value, 'description'), language),
        requirement: trigger ? requirementIn(catalog, trigger, language) : [],
        builds: [...users.get(id)],
      },
    ];
  });
  return { entries, milestones: discoveryMilestones(all, triggered, project.settings.rules) };
}
