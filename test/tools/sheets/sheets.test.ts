import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { applyImport } from '../../../shared/tools/import/apply';
import { sheetBytes } from '../../../shared/node/sheet-file';
import { recordKinds } from '../../../shared/core/project/settings';
import { kindTable } from '../../../shared/tools/sheets/kind-table';
import { planCorrections, proofreadingTable } from '../../../shared/tools/texts/proofreading';
import { lorewright } from '../../support/cli';
import { copyOf, emptyProject, SAMPLE, type Folder } from '../../support/projects';
import { open, setField } from '../../support/workspaces';
import { imported, sourcesOf } from '../../support/importing';

const FORMATS = ['csv', 'tsv', 'xlsx'] as const;
const HEADER = 'Id,Name,Type,Family,Element,Biome,Pack type,Base power,Capture chance';
const ROW = 'newt,Œil’s Newt,Beast,Newt,Fire,Cave,trash,1250,0.15';
const CLEAN = `${HEADER}\n${ROW}\n`;
const NEWT = {
  id: 'newt',
  baseName: 'Œil’s Newt',
  type: 'Beast',
  family: 'Newt',
  element: 'Fire',
  biome: 'Cave',
  packType: 'trash',
  basePower: 1250,
  baseCaptureChance: 0.15,
  lootTable: [],
};
const monsters = (csv: string | Uint8Array, into = copyOf(), options = {}) =>
  imported('monsters', { 'm.csv': csv }, { into, ...options });
const workbook = (rows: any[][]) => writeXlsxFile(rows).toBuffer();

async function sheetOf(folder: Folder, name: string, format: (typeof FORMATS)[number]) {
  const { project } = await open(folder);
  return {
    [`sheet.${format}`]: await sheetBytes(
      kindTable(project, project.settings.registry.get(name)!).table,
      format,
    ),
  };
}

describe.each(FORMATS)('a round trip through %s', (format) => {
  test('changes nothing in any kind of the sample, and rebuilds each in an empty project', async () => {
    const sample = copyOf(SAMPLE);
    const { project } = await open(sample);
    const empty = emptyProject().write('project.json', sample.text('project.json'));
    for (const kind of recordKinds(project.settings.registry)) {
      const files = { [`sheet.${format}`]: await sheetBytes(kindTable(project, kind).table, format) };
      const { plan, workspace } = await imported(kind.name, files, { into: empty });
      const values = (of: typeof project) => of.catalog.all(kind.name).map(({ value }) => value);
      expect([plan.refusal, plan.skipped]).toEqual([undefined, []]);
      expect(values(workspace.project)).toEqual(values(project));
      expect((await imported(kind.name, files, { into: sample })).plan).toMatchObject({
        added: [],
        changed: [],
        skipped: [],
      });
    }
  });

  test('keeps any text and any unknown value', async () => {
    const awkward = [
      '=1+1',
      '+x',
      '-',
      '@me',
      "'=x",
      "'tis",
      '"Run!" she said',
      '007',
      '1-Mar',
      '2024-03-01',
      '#N/A',
      ' pad ',
      'a\r\nb',
      'a;"b", "c"',
      '_x0041_',
      '\ufffd',
      'TRUE',
      '1.250',
      '1,250',
      '# note',
      'constructor',
      '__proto__',
      '',
    ];
    const texts = [...awkward, ...fc.sample(fc.string({ unit: 'binary', maxLength: 8 }), 40)];
    const extras = [1.125, ...awkward, ...fc.sample(fc.jsonValue({ maxDepth: 1 }), 39)];
    const from = emptyProject();
    texts.forEach((name, at) => {
      const id = ['007', '1-Mar', '1e5', 'total'][at] ?? `i${at}`;
      const extra = /\d{16}/.test(JSON.stringify(extras[at]).replace(/\.\d+/g, '')) ? 0 : extras[at];
      from.write(`items/${id}.json`, { id, name, description: name, extra });
    });
    const { records, plan } = await imported('items', await sheetOf(from, 'items', format));
    expect(plan.skipped).toEqual([]);
    expect(records()).toEqual((await open(from)).project.catalog.all('items').map(({ value }) => value));
  });

  test('carries corrections back from proofreading, and never undoes later work', async () => {
    const workspace = await open(copyOf());
    const { project } = workspace;
    const table = proofreadingTable(project);
    const correct = (address: string, text: string) =>
      (table.rows.find((row) => row[4] === address)![3] = text);
    correct('monsters/fire_imp/baseName', '=Imp, "corrected"');
    correct('monsters/hellhound/baseName', 'Hound');
    setField(workspace, 'monsters/hellhound', ['baseName'], 'Changed meanwhile');
    setField(workspace, 'monsters/cave_bear', ['baseName'], 'Only changed here');
    const [source] = await sourcesOf({ [`t.${format}`]: await sheetBytes(table, format) });
    const plan = planCorrections(project, source!);
    workspace.transact('Correct', (transaction) => applyImport(transaction, project, plan));
    expect(plan.changed).toHaveLength(1);
    expect(plan.skipped).toMatchObject([{ id: 'monsters/hellhound/baseName' }]);
    expect(
      ['fire_imp', 'hellhound', 'cave_bear'].map((id) => project.catalog.find('monsters', id)!.title),
    ).toEqual(['=Imp, "corrected"', 'Changed meanwhile', 'Only changed here']);
  });
});

test('the sheet command writes a frozen header, widths and no formula', () => {
  const project = copyOf().change('items/wolf_pelt.json', (item) => (item.description = '=SUM(A1)'));
  for (const out of ['i.xlsx', 'i.csv'])
    expect(lorewright(project, 'sheet', 'items', '--out', out).status).toBe(0);
  const xml = strFromU8(unzipSync(readFileSync(project.path('i.xlsx')))['xl/worksheets/sheet1.xml']!);
  expect(xml).toMatch(/<pane [^>]*ySplit="1".*<col [^>]*width=/s);
  expect(xml).not.toContain('<f>');
  expect(project.text('i.csv')).toContain(",'=SUM(A1)");
  expect(lorewright(project, 'sheet', 'items', '--out', 'i.ods').status).toBe(2);
});

describe('files as people save them', () => {
  const european = CLEAN.replaceAll(',', ';').replace('0.15', '0,15');
  test.each([
    ['semicolons, a decimal comma and a point for thousands', european.replace('1250', '1.250')],
    ['digits in full width', CLEAN.replace('1250', '１２５０')],
    ['a comma for thousands', CLEAN.replace('1250', '"1,250"')],
    ['tabs in UTF-16', Buffer.from(`\ufeff${CLEAN.replaceAll(',', '\t')}`, 'utf16le')],
    ['Windows-1252', Buffer.from(CLEAN.replace('Œ', '\x8c').replace('’', '\x92'), 'latin1')],
    ['a BOM, a sep line and CRLF', `\ufeffsep=;\n${european}`.replaceAll('\n', '\r\n')],
    [
      'title rows, empty rows and a total',
      `Monsters, chapter 2\nBy: me\n\n${HEADER}\n,,,\n${ROW}\n${HEADER}\nTotal,,,,,,,1250,\n`,
    ],
    [
      'stray spaces and a percent sign',
      CLEAN.replaceAll(',', ' , ').replace('Œil’s Newt', '"Œil’s Newt"').replace('0.15', '15 %'),
    ],
    [
      'other letter case',
      `${HEADER.toUpperCase()}\n${ROW.replace('Beast', 'beast').replace('trash', 'TRASH')}`,
    ],
    [
      'keys for titles, and a unit',
      `${HEADER.replace('Name', 'base_name').replace('chance', 'chance (%)')}\n${ROW.replace('0.15', '15')}`,
    ],
    ['columns reordered', [HEADER, ROW].map((line) => line.split(',').toReversed().join()).join('\n')],
    ['an empty first column', `,${HEADER}\n,${ROW}`],
  ])('%s gives the same monster', async (_, csv) => {
    const { record, plan } = await monsters(csv);
    expect([plan.refusal, plan.skipped, plan.added.length]).toEqual([undefined, [], 1]);
    expect(JSON.stringify(record('newt'))).toBe(JSON.stringify(NEWT));
  });

  test('a missing column leaves its field alone, and a title in capitals finds the key that is in use', async () => {
    const { plan } = await imported(
      'genus-loci',
      { 'b.csv': 'ID;BASE STATS HP\nvalinar;9' },
      { into: copyOf() },
    );
    expect(plan.changed[0]!.differences).toMatchObject([{ path: ['baseStats', 'hp'], after: 9 }]);
  });

  test('15% is 0.15 in a chance field and 15 in a percent field, typed or formatted', async () => {
    const percent = { type: Number, value: 0.15, format: '0%' };
    for (const cell of ['15%', percent]) {
      const valueOf = async (kind: string, id: string, title: string) =>
        (
          await imported(
            kind,
            {
              'a.xlsx': await workbook([
                ['id', title],
                [id, cell],
              ]),
            },
            { into: copyOf() },
          )
        ).plan.changed[0]!.differences[0]!.after;
      expect(await valueOf('monsters', 'lava_golem', 'Capture chance')).toBe(0.15);
      expect(await valueOf('synergies', 'infernal_court', 'Effects 1 › Bonus')).toBe(15);
      expect(await valueOf('affixes', 'swift_descent', 'effect.value')).toBe(15);
    }
  });

  test.each([
    ['an id turned into a date', ROW.replace('newt', '02-Mar'), 'A (Id)', 'is a date'],
    ['an id that has lost its zeros', ROW.replace('newt', '7'), 'A (Id)', 'makes of `007`'],
    ['an id in scientific notation', ROW.replace('newt', '1.23E+11'), 'A (Id)', 'lost digits'],
    ['a number turned into a date', ROW.replace('1250', '01.05.2024'), 'H (Base power)', 'is a date'],
    ['a number with two readings', ROW.replace('1250,0.15', '"1,250",1'), 'H (Base power)', '1.25 or 1250'],
    ['a word for a number', ROW.replace('1250', 'lots'), 'H (Base power)', 'not a number'],
    ['a formula error', ROW.replace('Œil’s Newt', '#NAME?'), 'B (Name)', 'error'],
    ['a row cut short', ROW.slice(0, -10), 'H (Base power)', 'ends before'],
    ['a cell too many', ROW.replace('0.15', '0,15'), undefined, 'has 10 cells'],
    ['a quote left open', ROW.replace('Œil', '"Œil'), undefined, 'quotation mark'],
  ])('%s is named by row and column', async (_, row, column, reason) => {
    const into = copyOf().write('monsters/007.json', { ...NEWT, id: '007' });
    const { plan } = await monsters(
      `Title\n${HEADER}\nfine,Fine,Beast,Newt,Fire,Cave,trash,1,1\n${row}`,
      into,
    );
    expect(plan.skipped).toEqual([
      expect.objectContaining({ line: 4, column, reason: expect.stringContaining(reason) }),
    ]);
    expect(plan.added.map(({ id }) => id)).toEqual(['fine']);
  });

  test('a quote left open in the header refuses the file, and deletes nothing', async () => {
    const files = { 'a.csv': 'id,name,"description\nwolf_pelt,Pelt,Soft\n' };
    const { refusal, ids } = await imported('items', files, { into: copyOf(), deleteRecords: true });
    expect([refusal, ids.length]).toEqual([expect.stringMatching(/row 1.*quotation mark/), 3]);
    expect((await monsters(`"Monsters" v2\n${CLEAN}`)).refusal).toMatch(/row 1.*quotation mark/);
  });

  test('so does one in the header of a proofreading sheet', async () => {
    const [source] = await sourcesOf({ 't.csv': 'Address,Text,"Check\nmonsters/fire_imp/baseName,Imp,\n' });
    expect(planCorrections((await open(copyOf())).project, source!).skipped).toMatchObject([
      { line: 1, reason: expect.stringContaining('quotation mark') },
    ]);
  });

  test('between tabs, a text may start with a quotation, and a quoted cell is still one cell', async () => {
    const cells = ['"Run!" she said', '"Go," he said, "now"', '"One\t""two""\n""three"" four"', 'Plain'];
    const tsv = `id\tname\n${cells.map((cell, at) => `i${at}\t${cell}\n`).join('')}`;
    const { records } = await imported('items', { 'a.tsv': tsv });
    expect(records().map(({ name }) => name)).toEqual([
      cells[0],
      cells[1],
      'One\t"two"\n"three" four',
      'Plain',
    ]);
  });

  test("a column of the game's own settles its decimal mark from its other numbers", async () => {
    const { records } = await imported('items', { 'a.tsv': 'id\tname\tweight\na\tA\t0,5\nb\tB\t1.500' });
    expect(records().map(({ weight }) => weight)).toEqual([0.5, 1500]);
  });

  test('in such a column, thousands set off by a no-break space are a number, and by a plain one a text', async () => {
    const { records } = await imported('items', { 'a.csv': 'id;name;code\na;A;1\u00a0500,5\nb;B;1 500' });
    expect(records().map(({ code }) => code)).toEqual([1500.5, '1 500']);
  });

  test('a cell that is no number says nothing about the decimal mark', async () => {
    const { record } = await monsters('id,base power\nfire_imp,1.125\nhellhound,01.05.2024');
    expect(record('fire_imp').basePower).toBe(1.125);
  });

  test("a column that is converted is not said to be kept as the game's own", async () => {
    const { plan } = await imported('synergies', { 'a.csv': 'id,hint\nwolf_pack,Howl' }, { into: copyOf() });
    expect([plan.changed[0]!.value.hint, plan.notes]).toEqual([undefined, []]);
  });

  test('a named decimal mark settles a number with two readings', async () => {
    const csv = 'id;base power\nfire_imp;1.250';
    expect((await monsters(csv)).plan.skipped).toHaveLength(1);
    expect((await monsters(csv, copyOf(), { decimal: 'comma' })).record('fire_imp').basePower).toBe(1250);
  });

  test("a workbook's dates and unsaved formulas are named, and its padded numbers keep their zeros", async () => {
    const file = await workbook([
      ['id', 'name'],
      [{ type: Number, value: 7, format: '000' }, 'Bond'],
      [{ type: Date, value: new Date('2024-03-01'), format: 'd-mmm' }, 'Date'],
      ['calc', { type: 'Formula', value: 'A1' }],
    ]);
    const { ids, plan } = await imported('items', { 'a.xlsx': file });
    expect([ids, plan.skipped]).toMatchObject([
      ['007'],
      [
        { line: 3, column: 'A (id)' },
        { line: 4, column: 'B (name)' },
      ],
    ]);
  });

  test('sheets that cannot be taken are refused with the cause', async () => {
    expect((await monsters('Date,Amount\n1,2')).refusal).toContain('No column is titled `id`');
    expect((await monsters('id,Name,baseName,type\na,b,c,d')).refusal).toContain(
      'columns B (Name) and C (baseName)',
    );
    expect((await imported('items', { 'm.csv': CLEAN })).refusal).toContain('look like monsters');
    expect((await imported('items', { 'a.xlsx': 'id,name' })).refusal).toContain('not an Excel workbook');
    const swollen = zipSync({ 'xl/workbook.xml': strToU8('<workbook/>') }, { level: 0 });
    // The directory at the end of a zip gives each part's unpacked size.
    new DataView(swollen.buffer).setUint32(Buffer.from(swollen).indexOf('PK\x01\x02') + 24, 2 ** 27, true);
    expect((await imported('items', { 'a.xlsx': swollen })).refusal).toContain('100 MB');
  });
});

test('a workbook may leave a `>` unescaped inside an attribute', async () => {
  const parts = unzipSync(
    await workbook(
      [
        ['id', 'name'],
        ['bone', 'Bone'],
      ].map((row) => row.map((value) => ({ value }))),
    ),
  );
  const sheets = strFromU8(parts['xl/workbook.xml']!).replace(/<sheet /, '<sheet note="a > b" ');
  const { ids } = await imported('items', {
    'a.xlsx': zipSync({ ...parts, 'xl/workbook.xml': strToU8(sheets) }),
  });
  expect(ids).toEqual(['bone']);
});
