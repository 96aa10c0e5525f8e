import { expect, test } from 'vitest';
import { createRecord, deleteRecord, duplicateRecord } from '../../../shared/core/editing/records';
import { recordRename, termRename } from '../../../shared/core/editing/rename';
import { Failure } from '../../../shared/base/failure';
import { builtInKinds } from '../../../shared/game';
import { Project } from '../../../shared/core/project/project';
import { copyOf } from '../../support/projects';
import { entryOf, open, setField } from '../../support/workspaces';

test('typing in one field is one labelled step, and leaving the field ends it', async () => {
  const workspace = await open(copyOf());
  const type = (text) => setField(workspace, 'items/wolf_pelt', ['name'], text, 'name box');
  ['H', 'Hi', 'Hide'].forEach(type);
  workspace.history.endGesture();
  ['Hides', 'Hides!'].forEach(type);
  const undone = () => [workspace.undo(), entryOf(workspace, 'items/wolf_pelt').title];
  expect(undone()).toMatchObject([{ label: 'Change name' }, 'Hide']);
  expect(undone()).toMatchObject([{ outcome: 'done' }, 'Wolf Pelt']);
  expect(undone()).toMatchObject([{ outcome: 'nothing' }, 'Wolf Pelt']);
});

test('a transaction that fails halfway changes nothing', async () => {
  const workspace = await open(copyOf());
  const { handle } = entryOf(workspace, 'items/wolf_pelt');
  const halfway = (transaction) => {
    transaction.setText(handle, '{');
    transaction.set(handle, ['name'], 'x');
  };
  expect(() => workspace.transact('Edit', halfway)).toThrow('Repair the JSON');
  expect([workspace.files.unsaved.size, workspace.history.next('undo')]).toEqual([0, undefined]);
});

test('an edit re-checks what depends on it, and nothing else', async () => {
  const checked: string[] = [];
  const spied = builtInKinds.map((kind) => ({
    ...kind,
    check: (entry, context) => (checked.push(entry.id), kind.check?.(entry, context)),
  }));
  const workspace = await open(copyOf(), spied);
  checked.length = 0;
  setField(workspace, 'monsters/cinder_fiend', ['basePower'], 1);
  expect(checked).toEqual(expect.arrayContaining(['cinder_fiend', 'pit_three_demons']));
  expect(checked).not.toContain('pit_two_demons');
  expect(checked).not.toContain('fire_imp');
  expect(checked).not.toContain('valinar');
});

function leafPaths(value, path: any[] = []) {
  const children = typeof value === 'object' && value ? Object.entries(value) : [];
  return [
    path,
    ...children.flatMap(([key, child]) =>
      leafPaths(child, [...path, Array.isArray(value) ? Number(key) : key]),
    ),
  ];
}

function randomEdit(project: Project, transaction, pick, step) {
  const entries = [...project.catalog.entries()];
  const entry = pick(entries);
  const record = pick(entries.filter(({ kind }) => kind.name !== 'project'));
  const path = pick(leafPaths(entry.value ?? { id: 1 }).slice(1)) ?? ['id'];
  pick([
    () =>
      transaction.set(
        entry.handle,
        path,
        pick([0, 1, 7, 500, 'Fire', 'Ice', 'key', '', null, [], undefined]),
      ),
    () => transaction.set(entry.handle, path, pick(entries).id),
    () => transaction.set(record.handle, ['id'], pick(project.catalog.all(record.kind.name)).id),
    () => {
      const mention = pick(entry.references);
      if (mention) transaction.set(entry.handle, mention.path, pick(project.catalog.all(mention.of))?.id);
    },
    () => transaction.setText(record.handle, record.draft.text.slice(0, pick([0, 20, -3]))),
    () => deleteRecord(transaction, project, record),
    () => createRecord(transaction, project, record.kind, `new_${step}`),
    () => duplicateRecord(transaction, project, record, `copy_${step}`),
    () => recordRename(project, record).apply(transaction, `renamed_${step}`),
    () => termRename(project, 'elements', pick(['Fire', 'Ice'])).apply(transaction, `Element${step}`),
  ])();
}

test.for([1, 2])(
  '200 random edits (seed %d) undo to the start and redo to the end, with problems as a fresh validation finds them',
  async (seed) => {
    const folder = copyOf();
    const start = folder.snapshot();
    const workspace = await open(folder);
    const { project } = workspace;
    let random = seed;
    const pick = (items) => items[(random = (random * 48_271) % 2_147_483_647) % items.length];
    const drafts = () =>
      new Map(Array.from(project.catalog.entries(), ({ handle, draft }) => [handle, draft]));
    const state = () => {
      const problems = JSON.stringify(project.problems);
      expect(problems).toBe(JSON.stringify(new Project(builtInKinds, drafts()).problems));
      return JSON.stringify([[...drafts()].toSorted(([a], [b]) => a.localeCompare(b)), problems]);
    };

    const states = [state()];
    for (let step = 0; states.length <= 200; step++) {
      const last = workspace.history.next('undo');
      try {
        workspace.transact('Edit', (transaction) => randomEdit(project, transaction, pick, step));
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
      }
      if (workspace.history.next('undo') !== last) states.push(state());
      if (step % 50 === 49) expect(await workspace.save()).toEqual([]);
    }
    for (const expected of states.toReversed().slice(1))
      expect([workspace.undo().outcome, state()]).toEqual(['done', expected]);
    expect(await workspace.save()).toEqual([]);
    expect(folder.snapshot()).toEqual(start);
    for (const expected of states.slice(1))
      expect([workspace.redo().outcome, state()]).toEqual(['done', expected]);
  },
);
