/** Works out all that a write means for the game's files and the project's, and checks it. Nothing here writes. */
import { formatPath, sameJson, valueAt, type JsonObject } from '../../../schemas/base/json-value';
import { printFile } from '../../base/json/edit';
import { differences } from '../../base/json/patch';
import { quoted } from '../../base/wording';
import { folderOf, stemOf, type Draft } from '../../core/store/draft';
import type { Write } from '../../core/workspace/file-port';
import { patchGame, type FilePatch, type Game } from '../patching';
import { notesPatch } from './editor-notes';
import { gameEditsFor, type GameEdits } from './game-edits';
import type { GameFiles } from './game-files';
import { readLinked, type LinkedGame } from './linked-game';
import { missingAsset } from './missing-assets';
import { contentOf, NotWritten, sortWrites, type LinkedChange } from './record-changes';
import type { SaveLog } from './save-log';

export interface SavePlan {
  changes: LinkedChange[];
  /** To the game's files. */
  patches: FilePatch[];
  notes: FilePatch[];
  /** To the project's own files. */
  own: Write[];
  /** The game once all of it is written. */
  after: LinkedGame;
  /** The virtual path in `after` of each record that was written or renumbered, by its path until then. */
  paths: Map<string, string>;
}

function patched(files: GameFiles, patches: readonly FilePatch[]): GameFiles {
  const changed = new Map(patches.map(({ path, after }) => [path, after]));
  const { root, boundary, digest } = files;
  return {
    root,
    boundary,
    digest,
    read: async (path) => (changed.has(path) ? changed.get(path) : files.read(path)),
    async list(folder) {
      const listed = await files.list(folder);
      const all =
        listed &&
        new Set([...listed, ...[...changed.keys()].filter((path) => path.startsWith(`${folder}/`))]);
      return all && [...all].filter((path) => !changed.has(path) || changed.get(path)).toSorted();
    },
  };
}

function withWrites(files: readonly Draft[], kind: string, writes: readonly Write[]): Draft[] {
  const texts = new Map<string, string | undefined>(files.map(({ path, text }) => [path, text]));
  for (const { path, content } of writes) if (folderOf(path) === kind) texts.set(path, content?.text);
  return [...texts].flatMap(([path, text]) => (text === undefined ? [] : { path, text }));
}

/** A record that the game's files now hold needs no file, and one that they no longer hold gets one. */
function ownWrites(
  linked: LinkedGame,
  changes: LinkedChange[],
  own: Write[],
  { absorbed, released }: GameEdits,
): Write[] {
  const kept = own.filter((write) => {
    const kind = linked.project.settings.registry.get(folderOf(write.path));
    const isAbsorbed =
      write.expect === null &&
      write.from === undefined &&
      absorbed.some((each) => each.kind === kind?.name && each.id === stemOf(write.path));
    if (kind && isAbsorbed) changes.push({ kind, write, now: contentOf(kind, write) });
    return !isAbsorbed;
  });
  const freed = [...linked.records].filter(([, { extracted }]) => extracted && released.includes(extracted));
  return kept.concat(
    freed.map(([path]): Write => {
      const at = changes.findIndex(({ was }) => was?.path === path);
      const [change] = at < 0 ? [] : changes.splice(at, 1);
      const text = change?.write.content?.text ?? linked.files.get(path)?.text ?? printFile({});
      return { path: change?.write.path ?? path, expect: null, content: { text, encoding: 'utf-8' } };
    }),
  );
}

interface Outcome {
  path: string;
  kind: string;
  from?: string;
  id: string;
  change?: LinkedChange;
}

/** The id that each record will be read back under. Those that are known by position are counted again. */
function outcomesOf(
  { kinds, records }: LinkedGame,
  changes: readonly LinkedChange[],
  renamed: GameEdits['renamed'],
): Outcome[] {
  const outcomes = changes.flatMap((change): Outcome[] => {
    const { kind, write, was, now } = change;
    const id = renamed.find((each) => each.kind === kind.name && each.from === now?.id)?.to ?? now?.id;
    return id === undefined ? [] : [{ path: write.path, kind: kind.name, from: was?.id, id, change }];
  });
  const changed = new Set(changes.map(({ was }) => was?.path));
  for (const [path, { kind, id }] of renamed.length > 0 ? records : []) {
    const to = renamed.find((each) => each.kind === kind.name && each.from === id)?.to;
    if (to !== undefined && !changed.has(path)) outcomes.push({ path, kind: kind.name, from: id, id: to });
  }
  for (const { kind, records: raws } of kinds.values()) {
    const isCounted =
      raws.length === 0
        ? kind.knownBy === 'position'
        : raws.every(({ id, idKey }) => typeof id === 'number' && idKey === undefined);
    if (!isCounted || !changes.some((change) => change.kind === kind && !(change.was && change.now)))
      continue;
    for (const [path, { kind: of, id = '', raw }] of records)
      if (of === kind && raw && !changed.has(path)) outcomes.push({ path, kind: kind.name, from: id, id });
    const counted = outcomes.filter((each) => each.kind === kind.name);
    counted.sort((a, b) => Number(a.from ?? 1e9) - Number(b.from ?? 1e9));
    for (const [at, each] of counted.entries()) each.id = String(at);
  }
  return outcomes;
}

/** L7 in the editor's terms: every record is read back, each edited value is as it was meant, and what was deleted is gone. */
function readBack(
  before: LinkedGame,
  after: LinkedGame,
  changes: readonly LinkedChange[],
  outcomes: readonly Outcome[],
): Map<string, string> {
  const byId = new Map(
    [...after.records].toReversed().map(([path, { kind, id }]) => [`${kind.name}/${id}`, path]),
  );
  const paths = new Map<string, string>();
  for (const { path, kind, id, change } of outcomes) {
    const found = after.records.get(path)?.id === id ? path : byId.get(`${kind}/${id}`);
    const value = after.records.get(found ?? '')?.value;
    if (found === undefined || !value)
      throw new NotWritten(path, "The game's files would not give this record back.");
    paths.set(path, found);
    const edited = change?.now ? differences(change.was?.value ?? {}, change.now.value) : [];
    const missed = edited.find(
      (each) =>
        !sameJson(valueAt(value, each.path), each.after) && (id === change?.now?.id || each.path[0] !== 'id'),
    );
    if (missed)
      throw new NotWritten(
        path,
        `The game's files would not give ${quoted(formatPath(missed.path))} back as it is here.`,
      );
  }
  for (const [name, { records, unread }] of before.kinds) {
    const own = changes.filter(({ kind, was }) => kind.name === name && !was?.extracted);
    const expected =
      records.length +
      unread.length +
      own.filter(({ was }) => !was).length -
      own.filter(({ now }) => !now).length;
    const now = after.kinds.get(name);
    if (now && now.records.length + now.unread.length !== expected)
      throw new NotWritten(
        (own[0] ?? changes[0])?.write.path ?? '',
        `After this change the game would have ${now.records.length + now.unread.length} records of ${quoted(name)}, and not ${expected}.`,
      );
  }
  return paths;
}

/** Throws `NotWritten` for a write that cannot be made safely. */
export async function planSave(
  linked: LinkedGame,
  writes: readonly Write[],
  log: SaveLog,
): Promise<SavePlan> {
  const { changes, own: asked } = sortWrites(linked, writes);
  const finish = async (
    own: Write[],
    renamed: GameEdits['renamed'],
    patches: FilePatch[],
    game?: Game,
  ): Promise<SavePlan> => {
    const outcomes = outcomesOf(linked, changes, renamed);
    const notesOf = ({ kind, from, change }: Outcome): JsonObject | undefined => {
      if (!change) return linked.notes.value[`${kind}/${from}`] as JsonObject | undefined;
      // A new record's order is its place in the game's file.
      const { order: _order, ...rest } = change.now?.notes ?? {};
      return change.was ? change.now?.notes : Object.keys(rest).length > 0 ? rest : undefined;
    };
    const notes = notesPatch(linked.notes, [
      ...changes.flatMap(({ kind, was }) => (was ? [[`${kind.name}/${was.id}`, undefined] as const] : [])),
      ...outcomes.map(({ kind, from }) => [`${kind}/${from}`, undefined] as const),
      ...outcomes.map((each) => [`${each.kind}/${each.id}`, notesOf(each)] as const),
    ]);
    const { inputs } = linked;
    const files = patched(inputs.files, [...patches, ...notes]);
    const isUntouched = changes.length + patches.length === 0;
    const after = isUntouched
      ? linked
      : await readLinked(
          { ...inputs, files, own: (kind) => withWrites(inputs.own(kind), kind, own) },
          linked,
          game,
        );
    return { changes, patches, notes, own, after, paths: readBack(linked, after, changes, outcomes) };
  };

  const back = asked.every(({ path }) => !linked.project.settings.registry.get(folderOf(path))?.dialect)
    ? log.patchesBack(linked, changes)
    : undefined;
  const undone =
    back &&
    (await finish(asked, [], back).catch((error: unknown) =>
      error instanceof NotWritten ? undefined : Promise.reject(error),
    ));
  if (undone) return undone;

  const planned = gameEditsFor(linked, changes, asked, log.formerPlaces);
  const own = ownWrites(linked, changes, asked, planned);
  if (planned.edits.length === 0) return finish(own, planned.renamed, [], linked.game);
  const result = await patchGame(linked.game, planned.edits);
  const refusal = (blamed: LinkedChange | undefined, reason: string): NotWritten =>
    new NotWritten(((blamed ?? changes[0])?.write ?? asked[0])?.path ?? '', reason);
  if (result.type === 'patched') {
    const missing = await missingAsset(linked.inputs.files, linked.game, result.game, result.files);
    if (!missing) return finish(own, planned.renamed, result.files, result.game);
    const naming = changes.find(({ was, now }) =>
      differences(was?.value ?? {}, now?.value ?? {}).some(({ after = null }) =>
        JSON.stringify(after).includes(JSON.stringify(missing.spelled)),
      ),
    );
    throw refusal(naming, missing.reason);
  }
  const blamed = changes.findLast(
    ({ was }) =>
      was?.raw?.found.object.at.file === result.file && was.raw.found.object.at.line <= result.line,
  );
  throw refusal(blamed, `${result.file}:${result.line} ${result.reason}`);
}
