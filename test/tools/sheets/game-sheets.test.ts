import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readCsv } from '../../../shared/tools/sheets/csv';
import { plainRecords } from '../../../shared/tools/sheets/plain-records';
import { readXlsx } from '../../../shared/tools/sheets/read-xlsx';
import { lorewright } from '../../support/cli';
import { checkout, copyOf, emptyProject } from '../../support/projects';
import { imported } from '../../support/importing';
import { workbookOf, type Cell } from './workbooks';

type Content = string | Uint8Array;

const brought = (name: string): Content =>
  readFileSync(join(checkout, 'test/fixtures/brought', name), name.endsWith('csv') ? 'utf8' : null);
const NAME = { key: 'name', type: 'text' };
const COST = { key: 'cost', type: 'number' };
const projectWith = (...fields: object[]) =>
  emptyProject().write('project.json', {
    formatVersion: 1,
    ownKinds: [{ name: 'things', fields: [NAME, ...fields] }],
  });
const things = (content: Content, into = projectWith(), options = {}) =>
  imported(
    'things',
    { [typeof content === 'string' ? 'a.csv' : 'a.xlsx']: content },
    { into, anyShape: true, ...options },
  );

function plain(content: Content, idTitle?: string) {
  const sheet =
    typeof content === 'string' ? readCsv(content) : readXlsx({ path: 'a', name: 'a', bytes: content })[0]!;
  const read = plainRecords(sheet, { file: 'a', idTitle });
  return { ...read, values: read.records.map(({ value }) => value) };
}
const passedOver = (notes: string[]) =>
  notes.flatMap((note) => /^Row (\d+) .*passed over/.exec(note)?.slice(1) ?? []).map(Number);

describe('rows that describe the columns', () => {
  const BODY = '501,Rope,3\n502,Lamp,8';
  test.each([
    ['marked types and remarks', brought('type-rows.csv'), [2, 3]],
    [
      'marked rows with the fields last',
      '##,ID,Name,Cost\n##group,c,s,c\n##var,id,name,cost\n,501,Rope,3\n##,9,Old,1\n,502,Lamp,8',
      [1, 2, 5],
    ],
    ['types', `id,name,cost\nint,string,float\n${BODY}`, [2]],
    [
      'types, sides and Chinese remarks',
      `id,name,cost\nint,string,int\ncs,c,s\n编号,名称,价格\n${BODY}`,
      [2, 3, 4],
    ],
    ['remarks before types', `id,name,cost\nTunniste,Nimi,Hinta\nINT,STRING,ECost\n${BODY}`, [2, 3]],
    ['remarks alone', `id,name,cost\nНомер вещи,Имя,Цена\n${BODY}`, [2]],
    ['remarks with none for the id', `id,name,cost\n,Shown name,In gold\n${BODY}`, [2]],
    ['remarks and types above', `ID,Name,Cost\nint,string,int\nid,name,cost\n${BODY}`, [1, 2]],
    [
      "types that are mostly the game's own",
      `id,name,cost,a,b\nItemId,string,int,Rarity,Slot\n${BODY.replace('\n', ',,\n')},,`,
      [2],
    ],
    [
      'rows marked in a column that is titled with a sign',
      '#,id,name,cost\n#,int,string,int\n,501,Rope,3\n#,9,Old,1\n,502,Lamp,8',
      [2, 4],
    ],
    ['units', `id,name,cost\n,,(gold)\n${BODY}`, [2]],
    ['totals', `id,name,cost\n${BODY}\nTotal,,11`, [4]],
    ['comment signs', `id,name,cost\n#int,string,int\n// key,shown,gold\n${BODY}`, [2, 3]],
  ])('%s are passed over and named, with a kind and without', async (_, csv, rows) => {
    const { records, plan } = await things(csv, projectWith(COST));
    const values = [
      { id: 501, name: 'Rope', cost: 3 },
      { id: 502, name: 'Lamp', cost: 8 },
    ];
    expect([records(), plan.skipped, passedOver(plan.notes)]).toEqual([
      values.map((each) => ({ ...each, id: `${each.id}` })),
      [],
      rows,
    ]);
    expect([plain(csv).values, passedOver(plain(csv).notes)]).toEqual([values, rows]);
  });

  test.each([
    ['an item named after a type', 'id,name\nstring,String\nrope,Rope'],
    ['a first record with no numbers', 'id,name,cost\ngift,Gift,\nrope,Rope,3'],
    ['an item called key', 'id,name,cost\nkey,Old key,\nrope,Rope,3'],
    ['a record of texts after the types', 'id,name,cost\nstring,string,int\nkey,Old key,\nrope,Rope,3'],
    ['a record in capitals after the types', 'id,name,cost\nstring,string,int\nGift,A gift,\nrope,Rope,3'],
    ['a record whose id is id', 'id,name,cost\nid,Identity card,2\nrope,Rope,3'],
  ])('%s stays a record', async (_, csv) => {
    expect((await things(csv, projectWith(COST))).ids).toHaveLength(2);
  });

  test('a first record with a word for a number is held back, and is no remark', async () => {
    const { plan } = await things('id,name,cost\ngift,A gift,free\nrope,Rope,3', projectWith(COST));
    expect([plan.skipped, plan.notes]).toMatchObject([[{ id: 'gift', line: 2, column: 'C (cost)' }], []]);
  });

  test('a record that the project has is never a remark', async () => {
    const into = projectWith().write('things/int.json', { id: 'int', name: 'Intellect' });
    expect((await things('id,name\nint,string', into)).record('int').name).toBe('string');
  });

  test('a table of texts alone has its remarks passed over too', () => {
    expect(plain('id,name\nstring,string\n物品代号,名称\nrope,Rope').values).toEqual([
      { id: 'rope', name: 'Rope' },
    ]);
  });

  test('titles may carry their types', async () => {
    const csv = 'id:int,name:string,version:string,cost:float\n7,Rope,1.10,1.5';
    expect(plain(csv).values).toEqual([{ id: 7, name: 'Rope', version: '1.10', cost: 1.5 }]);
    expect((await things(csv, projectWith(COST))).record('7')).toMatchObject({ version: '1.10', cost: 1.5 });
    expect(plain('id,ui:text,ui:tip\n7,a,b').values).toEqual([{ id: 7, 'ui:text': 'a', 'ui:tip': 'b' }]);
  });

  test('a column whose type is text keeps its spelling', () => {
    expect(plain('id,version,cost\nstring,string,float\n7,1.10,1.5').values).toEqual([
      { id: '7', version: '1.10', cost: 1.5 },
    ]);
  });
});

describe('lists that continue on following rows', () => {
  const CSV = brought('continued-rows.csv') as string;
  const DROPS = {
    key: 'drops',
    type: 'list',
    item: {
      type: 'group',
      fields: [
        { key: 'item', type: 'text' },
        { key: 'chance', type: 'number' },
      ],
    },
  };
  const NESTED = CSV.replace('Drop,Chance', 'drops.item,drops.chance');
  const drops = [
    { item: 'dust', chance: 0.5 },
    { item: 'wing', chance: 0.1 },
  ];

  test('unknown columns become lists in every record', async () => {
    const { records, plan } = await things(CSV);
    expect(records()).toEqual([
      { id: 'moth', name: 'Moth', Drop: ['dust', 'wing'], Chance: [0.5, 0.1] },
      { id: 'toad', name: 'Toad', Drop: ['wart'], Chance: [0.3] },
    ]);
    expect(plan.notes[0]).toContain('as row 3 does row 2');
    expect(plain(NESTED).values[0]).toEqual({ Id: 'moth', Name: 'Moth', drops });
  });

  test.each(['MonsterID', 'monster_id', 'slug', '编号'])('a first column %s stands in for an id', (title) => {
    expect(plain(NESTED.replace('Id', title)).values).toEqual([
      { [title]: 'moth', Name: 'Moth', drops },
      { [title]: 'toad', Name: 'Toad', drops: [{ item: 'wart', chance: 0.3 }] },
    ]);
  });

  test('under any other first column they stay records, and a note says what to do', () => {
    const { values, notes } = plain(CSV.replace('Id', 'Beast'));
    expect([values.length, notes]).toEqual([3, [expect.stringMatching(/^Row 3 .* no `Name`.* id field/)]]);
    expect(plain('drop,MonsterID\ndust,1\nwing,').notes).toEqual([expect.stringContaining('no `MonsterID`')]);
    expect(plain('parentId,x\n1,5\n,6\n1,7').values).toHaveLength(3);
  });

  test('an empty line after every row parts none of them', () => {
    expect(plain(CSV.replaceAll('\n', '\r\r\n')).values).toEqual(plain(CSV).values);
  });

  test('declared lists take them, and lose the items that the sheet no longer has', async () => {
    const into = projectWith(DROPS).write('things/toad.json', { id: 'toad', name: 'Toad', drops });
    const { record, again } = await things(NESTED, into);
    expect([record('moth').drops, record('toad').drops]).toEqual([drops, [{ item: 'wart', chance: 0.3 }]]);
    expect(again()).toMatchObject({ added: [], changed: [], skipped: [] });
    const words = await things(
      CSV,
      projectWith(
        { key: 'drop', type: 'list', item: { type: 'text' } },
        { key: 'chance', type: 'list', item: { type: 'number' } },
      ),
    );
    expect(words.record('moth')).toMatchObject({ drop: ['dust', 'wing'], chance: [0.5, 0.1] });
  });

  test.each([
    ['a field that holds one value', CSV, [{ key: 'drop', type: 'text' }], 'holds one value'],
    ['a fault in a following row', NESTED.replace('0.1', 'rare'), [DROPS], 'not a number'],
    ['a gap in lists side by side', CSV.replace('0.5', ''), [], 'another position'],
    ['a row that stands apart', CSV.replace(',,wing', '\n,,wing'), [], 'stands apart'],
  ])('%s holds the whole record back', async (_, csv, fields, reason) => {
    const { ids, plan } = await things(csv, projectWith(...fields));
    expect([ids, plan.skipped]).toMatchObject([
      ['toad'],
      [{ id: 'moth', reason: expect.stringContaining(reason) }],
    ]);
  });

  test('a row with a name of its own lacks its id, and leaves the record above alone', async () => {
    const { record, plan } = await things(CSV.replace(',,wing', ',Newt,wing'));
    expect([record('moth').Drop, plan.skipped]).toMatchObject([
      'dust',
      [{ line: 3, reason: 'This row has no Id.' }],
    ]);
  });

  test('the rows of a record that is commented out join no other', () => {
    const { values } = plain('##var,id,drop\n,moth,dust\n##,newt,tail\n,,eye');
    expect(values[0]).toEqual({ id: 'moth', drop: 'dust' });
  });

  test('an id merged downwards is one record, and any other merged cell counts in each row', () => {
    const rows = [
      ['id', 'zone', 'drop'],
      ['moth', 'fen', 'dust'],
      [null, null, 'wing'],
      ['toad', null, 'wart'],
    ];
    expect(plain(workbookOf(rows, { merges: ['A2:A3', 'B2:B4'] })).values).toEqual([
      { id: 'moth', zone: 'fen', drop: ['dust', 'wing'] },
      { id: 'toad', zone: 'fen', drop: ['wart'] },
    ]);
  });

  test('every cell of any table of continued rows is stored, or its record is held back', () => {
    const row = fc.tuple(fc.boolean(), fc.boolean(), fc.boolean(), fc.boolean());
    fc.assert(
      fc.property(
        fc.array(row, { minLength: 1, maxLength: 8 }),
        fc.constantFrom('a,b,c', 'a.x,a.y,c', 'a.x,b.y,b.z'),
        (rows, titles) => {
          let id = '';
          const owners = new Map<string, string>();
          const lines = rows.map(([starts, ...filled], at) => {
            if (starts || at === 0) id = `r${at}`;
            const cells = filled.map((has, column) => (has ? `v${at}_${column}` : ''));
            for (const cell of cells.filter(Boolean)) owners.set(cell, id);
            return [id === `r${at}` ? id : '', ...cells].join();
          });
          const { values, heldBack } = plain([`id,${titles}`, ...lines].join('\n'));
          const ids = lines.filter((line) => line.startsWith('r'));
          expect(values.length + heldBack.length).toBe(ids.length);
          for (const value of values) {
            const cells = [...owners].flatMap(([cell, owner]) => (owner === value.id ? [cell] : []));
            expect(
              JSON.stringify(value)
                .match(/v\d_\d/g)
                ?.toSorted() ?? [],
            ).toEqual(cells);
          }
        },
      ),
      { seed: 1, numRuns: 150 },
    );
  });
});

describe('two tables on one sheet', () => {
  const FIRST = 'id,name,cost\n1,Rope,3\n2,Lamp,8\n';

  test.each([
    ['as wide', '\nid,label,armour\n7,Wall,50', 6],
    ['wider', '\nid,label,armour,height\n7,Wall,50,2', 6],
    ['under a caption', 'The walls,,\nid,label,armour\n7,Wall,50', 6],
    ['in another order', 'id,cost,name\n7,50,Wall', 5],
  ])('the rows of a second that is %s are held back', async (_, second, line) => {
    const { values, heldBack } = plain(FIRST + second);
    expect([values.map(({ id }) => id), heldBack]).toMatchObject([[1, 2], [{ id: '7', line }]]);
    const { ids, plan } = await things(FIRST + second, projectWith(COST));
    expect([ids, plan.skipped]).toMatchObject([['1', '2'], [{ id: '7', line }]]);
  });

  test('a record whose id is id starts none', () => {
    expect(plain('id,name\nde,German\nid,Indonesian\nit,Italian').values).toHaveLength(3);
  });

  test('nothing is deleted when the first is passed over', async () => {
    const into = projectWith(COST).write('things/7.json', { id: 7, name: 'Wall' });
    const { ids, plan } = await things(`id,name\n7,Wall\n\n${FIRST}`, into, { deleteRecords: true });
    expect([ids.length, plan.deleted]).toEqual([3, []]);
  });
});

test('percentages under the name of a chance are chances, and others stay as they are shown', () => {
  const values = [
    { id: 'a', dropChance: 0.15, bonus: '15%' },
    { id: 'b', dropChance: 0.5, bonus: '50%' },
  ];
  const workbook = workbookOf([
    ['id', 'dropChance', 'bonus'],
    ['a', [0.15, '0%'], [0.15, '0%']],
    ['b', 0.5, [0.5, '0%']],
  ]);
  for (const content of [workbook, 'id;dropChance;bonus\na;15%;15%\nb;0,5;50%'])
    expect(plain(content).values).toEqual(values);
});

describe('merged and stacked titles', () => {
  const MERGED = brought('merged-title.xlsx');

  test('the cells under a merged title are a list', async () => {
    expect((await things(MERGED)).record('chest').reward).toEqual(['coin', 250]);
    const declared = await things(
      MERGED,
      projectWith({ key: 'reward', type: 'list', item: { type: 'text' } }),
    );
    expect(declared.record('chest').reward).toEqual(['coin', '250']);
  });

  test('the row is held back where the field holds one value, or the merge was lost in CSV', async () => {
    for (const content of [MERGED, 'id,name,reward,\nchest,Chest,coin,250']) {
      const { ids, plan } = await things(content, projectWith({ key: 'reward', type: 'text' }));
      expect([ids, plan.skipped]).toMatchObject([
        [],
        [{ id: 'chest', column: expect.stringMatching(/^D /) }],
      ]);
    }
  });

  test('a title that is merged only to be wide has plain values', () => {
    expect(
      plain(
        workbookOf(
          [
            ['id', 'text', null],
            ['a', 'Long', null],
          ],
          { merges: ['B1:C1', 'B2:C2'] },
        ),
      ).values,
    ).toEqual([{ id: 'a', text: 'Long' }]);
  });

  const stats = ['hp', 'atk'].map((key) => ({ key, type: 'number' }));
  test.each([
    [
      'merged cells',
      workbookOf(
        [
          ['id', 'name', 'stats', null],
          [null, null, 'hp', 'atk'],
          ['a', 'A', 1, 2],
        ],
        { merges: ['A1:A2', 'B1:B2', 'C1:D1'] },
      ),
    ],
    ['the same saved as CSV', 'id,name,stats,\n,,hp,atk\na,A,1,2'],
    ['two marked rows', '##var,id,name,stats,\n##type,string,string,Stats,\n##var,,,hp,atk\n,a,A,1,2'],
    ['a row of groups above', ',,Stats,\nid,name,hp,atk\na,A,1,2'],
  ])('titles in two rows make a group: %s', async (_, content) => {
    const { records, plan } = await things(
      content,
      projectWith({ key: 'stats', type: 'group', fields: stats }),
    );
    expect([records(), plan.skipped]).toEqual([[{ id: 'a', name: 'A', stats: { hp: 1, atk: 2 } }], []]);
  });

  test('the row above tells equal titles apart', () => {
    expect(plain(',hit,,heal,\nslug,min,max,min,max\na,1,2,3,4', 'slug').values).toEqual([
      { slug: 'a', hit: { min: 1, max: 2 }, heal: { min: 3, max: 4 } },
    ]);
  });
});

describe("a workbook's cells", () => {
  const valuesOf = (cells: Cell[], settings = '') => {
    const { values, heldBack } = plain(
      workbookOf([['id', 'v'], ...cells.map((cell, at) => [at, cell])], { settings }),
    );
    return [values.map(({ v }) => v), heldBack.map(({ line }) => line)];
  };

  test('times and durations come in as they are shown', async () => {
    expect((await things(brought('times.xlsx'))).records().map(({ respawn }) => respawn)).toEqual([
      '01:30:00',
      '36:00',
      90,
    ]);
    const cells: Cell[] = [
      [0.0625, 20],
      [0.001, 45],
      [1.5, 46],
      [-0.5, '[h]:mm'],
      [0.0625, '[ss]'],
      [0.6, 18],
      [0.0625, 22],
      { xml: ' t="d"><v>1899-12-30T01:30:00</v>' },
    ];
    const shown = ['01:30:00', '01:26', '36:00:00', '-12:00', 5400, '14:24:00', '01:30:00', '01:30:00'];
    expect(valuesOf(cells)).toEqual([shown, []]);
    expect(
      valuesOf([
        [0.5, 'hh:mm:ss,000'],
        [0.5, 14],
      ]),
    ).toEqual([[], [2, 3]]);
  });

  test('the 1904 system moves dates, and leaves durations alone', () => {
    const cells: Cell[] = [
      [45000, 14],
      [1.5, '[h]:mm'],
    ];
    expect(valuesOf(cells)[0]).toEqual(['2023-03-15', '36:00']);
    expect(valuesOf(cells, '<workbookPr date1904="1"/>')[0]).toEqual(['2027-03-16', '36:00']);
  });

  test('a text field takes a time and a whole date, and a number field takes only a count', async () => {
    const rows: Cell[][] = [
      ['id', 'name', 'cost'],
      ['a', [0.5, 20], [0.0625, '[mm]']],
      ['b', [45000, 14], 1],
      ['c', [45000, 16], 1],
      ['d', 'D', [0.5, 20]],
    ];
    const { records, plan } = await things(workbookOf(rows), projectWith(COST));
    expect(records()).toEqual([
      { id: 'a', name: '12:00:00', cost: 90 },
      { id: 'b', name: '2023-03-15', cost: 1 },
    ]);
    expect(plan.skipped.map(({ id }) => id)).toEqual(['c', 'd']);
  });

  test('a formula that was never calculated holds its row back', async () => {
    const { ids, plan } = await imported('monsters', { 'a.xlsx': brought('uncomputed.xlsx') });
    expect([ids, plan.skipped]).toMatchObject([
      [],
      [{ id: 'bog_rat', column: 'H (basePower)', reason: expect.stringContaining('no saved result') }],
    ]);
  });

  test('a result of 0 is a placeholder only where the workbook asks to be calculated', () => {
    const cells = [
      '><f>1</f><v>0</v>',
      '><f>1</f><v>12</v>',
      '><f>1</f><v/>',
      '><f t="array" ref="B5:B6">1</f><v>0</v>',
      '><v>0</v>',
      '><v>0</v>',
    ].map((xml) => ({ xml }));
    expect(valuesOf(cells)).toEqual([[0, 12, 0, 0, 0], [4]]);
    expect(valuesOf(cells, '<calcPr fullCalcOnLoad="1"/>')).toEqual([
      [12, 0],
      [2, 4, 5, 6],
    ]);
  });
});

describe('an id of 17 digits', () => {
  const ID = '12345678901234567';
  const stored = () => projectWith().write(`things/${ID}.json`, { id: ID, name: 'Long' });

  test.each([
    ['rounded', 'id,name\n12345678901234600,Long'],
    ['cut', 'id,name\n12345678901234500,Long'],
    ['as a float', 'id,name\n12345678901234568,Long'],
    ['in scientific notation', 'id,name\n1.23457E+16,Long'],
    [
      'as a number in a workbook',
      workbookOf([
        ['id', 'name'],
        [{ xml: '><v>1.23456789012346E+16</v>' }, 'Long'],
      ]),
    ],
  ])('is flagged when it comes back %s, and is no second record', async (_, content) => {
    const { ids, plan } = await things(content, stored(), { deleteRecords: true });
    expect([ids, plan.skipped]).toMatchObject([[ID], [{ line: 2, reason: expect.stringMatching(/digits/) }]]);
  });

  test('is flagged in a new kind too', () => {
    const workbook = workbookOf([
      ['id', 'name'],
      [1234567890123450, 'Long'],
    ]);
    for (const content of ['id,name\n1.23457E+16,Long', workbook])
      expect(plain(content)).toMatchObject({
        values: [],
        heldBack: [{ reason: expect.stringMatching(/digits/) }],
      });
  });

  test('is taken as a text, and never as the number of a workbook', async () => {
    expect((await things('id,name\n12345678901234569,Next', stored())).ids).toHaveLength(2);
    const { ids, plan } = await things(
      workbookOf([
        ['id', 'name'],
        [12345678901234500, 'Long'],
      ]),
    );
    expect([ids, plan.skipped.length]).toEqual([[], 1]);
  });
});

describe('size', () => {
  test('a cell with a long run of spaces or digits is read', async () => {
    const [spaces, digits] = [`a${' '.repeat(400_000)}b`, `${'1'.repeat(400_000)}.x`];
    const { record, plan } = await things(`id,name,cost\na,${spaces},1\nb,B,${digits}`, projectWith(COST));
    expect([record('a').name === spaces, plan.skipped]).toMatchObject([true, [{ id: 'b' }]]);
  });

  test('a sheet of more than 1,000 columns is not written, and one of more than 16,384 is not read', async () => {
    const keys = Array.from({ length: 20_000 }, (_, at) => `k${at}`);
    const project = copyOf().change('items/wolf_pelt.json', (item) =>
      keys.slice(0, 1000).forEach((key) => (item[key] = 1)),
    );
    expect(lorewright(project, 'sheet', 'items', '--out', 'i.csv')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('1,000 columns'),
    });
    expect((await things(`id,${keys.join()}\na`)).refusal).toContain('16,384 columns');
  });
});
