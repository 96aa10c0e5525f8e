import { Failure } from '../../base/failure';
import { decode, encode } from '../../base/json/encoding';
import { baseName, parentOf, type SourceFile } from '../sources/source-files';
import type { Origin, SourceObject } from '../sources/source-value';
import { addRecord } from './add-record';
import { deleteRecords } from './delete-records';
import { Refusal, type Edit, type SetEdit } from './edits';
import { evaluateAll, readChanged, type Files, type Game, type Reading } from './game';
import { earlierFiles, fingerprintOf, historyAfter, isSameFile } from './history';
import { Plan } from './plan';
import { renameRecord } from './rename-record';
import { setRecords } from './set-record';
import { refuseBrokenUses, verify } from './verify';

/** One file to write. A new one has no `before`, and one to delete has no `after`. */
export interface FilePatch {
  path: string;
  name: string;
  before?: Uint8Array;
  after?: Uint8Array;
}

export type PatchResult =
  | { type: 'patched'; files: FilePatch[]; /** The game once those are written. */ game: Game }
  | ({ type: 'refused'; reason: string } & Origin);

function planOf(game: Game, edits: readonly Edit[]): Plan {
  const plan = new Plan(game);
  const deletions = edits.filter((edit) => edit.type === 'delete');
  const deleted = new Set(deletions.map(({ record }) => record));
  const sets = new Map<SourceObject, SetEdit>();
  for (const edit of edits) if (edit.type === 'set' && !deleted.has(edit.record)) sets.set(edit.record, edit);
  for (const edit of edits) {
    const set =
      edit.type === 'rename' && !deleted.has(edit.record) && renameRecord(plan, edit, sets.get(edit.record));
    if (set) sets.set(set.record, set);
  }
  deleteRecords(plan, deletions);
  for (const edit of edits) if (edit.type === 'add') addRecord(plan, edit);
  setRecords(plan, [...sets.values()]);
  return plan;
}

/** The new files, each in the encoding of the old one, or of its neighbour. */
function filesOf({ game, drafts, files }: Plan): Files {
  const texts = new Map([
    ...Array.from(drafts, ([path, draft]) => [path, files.has(path) ? '' : draft.render()] as const),
    ...files,
  ]);
  const result = new Map<string, SourceFile | undefined>();
  for (const [path, text] of texts) {
    const old = game.files.get(path);
    const like = old ?? [...game.files.values()].find((each) => parentOf(each.path) === parentOf(path));
    const name = like ? like.name.replace(/[^/\\]*$/, () => baseName(path)) : path;
    const { encoding, fault, text: before } = decode(like?.bytes ?? new Uint8Array());
    if (text !== undefined && old && (fault || before !== drafts.get(path)?.module.text))
      throw new Refusal('This file cannot be written back byte for byte. Save it as plain UTF-8.', {
        file: name,
        line: 1,
      });
    const file = text === undefined ? undefined : { path, name, bytes: encode(text, encoding) };
    if (!isSameFile(old, file)) result.set(path, file);
  }
  return result;
}

async function verified(plan: Plan, expected: Reading, changes: Files): Promise<PatchResult> {
  const { game } = plan;
  const after = await readChanged(game, changes);
  verify(plan, expected, after);
  const files: FilePatch[] = [];
  for (const [path, file] of changes) {
    const old = game.files.get(path);
    const name = (file ?? old)?.name ?? path;
    if (!old && !game.patched.has(path) && (await game.find([path])))
      throw new Refusal('The new record needs this file, which already exists.', { file: name, line: 1 });
    files.push({ path, name, before: old?.bytes, after: file?.bytes });
  }
  return {
    type: 'patched',
    files,
    game: files.length > 0 ? { ...after, history: historyAfter(game, changes) } : game,
  };
}

function refusalOf(error: unknown): PatchResult {
  if (error instanceof Refusal) return { type: 'refused', reason: error.message, ...error.at };
  const [, file, line, reason] =
    (error instanceof Failure && /^(.*?):(\d+) (.*)$/s.exec(error.message)) || [];
  if (file === undefined || reason === undefined) throw error;
  return { type: 'refused', reason, file, line: Number(line) };
}

/** Works out the files that make a batch of edits true, all or none. It writes nothing, and `game` stays as it is. */
export async function patchGame(game: Game, edits: readonly Edit[]): Promise<PatchResult> {
  try {
    const plan = planOf(game, edits);
    const expected = evaluateAll(game.parsed, plan.trace);
    refuseBrokenUses(plan);
    for (const check of plan.checks) check();
    for (const write of plan.writes) write();
    const changes = filesOf(plan);
    const result = await verified(plan, expected, changes);
    if (result.type !== 'patched' || game.history.length === 0 || changes.size === 0) return result;
    const earlier = earlierFiles(game, fingerprintOf(result.game));
    const undone = earlier && (await verified(plan, expected, earlier).catch(refusalOf));
    return undone?.type === 'patched' ? undone : result;
  } catch (error) {
    return refusalOf(error);
  }
}
