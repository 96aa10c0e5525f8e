import { describe, expect, test } from 'vitest';
import { recordRename, termRename, type Rename } from '../../../shared/core/editing/rename';
import { fieldRename } from '../../../shared/core/editing/rename-field';
import { completeFormula } from '../../../shared/core/project/formula-completion';
import { trialOf } from '../../../shared/tools/expectations/trial';
import { heroesProject } from '../../support/heroes';
import { copyOf, type Folder } from '../../support/projects';
import { entryOf, open } from '../../support/workspaces';

const fields = (...formulas: string[]) =>
  formulas.map((formula, at) => ({ key: `f${at}`, type: 'formula', formula }));
const heroesWith = (...formulas: string[]) => heroesProject({ ownFields: { heroes: fields(...formulas) } });
const pinned = (folder: Folder, subject: object) =>
  folder.write('expectations/e.json', { id: 'e', name: 'E', min: 1, subject: { of: 'figure', ...subject } });

async function renamed(folder: Folder, plan: (workspace: any) => Rename | undefined, to: string) {
  const workspace = await open(folder);
  const rename = plan(workspace)!;
  workspace.transact('Rename', (transaction) => rename.apply(transaction, to));
  const { project } = workspace;
  return {
    workspace,
    formulas: project.settings.formulas.map(({ text }) => text),
    listed: rename.leftAlone.map(({ path }) => path.join('.')),
    errors: project.problems.filter(({ severity }) => severity !== 'advice').map(({ message }) => message),
  };
}

test.for([
  [{ kind: 'heroes', recordId: 'ash', name: 'f0' }, '`f0` has no value for `ash`.'],
  [{ kind: 'heroes', recordId: 'ash', name: '' }, 'No figure is chosen.'],
  [{ kind: 'heroes', recordId: '', name: '' }, 'expectations/e.json: No hero is chosen.'],
] as const)('an expectation that cannot be computed says why: %j', async ([subject, reason]) => {
  const workspace = await open(pinned(heroesWith('1 / 0'), subject));
  expect(trialOf(workspace.project, entryOf(workspace, 'expectations/e')).reading).toEqual({
    type: 'unknown',
    reason,
  });
});

describe('a rename', () => {
  test('of a record rewrites the formulas that surely mean it, and lists those that may', async () => {
    const folder = heroesWith(
      `weapon == "sword" ? count(where(all('quests').loot, 'itemId', 'sword')) : 0`,
      "where(all('gear'), 'id', 'sword')[0].bonus",
      "name == 'sword'",
      "id == 'sword'",
    );
    const plan = (workspace) => recordRename(workspace.project, entryOf(workspace, 'gear/sword'));
    expect(await renamed(folder, plan, "ann's")).toMatchObject({
      formulas: [
        "weapon == 'ann\\'s' ? count(where(all('quests').loot, 'itemId', 'ann\\'s')) : 0",
        "where(all('gear'), 'id', 'ann\\'s')[0].bonus",
        "name == 'sword'",
        "id == 'sword'",
      ],
      listed: ['ownFields.heroes.2.formula'],
      errors: [],
    });
  });

  test('of a vocabulary value follows it into a formula, as a value or as a key', async () => {
    const folder = copyOf().change('project.json', (settings) => {
      settings.ownFields = {
        monsters: fields("element == 'Fire'"),
        'genus-loci': fields('baseStats.hp * 2'),
      };
    });
    const formulas = async (vocabulary: string, from: string, to: string) =>
      (await renamed(folder, ({ project }) => termRename(project, vocabulary, from), to)).formulas;
    expect(await formulas('elements', 'Fire', 'Flame')).toEqual(["element == 'Flame'", 'baseStats.hp * 2']);
    expect(await formulas('stats', 'hp', 'hit points')).toContain("baseStats['hit points'] * 2");
  });

  test('of a field brings its values, formulas, checks and drop list along, in one undo step', async () => {
    const folder = heroesProject({
      ownFields: {
        heroes: fields("sum(all('quests').loot.rate) + count(where(all('quests').loot, 'rate', 1))"),
      },
      ownChecks: { quests: [{ code: 'rates', holds: "loot[0]['rate'] > 0" }] },
    });
    const path = ['ownKinds', 1, 'fields', 2, 'item', 'fields', 1, 'key'];
    const { workspace, ...result } = await renamed(
      folder,
      ({ project }) => fieldRename(project, path),
      'odds',
    );
    expect(result).toEqual({
      formulas: [
        "sum(all('quests').loot.odds) + count(where(all('quests').loot, 'odds', 1))",
        "loot[0]['odds'] > 0",
      ],
      listed: [],
      errors: [],
    });
    expect(entryOf(workspace, 'quests/q3').value!.loot).toEqual([{ itemId: 'sword', odds: 0.6 }]);
    expect(entryOf(workspace, 'quests/q3').kind.drops).toMatchObject([{ chance: 'odds' }]);
    workspace.undo();
    expect(entryOf(workspace, 'project').draft.text).toBe(folder.text('project.json'));
    expect(entryOf(workspace, 'quests/q3').draft.text).toBe(folder.text('quests/q3.json'));
  });

  test("of a field leaves another kind's field of that name alone", async () => {
    const plan = ({ project }) => fieldRename(project, ['ownKinds', 0, 'fields', 0, 'key']);
    expect((await renamed(heroesWith('name + weapon.name + previous.name'), plan, 'title')).formulas).toEqual(
      ['title + weapon.name + previous.title'],
    );
  });

  test('of a formula keeps its expectation', async () => {
    const folder = pinned(heroesWith('rarity', 'f0 * f0'), { kind: 'heroes', recordId: 'ash', name: 'f0' });
    const plan = ({ project }) => fieldRename(project, ['ownFields', 'heroes', 0, 'key']);
    const { workspace, formulas } = await renamed(folder, plan, 'stars');
    expect(formulas).toEqual(['rarity', 'stars * stars']);
    expect(trialOf(workspace.project, entryOf(workspace, 'expectations/e')).reading).toMatchObject({
      value: 3,
    });
  });

  test.for([
    ['stats', 'already a field or figure'],
    ['f0', 'already a field or figure'],
    ['mood', 'heroes/birch.json already has'],
    ['star count', 'could not name'],
    ['', 'needs a key'],
  ] as const)('of a field to %j is refused', async ([to, why]) => {
    const { project } = await open(heroesWith('rarity'));
    expect(fieldRename(project, ['ownKinds', 0, 'fields', 1, 'key'])!.whyNot(to)).toContain(why);
  });

  test('is not offered for a built-in reference that the project only widens', async () => {
    const widened = { key: 'itemId', inside: 'lootTable', type: 'reference', kinds: ['items', 'gear'] };
    const { project } = await open(heroesProject({ ownFields: { monsters: [widened] } }));
    expect(fieldRename(project, ['ownFields', 'monsters', 0, 'key'])).toBeUndefined();
  });
});

test.for([
  ['1 + ra', ['rarity']],
  ['av', ['avg(']],
  ['mo', ['mood']],
  ['mood.', ['calm']],
  ["max(all('heroes').weapon.bo", ['bonus']],
  ["count(all('her", ["heroes')"]],
  ["where(all('quests').loot, 'r", ["rate', "]],
  ["name == 'ra", []],
  ['rarity + ', []],
] as const)('%s is completed with %j', async ([text, words]) => {
  expect(completeFormula((await open(heroesWith())).project, 'heroes', text).words).toEqual(words);
});
