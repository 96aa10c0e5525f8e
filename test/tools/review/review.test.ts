import { chmodSync, rmSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { readProject } from '../../../cli/support/context';
import { builtInKinds } from '../../../shared/game';
import { recentCommits } from '../../../shared/node/git';
import { draftsAt } from '../../../shared/node/git-project';
import { Project } from '../../../shared/core/project/project';
import { figuresOf } from '../../../shared/core/figures/evaluate';
import { describeFigure, sizeOfChange } from '../../../shared/tools/review/effect';
import { reviewAsMarkdown } from '../../../shared/tools/review/markdown';
import { playEffects } from '../../../shared/tools/review/play';
import { projectOf, review } from '../../../shared/tools/review/review';
import { lorewright } from '../../support/cli';
import { copyOf, EXAMPLE, type Folder } from '../../support/projects';
import { committedExample, git } from '../../support/repository';

const reviewOf = async (project: Folder) =>
  review(await readProject(EXAMPLE), await readProject(project.root));

describe('diff', () => {
  test.each([
    ['a record', 'monsters/flame_drake.json', (drake) => (drake.element = 'Fyre')],
    ['the vocabulary', 'project.json', (settings) => (settings.vocabulary = { elements: ['Ice'] })],
  ])(
    'an earlier version that borrows from one with a change to %s is as if read afresh',
    async (_, file, change) => {
      const { project } = committedExample();
      project.change(file, change);
      const [drafts, now] = [await draftsAt(project.root, 'HEAD'), await readProject(project.root)];
      const [borrowed, fresh] = [projectOf(builtInKinds, drafts, now), projectOf(builtInKinds, drafts)];
      expect(now.problems.length).toBeGreaterThan(fresh.problems.length);
      expect(borrowed.problems).toEqual(fresh.problems);
      expect(review(borrowed, now).effects).toEqual(review(fresh, now).effects);
    },
  );

  test("a one-line change to a monster's element shows as the builds that lose a synergy", () => {
    const { repository, project } = committedExample();
    project.change('monsters/flame_drake.json', (drake) => (drake.element = 'Ice'));
    const [files, index] = [repository.snapshot(), repository.text('.git/index')];
    const { status, json } = lorewright(repository, 'diff', 'HEAD', '--project', project.root, '--json');
    expect(status).toBe(0);
    expect(json.records).toMatchObject([
      {
        kind: 'monsters',
        id: 'flame_drake',
        change: 'changed',
        fields: [{ path: 'element', before: 'Fire', after: 'Ice' }],
      },
    ]);
    expect(json.effects).toEqual(
      expect.arrayContaining([
        expect.objectContaining({
          kind: 'builds',
          id: 'pit_two_demons',
          label: 'loses Elemental Purity',
          before: 27,
          after: null,
        }),
        expect.objectContaining({
          kind: 'builds',
          id: 'pit_two_demons',
          figure: 'raw',
          before: 42,
          after: 37.5,
        }),
        expect.objectContaining({
          kind: 'synergies',
          id: 'draconic_inferno',
          figure: 'reachable',
          before: true,
          after: false,
        }),
        expect.objectContaining({ kind: 'schematics', id: 'infernal_pit', figure: 'bestRaw', before: 128 }),
      ]),
    );
    const sizes: number[] = json.effects.map(sizeOfChange);
    expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
    expect([repository.snapshot(), repository.text('.git/index')]).toEqual([files, index]);
  });

  test('formatting, key order, encoding and sub-folders are no change', () => {
    const { project } = committedExample();
    const reordered = Object.fromEntries(Object.entries(project.json('monsters/fire_imp.json')).toReversed());
    project
      .remove('monsters/fire_imp.json')
      .write('monsters/demons/fire_imp.json', `\ufeff${JSON.stringify(reordered)}\r\n`);
    expect(lorewright(project, 'diff', 'HEAD', '--json').json).toMatchObject({ records: [], effects: [] });
  });

  test('everything is added since a commit from before the project', () => {
    const { stdout } = lorewright(committedExample().project, 'diff', 'HEAD~1', '--markdown');
    expect(stdout).toContain('| monsters/fire_imp | added |');
    expect(stdout).toContain('| synergies/elemental_mastery | is reachable | none | no |');
  });

  test('a change late in a long value is in sight, in the terminal and in Markdown', () => {
    const { project } = committedExample();
    project.change('schematics/infernal_pit.json', (pit) =>
      pit.slots.push({ id: 'annex', position: 99, allowedTypes: [] }),
    );
    for (const flags of [[], ['--markdown']])
      expect(lorewright(project, 'diff', 'HEAD', ...flags).stdout).toContain('{"id":"annex"');
  });

  test('it says when the commit has no project in this folder', async () => {
    expect(review(projectOf(builtInKinds, []), await readProject(EXAMPLE)).notes).toEqual([
      expect.stringContaining('no project.json in this folder'),
    ]);
  });

  test('it says so outside a repository', () => {
    expect(lorewright(copyOf(), 'diff', 'HEAD')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('is not in a git repository'),
    });
  });
});

describe('reading git', () => {
  test('a ref that is unknown, is no commit or looks like an option is refused', async () => {
    const { project } = committedExample();
    for (const ref of ['nowhere', 'HEAD^{tree}', '--all', '--output=written', '^HEAD', 'HEAD~1..HEAD'])
      await expect(draftsAt(project.root, ref)).rejects.toThrow('has no commit, branch or tag');
  });

  test.skipIf(process.platform === 'win32')(
    "nothing that a repository's configuration names is run",
    async () => {
      const { repository, project } = committedExample();
      const marker = repository
        .write('mark.sh', `#!/bin/sh\ntouch "${repository.path('ran')}"\nexit 1\n`)
        .path('mark.sh');
      chmodSync(marker, 0o755);
      const blob = git(project, 'rev-parse', 'HEAD:./monsters/fire_imp.json').trim();
      repository.write('.git/info/attributes', '* filter=own diff=own\n');
      for (const key of [
        'core.fsmonitor',
        'core.pager',
        'filter.own.smudge',
        'diff.own.textconv',
        'remote.origin.uploadpack',
      ])
        git(repository, 'config', key, marker);
      expect((await recentCommits(project.root)).map(({ subject }) => subject)).toEqual(['Add the content']);
      await expect(draftsAt(project.root, ':./project.json')).rejects.toThrow('has no commit');

      // A partial clone fetches a missing object, with the program that the configuration names.
      git(repository, 'config', 'remote.origin.url', repository.root);
      git(repository, 'config', 'remote.origin.promisor', 'true');
      rmSync(repository.path(`.git/objects/${blob.slice(0, 2)}/${blob.slice(2)}`));
      await expect(draftsAt(project.root, 'HEAD')).rejects.toThrow(/lacks|could not read/);
      expect(repository.has('ran')).toBe(false);
      git(repository, 'status');
      expect(repository.has('ran')).toBe(true);
    },
  );
});

describe('effects on play', () => {
  test("a boss's tenfold HP comes before a small change to its gold, at the ends of each curve", async () => {
    const { effects, surveys } = await reviewOf(
      copyOf().change('genus-loci/valinar.json', (boss) => {
        boss.baseStats.hp = 50_000;
        boss.currencyRewards.perLevel.gold += 1;
      }),
    );
    expect(effects.map(({ figure }) => figure)).toEqual([
      'stat:hp@20',
      'stat:hp@1',
      'reward:gold@20',
      'reward:gold@2',
    ]);
    expect(effects[1]).toMatchObject({ kind: 'genus-loci', id: 'valinar', before: 5000, after: 50_000 });
    expect(surveys).toBeUndefined();
  });

  test('a lower bond requirement shows as an evolution that now comes', async () => {
    const { effects } = await reviewOf(
      copyOf().change('evolutions/granite-to-bane.json', (evolution) => (evolution.bondRequired = 100)),
    );
    expect(effects).toContainEqual(
      expect.objectContaining({
        id: 'granite-to-bane',
        figure: 'evolvedAt:average',
        before: null,
        after: expect.any(Number),
      }),
    );
  });

  test('a broken record is a change, and what it stops is said', async () => {
    const { records, effects, notes } = await reviewOf(
      copyOf().write('monsters/fire_imp.json', '{ "id": "fire_imp", ').remove('builds/pit_three_demons.json'),
    );
    expect(records.map(({ id, change }) => `${change} ${id}`)).toEqual([
      'removed pit_three_demons',
      'changed fire_imp',
    ]);
    expect(effects).toContainEqual(
      expect.objectContaining({ id: 'pit_two_demons', figure: 'computable', after: false }),
    );
    expect(notes).toEqual([expect.stringContaining('monsters/fire_imp.json has an error')]);
  });

  test("a monster's power moves builds, and asks nothing of the solver", async () => {
    const { effects, surveys } = await reviewOf(
      copyOf().change('monsters/fire_imp.json', (imp) => imp.basePower++),
    );
    expect([effects[0]?.figure, surveys]).toEqual(['power', undefined]);
  });

  test('a broken play profile hides no effect under the others', async () => {
    const [before, after] = [copyOf(), copyOf()].map((each) =>
      each.write('play-profiles/early_gate.json', '{'),
    );
    after!.change('evolutions/granite-to-bane.json', (evolution) => (evolution.bondRequired = 100));
    const { effects, notes } = review(await readProject(before!.root), await readProject(after!.root));
    expect(effects.map(({ figure }) => figure)).toContain('evolvedAt:average');
    expect(notes).toEqual([expect.stringContaining('play-profiles/early_gate')]);
  });

  test('a change that cannot be computed on either side does not pass for one without effect', async () => {
    const [before, after] = [5000, 9000].map((hp) =>
      copyOf().change('genus-loci/valinar.json', (boss) => {
        boss.baseStats.hp = hp;
        boss.maxPowerLevel = 'many';
      }),
    );
    const { notes } = review(await readProject(before!.root), await readProject(after!.root));
    expect(notes).toEqual([expect.stringMatching(/not compared.*genus-loci\/valinar/i)]);
  });

  test('only what a change can reach is computed', async () => {
    const changed = copyOf()
      .change('genus-loci/valinar.json', (boss) => (boss.baseStats.hp = 1))
      .change('items/wolf_pelt.json', (pelt) => (pelt.name = 'Fur'));
    const [before, after] = [await readProject(EXAMPLE), await readProject(changed.root)];
    const spies = builtInKinds.flatMap(({ name, figures = [] }) =>
      figures.flatMap((group) => ('run' in group ? { name, run: vi.spyOn(group, 'run') } : [])),
    );
    expect(review(before, after).effects).not.toEqual([]);
    const kinds = spies.filter(({ run }) => run.mock.calls.length > 0).map(({ name }) => name);
    vi.restoreAllMocks();
    expect(kinds).toContain('genus-loci');
    expect(kinds.filter((kind) => ['builds', 'evolutions'].includes(kind))).toEqual([]);
  });

  test('a schematic that no saved build uses has its own figures reviewed', async () => {
    const { effects } = await reviewOf(
      copyOf().change('schematics/small_den.json', (den) => {
        den.baseDuration *= 3;
        den.baseRewards = { ...den.baseRewards, pearls: 2 };
      }),
    );
    const { baseDuration } = copyOf().json('schematics/small_den.json');
    expect(effects).toMatchObject([
      { kind: 'schematics', id: 'small_den', figure: 'reward:pearls', before: null, after: 2 },
      {
        kind: 'schematics',
        id: 'small_den',
        figure: 'duration',
        before: baseDuration,
        after: baseDuration * 3,
      },
    ]);
  });

  test('leaving the rest out loses no effect, whichever file is changed, broken, doubled or removed', async () => {
    const before = await readProject(EXAMPLE);
    const drafts = Array.from(before.catalog.entries(), ({ draft }) => draft);
    let found = 0;
    for (const draft of drafts) {
      const { path, text } = draft;
      for (const instead of [
        [{ path, text: text.replace(/(?<=": -?)\d+/g, (number) => String(Number(number) + 1)) }],
        [{ path, text: text.slice(0, -5) }],
        [draft, { path: path.replace('.json', '_copy.json'), text }],
        [],
      ]) {
        if (path === 'project.json' && instead.length !== 1) continue;
        const edited = drafts.flatMap((each) => (each === draft ? instead : each));
        const after = new Project(builtInKinds, new Map(edited.map((each, at) => [`r${at}`, each])));
        const { effects } = playEffects(before, after);
        for (const { kind, id } of before.catalog.entries()) {
          const [was, now] = [before, after].map((side) => {
            const entry = side.catalog.find(kind.name, id);
            return entry ? figuresOf(side, entry) : new Map();
          });
          const moved = [...was!.keys()].filter(
            (name) => now!.has(name) && now!.get(name).value !== was!.get(name).value,
          );
          // A curve is listed by its ends, and a record that an error stops by that.
          const listed = effects
            .filter((each) => each.kind === kind.name && each.id === id)
            .map(({ figure }) => figure.split('@')[0]);
          if (!listed.includes('computable'))
            expect(listed, path).toEqual(expect.arrayContaining(moved.map((name) => name.split('@')[0])));
        }
        found += effects.length;
      }
    }
    expect(found).toBeGreaterThan(100);
  });

  test('figures that differ never read the same', () => {
    const effect = { kind: 'builds', id: 'a', figure: 'raw', label: '' };
    expect(describeFigure({ ...effect, before: 55.83333, after: 55.83334 })).toEqual([
      '55.83333',
      '55.83334',
    ]);
    expect(describeFigure({ ...effect, before: 1234.5678, after: 2 })).toEqual(['1,234.57', '2']);
  });

  test("in Markdown, a project's text stays text", async () => {
    const result = await reviewOf(
      copyOf().change('monsters/fire_imp.json', (imp) => (imp.baseName = 'a|b <img> [x](y) @team')),
    );
    expect(reviewAsMarkdown('main', result)).toContain('"a\\|b \\<img\\> \\[x\\](y) @\u200bteam"');
  });
});
