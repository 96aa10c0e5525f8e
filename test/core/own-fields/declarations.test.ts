import { describe, expect, test } from 'vitest';
import { recordRename } from '../../../shared/core/editing/rename';
import { suggestionsFor } from '../../../shared/core/project/terms';
import { columnsOf } from '../../../shared/tools/table';
import { lorewright } from '../../support/cli';
import { copyOf, Folder } from '../../support/projects';
import { entryOf, open, problemsOf, setField } from '../../support/workspaces';

const relics = {
  name: 'relics',
  singular: 'Relic',
  fields: [
    { key: 'name', type: 'text', required: true },
    { key: 'story', type: 'longText' },
    { key: 'charges', type: 'number', integer: true, min: 1 },
    { key: 'cursed', type: 'boolean' },
    { key: 'age', type: 'choice', options: ['old', 'ancient'] },
    { key: 'guardians', type: 'list', item: { type: 'reference', kind: 'monsters' } },
    { key: 'cost', type: 'group', fields: [{ key: 'gold', type: 'number', required: true }] },
  ],
};
const lamp = { id: 'lamp', name: 'Lamp', charges: 3, age: 'old', guardians: ['fire_imp'], cost: { gold: 5 } };

const declaring = (declarations: object) =>
  copyOf().change('project.json', (settings) => Object.assign(settings, declarations));
const withRelics = () =>
  declaring({
    ownKinds: [relics],
    ownFields: { monsters: [{ key: 'relicId', type: 'reference', kind: 'relics' }] },
  })
    .write('relics/lamp.json', lamp)
    .change('monsters/fire_imp.json', (imp) => (imp.relicId = 'lamp'));
const faultsOf = async (folder: Folder) =>
  (await problemsOf(folder)).map(({ code, path }) => `${code} ${path}`);

describe('declared fields and kinds', () => {
  test('Every type of field is checked as a built-in one is.', async () => {
    const faulty = {
      id: 'lamp',
      story: 1,
      charges: 0,
      cursed: 'no',
      age: 'new',
      guardians: ['nobody'],
      cost: {},
      chargse: 1,
    };
    expect(await faultsOf(withRelics())).toEqual([]);
    expect((await faultsOf(withRelics().write('relics/lamp.json', faulty))).toSorted()).toEqual([
      'bad-value age',
      'bad-value charges',
      'dangling-reference guardians[0]',
      'missing-field cost.gold',
      'missing-field name',
      'misspelt-field chargse',
      'wrong-type cursed',
      'wrong-type story',
    ]);
  });

  test('They get titles, columns and suggestions, and renames follow their references.', async () => {
    const workspace = await open(withRelics());
    const { project } = workspace;
    const relic = entryOf(workspace, 'relics/lamp');
    expect(relic.title).toBe('Lamp');
    expect(columnsOf(relic.kind.field, []).map(({ header }) => header)).toContain('Cost › Gold');
    const relicId = project.settings.registry.get('monsters')!.field.fields.relicId!;
    expect(suggestionsFor(project, relicId)).toEqual([{ value: 'lamp', title: 'Lamp' }]);
    workspace.transact('Rename', (transaction) => recordRename(project, relic).apply(transaction, 'lantern'));
    workspace.transact('Rename', (transaction) =>
      recordRename(project, entryOf(workspace, 'monsters/fire_imp')).apply(transaction, 'imp'),
    );
    expect(entryOf(workspace, 'monsters/imp').value).toMatchObject({ relicId: 'lantern' });
    expect(entryOf(workspace, 'relics/lantern').value).toMatchObject({ guardians: ['imp'] });
  });

  test('An own kind is exported unless it is told to stay in the editor.', () => {
    const folder = withRelics().change('project.json', ({ ownKinds }) =>
      ownKinds.push({ name: 'notes', exported: false }),
    );
    expect(lorewright(folder, 'export', '--out', 'export').status).toBe(0);
    expect(folder.json('export/relics.json')).toEqual([lamp]);
    expect(folder.has('export/notes.json')).toBe(false);
  });

  test('An own kind goes out to a sheet and comes back in, with its types.', () => {
    const folder = withRelics();
    expect(lorewright(folder, 'sheet', 'relics', '--out', 'relics.csv').status).toBe(0);
    expect(folder.text('relics.csv')).toContain('Cost › Gold');
    folder.remove('relics');
    expect(lorewright(folder, 'import', 'relics.csv', '--kind', 'relics').status).toBe(0);
    expect(folder.json('relics/lamp.json')).toMatchObject(lamp);
  });

  test('A field goes inside a built-in group, which keeps its own checks and its export schema.', async () => {
    const folder = declaring({
      ownFields: { affixes: [{ key: 'stacks', type: 'number', inside: 'effect' }] },
    });
    folder.change(
      'affixes/deep_veins.json',
      (affix) => (affix.effect = { type: 'amplify', value: 0.5, stacks: 2 }),
    );
    folder.change('affixes/swift_descent.json', (affix) => (affix.effect.stacks = 'two'));
    expect(await faultsOf(folder)).toEqual(['bad-value effect.value', 'wrong-type effect.stacks']);
    const { kind, value } = entryOf(await open(folder), 'affixes/swift_descent');
    expect(kind.exportSchema.safeParse(value).error?.issues).toMatchObject([{ path: ['effect', 'stacks'] }]);
  });

  test.each(['rules', 'Manifest', 'project', 'export', '../up', 'a/b', '.git', 'con', '-x', '', 'Monsters'])(
    'A kind cannot be called %j.',
    async (name) => {
      const folder = declaring({ ownKinds: [{ name }, relics] });
      expect(await faultsOf(folder)).toEqual(['bad-declaration ownKinds[0].name']);
      const own = [...(await open(folder)).project.settings.registry.values()].filter((kind) => kind.own);
      expect(own.map((kind) => kind.name)).toEqual(['relics']);
    },
  );

  test.each([
    [{ key: 'name', type: 'number' }, 'bad-declaration', '.key'],
    [{ key: 'evolvesInto', type: 'number' }, 'bad-declaration', '.key'],
    [{ key: '$x', type: 'text' }, 'bad-declaration', '.key'],
    [{ key: '__proto__', type: 'text' }, 'bad-declaration', '.key'],
    [{ key: 'a', type: 'choice', options: [] }, 'bad-declaration', '.options'],
    [{ key: 'a', type: 'reference', kind: 'monster' }, 'bad-declaration', '.kind'],
    [{ key: 'a', type: 'number', min: 2, max: 1 }, 'bad-declaration', '.min'],
    [{ key: 'a', type: 'text', inside: 'tier' }, 'bad-declaration', '.inside'],
    [{ key: 'a', type: 'txt' }, 'bad-value', '.type'],
    [{ key: 'a', type: 'list' }, 'missing-field', '.item'],
    [7, 'wrong-type', ''],
  ])('The declaration %j is one problem, and the next one still counts.', async (faulty, code, path) => {
    const folder = declaring({ ownFields: { djinn: [faulty, { key: 'mood', type: 'text' }] } });
    expect(await faultsOf(folder)).toEqual([`${code} ownFields.djinn[0]${path}`]);
    expect(entryOf(await open(folder), 'djinn/flint').kind.field.fields.mood).toMatchObject({
      label: 'Mood',
    });
  });

  test('A kind may be called constructor, and fields of a kind that does not exist are reported.', async () => {
    const ownFields = { constructor: [{ key: 'size', type: 'number' }], monster: [] };
    const folder = declaring({ ownKinds: [{ name: 'constructor' }], ownFields }).write('constructor/a.json', {
      id: 'a',
      size: 'big',
    });
    expect(await faultsOf(folder)).toEqual(['wrong-type size', 'bad-declaration ownFields.monster']);
  });
});

describe('changing declarations', () => {
  test('Declaring a kind brings in the files that its folder already has.', async () => {
    const workspace = await open(copyOf().write('relics/lamp.json', lamp));
    setField(workspace, 'project', ['ownKinds'], [relics]);
    await workspace.save();
    expect(entryOf(workspace, 'relics/lamp').value).toEqual(lamp);
  });

  test.each([
    ['is removed', (text: string) => JSON.stringify({ ...JSON.parse(text), ownKinds: [], ownFields: {} })],
    ['is renamed', (text: string) => text.replace('"name": "relics"', '"name": "relic"')],
    ['is half typed', (text: string) => text.replace('"name": "relics"', '"name": ')],
    ['has the wrong shape', (text: string) => JSON.stringify({ ...JSON.parse(text), ownKinds: 'x' })],
  ])('No record and no unsaved edit is lost when its kind %s.', async (_, change) => {
    const folder = withRelics().write('relics/orb.json', '{"id":"orb",\t"name":"Orb"}');
    const before = folder.snapshot();
    const workspace = await open(folder);
    const handle = setField(workspace, 'relics/lamp', ['charges'], 9);
    workspace.transact('New', (transaction) =>
      transaction.create('relics/urn.json', { id: 'urn', name: 'Urn' }),
    );
    const settings = entryOf(workspace, 'project');
    workspace.transact('Type', (transaction) =>
      transaction.setText(settings.handle, change(settings.draft.text)),
    );
    await workspace.refresh();
    expect(workspace.files.unsaved.size).toBe(3);
    expect(workspace.project.problems.filter(({ file }) => file.startsWith('relics/'))).toEqual([]);

    expect(await workspace.save()).toEqual([]);
    expect(folder.json('relics/lamp.json')).toEqual({ ...lamp, charges: 9 });
    expect(folder.has('relics/urn.json')).toBe(true);
    for (const file of ['relics/orb.json', 'monsters/fire_imp.json'])
      expect(folder.text(file)).toBe(before[file]);

    workspace.undo();
    await workspace.refresh();
    expect(workspace.project.catalog.all('relics').map(({ title }) => title)).toEqual(['Lamp', 'Orb', 'Urn']);
    expect(entryOf(workspace, 'relics/lamp').handle).toBe(handle);
  });

  test('Only the records whose shape has changed are read again.', async () => {
    const workspace = await open(withRelics());
    const values = () =>
      ['relics/lamp', 'monsters/fire_imp'].map((address) => entryOf(workspace, address).value);
    const [relic, imp] = values();
    setField(workspace, 'project', ['ownKinds', 0, 'fields', 2, 'label'], 'Uses');
    expect(values()[0]).toBe(relic);
    expect(entryOf(workspace, 'relics/lamp').kind.field.fields.charges?.label).toBe('Uses');
    setField(workspace, 'project', ['ownKinds', 0, 'fields', 2, 'min'], 4);
    expect(workspace.project.problemsOf(entryOf(workspace, 'relics/lamp').handle)).toMatchObject([
      { code: 'bad-value' },
    ]);
    expect(values()[1]).toBe(imp);
  });
});
