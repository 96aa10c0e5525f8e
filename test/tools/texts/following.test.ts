import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { moveItem } from '../../../shared/base/json/edit';
import { createRecord } from '../../../shared/core/editing/records';
import { recordRename } from '../../../shared/core/editing/rename';
import { attachTranslation } from '../../../shared/core/editing/translate';
import { restore } from '../../../shared/core/workspace/recovery';
import { gameOf, projectIn } from '../../support/linking';
import { Folder } from '../../support/projects';
import { git } from '../../support/repository';
import { HINTS, PACK, textAt, translate, translationsIn, twoLanguages } from '../../support/translating';
import { entryOf, open, setField } from '../../support/workspaces';

const hint = (at: number, record = PACK) => `${record}/hints[${at}].text`;

async function translated() {
  const folder = twoLanguages();
  const workspace = await open(folder);
  translate(workspace, `${PACK}/name`, 'Chef');
  translate(workspace, hint(0), 'zéro');
  translate(workspace, hint(1), 'un');
  expect(await workspace.save()).toEqual([]);
  return { folder, workspace };
}

const rename = (workspace, address, to) =>
  workspace.transact('Rename', (transaction) =>
    recordRename(workspace.project, entryOf(workspace, address)).apply(transaction, to),
  );

const move = (workspace, address, from, to) =>
  workspace.transact('Move', (transaction) =>
    transaction.edit(entryOf(workspace, address).handle, (text) => moveItem(text, ['hints'], from, to)),
  );

describe('in the editor', () => {
  test('T2 changing a text makes only its own translation stale, and touches no translator’s file', async () => {
    const { workspace } = await translated();
    const handle = setField(workspace, PACK, ['hints', 1, 'text'], 'Something else entirely.');
    expect(translationsIn(workspace)).toEqual({
      [`${PACK}/name`]: 'Chef',
      [hint(0)]: 'zéro',
      [hint(1)]: 'un?',
    });
    expect(workspace.project.catalog.translations.progress('fr')).toEqual({ current: 2, stale: 1 });
    expect([...workspace.files.unsaved]).toEqual([handle]);
    translate(workspace, hint(1), 'un');
    expect(translationsIn(workspace)[hint(1)]).toBe('un');
  });

  test('T1 a rename is saved with its translations, and is one undo step', async () => {
    const { folder, workspace } = await translated();
    const before = folder.snapshot();
    rename(workspace, PACK, 'alpha');
    await workspace.save([entryOf(workspace, 'synergies/alpha').handle]);
    expect(folder.json('translations.fr/synergies/pack_alpha.name.json')).toMatchObject({
      record: 'alpha',
      text: 'Chef',
    });
    expect(workspace.undo()).toMatchObject({ label: 'Rename' });
    await workspace.save();
    expect(folder.snapshot()).toEqual(before);
  });

  test('T1 a deleted text’s translation is listed, passes to no new text, and can be attached', async () => {
    const { workspace } = await translated();
    setField(workspace, PACK, ['hints', 1], undefined);
    setField(workspace, PACK, ['hints'], [HINTS[0], { channel: 'flavor', text: 'New.' }, HINTS[2]]);
    expect(translationsIn(workspace)).toEqual({
      [`${PACK}/name`]: 'Chef',
      [hint(0)]: 'zéro',
      unattached: ['un'],
    });
    const { project } = workspace;
    expect(project.problems.filter(({ code }) => code === 'unattached-translation')).toHaveLength(1);
    workspace.transact('Attach', (transaction) =>
      attachTranslation(
        transaction,
        project,
        project.catalog.translations.unattached('fr')[0]!,
        textAt(workspace, hint(1)),
      ),
    );
    expect(translationsIn(workspace)[hint(1)]).toBe('un?');
    expect(project.problems.filter(({ code }) => code === 'unattached-translation')).toEqual([]);
  });

  test('T1 a new record does not inherit from a deleted one with its id', async () => {
    const { workspace } = await translated();
    const { kind, handle, value } = entryOf(workspace, PACK);
    workspace.transact('Delete', (transaction) => transaction.delete(handle));
    workspace.transact('New', (transaction) =>
      createRecord(transaction, workspace.project, kind, 'pack_alpha', {
        ...value,
        name: 'Other',
        hints: [],
      }),
    );
    expect(translationsIn(workspace)).toEqual({ unattached: ['Chef', 'un', 'zéro'] });
  });

  test('T1 an id is followed while it is typed in JSON, past broken text and another record’s id', async () => {
    const { workspace } = await translated();
    const { handle, draft } = entryOf(workspace, PACK);
    for (const id of ['', '"', '"wolf_pack"', '"wolf_pack_2"'])
      workspace.transact(
        'Type',
        (transaction) => transaction.setText(handle, draft.text.replace('"pack_alpha"', id)),
        'typing',
      );
    expect(Object.keys(translationsIn(workspace))).toEqual(
      ['name', 'hints[0].text', 'hints[1].text'].map((field) => `synergies/wolf_pack_2/${field}`),
    );
    workspace.undo();
    expect([...workspace.files.unsaved]).toEqual([]);
  });

  test('an unsaved translation is recovered, and meets a teammate’s as a conflict', async () => {
    const { folder, workspace } = await translated();
    translate(workspace, `${PACK}/name`, 'Meneur');
    const [handle] = workspace.files.unsaved;
    const backup = {
      draft: workspace.documents.draftOf(handle!)!,
      base: workspace.files.savedOf(handle!)!,
      group: '',
    };
    const next = await open(folder);
    restore(next.documents, [backup]);
    expect(translationsIn(next)[`${PACK}/name`]).toBe('Meneur');
    folder.change(backup.draft.path, (file) => (file.text = 'Patron'));
    expect(await next.refresh()).toMatchObject({ conflicts: 1 });
    expect(translationsIn(next)[`${PACK}/name`]).toBe('Meneur');
  });

  test('an unsaved translation follows a teammate’s rename', async () => {
    const { folder, workspace } = await translated();
    translate(workspace, `${PACK}/name`, 'Meneur');
    const teammate = await open(folder);
    rename(teammate, PACK, 'alpha');
    await teammate.save();
    expect(await workspace.refresh()).toMatchObject({ conflicts: 0 });
    expect(translationsIn(workspace)).toMatchObject({ 'synergies/alpha/name': 'Meneur' });
  });
});

describe('T1 by hand', () => {
  const [a, b, c] = HINTS;
  const reworded = (each, text) => ({ ...each, text });
  test.each([
    ['a reordering', [c, b, a], { 1: 'un', 2: 'zéro' }],
    ['a rewording in place', [a, reworded(b, 'Quite new.'), c], { 0: 'zéro', 1: 'un?' }],
    [
      'a move with a small edit',
      [reworded(b, 'A heavy paw can lead many small ones.'), a, c],
      { 0: 'un?', 1: 'zéro' },
    ],
    [
      'an edit in place with an addition',
      [reworded(a, 'The pack obeys whoever howls the lowest.'), b, c, reworded(a, 'Quite new.')],
      { 0: 'zéro?', 1: 'un' },
    ],
    [
      'an edit with the deletion of another sort of item',
      [a, reworded(b, 'A heavy paw can lead many small ones.')],
      { 0: 'zéro', 1: 'un?' },
    ],
    ['a deletion', [b, c], { 0: 'un', unattached: ['zéro'] }],
    ['a move with a rewording', [reworded(b, 'Quite new.'), a, c], { 1: 'zéro', unattached: ['un'] }],
    [
      'two rewordings of like items',
      [reworded(b, 'Quite new.'), reworded(a, 'As is this.'), c],
      { unattached: ['un', 'zéro'] },
    ],
    [
      'a swap with two small edits',
      [reworded(b, `${b.text}!`), reworded(a, `${a.text}!`), c],
      { unattached: ['un', 'zéro'] },
    ],
  ])('%s', async (_name, hints, expected) => {
    const { folder } = await translated();
    folder.change(`${PACK}.json`, (synergy) => (synergy.hints = hints));
    const wanted = Object.entries(expected).map(([at, text]) => [
      at === 'unattached' ? at : hint(Number(at)),
      text,
    ]);
    expect(translationsIn(await open(folder))).toEqual({
      [`${PACK}/name`]: 'Chef',
      ...Object.fromEntries(wanted),
    });
  });

  test('a rename is followed, but not to one of two copies', async () => {
    const { folder } = await translated();
    const synergy = folder.json(`${PACK}.json`);
    folder.remove(`${PACK}.json`).write('synergies/alpha.json', { ...synergy, id: 'alpha', name: 'Alpha' });
    expect(translationsIn(await open(folder))).toEqual({
      'synergies/alpha/name': 'Chef?',
      [hint(0, 'synergies/alpha')]: 'zéro',
      [hint(1, 'synergies/alpha')]: 'un',
    });
    folder.write('synergies/beta.json', { ...synergy, id: 'beta', name: 'Beta' });
    expect(translationsIn(await open(folder))).toEqual({ unattached: ['Chef', 'un', 'zéro'] });
  });

  test('a record that was retuned and then reworded keeps its translations, as stale', async () => {
    const folder = twoLanguages().change(`${PACK}.json`, (synergy) => (synergy.hints = [a]));
    const workspace = await open(folder);
    translate(workspace, `${PACK}/name`, 'Chef');
    translate(workspace, hint(0), 'zéro');
    await workspace.save();
    folder.change(`${PACK}.json`, (synergy) => {
      synergy.effects[0].value++;
      synergy.trigger[0].min++;
      synergy.name = 'Top Dog';
      synergy.hints = [reworded(a, 'The pack obeys whoever howls the lowest.')];
    });
    expect(translationsIn(await open(folder))).toEqual({ [`${PACK}/name`]: 'Chef?', [hint(0)]: 'zéro?' });
    folder.change(`${PACK}.json`, (synergy) => (synergy.tier = 'basic'));
    expect(translationsIn(await open(folder))).toEqual({ [hint(0)]: 'zéro?', unattached: ['Chef'] });
  });

  test.each([
    ['differ in another field', 2, { 'items/b/name': 'Hache', 'items/b/description': 'Lourde.' }],
    ['differ only in name', 1, { unattached: ['Hache', 'Lourde.'] }],
  ])('a shared text does not hide a swap of ids between records that %s', async (_name, rarity, wanted) => {
    const write = (folder: Folder, axe: string, bow: string) =>
      folder
        .write(`items/${axe}.json`, { id: axe, name: 'Axe', description: 'Heavy.', rarity: 1 })
        .write(`items/${bow}.json`, { id: bow, name: 'Bow', description: 'Heavy.', rarity });
    const folder = write(twoLanguages(), 'a', 'b');
    const workspace = await open(folder);
    translate(workspace, 'items/a/name', 'Hache');
    translate(workspace, 'items/a/description', 'Lourde.');
    await workspace.save();
    expect(translationsIn(await open(write(folder, 'b', 'a')))).toEqual(wanted);
  });

  test('a deletion leaves nothing to a twin that was there before', async () => {
    const folder = twoLanguages();
    folder.write('synergies/twin.json', { ...folder.json(`${PACK}.json`), id: 'twin' });
    const workspace = await open(folder);
    translate(workspace, `${PACK}/name`, 'Chef');
    await workspace.save();
    expect(translationsIn(await open(folder.remove(`${PACK}.json`)))).toEqual({ unattached: ['Chef'] });
  });

  test('linked records that are known by position are followed, and the game is never written', async () => {
    const source = (names) =>
      `export const TIPS = [\n${names.map((name) => `  { name: '${name}', weight: 1 },\n`).join('')}];\n`;
    const fields = [{ key: 'name', type: 'text', playerFacing: true }];
    const game = gameOf(
      { 'tips.js': source(['Run', 'Hide', 'Rest']) },
      [['tips', 'tips.js', 'TIPS']],
      [{ name: 'tips', knownBy: 'position', fields }],
    );
    const project = projectIn(game).change(
      'project.json',
      (each) => (each.languages = { source: 'en', targets: ['fr'] }),
    );
    const workspace = await open(project);
    translate(workspace, 'tips/0/name', 'Courez');
    translate(workspace, 'tips/1/name', 'Cachez-vous');
    expect(await workspace.save()).toEqual([]);
    expect(game.text('tips.js')).toBe(source(['Run', 'Hide', 'Rest']));
    game.write('tips.js', source(['Rest', 'Sleep', 'Hide']));
    await workspace.refresh();
    expect(translationsIn(workspace)).toEqual({ 'tips/2/name': 'Cachez-vous', unattached: ['Courez'] });
  });
});

test('two translators of one record and a designer merge three branches with plain git', async () => {
  const { folder } = await translated();
  git(folder, 'init', '--quiet', '--initial-branch', 'main');
  const commit = () => ['add .', 'commit --quiet -m Work'].forEach((line) => git(folder, ...line.split(' ')));
  commit();
  const work = {
    first(workspace) {
      translate(workspace, hint(0), 'zéro, revu');
      translate(workspace, hint(2), 'deux');
    },
    second(workspace) {
      translate(workspace, hint(1), 'un, revu');
      translate(workspace, `${PACK}/hints[2].speaker`, 'Tom');
    },
    designer(workspace) {
      move(workspace, PACK, 0, 2);
      setField(workspace, PACK, ['hints', 0, 'text'], 'Reworded.');
      rename(workspace, PACK, 'alpha');
    },
  };
  for (const [branch, change] of Object.entries(work)) {
    git(folder, 'checkout', '--quiet', '-b', branch, 'main');
    const workspace = await open(folder);
    change(workspace);
    await workspace.save();
    commit();
  }
  for (const branch of ['first', 'second']) git(folder, 'merge', '--quiet', '--no-edit', branch);
  expect(translationsIn(await open(folder))).toEqual({
    'synergies/alpha/name': 'Chef',
    'synergies/alpha/hints[0].text': 'un, revu?',
    'synergies/alpha/hints[1].text': 'deux',
    'synergies/alpha/hints[1].speaker': 'Tom',
    'synergies/alpha/hints[2].text': 'zéro, revu',
  });
});

describe('T1 at random', () => {
  const WORDS = 'ash bell crow dusk elm fern gale hart ink jet kiln loam moth nest oak pike'.split(' ');
  const fields = [
    { key: 'name', type: 'text', playerFacing: true },
    {
      key: 'lines',
      type: 'list',
      item: { type: 'group', fields: [{ key: 'text', type: 'text', playerFacing: true }] },
    },
  ];
  const step = fc.record({
    action: fc.constantFrom('rename', 'swap ids', 'move', 'move', 'reword', 'add', 'delete'),
    byHand: fc.boolean(),
    picks: fc.tuple(fc.nat(), fc.nat(), fc.nat()),
  });

  test('renames, reorderings and edits never move a translation to another text, nor drop one', async () => {
    const folder = new Folder();
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 10 }), async (steps) => {
        let count = 0;
        const phrase = () =>
          [++count, count * 7 + (count >> 4), count * 3 + 5].map((n) => WORDS[n % 16]).join(' ');
        // The model knows each text by a tag that the files do not hold. Its translation is that tag.
        const line = () => ({ tag: `line ${count}`, text: phrase() });
        const records = ['a', 'b', 'c'].map((id) => ({
          id,
          tag: `name ${id}`,
          name: phrase(),
          lines: [line(), line(), line()],
        }));
        const valueOf = ({ id, name, lines }) => ({ id, name, lines: lines.map(({ text }) => ({ text })) });
        const tags = () =>
          records.flatMap(({ id, tag, lines }) => [
            [`talks/${id}/name`, tag],
            ...lines.map((each, at) => [`talks/${id}/lines[${at}].text`, each.tag]),
          ]);
        const writeAll = () => {
          if (folder.has('talks')) folder.remove('talks');
          for (const record of records) folder.write(`talks/${record.id}.json`, valueOf(record));
        };
        if (folder.has('translations.fr')) folder.remove('translations.fr');
        folder.write('project.json', {
          formatVersion: 1,
          languages: { source: 'en', targets: ['fr'] },
          ownKinds: [{ name: 'talks', fields }],
        });
        writeAll();
        const workspace = await open(folder);
        const written = tags().filter((_, at) => at % 3 !== 2);
        for (const [key, tag] of written) translate(workspace, key, tag);
        let mayDoubt = false;

        for (const { action, byHand, picks } of steps) {
          const record = records[picks[0] % 3];
          const { id, lines } = record;
          const [from, to] = [picks[1] % lines.length, picks[2] % lines.length];
          const other = records[picks[1] % 3];
          if (action === 'rename') record.id = `r${++count}`;
          if (action === 'swap ids') [record.id, other.id] = [other.id, id];
          if (action === 'move') lines.splice(to, 0, ...lines.splice(from, 1));
          if (action === 'reword') lines[from].text = byHand ? `${lines[from].text}s` : phrase();
          if (action === 'add') lines.splice(to, 0, line());
          // By hand, a deletion and an addition in one place are a rewording for all that anyone can tell.
          const isByHand = action === 'swap ids' || (byHand && action !== 'add' && action !== 'delete');
          if (action === 'delete' && lines.length > 1) lines.splice(from, 1);
          mayDoubt ||= action === 'swap ids' || (isByHand && action === 'reword');
          if (isByHand) {
            await workspace.save();
            writeAll();
            await workspace.refresh();
            mayDoubt ||= steps.some((each) => !['rename', 'move'].includes(each.action));
          } else if (action === 'rename') rename(workspace, `talks/${id}`, record.id);
          else setField(workspace, `talks/${id}`, ['lines'], valueOf(record).lines);

          const { unattached = [], ...attached } = translationsIn(workspace);
          const truth = new Map(tags());
          for (const [key, text] of Object.entries(attached))
            expect(text.replace('?', '')).toBe(truth.get(key));
          expect(Object.keys(attached).length + unattached.length).toBe(written.length);
          if (!mayDoubt) expect([...truth.values()].filter((tag) => unattached.includes(tag))).toEqual([]);
        }
        expect(await workspace.save()).toEqual([]);
        expect(translationsIn(await open(folder))).toEqual(translationsIn(workspace));
      }),
      { seed: 7, numRuns: Number(process.env.FOLLOWING_RUNS ?? 25) },
    );
  });
});
