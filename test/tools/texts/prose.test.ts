import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readDictionary } from '../../../shared/node/dictionaries';
import { review } from '../../../shared/tools/review/review';
import { findMisspellings } from '../../../shared/tools/texts/spell';
import { staleNumbers } from '../../../shared/tools/review/stale-numbers';
import { replaceWord, wordsOf } from '../../../shared/tools/texts/words';
import { copyOf, Folder } from '../../support/projects';
import { entryOf, open, setField } from '../../support/workspaces';

describe('numbers in prose', () => {
  async function edited(description, fields, path, value) {
    const folder = new Folder()
      .write('project.json', { formatVersion: 1 })
      .write('abilities/a.json', { id: 'a', name: 'Slam 180', description, ...fields });
    const [before, workspace] = [await open(folder), await open(folder)];
    setField(workspace, 'abilities/a', path, value);
    const stale = staleNumbers(entryOf(before, 'abilities/a').value, entryOf(workspace, 'abilities/a'));
    return {
      texts: stale.map(({ updated }) => updated),
      notes: review(before.project, workspace.project).notes,
    };
  }

  test('a review names the text that still states the old value', async () => {
    const { texts, notes } = await edited(
      'Deals 180% damage.',
      { effects: [{ type: 'damage', value: 180 }] },
      ['effects', 0, 'value'],
      200,
    );
    expect([texts, notes]).toEqual([
      ['Deals 200% damage.'],
      [expect.stringMatching(/^abilities\/a: Description still says 180%, though .* is now 200%\.$/)],
    ]);
  });

  test.each([
    ['3 or more Demons', 3, 4, '4 or more Demons'],
    ['A 30% chance.', 0.3, 0.35, 'A 35% chance.'],
    ['Heals 1,500 HP', 1500, 12_000, 'Heals 12,000 HP'],
    ['Hits for 1.5x.', 1.5, 2, 'Hits for 2x.'],
    ['Hits 3 foes 3 times', 3, 4, undefined],
    ['The 3rd form, 2-3 hits, 13 or 3.5', 3, 4, undefined],
    ['Hits 1 foe', 1, 2, undefined],
    ['Hits {2} with %2$s, as #2 does', 2, 3, undefined],
    ['Pays 10 000 gold', 10, 12, undefined],
  ])('“%s”, from %d to %d', async (text, from, to, wanted) => {
    expect((await edited(text, { n: from }, ['n'], to)).texts).toEqual(wanted ? [wanted] : []);
  });

  test('it is quiet about a text that was updated with the number', async () => {
    const [was, now] = ['Lasts 3 turns.', 'Lasts 4 turns, on 3 foes.'];
    const folder = new Folder()
      .write('project.json', { formatVersion: 1 })
      .write('abilities/a.json', { id: 'a', name: 'A', description: now, n: 4 });
    const entry = entryOf(await open(folder), 'abilities/a');
    expect(staleNumbers({ ...entry.value, description: was, n: 3 }, entry)).toEqual([]);
    expect(staleNumbers({ ...entry.value, n: 3 }, entry)).toHaveLength(1);
  });

  test('it reads an own kind’s short description, and takes no id for a quantity', async () => {
    const fields = [
      { key: 'name', type: 'text', playerFacing: true },
      { key: 'desc', type: 'text', playerFacing: true },
      { key: 'hits', type: 'number' },
      { key: 'next', type: 'reference', kind: 'moves', integer: true },
    ];
    const folder = new Folder()
      .write('project.json', { formatVersion: 1, ownKinds: [{ name: 'moves', fields }] })
      .write('moves/a.json', { id: 'a', name: 'Mark 3', desc: 'Hits 3 times in 7 turns.', hits: 4, next: 8 });
    const entry = entryOf(await open(folder), 'moves/a');
    const stale = staleNumbers({ ...entry.value, hits: 3, next: 7 }, entry);
    expect(stale.map(({ updated }) => updated)).toEqual(['Hits 4 times in 7 turns.']);
  });

  test('it is quiet where another field has the same number', async () => {
    expect((await edited('Lasts 3 turns', { n: 3, turns: 3 }, ['n'], 4)).texts).toEqual([]);
  });
});

describe('spelling', () => {
  const [aff, dic] = ['aff', 'dic'].map((ending) =>
    readFileSync(`node_modules/dictionary-en/index.${ending}`, 'utf8'),
  );

  test('names, listed words, the vocabulary and placeholders pass, and a near miss of a name comes first', async () => {
    const workspace = await open(copyOf().change('project.json', (settings) => (settings.words = ['grue'])));
    const text = 'Teh undead grue met Valinor’s kin, and Valinar’s, with {playr}. Teh end.';
    setField(workspace, 'monsters/fire_imp', ['description'], text);
    const { places, names } = wordsOf(workspace.project);
    const words = [...places.keys()].filter((word) =>
      [...places.get(word)].some((each) => each.text === text),
    );
    expect(findMisspellings({ dictionary: { aff, dic }, words, names })).toMatchObject([
      { word: "Valinor's", suggestions: ["Valinar's"], isNearName: true },
      { word: 'Teh', isNearName: false },
    ]);
    const slips = findMisspellings({
      dictionary: { aff, dic },
      words: ['teh', 'Teh', 'hte', 'drgaon'],
      names: [],
    });
    expect(slips.map(({ suggestions }) => suggestions)).toEqual(
      ['the', 'The', 'the', 'dragon'].map((word) => expect.arrayContaining([word])),
    );
    expect(slips[0]!.suggestions[0]).toBe('the');
    workspace.transact('Mend', (transaction) =>
      replaceWord(transaction, workspace.project, { word: 'Teh', by: 'The', texts: places.get('Teh') }),
    );
    expect(entryOf(workspace, 'monsters/fire_imp').value!.description).toBe(text.replaceAll('Teh', 'The'));
  });

  test("a project's dictionary is read in the encoding that it names", () => {
    const folder = new Folder()
      .write('dictionaries/fr.aff', 'SET ISO8859-1\n')
      .write('dictionaries/fr.dic', Buffer.from('1\népée\n', 'latin1'));
    const dictionary = readDictionary(folder.root, 'fr-CA')!;
    expect(
      findMisspellings({ dictionary, words: ['épée', 'épé'], names: [] }).map(({ word }) => word),
    ).toEqual(['épé']);
    expect(readDictionary(folder.root, 'de')).toBeNull();
  });
});
