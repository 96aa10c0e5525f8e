import type { Highs } from 'highs';
import { SETTINGS_FILE } from '../../../schemas/settings/project';
import { preview } from '../../core/project/reader';
import { derived } from '../../core/project/derived';
import type { FigureChange, Survey, SurveyResult } from '../../core/project/figure-group';
import type { Kind } from '../../core/project/kind';
import { isSourceStandIn } from '../../core/project/linked';
import { Project } from '../../core/project/project';
import type { RecordFile } from '../../core/workspace/file-port';
import { memoizeWeak } from '../../base/memoize-weak';
import { formatFirst } from '../../base/wording';
import { migrate, refuseNewer, versionOf } from '../../core/workspace/migrations';
import { describeStale, staleNumbers } from './stale-numbers';
import { largestFirst } from './effect';
import { playEffects } from './play';
import { recordChanges, type RecordChange } from './records';

export interface Review {
  records: RecordChange[];
  effects: FigureChange[];
  /** What could not be compared, and why. */
  notes: string[];
}

/** An earlier state of a project, to be read and never edited. `later` spares it the reading of unchanged records. */
export function projectOf(kinds: readonly Kind[], drafts: readonly RecordFile[], later?: Project): Project {
  const settings = drafts.find(({ path }) => path === SETTINGS_FILE);
  if (settings) refuseNewer(settings);
  const version = settings && versionOf(settings);
  const current = drafts.map((draft) => (version === undefined ? draft : migrate(draft, version)));
  const links = new Map(drafts.flatMap(({ link }, at) => (link ? [[`r${at}`, link] as const] : [])));
  return new Project(kinds, new Map(current.map((draft, at) => [`r${at}`, draft])), 'read', links, later);
}

const MOST_NAMED = 10;

/** Names the linked sources that cannot be read, whose records are then not all there to compare. */
function sourceNotes(project: Project, when: string): string[] {
  return [...project.catalog.entries()]
    .flatMap((entry) => (isSourceStandIn(entry) ? (entry.link?.faults ?? []) : []))
    .map(({ code, file, line, message }) =>
      code === 'missing-source'
        ? `${file} does not exist ${when}, so it has no records.`
        : `${file}:${line} cannot be read ${when}, so its records are left out. ${message}`,
    );
}

function notesOn(before: Project, uncompared: readonly string[]): string[] {
  const notes: string[] = [];
  if (!before.settingsEntry)
    notes.push(
      `That commit has no ${SETTINGS_FILE} in this folder. The project is newer, has moved, or is not committed.`,
    );
  if (uncompared.length > 0) {
    const names = formatFirst(uncompared, MOST_NAMED);
    notes.push(`Not compared, because of an error in what they are computed from: ${names}.`);
  }
  return notes;
}

/** Names the texts that still state a number that has changed. */
function proseNotes(before: Project, after: Project, records: readonly RecordChange[]): string[] {
  return records.flatMap(({ kind, id, fields }) => {
    const [was, now] = fields.length > 0 ? [before, after].map(({ catalog }) => catalog.find(kind, id)) : [];
    return (was && now ? staleNumbers(was.value, now) : []).map(
      (stale) => `${kind}/${id}: ${describeStale(stale)}`,
    );
  });
}

/** Both sides of a kind's survey, as plain data. */
export interface SurveyJob {
  kind: string;
  before: unknown;
  after: unknown;
}

const surveyInput = memoizeWeak((present: Project) =>
  derived((project, survey: Survey) => preview(project, (reader) => survey.read(reader, present))),
);

/** All that needs no solver. What `surveys` lists is added through `runSurveys` and `withSurveys`. */
export function review(before: Project, after: Project): Review & { surveys?: SurveyJob[] } {
  const records = recordChanges(before, after);
  const unread = [...sourceNotes(before, 'at that commit'), ...sourceNotes(after, 'now')];
  if (records.length === 0) return { records, effects: [], notes: unread };
  const play = playEffects(before, after);
  const notes = [...unread, ...notesOn(before, play.uncompared), ...proseNotes(before, after, records)];
  const surveys: SurveyJob[] = [];
  for (const { name: kind, survey } of after.kinds) {
    if (!survey) continue;
    const [was, now] = [surveyInput(after)(before, survey), surveyInput(after)(after, survey)];
    if (!now.ok) notes.push(`${survey.label} were not compared: ${now.reason}`);
    else if (!was.ok) notes.push(`${survey.label} were not compared: in the earlier version, ${was.reason}`);
    else if (survey.differs(was.value, now.value))
      surveys.push({ kind, before: was.value, after: now.value });
  }
  return {
    records,
    effects: largestFirst(play.effects),
    notes,
    surveys: surveys.length > 0 ? surveys : undefined,
  };
}

export function runSurveys(kinds: readonly Kind[], jobs: readonly SurveyJob[], highs: Highs): SurveyResult[] {
  return jobs.flatMap(
    ({ kind, before, after }) =>
      kinds.find(({ name }) => name === kind)?.survey?.compare(highs, before, after) ?? [],
  );
}

export function withSurveys({ records, effects, notes }: Review, results: readonly SurveyResult[]): Review {
  return {
    records,
    effects: largestFirst([...effects, ...results.flatMap((each) => each.effects)]),
    notes: [...notes, ...results.flatMap((each) => each.notes)],
  };
}
