import { symlinkSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { loadReadOnly } from '../../shared/node/load-read-only';
import { sha256 } from '../../shared/node/read-files';
import { Folder } from '../support/projects';

const STEM = '.lorewright-1-0123456789abcdef';

beforeEach(() => void vi.spyOn(console, 'warn').mockImplementation(() => undefined));
afterEach(() => vi.restoreAllMocks());

/** A project whose journal asks for `target` to be put back to `planted`, with all that a project can bring. */
function planted(target: (folder: Folder) => string, before: string | null) {
  const folder = new Folder()
    .write('victim.txt', 'precious')
    .write('project/project.json', { formatVersion: 1 });
  symlinkSync(folder.root, folder.path('project/link'), 'junction');
  for (const place of ['project', 'project/.git'])
    folder.write(`${place}/victim.txt`, 'precious').write(`${place}/${STEM}.0.old`, 'planted');
  return folder.write(`project/${STEM}.1.new`, '').write(`project/${STEM}.journal`, {
    folders: ['', '..', 'link'],
    steps: [
      { target: target(folder), before, after: sha256('precious') },
      { target: 'unfinished.txt', before: null, after: sha256('') },
    ],
  });
}

test("a stranger's journal can change nothing outside the project, nor git's files", async () => {
  const inside = planted(() => 'victim.txt', sha256('planted'));
  await loadReadOnly(inside.path('project'));
  expect(inside.text('project/victim.txt')).toBe('planted');

  const targets = [
    ...['../victim.txt', 'link/victim.txt', '.git/victim.txt', '..', 'a\0b'].map((path) => () => path),
    (folder: Folder) => folder.path('victim.txt'),
  ];
  for (const target of targets) {
    for (const before of [sha256('planted'), null]) {
      const folder = planted(target, before);
      await loadReadOnly(folder.path('project'));
      expect([folder.text('victim.txt'), folder.text('project/.git/victim.txt')]).toEqual([
        'precious',
        'precious',
      ]);
      expect(folder.has(`project/${STEM}.journal`)).toBe(false);
    }
  }
});

test.for(['', '{"folders":[],"st', '[]', '{"folders":[1],"steps":7}'])(
  'the unreadable journal %j is dropped, and the project opens',
  async (text) => {
    const folder = new Folder().write('project.json', { formatVersion: 1 });
    const before = folder.snapshot();
    await loadReadOnly(folder.write(`${STEM}.journal`, text).root);
    expect(folder.snapshot()).toEqual(before);
  },
);
