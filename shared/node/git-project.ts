import { limits } from '../../schemas/base/limits';
import { SETTINGS_FILE } from '../../schemas/settings/project';
import { Failure } from '../base/failure';
import { decode } from '../base/json/encoding';
import { builtInKinds } from '../game';
import { recordKinds, resolveSettings } from '../core/project/settings';
import { folderOf, type Draft, type FileFault } from '../core/store/draft';
import { pluralize, quoted } from '../base/wording';
import { commitNamed, git } from './git';
import { isRecordPath } from './inside';

const LINK_MODE = '120000';

interface Blob {
  path: string;
  hash: string;
  size: number;
  isLink: boolean;
}

/** Run in the project's folder, git lists only that folder, with paths relative to it. */
async function listRecords(root: string, commit: string): Promise<Blob[]> {
  const listing = await git(root, ['ls-tree', '-r', '-z', '--long', commit]);
  return (listing?.toString() ?? '').split('\0').flatMap((line) => {
    const [, mode, hash, size, path = ''] = /^(\d+) blob (\w+) +(\w+)\t(.+)$/s.exec(line) ?? [];
    const isRecord = hash && isRecordPath(path) && !/(^|\/)\./.test(path);
    return isRecord ? { path, hash, size: Number(size), isLink: mode === LINK_MODE } : [];
  });
}

function faultOf({ isLink, size }: Blob): FileFault | undefined {
  if (isLink) return { code: 'unreadable-file', message: 'This is a symbolic link.', offset: 0 };
  if (size > limits.fileBytes)
    return { code: 'over-limit', message: 'The limit for a record is 5 MB.', offset: 0 };
  return undefined;
}

async function readBlobs(root: string, blobs: readonly Blob[]): Promise<Draft[]> {
  const hashes = blobs.filter((blob) => !faultOf(blob)).map(({ hash }) => `${hash}\n`);
  const output = (await git(root, ['cat-file', '--batch'], hashes.join(''))) ?? Buffer.alloc(0);
  let next = 0;
  return blobs.map((blob) => {
    const { path, hash, size } = blob;
    if (faultOf(blob)) return { path, text: '', fault: faultOf(blob) };
    const header = `${hash} blob ${size}\n`;
    const start = next + header.length;
    if (output.toString('latin1', next, start) !== header)
      throw new Failure(`This clone lacks ${quoted(path)} at that commit. Fetch it, and try again.`, 'call');
    next = start + size + 1;
    const { text, fault } = decode(output.subarray(start, start + size));
    return { path, text, fault };
  });
}

/** A project's files at a commit, from git's objects alone. There are none from before the project began. */
export async function draftsAt(root: string, ref: string): Promise<Draft[]> {
  const blobs = await listRecords(root, await commitNamed(root, ref));
  const settings = await readBlobs(
    root,
    blobs.filter(({ path }) => path === SETTINGS_FILE),
  );
  const folders = recordKinds(resolveSettings(builtInKinds, settings[0]).registry).map(({ name }) => name);
  const records = blobs.filter(({ path }) => folders.includes(folderOf(path)));
  if (records.length > limits.records)
    throw new Failure(
      `That commit has more than ${pluralize(limits.records, 'record')}, which is the limit.`,
    );
  return [...settings, ...(await readBlobs(root, records))];
}
