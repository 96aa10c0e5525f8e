/** Registers the merge driver in the repository that holds a project. */
import { appendFileSync, existsSync, lstatSync, readFileSync, realpathSync } from 'node:fs';
import { join, posix } from 'node:path';
import { SETTINGS_FILE } from '../../schemas/settings/project';
import { Failure } from '../base/failure';
import { parseJson } from '../base/json/parse';
import { recordKinds } from '../core/project/settings';
import { MANIFEST_FILE, manifestSchema } from '../tools/export/export-schemas';
import { filesKnownToGit, git } from './git';
import { loadReadOnly } from './load-read-only';

const DRIVER = 'merge.lorewright.driver';
const DECLINED = 'lorewright.declinedMergeDriver';

async function ask(root: string, ...args: string[]): Promise<string | undefined> {
  return (await git(root, args).catch(() => undefined))?.toString().replace(/\n$/, '');
}

/** For git's shell, in a command in which git reads `%` itself. */
const inShell = (text: string): string => `'${text.replaceAll("'", String.raw`'\''`).replaceAll('%', '%%')}'`;

/**
 * This very command line, or else one on the PATH, or else git's own merge. Without that last step a driver that is
 * missing or crashes would leave our side in the file, unmarked.
 */
function driverCommand(): string {
  const [node, script] = [process.execPath, realpathSync.native(process.argv[1] ?? '.')].map(inShell);
  const here = process.versions.electron
    ? ''
    : `test -x ${node} && test -f ${script}; then ${node} ${script} merge-driver %O %A %B; elif `;
  const driver = `if ${here}command -v lorewright >/dev/null 2>&1; then lorewright merge-driver %O %A %B; else false; fi`;
  // Git gives up the whole merge at a status above 128, which `merge-file` has for a binary file.
  return `${driver} || { ! grep -q '^=======' %A && git merge-file -L ours -L base -L theirs %A %O %B; } || exit 1`;
}

const literal = (path: string): string => path.replace(/[*?[\\]/g, String.raw`\$&`);

/** A project that is the whole repository may share it with other JSON, so there only its own folders are named. */
async function projectPatterns(root: string, prefix: string): Promise<string[]> {
  if (prefix !== '') return [`/${literal(prefix)}**/*.json`];
  const { registry } = (await loadReadOnly(root)).project.settings;
  const folders = [...recordKinds(registry).map(({ name }) => name), 'translations.*'];
  return [
    `/${SETTINGS_FILE}`,
    '/linked-notes.json',
    `/export/${MANIFEST_FILE}`,
    ...folders.map((name) => `/${name}/**/*.json`),
  ];
}

/** The manifests that an export wrote and that git tracks or would add, from the top of the work tree. */
async function manifestsIn(top: string): Promise<string[]> {
  const listed = await filesKnownToGit(top, '--cached', '--others', '--', `*${MANIFEST_FILE}`);
  return (listed ?? []).filter((path) => {
    const file = join(top, path);
    const isFile =
      posix.basename(path) === MANIFEST_FILE && lstatSync(file, { throwIfNoEntry: false })?.isFile();
    return isFile && manifestSchema.safeParse(parseJson(readFileSync(file, 'utf8')).value).success;
  });
}

/** Gives the attributes file and the lines that it gained. Running it again changes nothing. */
export async function setUpGit(root: string): Promise<{ attributes: string; added: string[] }> {
  const [top, prefix] = [
    await ask(root, 'rev-parse', '--show-toplevel'),
    await ask(root, 'rev-parse', '--show-prefix'),
  ];
  if (!top || prefix === undefined)
    throw new Failure('This project is not in a git repository. Run `git init` first.', 'call');
  const attributes = join(top, '.gitattributes');
  if (lstatSync(attributes, { throwIfNoEntry: false })?.isSymbolicLink())
    throw new Failure(`${attributes} is a link, which git does not follow. Make it a file.`);
  const manifests = (await manifestsIn(top)).filter((path) => prefix === '' || !path.startsWith(prefix));
  const patterns = new Set([
    ...(await projectPatterns(root, prefix)),
    ...manifests.map((path) => `/${literal(path)}`),
  ]);
  const present = existsSync(attributes) ? readFileSync(attributes, 'utf8') : '';
  const added = [...patterns]
    .map((pattern) => `${/[\s"]/.test(pattern) ? JSON.stringify(pattern) : pattern} merge=lorewright`)
    .filter((line) => !present.split(/\r?\n/).includes(line));
  await git(root, ['config', '--local', 'merge.lorewright.name', 'Lorewright: field by field']);
  await git(root, ['config', '--local', DRIVER, driverCommand()]);
  const end = present.includes('\r\n') ? '\r\n' : '\n';
  if (added.length > 0)
    appendFileSync(attributes, (/(^|\n)$/.test(present) ? '' : end) + added.join(end) + end);
  return { attributes, added };
}

export async function wantsGitSetup(root: string): Promise<boolean> {
  if (!(await ask(root, 'ls-files', '--', SETTINGS_FILE)) || (await ask(root, 'config', DECLINED)))
    return false;
  const attribute = await ask(root, 'check-attr', 'merge', '--', SETTINGS_FILE);
  return !attribute?.endsWith(': lorewright') || !(await ask(root, 'config', DRIVER));
}

export async function declineGitSetup(root: string): Promise<void> {
  await git(root, ['config', '--local', DECLINED, 'true']);
}
