import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { editCells } from '../../../shared/tools/table/edit-cells';
import { columnFor, columnsOf } from '../../../shared/tools/table';
import { filterFor, sortedBy } from '../../../shared/tools/table/arrange';
import { clipboardHtml, clipboardText, rowsOfClipboard } from '../../../shared/tools/table/clipboard';
import { problemsByColumn } from '../../../shared/tools/table/display';
import { paste } from '../../../shared/tools/table/paste';
import { calculate, fillDown, setAll, within, type RowEdit } from '../../../shared/tools/table/range-edits';
import { emptyProject } from '../../support/projects';
import { open } from '../../support/workspaces';

const LINE =
  '{ "id": "a", "baseName": "Imp 10", "packType": "boss", "basePower": 1.1, "baseCaptureChance": 0.1, "x": [1] }';

/** A grid of three monsters, with the columns that the headers name. */
async function gridOf(...headers: string[]) {
  const folder = emptyProject()
    .write('monsters/a.json', LINE)
    .write('monsters/b.json', { id: 'b', baseName: 'Imp 9', packType: 'trash', basePower: 20 })
    .write('monsters/c.json', { id: 'c', baseName: 'Bat', packType: 'elite' });
  const workspace = await open(folder);
  const { project } = workspace;
  const kind = project.settings.registry.get('monsters')!;
  const columns = headers.map((header) => columnFor(kind.field, header)!);
  return {
    workspace,
    catalog: project.catalog,
    shown: { entries: project.catalog.all('monsters'), columns },
    apply: (edits: RowEdit[]) =>
      workspace.transact('Edit', (transaction) => editCells(transaction, project, kind, edits)),
    values: (key: string) => project.catalog.all('monsters').map(({ value }) => value?.[key]),
  };
}

const range = (top: number, left: number, bottom = top, right = left) => ({ top, left, bottom, right });

describe('the clipboard', () => {
  test.each([
    [
      'a\tb\r\nc\t\r\n',
      [
        ['a', 'b'],
        ['c', ''],
      ],
    ],
    ['"two\r\nlines"\t"say ""hi""\n"', [['two\nlines', 'say "hi"\n']]],
    ['"Run!" she said\t"Stay"\t5"', [['"Run!" she said', '"Stay"', '5"']]],
    ['\r\n', [['']]],
  ])('%j is read as a spreadsheet means it.', (text, rows) => {
    expect(rowsOfClipboard(text)).toEqual(rows);
  });

  test('Any block of texts comes back as it was copied.', () => {
    const text = fc.string({ unit: fc.constantFrom('a', '"', '\t', '\n', ' ') });
    const block = fc.array(fc.array(text, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(block, (rows) => {
        expect(rowsOfClipboard(clipboardText(rows))).toEqual(rows);
      }),
      { seed: 3, numRuns: 500 },
    );
  });

  test('Markup in a cell stays text in the HTML copy.', () => {
    expect(clipboardHtml([[{ text: '"><img>', isText: true }]])).not.toContain('<img');
  });
});

describe('edits to a range', () => {
  test('Arithmetic changes only numbers, leaves no rounding dust, and is one undo step.', async () => {
    const { workspace, shown, apply, values } = await gridOf('Id', 'Name', 'Base power');
    expect(apply(calculate(shown, 'add', '-1', false))).toEqual({ changed: 2, created: 0, refusals: [] });
    expect(values('basePower')).toEqual([0.1, 19, undefined]);
    expect(workspace.project.catalog.find('monsters', 'a')?.draft.text).toBe(LINE.replace('1.1', '0.1'));
    workspace.undo();
    expect(workspace.files.unsaved.size).toBe(0);
  });

  test.each([
    ['basePower', 'multiply', '110%', false, 1.21],
    ['basePower', 'multiply', '1,5', true, 2],
    ['basePower', 'multiply', '0', false, 0],
    ['baseCaptureChance', 'add', '20%', false, 0.3],
  ] as const)('On %s, %s %s is read as people type it.', async (key, arithmetic, typed, rounds, result) => {
    const { shown, apply, values } = await gridOf(key);
    apply(calculate(shown, arithmetic, typed, rounds));
    expect(values(key)[0]).toBe(result);
  });

  test('An ambiguous operand is refused.', async () => {
    const { shown } = await gridOf('Base power');
    expect(() => calculate(shown, 'add', '1,000', false)).toThrow('could be 1 or 1000');
  });

  test('Fill down copies the top row, or the row above a single one, and never an id.', async () => {
    const { shown, apply, values } = await gridOf('Id', 'Base power', 'x');
    expect(fillDown(shown, range(0, 1))).toEqual([]);
    apply(fillDown(shown, range(2, 1)));
    expect(values('basePower')).toEqual([1.1, 20, 20]);
    const fresh = await gridOf('Id', 'Base power', 'x');
    fresh.apply(fillDown(fresh.shown, range(0, 0, 2, 2)));
    expect([fresh.values('id'), fresh.values('x')]).toEqual([
      ['a', 'b', 'c'],
      [[1], [1], [1]],
    ]);
  });

  test('A new field takes its declared place in the file.', async () => {
    const { workspace, shown, apply } = await gridOf('Type');
    apply(setAll(shown, 'Demon'));
    expect(workspace.project.catalog.find('monsters', 'a')?.draft.text).toBe(
      LINE.replace('"packType"', '"type": "Demon", "packType"'),
    );
  });

  test('An id is not changed by setting its cell, and an unreadable record is named and kept.', async () => {
    const { workspace, shown, apply, values } = await gridOf('Id', 'Name');
    expect(apply(setAll(within(shown, range(0, 0)), 'z')).refusals).toEqual([
      expect.stringContaining('The id of Imp 10'),
    ]);
    workspace.transact('Break', (transaction) => transaction.setText(shown.entries[0]!.handle, '{'));
    const entries = workspace.project.catalog.all('monsters');
    expect(apply(setAll({ ...shown, entries }, 'N')).refusals).toEqual([
      'Repair the JSON of monsters/a.json first.',
    ]);
    expect(values('baseName')).toEqual([undefined, 'N', 'N']);
  });
});

describe('pasting', () => {
  test('One cell fills the selection.', async () => {
    const { shown, apply, values } = await gridOf('Id', 'Base power');
    apply(paste(shown, range(0, 1, 2, 1), [['7,5']]).edits);
    expect(values('basePower')).toEqual([7.5, 7.5, 7.5]);
  });

  test('Cells that cannot be read or do not fit are reported, and the rest go in.', async () => {
    const { shown, apply, values } = await gridOf('Id', 'Pack type', 'Base power');
    const { edits, overflow } = paste(shown, range(1, 1), [
      ['BOSS', '5,000'],
      ['Boss', '3'],
      ['boss', '4'],
    ]);
    expect(overflow).toBe(2);
    expect(apply(edits).refusals).toEqual([
      expect.stringContaining('Base power of Imp 9: `5,000` could be 5 or 5000'),
    ]);
    expect([values('packType'), values('basePower')]).toEqual([
      ['boss', 'boss', 'boss'],
      [1.1, 20, 3],
    ]);
  });

  test('Rows that bring ids go to those records or make new ones, without their header.', async () => {
    const { shown, apply, values } = await gridOf('Id', 'Name');
    const block = [
      ['Id', 'Name'],
      ['c', 'Owl'],
      ['007', 'Agent'],
      ['007', 'Twin'],
      ['a b', 'Bad'],
      ['A', 'Clash'],
      ['', ''],
    ];
    const outcome = apply(paste(shown, range(0, 0), block).edits);
    expect(outcome).toMatchObject({ changed: 1, created: 1, refusals: { length: 3 } });
    expect([values('id'), values('baseName')]).toEqual([
      ['007', 'a', 'b', 'c'],
      ['Agent', 'Imp 10', 'Imp 9', 'Owl'],
    ]);
  });
});

describe('arranging', () => {
  test.each([
    ['Name', 'ascending', 'cba'],
    ['Pack type', 'ascending', 'bca'],
    ['Base power', 'ascending', 'abc'],
    ['Base power', 'descending', 'bac'],
  ] as const)('Sorting by %s, %s, gives %s.', async (header, direction, ids) => {
    const {
      catalog,
      shown: { entries, columns },
    } = await gridOf(header);
    expect(
      sortedBy(catalog, entries, columns[0]!, direction)
        .map(({ id }) => id)
        .join(''),
    ).toBe(ids);
  });

  test.each([
    ['Name', 'IMP', 'ab'],
    ['Name', '!imp', 'c'],
    ['Name', '=imp', ''],
    ['Base power', '>= 1,1', 'ab'],
    ['Base power', '<20', 'a'],
    ['Base power', '=', 'c'],
    ['Base power', '>', 'abc'],
    ['Capture chance', '10%', 'a'],
  ])('Filtering %s by %j keeps %j.', async (header, typed, ids) => {
    const {
      catalog,
      shown: { entries, columns },
    } = await gridOf(header);
    expect(
      entries
        .filter(filterFor(catalog, columns[0]!, typed))
        .map(({ id }) => id)
        .join(''),
    ).toBe(ids);
  });

  test('A problem shows in the cell that holds its field, or else at the id.', async () => {
    const { workspace, shown } = await gridOf();
    const { handle, kind } = shown.entries[0]!;
    workspace.transact('Edit', (transaction) => transaction.set(handle, ['lootTable'], [{ itemId: 'none' }]));
    const columns = columnsOf(kind.field, []).filter(({ header }) => ['Id', 'Loot table'].includes(header));
    const placed = problemsByColumn(columns, workspace.project.problemsOf(handle));
    expect(placed.get(1)).toMatchObject([{ code: 'dangling-reference' }]);
    expect(placed.get(0)?.map(({ path }) => path[0])).toContain('biome');
  });
});
