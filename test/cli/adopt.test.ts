import { describe, expect, test } from 'vitest';
import { adoptableGame, CONTENT, NOT_CONTENT } from '../support/adoptable-game';
import { lorewright } from '../support/cli';
import { changedLines, unlinkedGame } from '../support/linking';
import { Folder } from '../support/projects';
import { git } from '../support/repository';

describe('adopt', () => {
  test('with --dry-run writes nothing, and otherwise writes only a project, which later commands find', () => {
    const game = adoptableGame();
    const before = game.snapshot();
    const dry = lorewright(game, 'adopt', '.', '--dry-run', '--json');
    expect(game.snapshot()).toEqual(before);
    const { status, json } = lorewright(game, 'adopt', '.', '--json');
    expect([status, json]).toEqual([0, dry.json]);
    expect(Object.keys(changedLines(before, game)).filter((path) => !path.startsWith('lorewright/'))).toEqual(
      [],
    );
    expect(game.json('lorewright/project.json').formatVersion).toBe(2);
    expect(json.linked).toContainEqual({
      kind: 'quest-nodes',
      file: '../src/data/quests/index.js',
      from: 'questNodes',
      records: 56,
    });
    const { evolutions: _madeOfLineage, ...tables } = CONTENT;
    expect(json.linked.reduce((sum, { records }) => sum + records, 0)).toBe(
      Object.values(tables).flat().length,
    );
    for (const [file, [reason]] of Object.entries(NOT_CONTENT))
      expect(json.passedOver.find((each) => each.file === `../${file}`)?.reason, file).toContain(reason);

    const { problems } = lorewright(game, 'validate', '--json').json;
    expect(problems.map(({ code }) => code)).toEqual(['unread-record', 'unread-record', 'unread-record']);
    expect(lorewright(game, 'set', 'abilities', 'fireball', 'name', '"Fire Ball"').status).toBe(0);
    expect(lorewright(game, 'rename', 'abilities', 'hex', 'curse', '--anyway').status).toBe(0);
    expect(lorewright(game, 'validate', '--json').json.errors).toBe(0);
    expect(
      Object.keys(changedLines(before, game))
        .filter((path) => path.startsWith('src/'))
        .toSorted(),
    ).toEqual(['src/data/abilities.ts', 'src/data/equipment.ts']);
  });

  test('adds to the project that a game has, and never links what its export wrote', () => {
    const game = unlinkedGame();
    git(game.write('.gitignore', 'made/\n').write('made/foes.json', [{ id: 'a', name: 'A' }]), 'init', '-q');
    expect(lorewright(game, 'adopt', '.', '--json').json).toMatchObject({
      linked: expect.arrayContaining([
        { kind: 'moves', file: '../src/data/moves.js', from: 'MOVES', records: 2 },
        { kind: 'critters', file: '../src/data/critters.ts', from: 'CRITTERS', records: 2 },
      ]),
      passedOver: expect.arrayContaining([
        { file: '../made', name: null, reason: expect.stringContaining('git ignores') },
      ]),
    });
    expect(lorewright(game, 'export', '--out', 'public/data').status).toBe(0);
    const before = game.snapshot();
    const { status, json } = lorewright(game, 'adopt', '.', '--json');
    expect([status, json.linked, game.snapshot(), game.has('lorewright')]).toEqual([0, [], before, false]);
    expect(json.passedOver).toContainEqual({
      file: '../public/data/moves.json',
      name: null,
      reason: 'An export wrote it.',
    });

    expect(lorewright(game, 'set', 'critters', 'newt', 'moves[0].power', '11').status).toBe(0);
    expect(lorewright(game, 'set', 'moves', 'drench', 'inflicts', '"dazed"').status).toBe(0);
    expect(changedLines(before, game)).toEqual({
      'src/data/critters.ts': ["{ id: 'newt', vigour: 12, moves: [{ ...SPIT, from: 1, power: 11 }] },"],
      'src/data/moves.js': ['inflicts: Effect.DAZED,'],
    });
  });

  test('makes no project where there is no folder, no data, or no way from the project to the game', () => {
    const game = new Folder()
      .write('empty/main.js', 'console.log(1);')
      .write('a/b/data.json', [{ id: 'a', hp: 1 }]);
    const before = game.snapshot();
    for (const [args, status, said] of [
      [['nowhere'], 2, 'is not a folder'],
      [['empty'], 1, 'No tables of records'],
      [['a/b', '--project', 'empty/content'], 2, 'lies outside'],
    ] as const)
      expect(lorewright(game, 'adopt', ...args)).toMatchObject({
        status,
        stderr: expect.stringContaining(said),
      });
    expect(game.snapshot()).toEqual(before);
  });
});
