import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pictureFinder, pictureHandlers } from '../../shared/node/pictures';
import { lorewright } from '../support/cli';
import { Folder } from '../support/projects';

const PATHS = [
  'art/a.png',
  '/art/a.png',
  'art\\a.png',
  'art/gone.png',
  '../../beyond.png',
  '.secret/b.png',
  'link/a.png',
];

/** A game with its project in `tools/content`, beside a picture that is not the game's. */
function game() {
  const fields = [{ key: 'art', type: 'list', item: { type: 'picture', from: '../../public' } }];
  const folder = new Folder()
    .write('beyond.png', 'x')
    .write('game/.git/HEAD', '')
    .write('game/public/art/a.png', 'x')
    .write('game/public/.secret/b.png', 'x')
    .write('game/tools/content/project.json', { formatVersion: 1, ownKinds: [{ name: 'things', fields }] })
    .write('game/tools/content/things/moth.json', { id: 'moth', art: PATHS });
  symlinkSync('art', join(folder.root, 'game/public/link'), 'dir');
  return { folder, root: join(folder.root, 'game/tools/content') };
}

test('`validate` warns of each picture that is missing or out of reach, and still passes.', () => {
  const { folder, root } = game();
  const { status, stdout } = lorewright(folder, 'validate', '--project', root, '--json');
  expect(status).toBe(0);
  expect(
    JSON.parse(stdout).problems.map(({ code, path, message }: any) => `${code} ${path} ${message}`),
  ).toEqual(
    [
      /^missing-picture art\[3\] .* does not exist/,
      /\[4\] .* outside/,
      /\[5\] .* hidden/,
      /\[6\] .* link/,
    ].map((each) => expect.stringMatching(each)),
  );
});

test("Only the game's own pictures are served and listed.", () => {
  const { folder, root } = game();
  const { readPicture, listPictures } = pictureHandlers(() => root);
  expect(readPicture({ file: '../../public/art/a.png' })).toBe('data:image/png;base64,eA==');
  for (const file of [
    '../../../beyond.png',
    join(folder.root, 'beyond.png'),
    '../../public/.secret/b.png',
    '../../public/link/a.png',
    'project.json',
  ])
    expect(() => readPicture({ file })).toThrow('The picture');
  expect(listPictures({ from: '../../public' })).toEqual(['art/a.png']);
  expect(listPictures({ from: '../../..' })).toEqual([]);
  folder.remove('game/.git');
  expect(() => readPicture({ file: '../../public/art/a.png' })).toThrow('outside');
});

test('The folder from which paths start is found, the one around the data file first.', () => {
  const { folder, root } = game();
  expect(pictureFinder(root)(['art/a.png', 'art/gone.png'])).toBe('../../public');
  expect(pictureFinder(root)(['beyond.png'])).toBeUndefined();
  folder.write('game/src/data/art/a.png', 'x');
  expect(pictureFinder(root, '../../src/data/foes.json')(['art/a.png'])).toBe('../../src/data');
});

test('A new kind is declared with the folder of its pictures.', () => {
  const { folder, root } = game();
  folder.write('game/src/foes.json', [{ id: 'toad', icon: 'art/a.png' }]);
  const args = ['import', 'game/src/foes.json', '--kind', 'foes', '--new-kind', '--project', root];
  expect(lorewright(folder, ...args).status).toBe(0);
  expect(folder.json('game/tools/content/project.json').ownKinds[1].fields).toEqual([
    { key: 'icon', type: 'picture', from: '../../public' },
  ]);
});
