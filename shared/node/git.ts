import { spawn } from 'node:child_process';
import { dirname } from 'node:path';
import { Failure } from '../base/failure';
import type { Commit } from '../host/review-calls';
import { quoted } from '../base/wording';
import { causeOf, codeOf } from './system-errors';

const RECENT = 50;

/**
 * A repository may be a stranger's, and its configuration can name programs. Only plumbing that reads objects
 * is used, which runs no hook, filter, pager or signature check. The two ways left are closed here: the file
 * monitor, and the fetch with which a partial clone gets a missing object.
 */
const GUARDS = ['--no-pager', '--no-optional-locks', '-c', 'core.fsmonitor=false'];
const ENVIRONMENT = {
  GIT_NO_LAZY_FETCH: '1',
  GIT_ALLOW_PROTOCOL: '',
  LC_ALL: 'C',
  // A hook sets these, and they would make the project's folder pass for the top of the repository.
  GIT_DIR: undefined,
  GIT_WORK_TREE: undefined,
};

function refusal(root: string, said: string): Failure {
  if (said.includes('not a git repository'))
    return new Failure(`${root} is not in a git repository, so there is no commit to compare with.`, 'call');
  return new Failure(`git could not read the repository: ${said.replace(/^fatal: /, '').trim()}`, 'call');
}

/** Undefined when git fails without a word, as it does when asked quietly for what does not exist. */
export function git(root: string, args: readonly string[], input = ''): Promise<Buffer | undefined> {
  return new Promise((resolve, reject) => {
    // Windows looks for a program in the working folder first, so that is never the project.
    const child = spawn('git', ['-C', root, ...GUARDS, ...args], {
      cwd: dirname(process.execPath),
      env: { ...process.env, ...ENVIRONMENT },
      windowsHide: true,
    });
    const output: Buffer[] = [];
    let said = '';
    child.stdout.on('data', (chunk: Buffer) => output.push(chunk));
    child.stderr.on('data', (chunk: Buffer) => (said += chunk.toString()));
    child.on('error', (error) => {
      const cause = codeOf(error) === 'ENOENT' ? 'it is not installed, or not on the PATH' : causeOf(error);
      reject(new Failure(`git could not be run: ${cause}.`, 'call'));
    });
    child.on('close', (status) => {
      if (status !== 0 && said !== '') reject(refusal(root, said));
      else resolve(status === 0 ? Buffer.concat(output) : undefined);
    });
    // When git stops reading, its exit status says why.
    child.stdin.on('error', () => undefined).end(input);
  });
}

/** The paths that `git ls-files` gives with some options. Undefined outside a repository. */
export async function filesKnownToGit(folder: string, ...options: string[]): Promise<string[] | undefined> {
  const listing = await git(folder, ['ls-files', '-z', '--exclude-standard', ...options]).catch(
    () => undefined,
  );
  return listing?.toString().split('\0').filter(Boolean);
}

async function objectNamed(root: string, name: string): Promise<string | undefined> {
  const output = await git(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', name]);
  return /^[\da-f]{40,64}$/.exec(output?.toString().trim() ?? '')?.[0];
}

/** The only place where a ref reaches git. Everything else is given the hash. */
export async function commitNamed(root: string, ref: string): Promise<string> {
  const object = /^-|\p{Cc}/u.test(ref) ? undefined : await objectNamed(root, ref);
  const commit = object && (await objectNamed(root, `${object}^{commit}`).catch(() => undefined));
  if (!commit) throw new Failure(`This git repository has no commit, branch or tag ${quoted(ref)}.`, 'call');
  return commit;
}

/** Undefined on a branch that has no commit yet. */
export function headCommit(root: string): Promise<string | undefined> {
  return objectNamed(root, 'HEAD');
}

/** The latest commits that touched the project, newest first. */
export async function recentCommits(root: string): Promise<Commit[]> {
  const head = await headCommit(root);
  if (!head) return [];
  const output = await git(root, [
    'rev-list',
    `--max-count=${RECENT}`,
    '--format=%x00%h%x00%s',
    head,
    '--',
    '.',
  ]);
  return (output?.toString() ?? '').split('\n').flatMap((line) => {
    const [, hash, subject = ''] = line.split('\0');
    return hash ? { hash, subject } : [];
  });
}
