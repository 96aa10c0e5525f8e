import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { EXAMPLE, Folder } from './projects';

export function git(folder: Folder, ...args: string[]) {
  const settings = [
    'user.name=Tester',
    'user.email=tester@example.com',
    'commit.gpgsign=false',
    'core.autocrlf=false',
  ];
  return execFileSync('git', [...settings.flatMap((each) => ['-c', each]), ...args], {
    cwd: folder.root,
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

/** The example project, committed in a sub-folder of a repository whose first commit is empty. */
export function committedExample() {
  const repository = new Folder();
  const project = new Folder(repository.path('game data/content'));
  cpSync(EXAMPLE, project.root, { recursive: true });
  git(repository, 'init', '--quiet');
  git(repository, 'commit', '--quiet', '--allow-empty', '--message', 'Start');
  git(repository, 'add', '.');
  git(repository, 'commit', '--quiet', '--message', 'Add the content');
  return { repository, project };
}
