import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Json, JsonObject } from '../../../schemas/base/json-value';
import type { KindShape } from '../../../schemas/fields/kind';
import { genusLoci } from '../../../schemas/kinds/genus-loci';
import { items } from '../../../schemas/kinds/items';
import { monsters } from '../../../schemas/kinds/monsters';
import { schematics } from '../../../schemas/kinds/schematics';
import { differences } from '../../../shared/base/json/patch';
import { builtInKinds } from '../../../shared/game';
import { recordKinds } from '../../../shared/core/project/settings';
import {
  cellText,
  columnFor,
  columnsOf,
  readCell,
  readRow,
  textIn,
  type ListMode,
} from '../../../shared/tools/table';
import { Folder, SAMPLE } from '../../support/projects';
import { open } from '../../support/workspaces';

const vocabularies = new Map([
  ['elements', new Map([['Nature', 'Nature']])],
  ['families', new Map(['Sea Wolf', 'Sea-wolf'].map((name) => [name, name]))],
  ['regions', new Map([['whisperlake', 'Whisper Lake']])],
]);
const fieldOf = (kind: KindShape, header: string) => columnFor(kind.field, header)!.field;
const row = (kind: KindShape, record: JsonObject | undefined, cells: Record<string, string>) =>
  readRow(
    kind.field,
    record,
    Object.entries(cells).map(([header, text]) => ({ column: columnFor(kind.field, header)!, text })),
    vocabularies,
  );

/** Writes records as texts, and reads them into new records by their headers alone. */
function throughText(kind: KindShape, records: JsonObject[], lists: ListMode) {
  const columns = columnsOf(kind.field, records, lists);
  return records.map(
    (record) =>
      readRow(
        kind.field,
        undefined,
        columns.map((column) => ({
          column: columnFor(kind.field, column.header)!,
          text: textIn(column, record),
        })),
      ).record,
  );
}

describe('columns', () => {
  const boss = {
    id: 'a',
    baseStats: { hp: 1, mana: 2 },
    abilities: [{ id: 'x' }, { id: 'y' }],
    arena: { size: 3 },
  };

  test('Nested fields, map keys and unknown fields get readable headers.', () => {
    expect(columnsOf(genusLoci.field, [boss]).map(({ header }) => header)).toEqual(
      expect.arrayContaining(['Id', 'Base stats › mana', 'Abilities', 'Unique drop › Item', 'arena › size']),
    );
  });

  test('A list of groups is spread over numbered columns when asked.', () => {
    const headers = columnsOf(genusLoci.field, [boss], 'spread').map(({ header }) => header);
    expect(headers).toContain('Abilities 2 › Unlocks at level');
    expect(headers).not.toContain('Abilities');
  });

  test.each([
    ['ID', ['id']],
    [' Base Name ', ['baseName']],
    ['capture chance', ['baseCaptureChance']],
    ['Loot table 3 > item', ['lootTable', 2, 'itemId']],
    ['lootTable[0].weight', ['lootTable', 0, 'weight']],
    ['Phase 2', ['Phase 2']],
    ['"name"', ['name']],
  ])('The header %j names its field.', (header, path) => {
    expect(columnFor(monsters.field, header)?.path).toEqual(path);
  });
});

describe('cells', () => {
  test.each<[KindShape, string, string, Json]>([
    [monsters, 'id', '007', '007'],
    [monsters, 'baseCaptureChance', '0,15', 0.15],
    [monsters, 'baseCaptureChance', '5%', 0.05],
    [schematics, 'slots[0].themed.bonus', '15 %', 15],
    [monsters, 'element', 'NATURE ', 'Nature'],
    [monsters, 'biome', 'fOREST', 'fOREST'],
    [monsters, 'packType', 'Trash', 'trash'],
    [monsters, 'tags', 'a; b,c', ['a', 'b', 'c']],
    [genusLoci, 'region', 'whisper_lake', 'whisper_lake'],
    [genusLoci, 'uniqueDrop.guaranteed', 'TRUE', true],
    [items, 'rarity', '3', 3],
    [items, 'rarity', '007', '007'],
    [items, 'serial', '007', '007'],
    [items, 'weight', '1,5', 1.5],
  ])('Cell %# is read as its field needs.', (kind, header, text, value) => {
    expect(readCell(fieldOf(kind, header), text, vocabularies)).toEqual({ state: 'value', value });
  });

  test.each([
    ['basePower', '5,000', 'ambiguous', '5 or 5000'],
    ['family', 'seawolf', 'ambiguous', '`Sea Wolf` or `Sea-wolf`'],
    ['basePower', '15%', 'invalid', 'not a number'],
    ['lootTable', 'pelt', 'invalid', 'JSON'],
  ])('In %s, %j is reported and never guessed.', (header, text, state, message) => {
    expect(readCell(fieldOf(monsters, header), text, vocabularies)).toEqual({
      state,
      message: expect.stringContaining(message),
    });
  });

  test('Any value in any field comes back from its text.', () => {
    const fields = builtInKinds.flatMap(({ field }) =>
      columnsOf(field, [], 'spread').map((each) => each.field),
    );
    const tricky = fc.constantFrom<Json>(
      '',
      ' a',
      '007',
      '5',
      'TRUE',
      'json:1',
      '[1]',
      ['a,b'],
      [],
      '5,000',
      'a\r\nb',
    );
    const values = fc.oneof(tricky, fc.string(), fc.jsonValue({ maxDepth: 2 }), fc.array(fc.string()));
    const isSafe = (value: unknown) => !/\d{16}|e\+/.test(JSON.stringify(value));
    fc.assert(
      fc.property(fc.constantFrom(...fields, fieldOf(items, 'own')), values.filter(isSafe), (field, made) => {
        const value = JSON.parse(JSON.stringify(made));
        const text = cellText(field, value);
        if (text === '') expect(['""', '[]', '{}']).toContain(JSON.stringify(value));
        else expect(JSON.stringify(readCell(field, text))).toBe(JSON.stringify({ state: 'value', value }));
      }),
      { seed: 7, numRuns: 3000 },
    );
  });
});

describe('rows', () => {
  test.each(['whole', 'spread'] as const)(
    'Every sample record survives its texts, with lists %s.',
    async (lists) => {
      const { project } = await open(new Folder(SAMPLE));
      for (const kind of recordKinds(project.settings.registry)) {
        const records = project.catalog.all(kind.name).map(({ value }) => value!);
        expect(throughText(kind, records, lists)).toEqual(records);
      }
    },
  );

  test('Unknown fields survive, whatever they are called and hold.', () => {
    const keys = fc.constantFrom(
      'Name',
      'a.b',
      'a › b',
      '',
      ' x',
      '__proto__',
      'constructor',
      '"q"',
      'Type 1',
      'k',
    );
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 2 },
        fc.constantFrom(1, '1', '', null, true, 'x', [1]),
        fc.dictionary(keys, tie('value'), { maxKeys: 3 }),
      ),
    }));
    fc.assert(
      fc.property(fc.array(fc.dictionary(keys, value), { minLength: 1, maxLength: 3 }), (extras) => {
        const records = JSON.parse(JSON.stringify(extras.map((extra) => ({ id: 'a', name: 'A', ...extra }))));
        const back = throughText(items, records, 'spread');
        expect(back.map((record, at) => differences(record, records[at]))).toEqual(records.map(() => []));
      }),
      { seed: 7, numRuns: 60 },
    );
  });

  test('A missing column leaves its field alone, and so does a faulty cell.', () => {
    const { record, faults } = row(
      monsters,
      { id: 'a', baseName: 'A', basePower: 1 },
      { basePower: '5,000', type: 'Imp' },
    );
    expect(record).toEqual({ id: 'a', baseName: 'A', basePower: 1, type: 'Imp' });
    expect(faults).toMatchObject([{ column: { header: 'Base power' }, state: 'ambiguous' }]);
  });

  test('Emptied cells remove an optional field or a whole item, and blank a required text.', () => {
    const before = {
      baseName: 'A',
      description: 'x',
      lootTable: [{ itemId: 'a', weight: 1 }, { itemId: 'b' }],
    };
    const cells = { Name: '', Description: '', 'Loot table 1 › Item': '', 'Loot table 1 › Weight': '' };
    expect(row(monsters, before, cells).record).toEqual({ baseName: '', lootTable: [{ itemId: 'b' }] });
  });

  test("A variant's cell takes the spelling of the vocabulary that the row chooses.", () => {
    const cells = { 'slots[0].themed.value': 'sea wolf ', 'slots[0].themed.type': 'Family' };
    expect(row(schematics, undefined, cells).faults).toMatchObject([{ state: 'ambiguous' }]);
  });
});
