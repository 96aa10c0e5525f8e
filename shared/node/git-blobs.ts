import { Failure } from '../base/failure';
import { quoted } from '../base/wording';
import { git } from './git';

const LINK_MODE = '120000';

export interface GitBlob {
  path: string;
  hash: string;
  size: number;
  isLink: boolean;
}

/** The files of a commit, with paths relative to the project's folder or to the top of the repository. */
export async function blobsAt(
  root: string,
  commit: string,
  within: 'project' | 'repository',
): Promise<GitBlob[]> {
  const scope = within === 'repository' ? ['--full-tree'] : [];
  const listing = await git(root, ['ls-tree', '-r', '-z', '--long', ...scope, commit]);
  return (listing?.toString() ?? '').split('\0').flatMap((line) => {
    const [, mode, hash, size, path = ''] = /^(\d+) blob (\w+) +(\w+)\t(.+)$/s.exec(line) ?? [];
    return hash ? { path, hash, size: Number(size), isLink: mode === LINK_MODE } : [];
  });
}

export async function blobContents(
  root: string,
  blobs: readonly GitBlob[],
): Promise<Map<GitBlob, Uint8Array>> {
  const hashes = blobs.map(({ hash }) => `${hash}\n`);
  const output = (await git(root, ['cat-file', '--batch', '--buffer'], hashes.join(''))) ?? Buffer.alloc(0);
  let next = 0;
  return new Map(
    blobs.map((blob) => {
      const { path, hash, size } = blob;
      const header = `${hash} blob ${size}\n`;
      const start = next + header.length;
      if (output.toString('latin1', next, start) !== header)
        throw new Failure(
          `This clone lacks ${quoted(path)} at that commit. Fetch it, and try again.`,
          'call',
        );
      next = start + size + 1;
      return [blob, output.subarray(start, start + size)];
    }),
  );
}
