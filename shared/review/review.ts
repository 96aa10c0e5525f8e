import { SETTINGS_FILE } from '../../schemas/project';
import { readDungeons, type Dungeons } from '../balance/dungeons';
import { preview } from '../preview/reader';
import type { Kind } from '../project/kind';
import { Project } from '../project/project';
import type { Draft } from '../store/draft';
import { migrate, refuseNewer, versionOf } from '../workspace/migrations';
import { largestFirst, type Effect } from './effect';
import { playEffects } from './play';
import { recordChanges, type RecordChange } from './records';
import type { Surveys } from './survey';

export interface Review {
  records: RecordChange[];
  effects: Effect[];
  /** What could not be compared, and why. */
  notes: string[];
}

/** An earlier state of a project, to be read and never edited. */
export function projectOf(kinds: readonly Kind[], drafts: readonly Draft[]): Project {
  const settings = drafts.find(({ path }) => path === SETTINGS_FILE);
  if (settings) refuseNewer(settings);
  const version = settings && versionOf(settings);
  const current = drafts.map((draft) => (version === undefined ? draft : migrate(draft, version)));
  return new Project(kinds, new Map(current.map((draft, at) => [`r${at}`, draft])));
}

/** All that needs no solver. `dungeons` is there when the solver has something to add, through `withSurveys`. */
export function review(
  before: Project,
  after: Project,
): Review & { dungeons?: { before: Dungeons; after: Dungeons } } {
  const records = recordChanges(before, after);
  if (records.length === 0) return { records, effects: [], notes: [] };
  const effects = largestFirst(playEffects(before, after));
  const [was, now] = [preview(before, readDungeons), preview(after, readDungeons)];
  if (was.ok && now.ok) {
    const isSame = JSON.stringify(was.value) === JSON.stringify(now.value);
    return {
      records,
      effects,
      notes: [],
      ...(!isSame && { dungeons: { before: was.value, after: now.value } }),
    };
  }
  const why = now.ok ? `in the earlier version, ${was.ok ? '' : was.reason}` : now.reason;
  return { records, effects, notes: [`Reach and best builds were not compared: ${why}`] };
}

export function withSurveys({ records, effects, notes }: Review, surveys: Surveys): Review {
  return {
    records,
    effects: largestFirst([...effects, ...surveys.effects]),
    notes: [...notes, ...surveys.notes],
  };
}
