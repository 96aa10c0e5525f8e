import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { checkout, copyOf, Folder } from './projects';

const FIXTURES = join(checkout, 'test/fixtures');

/** A small game with a project in `content`. Frozen: it is how format 2 was first written. */
export const linkedGame = () => copyOf(join(FIXTURES, 'format-2'));

/** The same game before it has any links. */
export function unlinkedGame() {
  const game = new Folder();
  cpSync(join(FIXTURES, 'format-2/src'), game.path('src'), { recursive: true });
  return game.write('content/project.json', { formatVersion: 1 });
}

export const fixtureText = (path: string) => new Folder(FIXTURES).text(path);

/** A game of some files, whose project links `[kind, file, from]` for each source. */
export function gameOf(files: Record<string, string | object>, sources: string[][], ownKinds: object[] = []) {
  const game = new Folder();
  for (const [path, content] of Object.entries(files)) game.write(path, content);
  return game.write('content/project.json', {
    formatVersion: 2,
    ownKinds,
    sources: sources.map(([kind, file, from]) => ({ kind, file: `../${file}`, from })),
  });
}

export const projectIn = (game: Folder) => new Folder(game.path('content'));

/** The lines that each changed file has gained, trimmed. A file that is gone is null. */
export function changedLines(before: Record<string, string>, game: Folder) {
  const after = game.snapshot();
  const paths = Object.keys({ ...before, ...after }).filter((path) => before[path] !== after[path]);
  return Object.fromEntries(
    paths.map((path) => {
      const old = new Set(before[path]?.split('\n'));
      const added = after[path]?.split('\n').filter((line) => !old.has(line));
      return [path, added?.map((line) => line.trim()) ?? null];
    }),
  );
}
