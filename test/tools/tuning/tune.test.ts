import { expect, test } from 'vitest';
import { formatPath } from '../../../schemas/base/json-value';
import { scratchCopy, snapshotOf } from '../../../shared/core/workspace/snapshot';
import { builtInKinds } from '../../../shared/game';
import { loadSolver } from '../../../shared/node/solver';
import { figureSubject } from '../../../shared/tools/expectations/subject';
import { suggestVariables } from '../../../shared/tools/tuning/suggest';
import { tune } from '../../../shared/tools/tuning/tune';
import { lorewright } from '../../support/cli';
import { arena } from '../../support/fights';
import { heroesProject } from '../../support/heroes';
import { linkedGame, projectIn } from '../../support/linking';
import { copyOf, Folder, SAMPLE } from '../../support/projects';
import { open } from '../../support/workspaces';

const sample = snapshotOf((await open(new Folder(SAMPLE))).project);
const FIGHT = { of: 'fight', bossId: 'valinar', level: 10, partyId: 'lake_company', figure: 'winRate' };
const hpAt = (level) => ({ of: 'bossStat', bossId: 'valinar', name: 'hp', level });
const suggested = (subject, snapshot = sample) =>
  suggestVariables(builtInKinds, snapshot, subject).variables.map(
    ({ id, path }) => `${id}:${formatPath(path)}`,
  );

const pinning = (ranges) =>
  Object.entries<any>(ranges).reduce(
    (folder, [id, pin]) => folder.write(`expectations/${id}.json`, { id, name: id, ...pin }),
    copyOf(),
  );
const HP = 'genus-loci/valinar:baseStats.hp';

test('it suggests the numbers that a figure depends on, and no others', async () => {
  expect(suggested(hpAt(20))).toEqual(['valinar:baseStats.hp', 'valinar:statScaling.hp']);
  expect(suggested(hpAt(1))).toEqual(['valinar:baseStats.hp']);
  expect(suggested(FIGHT)).toEqual(
    expect.arrayContaining(['valinar:baseStats.atk', 'lake_company:level', 'stone_fist:effects[0].value']),
  );
  const ownFields = { heroes: [{ key: 'hit', type: 'formula', formula: 'stats.atk + weapon.bonus' }] };
  const heroes = snapshotOf((await open(heroesProject({ ownFields }))).project);
  expect(suggested(figureSubject('heroes', 'ash', 'hit'), heroes)).toEqual(['ash:stats.atk', 'sword:bonus']);
});

test('tune proposes without writing, and --apply makes test pass', () => {
  const folder = pinning({ lower: { subject: hpAt(20), max: 65_000 } });
  const [before, args] = [folder.snapshot(), ['tune', '--vary', `${HP}=1000..9000`, '--json']];
  const change = { kind: 'genus-loci', id: 'valinar', path: 'baseStats.hp', before: 5000, after: 4500 };
  expect(lorewright(folder, ...args).json).toEqual({ met: true, changes: [change], unmet: [] });
  expect(folder.snapshot()).toEqual(before);
  expect(lorewright(folder, ...args, '--apply').status).toBe(0);
  expect(folder.json('genus-loci/valinar.json').baseStats.hp).toBe(4500);
  expect(lorewright(folder, 'test').status).toBe(0);
});

test('it breaks no expectation that passed, and then writes nothing', () => {
  const folder = pinning({
    lower: { subject: hpAt(20), max: 65_000 },
    first: { subject: hpAt(1), min: 4900 },
  });
  const [before, args] = [
    folder.snapshot(),
    ['tune', '--expect', 'lower', '--apply', '--json', '--vary', `${HP}=1000..9000`],
  ];
  const refused = lorewright(folder, ...args);
  expect([refused.status, refused.json.met, refused.json.unmet.includes('lower')]).toEqual([1, false, true]);
  expect(lorewright(folder, ...args.filter((arg) => arg !== '--json')).stdout).toContain(
    'A try that did reach the goal broke first.',
  );
  expect(folder.snapshot()).toEqual(before);
  const { json } = lorewright(folder, ...args, '--vary', 'genus-loci/valinar:statScaling.hp=1..1.3');
  expect(json.changes).toMatchObject([{ path: 'statScaling.hp', after: 1.14 }]);
});

test('it names a fight that stands in the way', () => {
  const folder = copyOf(SAMPLE).change('expectations/valinar_top_hp.json', (pin) => (pin.max = 61_000));
  const { stdout } = lorewright(folder, 'tune', '--expect', 'valinar_top_hp', '--vary', `${HP}=1000..9000`);
  expect(stdout).toContain('A try that did reach the goal broke valinar_fair_at_ten.');
});

test.each([
  [`${HP}=9..1`, 'can take no value'],
  [HP, 'is not a number with its range'],
  ['genus-loci/valinar:name=1..2', 'holds no number'],
  ['genus-loci/valinor:baseStats.hp=1..2', 'Did you mean'],
])('--vary %s is a wrong call', (vary, words) => {
  const { status, stderr } = lorewright(
    pinning({ lower: { subject: hpAt(20), max: 1 } }),
    'tune',
    '--vary',
    vary,
  );
  expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
});

test('a goal stands in for the pin of the same fight', async () => {
  const variables = [{ kind: 'genus-loci', id: 'valinar', path: ['baseStats', 'atk'], low: 75, high: 300 }];
  const request = { variables, expect: [], goal: { subject: FIGHT, min: 0.9 }, seconds: 60 };
  const { met, changes, reached } = tune(scratchCopy(builtInKinds, sample), request, await loadSolver());
  expect([met, changes[0].after < 150, (reached as any).value >= 0.9]).toEqual([true, true, true]);
});

test("tuning a game's shared definition reaches the records that spread it", async () => {
  const game = linkedGame();
  const ownFields = { critters: [{ key: 'hit', type: 'formula', formula: 'moves[0].power' }] };
  const folder = projectIn(game).change('project.json', (settings) => (settings.ownFields = ownFields));
  const scratch = scratchCopy(builtInKinds, snapshotOf((await open(folder)).project));
  const variables = [{ kind: 'moves', id: 'spit', path: ['power'], low: 1, high: 50 }];
  const goal = { subject: figureSubject('critters', 'newt', 'hit'), min: 17, max: 17 };
  expect(tune(scratch, { variables, expect: [], goal, seconds: 60 }, await loadSolver())).toMatchObject({
    met: true,
    changes: [{ after: 17 }],
  });
});

test('a shared definition and a record that spreads it are tuned together', () => {
  const ownFields = { critters: [{ key: 'hit', type: 'formula', formula: 'moves[0].power' }] };
  const folder = projectIn(linkedGame()).change(
    'project.json',
    (settings) => (settings.ownFields = ownFields),
  );
  for (const [id, hit] of Object.entries({ newt: 17, toad: 30 })) {
    const subject = figureSubject('critters', id, 'hit');
    folder.write(`expectations/${id}.json`, { id, name: id, subject, min: hit, max: hit });
  }
  const vary = ['moves/spit:power=1..50', 'critters/newt:moves[0].power=1..50'];
  const { json } = lorewright(folder, 'tune', '--apply', '--json', '--vary', ...vary);
  expect(json).toMatchObject({ met: true, changes: [{ after: 30 }, { after: 17 }] });
  expect(lorewright(folder, 'test').status).toBe(0);
});

test('a field that is left out is tuned from its default', () => {
  const folder = arena(
    pinning({ short: { subject: { ...FIGHT, partyId: 'pair', figure: 'rounds' }, max: 1 } }),
  );
  const vary = 'project/project:combat.maxRounds=1..200';
  const { json } = lorewright(folder, 'tune', '--apply', '--json', '--expect', 'short', '--vary', vary);
  expect(json).toMatchObject({ met: true, changes: [{ before: 200, after: 1 }] });
  expect(folder.json('project.json').combat).toEqual({ maxRounds: 1 });
});

test('a second number makes up for a fight that the first would break', () => {
  const fair = { subject: { ...FIGHT, partyId: 'pair', level: 3 }, min: 0.4, max: 0.6 };
  const folder = arena(pinning({ lower: { subject: hpAt(1), max: 120 }, fair }));
  const vary = [`${HP}=50..400`, 'genus-loci/valinar:baseStats.atk=10..100'];
  const { json } = lorewright(folder, 'tune', '--apply', '--json', '--expect', 'lower', '--vary', ...vary);
  expect([json.met, json.changes.length]).toEqual([true, 2]);
  expect(lorewright(folder, 'test').status).toBe(0);
});
