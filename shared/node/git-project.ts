import { limits } from '../../schemas/base/limits';
import { SETTINGS_FILE } from '../../schemas/settings/project';
import { Failure } from '../base/failure';
import { decode } from '../base/json/encoding';
import { builtInKinds } from '../game';
import { foldersOf, resolveSettings } from '../core/project/settings';
import { folderOf, type Draft, type FileFault } from '../core/store/draft';
import { draftOfFile, type RecordFile } from '../core/workspace/file-port';
import { pluralize } from '../base/wording';
import { commitNamed } from './git';
import { blobContents, blobsAt, type GitBlob } from './git-blobs';
import { isRecordPath } from './inside';
import { readRecordFile } from './read-files';

function faultOf({ isLink, size }: GitBlob): FileFault | undefined {
  if (isLink) return { code: 'unreadable-file', message: 'This is a symbolic link.', offset: 0 };
  if (size > limits.fileBytes)
    return { code: 'over-limit', message: 'The limit for a record is 5 MB.', offset: 0 };
  return undefined;
}

async function readBlobs(root: string, blobs: readonly GitBlob[]): Promise<Draft[]> {
  const contents = await blobContents(
    root,
    blobs.filter((blob) => !faultOf(blob)),
  );
  return blobs.map((blob) => {
    const bytes = contents.get(blob);
    const { text, fault } = bytes ? decode(bytes) : { text: '', fault: faultOf(blob) };
    return { path: blob.path, text, fault };
  });
}

/** A game is older than its project, so today's links stand in for those that a commit does not have. */
function todaysLinks(root: string): Draft | undefined {
  const file = readRecordFile(root, SETTINGS_FILE) ?? undefined;
  return file && resolveSettings(builtInKinds, file).sources.length > 0 ? draftOfFile(file) : undefined;
}

/** A project's files at a commit, from git's objects alone. From before the project began, there are only linked ones. */
export async function draftsAt(root: string, ref: string): Promise<RecordFile[]> {
  const commit = await commitNamed(root, ref);
  const blobs = (await blobsAt(root, commit, 'project')).filter(
    ({ path }) => isRecordPath(path) && !/(^|\/)\./.test(path),
  );
  const [settings = todaysLinks(root)] = await readBlobs(
    root,
    blobs.filter(({ path }) => path === SETTINGS_FILE),
  );
  const resolved = resolveSettings(builtInKinds, settings);
  const [folders, { registry, sources }] = [foldersOf(resolved), resolved];
  const records = blobs.filter(({ path }) => folders.includes(folderOf(path)));
  if (records.filter(({ path }) => registry.has(folderOf(path))).length > limits.records)
    throw new Failure(
      `That commit has more than ${pluralize(limits.records, 'record')}, which is the limit.`,
    );
  const own = [...(settings ? [settings] : []), ...(await readBlobs(root, records))];
  if (!settings || sources.length === 0) return own;
  const [{ readLinked }, { gameAtCommit }] = await Promise.all([
    import('../tools/links/linked-game'),
    import('./game-commit'),
  ]);
  const files = await gameAtCommit(root, commit);
  const linked = await readLinked({
    kinds: builtInKinds,
    settings,
    files,
    own: (kind) => own.filter(({ path }) => folderOf(path) === kind),
  });
  return [...own, ...linked.files.values()];
}
