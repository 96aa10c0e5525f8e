import { describe, expect, test } from 'vitest';
import { abilityChanges, summonOf } from '../../../shared/game/djinn/before-after';
import { chainGraph } from '../../../shared/game/djinn/chain-graph';
import { firstFormOf } from '../../../shared/game/djinn/chains';
import { connectForms, createChain, usualGates } from '../../../shared/game/djinn/new-chain';
import { createStarterProfile } from '../../../shared/game/djinn/starter-profile';
import type { Workspace } from '../../../shared/core/workspace/workspace';
import { copyOf, emptyProject, SAMPLE } from '../../support/projects';
import { entryOf, open, problemsOf, setField } from '../../support/workspaces';

function connect(workspace: Workspace, from: string, to: string) {
  const [source, target] = [from, to].map((id) => entryOf(workspace, `djinn/${id}`));
  workspace.transact('Connect', (transaction) =>
    connectForms(transaction, workspace.project, source!, target!),
  );
}
const faultsOf = ({ project }: Workspace) =>
  chainGraph(project).steps.flatMap(({ faults }) => faults.map(({ code }) => code));
const adviceOf = ({ project }: Workspace) => project.problems.filter(({ code }) => code.startsWith('gate-'));

describe('a new chain', () => {
  test("takes the project's usual gates, admits its element, and goes with one undo", async () => {
    const folder = copyOf();
    const before = folder.snapshot();
    const workspace = await open(folder);
    const { project } = workspace;
    const gates = [usualGates(project, 1), usualGates(project, 2)];
    workspace.transact('New', (transaction) =>
      createChain(transaction, project, { element: 'Luna', names: ['Flint', 'Flint', '月'], gates }),
    );
    await workspace.save();
    expect(await problemsOf(folder)).toEqual([]);
    expect(folder.json('evolutions/flint_3-to-djinn.json')).toMatchObject({
      bondRequired: 150,
      storyFlag: 'defeated_chapter_3_boss',
    });
    workspace.undo();
    await workspace.save();
    expect(folder.snapshot()).toEqual(before);
  });

  test('in an empty project gets a first profile in which its gates open in time', async () => {
    const workspace = await open(emptyProject());
    const { project } = workspace;
    const gates = [
      { bondRequired: 100, storyFlag: 'second' },
      { bondRequired: 100, storyFlag: 'first' },
    ];
    workspace.transact('New', (transaction) =>
      createChain(transaction, project, { element: 'Air', names: ['Zed', 'Bee', 'Cee'], gates }),
    );
    workspace.transact('Profile', (transaction) => createStarterProfile(transaction, project));
    expect(entryOf(workspace, 'play-profiles/average').value?.segments).toMatchObject([
      { setsFlags: ['second'] },
      { setsFlags: ['first'] },
      {},
    ]);
    expect(project.problems).toEqual([]);
  });
});

describe('the graph', () => {
  test('puts each chain on its own row, by element, and each form in its tier', async () => {
    const { forms, elements } = chainGraph((await open(copyOf(SAMPLE))).project);
    expect(elements.map(({ element }) => element)).toEqual(['Venus', 'Mars', 'Mercury', 'Jupiter']);
    expect(forms.filter(({ row }) => row === 1).map(({ entry, tier }) => `${entry.id} ${tier}`)).toEqual([
      'corona 2',
      'forge 1',
      'fury 3',
    ]);
  });

  test('shows a cycle, a branch and a change of element, and never stacks two forms', async () => {
    const workspace = await open(
      copyOf().write('djinn/moss.json', { id: 'moss', name: 'Moss', element: 'Venus', tier: '2' }),
    );
    connect(workspace, 'bane', 'flint');
    expect(faultsOf(workspace)).toEqual(['evolution-cycle']);
    expect(['flint', 'granite', 'bane']).toContain(firstFormOf(workspace.project, 'bane'));
    workspace.undo();
    connect(workspace, 'flint', 'moss');
    expect(faultsOf(workspace)).toEqual(['evolution-branch']);
    expect(new Set(chainGraph(workspace.project).forms.map(({ row, tier }) => `${row} ${tier}`)).size).toBe(
      4,
    );
    workspace.undo();
    setField(workspace, 'djinn/bane', ['element'], 'Mars');
    expect(faultsOf(workspace)).toEqual(['evolution-element']);
  });

  test('blames a short cut for its branch, and not the two evolutions that it rivals', async () => {
    const workspace = await open(copyOf());
    connect(workspace, 'flint', 'bane');
    expect(
      workspace.project.problems.filter(({ severity }) => severity === 'error').map(({ file }) => file),
    ).toEqual(['evolutions/flint-to-bane.json']);
  });

  test('refuses an evolution that exists already', async () => {
    const workspace = await open(copyOf());
    expect(() => connect(workspace, 'flint', 'granite')).toThrow('Flint already evolves into Granite.');
  });
});

test('before and after reads abilities however they are grouped', async () => {
  const folder = copyOf().change('djinn/granite.json', (granite) => {
    granite.grantedAbilities = { adept: { same: ['earth_wall', 'stone_fist'] }, mage: ['earth_wall'] };
    granite.summonEffect = { type: 'buff', statBonus: { mag: 8 } };
  });
  const workspace = await open(folder);
  const [flint, granite] = ['flint', 'granite'].map((id) => entryOf(workspace, `djinn/${id}`));
  expect(abilityChanges(flint, granite)).toEqual({
    lost: ['granite_guard'],
    kept: ['stone_fist'],
    gained: ['earth_wall'],
  });
  expect([flint, granite].map((form) => summonOf(form)?.numbers)).toEqual(['80 damage', '+8 MAG']);
});

describe('advice on story gates', () => {
  test('is one piece for a flag that four evolutions and three profiles share', async () => {
    expect(adviceOf(await open(copyOf(SAMPLE)))).toMatchObject([
      { code: 'gate-late', severity: 'advice', message: expect.stringContaining('3 others') },
    ]);
  });

  test('follows edits to a profile, and is silent about one with an error', async () => {
    const workspace = await open(copyOf().remove('play-profiles/early_gate.json'));
    const change = (path: (string | number)[], value: any) => {
      setField(workspace, 'play-profiles/average', ['segments', ...path], value);
      return adviceOf(workspace).map(({ code }) => code);
    };
    expect(change([3, 'setsFlags'], undefined)).toEqual(['gate-never']);
    expect(change([2, 'setsFlags'], ['defeated_chapter_3_bos'])).toEqual([]);
    expect(change([2, 'setsFlags'], ['defeated_chapter_3_boss'])).toEqual([]);
    expect(change([3], undefined)).toEqual(['gate-late']);
  });
});
