import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exportProject } from '../../../shared/node/export-project';
import { columnsOf } from '../../../shared/tools/table';
import { figureWords, filterFor } from '../../../shared/tools/table/arrange';
import { columnNamed, keyOfName, nameOfKey } from '../../../shared/tools/table/column-names';
import { editCells } from '../../../shared/tools/table/edit-cells';
import { copiedFigure } from '../../../shared/tools/table/figure-columns';
import { finished, groupsOf, spreadOf } from '../../../shared/tools/table/groups';
import { paste } from '../../../shared/tools/table/paste';
import { plotOf } from '../../../shared/tools/table/plot';
import { fillDown, setAll, type RowEdit } from '../../../shared/tools/table/range-edits';
import {
  columnsNeededBy,
  deleteView,
  replaceInViews,
  saveView,
  viewsOf,
} from '../../../shared/tools/table/views';
import { copyOf, Folder, SAMPLE } from '../../support/projects';
import { entryOf, open, setField } from '../../support/workspaces';

const HEROES = [
  { id: 'ash', name: 'Ash', rarity: 'rare', hp: 100, atk: 30 },
  { id: 'bea', name: 'Bea', rarity: 'common', hp: 40, atk: 3 },
  { id: 'cob', name: 'Cob', rarity: 'common', hp: 60, atk: 0 },
  { id: 'dot', name: 'Dot', rarity: 'rare', atk: 7 },
  { id: 'eel', name: 'Eel', hp: 10, atk: 4 },
];

function heroes(records: { id: string; [key: string]: unknown }[] = HEROES) {
  const fields = [
    { key: 'name', type: 'text' },
    { key: 'rarity', type: 'choice', options: ['rare', 'common'] },
    { key: 'hp', type: 'number' },
    { key: 'atk', type: 'number' },
    { key: 'ratio', type: 'formula', formula: 'hp / atk' },
    { key: 'tough', type: 'formula', formula: 'hp > 50' },
  ];
  const folder = new Folder().write('project.json', {
    formatVersion: 1,
    ownKinds: [{ name: 'heroes', fields }],
  });
  for (const record of records) folder.write(`heroes/${record.id}.json`, record);
  return folder;
}

async function gridOf(folder = heroes(), kindName = 'heroes') {
  const workspace = await open(folder);
  const { project } = workspace;
  const kind = project.settings.registry.get(kindName)!;
  const rows = () => project.catalog.all(kindName);
  const fields = columnsOf(
    kind.field,
    rows().map(({ value }) => value!),
  );
  const column = (name?: string) => columnNamed(project, kind, fields, name)!;
  const plot = (type: any, values: string[], against?: string, colour?: string, shown = rows()) =>
    finished(
      plotOf(project.catalog, shown, {
        type,
        values: values.map(column),
        against: column(against),
        colour: column(colour),
      }),
    );
  const apply = (edits: RowEdit[]) =>
    workspace.transact('Edit', (transaction) => editCells(transaction, project, kind, edits));
  return { workspace, project, rows, column, plot, apply };
}

const ids = (entries: readonly { id: string }[]) => entries.map(({ id }) => id).join(' ');

describe('a chart', () => {
  test('has a point for each row with both values, counts the others, and follows an edit', async () => {
    const { plot, workspace } = await gridOf();
    const points = () =>
      plot('scatter', ['=ratio'], 'hp', 'rarity').marks.map((mark) => [
        ids(mark.entries),
        mark.left,
        mark.top,
        mark.series.label,
      ]);
    expect(points()).toEqual([
      ['eel', 10, 2.5, 'No value'],
      ['bea', 40, 40 / 3, 'Common'],
      ['ash', 100, 100 / 30, 'Rare'],
    ]);
    expect(ids(plot('scatter', ['=ratio'], 'hp').leftOut)).toBe('cob dot');
    setField(workspace, 'heroes/cob', ['atk'], 6);
    expect(points()).toContainEqual(['cob', 60, 10, 'Common']);
  });

  test('runs a line in record order whatever the sort, and keeps its colours under a filter', async () => {
    const { plot, rows } = await gridOf();
    const line = plot('line', ['hp', 'atk'], undefined, undefined, rows().toReversed());
    expect(line.series.map(({ label, entries }) => [label, ids(entries)])).toEqual([
      ['Hp', 'ash bea cob eel'],
      ['Atk', 'ash bea cob dot eel'],
    ]);
    expect(line.places).toEqual(['Ash', 'Bea', 'Cob', 'Dot', 'Eel']);
    const commons = plot('line', ['hp'], undefined, 'rarity', rows().slice(1, 3));
    expect(commons.series.map(({ label, shade }) => [label, shade])).toEqual([['Common', 1]]);
  });

  test('against a choice has a strip for each value', async () => {
    const { marks, places } = (await gridOf()).plot('scatter', ['atk'], 'rarity');
    expect(marks.map(({ left, entries }) => `${ids(entries)} ${places![Math.round(left)]}`).join()).toBe(
      'ash Rare,dot Rare,bea Common,cob Common,eel No value',
    );
  });

  test('names a reference by its title, and gives the rarest of many values one colour', async () => {
    const { plot } = await gridOf(copyOf(SAMPLE), 'monsters');
    const { series, marks } = plot('line', ['basePower'], undefined, 'lootTable[0].itemId');
    expect(series.map(({ label }) => label)).toContain('Wolf Pelt');
    const many = plot('line', ['basePower'], undefined, 'baseName').series;
    expect([many.length, many.at(-1)!.label, many.at(-1)!.entries.length]).toEqual([
      13,
      'Others',
      marks.length - 12,
    ]);
  });

  test('puts each value in the one bin whose edges hold it', async () => {
    const { project, rows, column } = await gridOf();
    const amount = fc.oneof(
      fc.integer({ min: -30, max: 30 }).map((tenths) => tenths / 10),
      fc.integer(),
      fc.double({ min: -1e9, max: 1e9, noNaN: true }).map((value) => Number(value.toFixed(6))),
    );
    const property = fc.property(fc.array(amount, { minLength: 5, maxLength: 5 }), (values) => {
      const figure = (entry: any) => values[rows().indexOf(entry)]!;
      const request = {
        type: 'histogram' as const,
        values: [{ ...column('hp'), figure }],
        colour: column('rarity'),
      };
      const { marks } = finished(plotOf(project.catalog, rows(), request));
      expect(ids(marks.flatMap(({ entries }) => entries).toSorted((a, b) => a.id.localeCompare(b.id)))).toBe(
        ids(rows()),
      );
      for (const { left, right, top, bottom, entries } of marks) {
        expect(top - bottom).toBe(entries.length);
        expect(entries.map(figure).filter((value) => value < left || value >= right)).toEqual([]);
      }
    });
    fc.assert(property, {
      seed: 1,
      numRuns: 500,
      examples: [[[0, 0, 0, 0, 0]], [[0.1, 0.3, 0.6, 0.7, 0.9]]],
    });
  });
});

test('groups come in the order of their choice, with the least, median and most of the rows that have a value', async () => {
  const { project, rows, column } = await gridOf();
  const groups = finished(groupsOf(project.catalog, rows(), column('rarity'))).map(({ label, entries }) => {
    const { counted, least, median, most } = finished(spreadOf(entries, column('hp')))!;
    return [label, entries.length, counted, least.value, median, most.value, most.entry.id];
  });
  expect(groups).toEqual([
    ['Rare', 2, 1, 100, 100, 100, 'ash'],
    ['Common', 2, 2, 40, 50, 60, 'cob'],
    ['No value', 1, 1, 10, 10, 10, 'eel'],
  ]);
  expect(finished(spreadOf(rows(), column('atk')))!.median).toBe(4);
  expect(finished(spreadOf(rows(), column('name')))).toBeUndefined();
});

describe('a figure column', () => {
  test('is filtered and searched by what it shows', async () => {
    const { project, rows, column } = await gridOf();
    const kept = (name: string, filter: string) =>
      ids(rows().filter(filterFor(project.catalog, column(name), filter)));
    expect(['yes', 'Y', 'true', 'no', '=no', '!yes', '='].map((filter) => kept('=tough', filter))).toEqual([
      'ash cob',
      'ash cob',
      'ash cob',
      'bea eel',
      'bea eel',
      'bea dot eel',
      'dot',
    ]);
    expect(kept('=ratio', '13.33')).toBe('bea');
    expect([1234.567, true, undefined].map(figureWords)).toEqual(['1234.567 1,234.57', 'yes', '']);
    expect([0.05 * 1.5, 2 ** 53 - 1].map(copiedFigure)).toEqual(['0.075', '9007199254740991']);
  });

  test('takes its own values back in a paste, and refuses others', async () => {
    const { rows, column, apply } = await gridOf();
    const pasted = (...block: string[][]) =>
      apply(
        paste(
          { entries: rows(), columns: ['atk', '=ratio', '=tough'].map(column) },
          { top: 0, left: 0, bottom: 0, right: 0 },
          block,
        ).edits,
      );
    expect(pasted(['31', '3.33333333333333', 'TRUE'], ['3', '13.33', 'no'], ['0', '', 'true'])).toEqual({
      changed: 1,
      created: 0,
      refusals: [],
    });
    expect(pasted(['31', '9', 'yes']).refusals).toEqual([
      'Ratio of Ash is worked out, and cannot be typed in.',
    ]);
  });

  test('is passed over by a change to a range that holds fields too', async () => {
    const { rows, column, apply } = await gridOf();
    const shown = () => ({ entries: rows(), columns: ['atk', '=ratio'].map(column) });
    expect(apply(fillDown(shown(), { top: 0, left: 0, bottom: 1, right: 1 }))).toMatchObject({
      changed: 1,
      refusals: [],
    });
    expect(apply(setAll(shown(), '5'))).toMatchObject({ changed: 5, refusals: [] });
  });

  test('says which unfinished record leaves it without a value', async () => {
    const folder = copyOf(SAMPLE).write('synergies/half.json', {
      id: 'half',
      name: 'Half made',
      tier: 'basic',
    });
    const { rows, column, workspace } = await gridOf(folder, 'builds');
    const [power, build] = [column('=power'), rows()[0]!];
    expect(power.figure!(build)).toBeUndefined();
    expect(power.remark!(build)).toMatchObject({
      message: expect.stringMatching(/^No value, since Half made has an error: /),
      problem: { file: 'synergies/half.json' },
    });
    workspace.transact('Delete', (transaction) =>
      transaction.delete(entryOf(workspace, 'synergies/half').handle),
    );
    expect([typeof power.figure!(build), power.remark!(build)]).toEqual(['number', undefined]);
  });
});

describe('a saved view', () => {
  const VIEW = {
    filters: { hp: '>20' },
    sort: { by: 'hp', direction: 'descending' as const },
    figures: ['=ratio'],
    groups: { by: 'rarity', of: 'hp' },
    chart: { type: 'scatter' as const, values: ['hp', '=ratio'], against: 'atk' },
  };

  test('names any column so that it is found again', () => {
    const step = fc.oneof(fc.nat(30), fc.string(), fc.constantFrom('=a', 'a.b', '[0]', '$editor'));
    const property = fc.property(fc.array(step, { minLength: 1, maxLength: 4 }), (path) => {
      expect(keyOfName(nameOfKey(JSON.stringify(path)))).toBe(JSON.stringify(path));
    });
    fc.assert(property, { seed: 1 });
    expect(nameOfKey('["slots",0,"id"]')).toBe('slots[0].id');
  });

  test('is replaced by name, undone, and deleted without a trace', async () => {
    const { workspace, project } = await gridOf();
    const before = project.settingsEntry!.draft.text;
    workspace.transact('Save', (transaction) => saveView(transaction, project, 'heroes', 'Big', VIEW));
    workspace.transact('Save', (transaction) =>
      saveView(transaction, project, 'heroes', ' big ', { search: 'a', hidden: [], filters: { hp: ' ' } }),
    );
    expect(viewsOf(project, 'heroes')).toEqual([{ name: 'big', search: 'a' }]);
    workspace.undo();
    expect(viewsOf(project, 'heroes')).toEqual([{ name: 'Big', ...VIEW }]);
    expect(project.problems).toEqual([]);
    workspace.transact('Delete', (transaction) => deleteView(transaction, project, 'heroes', 'Big'));
    expect(project.settingsEntry!.draft.text).toBe(before);
  });

  test('never writes over views of the wrong shape', async () => {
    const { workspace, project } = await gridOf(
      heroes().change('project.json', (settings) => (settings.gridViews = { heroes: 'soon' })),
    );
    expect(() =>
      workspace.transact('Save', (transaction) => saveView(transaction, project, 'heroes', 'Big', VIEW)),
    ).toThrow('Repair `gridViews`');
  });

  test('is no problem once its column is gone, and takes another in its place or goes without', async () => {
    const folder = heroes().change('project.json', (settings) => {
      settings.gridViews = { heroes: [{ name: 'Big', note: 'mine', ...VIEW }] };
      settings.ownKinds[0].fields[4].key = 'staying';
    });
    const { workspace, project, column } = await gridOf(folder);
    const missing = () =>
      viewsOf(project, 'heroes')
        .flatMap(columnsNeededBy)
        .filter((name) => !column(name));
    expect([project.problems, missing()]).toEqual([[], ['=ratio']]);
    workspace.transact('Mend', (transaction) =>
      replaceInViews(transaction, project, 'heroes', '=ratio', '=staying'),
    );
    workspace.transact('Mend', (transaction) =>
      replaceInViews(transaction, project, 'heroes', 'hp', undefined),
    );
    expect((project.settingsEntry!.value as any).gridViews.heroes).toEqual([
      {
        name: 'Big',
        note: 'mine',
        figures: ['=staying'],
        groups: { by: 'rarity' },
        chart: { type: 'scatter', values: ['=staying'], against: 'atk' },
      },
    ]);
  });

  test("of the sample has all its columns, and changes no byte of any format's export", async () => {
    const { project, column } = await gridOf(copyOf(SAMPLE), 'monsters');
    const views = viewsOf(project, 'monsters');
    expect(views.filter(({ chart }) => chart)).not.toEqual([]);
    expect(views.flatMap(columnsNeededBy).filter((name) => !column(name))).toEqual([]);
    const exported = async (change: (settings: any) => unknown) => {
      const folder = copyOf(SAMPLE).change('project.json', (settings) => {
        settings.exportTargets = ['json', 'yaml', 'js', 'ts'].map((format) => ({
          name: format,
          format,
          out: `export/${format}`,
        }));
        change(settings);
      });
      await exportProject((await open(folder)).project, folder.root, { mode: 'write' });
      return new Folder(folder.path('export')).snapshot();
    };
    const withViews = await exported(() => {});
    expect(Object.keys(withViews)).toContain('yaml/monsters.yaml');
    expect(withViews).toEqual(await exported((settings) => delete settings.gridViews));
  });
});
