import { expect, test } from 'vitest';
import { editCells } from '../../../shared/tools/table/edit-cells';
import { rowsOfClipboard } from '../../../shared/tools/table/clipboard';
import { columnsOf, existingColumn } from '../../../shared/tools/table/columns';
import { paste } from '../../../shared/tools/table/paste';
import { emptyProject } from '../../support/projects';
import { open } from '../../support/workspaces';

const A = { id: 'a', baseName: 'Imp', basePower: 1, mood: 'sly' };
const B = { id: 'b', baseName: 'Bat', basePower: 2 };

/** Pastes at the top of a column, in a grid that shows only ids and names. */
async function pasted(text: string, left = 0) {
  const workspace = await open(emptyProject().write('monsters/a.json', A).write('monsters/b.json', B));
  const { project } = workspace;
  const kind = project.settings.registry.get('monsters')!;
  const all = columnsOf(kind.field, [A, B]);
  const { edits, ...rest } = paste(
    {
      entries: project.catalog.all('monsters'),
      columns: all.filter(({ header }) => /^(Id|Name)$/.test(header)),
    },
    { top: 0, bottom: 0, left, right: left },
    rowsOfClipboard(text),
    (title) => existingColumn(kind.field, title, all),
  );
  workspace.transact('Paste', (transaction) => editCells(transaction, project, kind, edits));
  return { ...rest, records: project.catalog.all('monsters').map(({ value }) => value) };
}

test.each([
  'Id\tBase power\nb\t77\na\t99',
  'basePower\t ID \r\n77\tb\r\n\t\r\n99\ta\r\n',
  'Base power\n99\n77',
  'base_power\tname\n99\tImp\n77\tBat',
])('The titles of %j choose the columns, wherever it is pasted.', async (text) => {
  for (const left of [0, 1])
    expect(await pasted(text, left)).toEqual({
      overflow: 0,
      unusedTitles: [],
      records: [
        { ...A, basePower: 99 },
        { ...B, basePower: 77 },
      ],
    });
});

test('A title that names no column, or the same one again, is left out and reported.', async () => {
  expect(await pasted('Id\tMight\tmood\tName\tname\t\nb\t5\tshy\tOwl\tElk\tnote')).toEqual({
    overflow: 0,
    unusedTitles: ['Might', 'name', 'column 6'],
    records: [A, { ...B, mood: 'shy', baseName: 'Owl' }],
  });
});

test('Titles alone change nothing, and titled rows past the last record are counted.', async () => {
  expect((await pasted('Id\tBase power')).records).toEqual([A, B]);
  expect(await pasted('Base power\n1\n2\n3')).toMatchObject({ overflow: 1, records: [A, B] });
});

test.each(['element\nBat', 'Element'])('The first value of %j is not taken for a title.', async (text) => {
  expect((await pasted(text, 1)).records).toEqual([{ ...A, baseName: text.split('\n')[0] }, B]);
});

test('Spaces around a pasted value are dropped.', async () => {
  const { records } = await pasted('Id\tFamily\tName\n a \tWolf \t\u00a0Pup ');
  expect(records).toEqual([{ ...A, family: 'Wolf', baseName: 'Pup' }, B]);
});
