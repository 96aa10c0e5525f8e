import { expect, test } from 'vitest';
import { loadGame } from '../../../shared/rules/library';
import { lorewright } from '../../support/cli';
import { arena, pin } from '../../support/fights';
import { copyOf } from '../../support/projects';
import { committedExample, git } from '../../support/repository';

const FIGHT = ['fight', 'valinar', '--party', 'pair', '--json', '--level'];
const exporting = (folder) =>
  folder.change('project.json', (settings) => {
    settings.exportTargets = [{ name: 'game', out: 'out', testVectors: true, schemas: true }];
  });

test('one seed gives one result in the command, a pin, the test vectors and the library', () => {
  const folder = exporting(pin(arena(), 'fair', {}));
  const { json } = lorewright(folder, ...FIGHT, '3');
  expect(Object.keys(json)).toEqual([
    'runs',
    'wins',
    'winRate',
    'interval',
    'rounds',
    'notSimulated',
    'first',
  ]);
  expect(json).toMatchObject({ runs: 2000, winRate: expect.closeTo(0.5, 1), notSimulated: [] });
  expect(lorewright(folder, 'test', '--json').json.results).toMatchObject([
    { passed: true, value: json.winRate },
  ]);

  expect(lorewright(folder, 'export').status).toBe(0);
  expect(folder.has('out/parties.json')).toBe(false);
  expect(folder.text('out/abilities.schema.json')).toContain('"cooldown"');
  const game = loadGame({ 'genus-loci': folder.json('out/genus-loci.json') });
  const party = folder.json('parties/pair.json').members;
  const request = { bossId: 'valinar', level: 3, party, abilities: folder.json('out/abilities.json') };
  expect(game.fight(request)).toEqual(json);
  expect(game.fight({ ...request, seed: 2 }).wins).not.toBe(json.wins);
  const vectors = folder.json('out/test-vectors.json').fights;
  expect(vectors.map(({ input }) => input.level)).toEqual([1, 20]);
  for (const { input, expected } of vectors) expect(game.fight(input)).toMatchObject(expected);
});

test('an export without parties and cooldowns has no word of them', () => {
  const folder = exporting(copyOf());
  expect(lorewright(folder, 'export').status).toBe(0);
  expect(folder.json('out/test-vectors.json')).not.toHaveProperty('fights');
  expect(folder.text('out/abilities.schema.json')).not.toMatch(/cooldown|priority/);
});

test('a level that the boss lacks, and too many runs, are wrong calls', () => {
  const folder = arena();
  expect(lorewright(folder, ...FIGHT, '21').status).toBe(2);
  expect(lorewright(folder, ...FIGHT, '1', '--runs', '1000001').status).toBe(2);
});

test('diff reports pinned fights only, and leaves out noise', () => {
  const { repository, project } = committedExample();
  arena(project);
  git(repository, 'add', '.');
  git(repository, 'commit', '--quiet', '--message', 'Add a party');
  const fights = () =>
    lorewright(project, 'diff', 'HEAD', '--json').json.effects.filter(({ figure }) =>
      figure.includes('pair'),
    );
  pin(project, 'fair', {});
  // Another order of members rolls the same odds with other dice.
  project.change('parties/pair.json', (party) => party.members.reverse());
  expect(fights()).toEqual([]);
  project.change('parties/pair.json', (party) => (party.members[1].stats.atk = 400));
  expect(fights()).toMatchObject([
    { kind: 'genus-loci', id: 'valinar', figure: 'winRate:pair@3', before: expect.closeTo(0.5, 1), after: 1 },
  ]);
});
