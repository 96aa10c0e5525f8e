import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CLI, lorewright } from '../../../support/cli';
import { copyOf, emptyProject, EXAMPLE, Folder, SAMPLE } from '../../../support/projects';

const needsLightning = (schematic: any) => (schematic.slots[0].requiredElements = ['Lightning']);

describe('solve', () => {
  test('gives a proved best build, on which the preview agrees', () => {
    const project = copyOf();
    const { status, json } = lorewright(project, 'solve', 'infernal_pit', '--json');
    expect([status, json.raw, json.proved]).toEqual([0, 128, true]);
    project.write('builds/best.json', {
      id: 'best',
      name: 'Best',
      schematicId: 'infernal_pit',
      placements: json.placements,
    });
    expect(lorewright(project, 'preview', 'build', 'best', '--json').json).toMatchObject({
      legal: true,
      raw: 128,
      effective: json.effective,
    });
  });

  test('obeys its options, and is not stopped by an error in a field that it does not use', () => {
    const project = copyOf().change('schematics/small_den.json', (den) => (den.baseDuration = 'long'));
    const options = ['--tiers', 'basic', '--pin', 'slot_3=fire_imp', '--ban', 'flame_drake'];
    const { json } = lorewright(project, 'solve', 'small_den', ...options, '--json');
    expect(json).toMatchObject({ proved: true, placements: { slot_3: 'fire_imp' } });
    expect(Object.values(json.placements)).not.toContain('flame_drake');
    expect(new Set(json.active.map((id: string) => project.json(`synergies/${id}.json`).tier))).toEqual(
      new Set(['basic']),
    );
  });

  test('gives nulls and exit 0 when there is no legal build', () => {
    const { status, json } = lorewright(
      copyOf().change('schematics/small_den.json', needsLightning),
      'solve',
      'small_den',
      '--json',
    );
    expect(status).toBe(0);
    expect(json).toMatchObject({ placements: null, raw: null, effective: null, proved: true });
  });

  test('blames the call for an unknown id or tier, and the content for a faulty monster', () => {
    const project = copyOf().change('monsters/fire_imp.json', (imp) => delete imp.element);
    expect(lorewright(project, 'solve', 'small_dne')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('`small_den`'),
    });
    expect(lorewright(project, 'solve', 'small_den', '--tiers', 'secret').status).toBe(2);
    const { status, json } = lorewright(project, 'solve', 'small_den', '--json');
    expect([status, json.problems[0].file]).toEqual([1, 'monsters/fire_imp.json']);
  });
});

describe('balance', () => {
  test('finds that Elemental Mastery cannot fire in the example, and what else can never be seen', () => {
    const project = copyOf();
    const spare = { ...project.json('schematics/small_den.json'), id: 'storm_den' };
    needsLightning(spare);
    const amplifier = {
      id: 'unused',
      category: 'amplifier',
      description: '',
      effect: { type: 'amplify', value: 2, condition: 'biome' },
    };
    project.write('schematics/storm_den.json', spare).write('affixes/unused.json', amplifier);
    const { status, json } = lorewright(project, 'balance', '--json');
    expect(status).toBe(0);
    expect(json).toMatchObject({
      unreachable: ['elemental_mastery'],
      unfillable: ['storm_den'],
      idleAmplifiers: ['unused'],
    });
    expect(json.reasons.map(({ reason }: any) => reason)).toEqual([
      'There is no Lightning monster.',
      expect.stringMatching(/^No monster fits `slot_1` \(Lightning/),
      'No schematic has it.',
    ]);
    const [pit] = json.schematics;
    expect(pit.best.map(({ band, standing }: any) => `${band} ${standing}`)).toEqual([
      'casual above',
      'engaged above',
      'optimiser within',
    ]);
    expect(new Set(pit.top.builds.map(({ active }: any) => active.join())).size).toBe(5);
    expect(pit.top.inAll).toContain('draconic_inferno');
  });

  test('out of time, it still settles reach, and says what it left out', () => {
    const { json } = lorewright(copyOf(), 'balance', '--time-limit', '1e-9', '--json');
    expect(json).toMatchObject({
      unreachable: ['elemental_mastery'],
      complete: false,
      idleMonsters: [],
      undecided: { schematics: ['infernal_pit', 'small_den'] },
    });
  });

  test('has nothing to find in an empty project', () => {
    expect(lorewright(emptyProject(), 'balance', '--json').json).toMatchObject({
      unreachable: [],
      unfillable: [],
      schematics: [],
    });
  });
});

describe('test', () => {
  test("the sample's expectations pass", () => {
    const { status, json } = lorewright(new Folder(SAMPLE), 'test', '--json');
    expect([status, json.failed]).toEqual([0, 0]);
    expect(json.passed).toBeGreaterThan(5);
  });

  test('a failure gives the figure, the range and the file, and follows a rename', () => {
    const project = copyOf();
    const expectation = (id: string, subject: object, range: object) =>
      project.write(`expectations/${id}.json`, { id, name: id, subject, ...range });
    expectation('hp', { of: 'bossStat', bossId: 'valinar', level: 20, name: 'hp' }, { max: 70_000 });
    expectation('reach', { of: 'unreachable' }, { max: 0 });
    expectation(
      'bane',
      {
        of: 'evolution',
        djinnId: 'flint',
        evolutionId: 'granite-to-bane',
        profileId: 'average',
        figure: 'evolvedAt',
      },
      { max: 500 },
    );
    expectation('mana', { of: 'bossStat', bossId: 'valinar', level: 1, name: 'constructor' }, { min: 0 });
    expectation('pit', { of: 'build', buildId: 'pit_two_demons', figure: 'raw' }, { min: 42, max: 42 });
    expect(lorewright(project, 'rename', 'builds', 'pit_two_demons', 'near_miss').status).toBe(0);
    const { status, stdout } = lorewright(project, 'test');
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /expectations\/hp\.json:10:10 .*hp at level 20 is 71,158; expected at most 70,000\./,
    );
    expect(stdout).toContain('`elemental_mastery`: There is no Lightning monster.');
    expect(stdout).toContain('is never; expected at most 500.');
    expect(stdout).toContain('`valinar` has no stat `constructor`.');
    expect(stdout).toContain('5 expectations: 1 passed, 4 failed.');
  });

  test('a figure that misses its range by less than is usually shown gets the digits that show it', () => {
    const project = copyOf()
      .change('schematics/infernal_pit.json', (pit) => (pit.baseDuration = 120.00001))
      .write('expectations/time.json', {
        id: 'time',
        name: 'Time',
        subject: { of: 'build', buildId: 'pit_two_demons', figure: 'duration' },
        max: 102,
      });
    expect(lorewright(project, 'test').stdout).toContain('is 102.00001; expected at most 102.');
  });
});

test('the solver travels in the bundle, and `validate` does without it', () => {
  const installed = new Folder().write('package.json', { type: 'module' });
  cpSync(dirname(CLI), installed.path('out/cli'), { recursive: true });
  const statusOf = (...args: string[]) =>
    spawnSync(process.execPath, [installed.path('out/cli/lorewright.js'), ...args, '--project', EXAMPLE])
      .status;
  expect(statusOf('solve', 'small_den')).toBe(0);
  installed.remove('out/cli/highs.wasm');
  expect([statusOf('validate'), statusOf('solve', 'small_den')]).toEqual([0, 1]);
});
