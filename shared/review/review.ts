import { SETTINGS_FILE } from '../../schemas/project';
import { groundsOf, readDungeons, type Dungeons } from '../balance/dungeons';
import { preview } from '../preview/reader';
import type { Kind } from '../project/kind';
import { Project } from '../project/project';
import type { Draft } from '../store/draft';
import { listed } from '../wording';
import { migrate, refuseNewer, versionOf } from '../workspace/migrations';
import { affectedBy } from './affected';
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

const MOST_NAMED = 10;

function notesOn(before: Project, uncompared: readonly string[]): string[] {
  const notes: string[] = [];
  if (!before.settingsEntry)
    notes.push(
      `That commit has no ${SETTINGS_FILE} in this folder. The project is newer, has moved, or is not committed.`,
    );
  if (uncompared.length > 0) {
    const more = uncompared.length > MOST_NAMED ? [`${uncompared.length - MOST_NAMED} more`] : [];
    const names = listed([...uncompared.slice(0, MOST_NAMED), ...more], 'and');
    notes.push(`Not compared, because of an error in what they are computed from: ${names}.`);
  }
  return notes;
}

function needsSurvey(before: Dungeons, after: Dungeons): boolean {
  return (
    groundsOf(before) !== groundsOf(after) ||
    JSON.stringify(before.schematics) !== JSON.stringify(after.schematics)
  );
}

/** All that needs no solver. `dungeons` is there when the solver has something to add, through `withSurveys`. */
export function review(
  before: Project,
  after: Project,
): Review & { dungeons?: { before: Dungeons; after: Dungeons } } {
  const records = recordChanges(before, after);
  if (records.length === 0) return { records, effects: [], notes: [] };
  const play = playEffects(before, after, affectedBy(records, [before, after]));
  const found = { records, effects: largestFirst(play.effects), notes: notesOn(before, play.uncompared) };
  const [was, now] = [preview(before, readDungeons), preview(after, readDungeons)];
  if (was.ok && now.ok)
    return needsSurvey(was.value, now.value)
      ? { ...found, dungeons: { before: was.value, after: now.value } }
      : found;
  const why = now.ok ? `in the earlier version, ${was.ok ? '' : was.reason}` : now.reason;
  return { ...found, notes: [...found.notes, `Reach and best builds were not compared: ${why}`] };
}

export function withSurveys({ records, effects, notes }: Review, surveys: Surveys): Review {
  return {
    records,
    effects: largestFirst([...effects, ...surveys.effects]),
    notes: [...notes, ...surveys.notes],
  };
}
