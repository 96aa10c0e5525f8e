import { expect, test } from 'vitest';
import { number, reference, title } from '../../schemas/fields';
import { labelAt } from '../../schemas/fields/walk';
import { defineKind } from '../../schemas/fields/kind';
import { createRecord } from '../../shared/core/editing/records';
import { recordRename } from '../../shared/core/editing/rename';
import { createExpectation, rangeForPin } from '../../shared/tools/expectations/pinning';
import { figureSubject } from '../../shared/tools/expectations/subject';
import { describeOutcome, passes, trialOf } from '../../shared/tools/expectations/trial';
import { applyImport } from '../../shared/tools/import/apply';
import { planImport } from '../../shared/tools/import/plan-import';
import { builtInKinds } from '../../shared/game';
import { exportProject } from '../../shared/node/export-project';
import { replacing } from '../../shared/core/project/dialect';
import { validFields } from '../../shared/core/project/entry';
import type { Kind } from '../../shared/core/project/kind';
import { review } from '../../shared/tools/review/review';
import { figureColumns, figureNamesOf } from '../../shared/tools/table/figure-columns';
import { sourcesOf } from '../support/importing';
import { copyOf, Folder } from '../support/projects';
import { entryOf, open, setField } from '../support/workspaces';

const shape = defineKind({
  name: 'mounts',
  singular: 'Mount',
  plural: 'Mounts',
  about: 'Something to ride.',
  section: 'World',
  titleField: 'name',
  ships: true,
  fields: {
    name: title('Name', 'What riders call it.'),
    speed: number('Speed', undefined, { min: 1 }),
    feedId: reference('Feed', undefined, 'items'),
  },
});

/** All that the kind is. Nothing else in the program knows of it. */
const mounts: Kind = {
  ...shape,
  check(entry, context) {
    if ((validFields(entry, shape, 'speed')?.speed ?? 0) > 50)
      context.report(entry, { code: 'bad-value', path: ['speed'], message: 'No rider could stay on.' });
  },
  figures: [
    {
      read: (reader, entry) => reader.read(entry, shape, ['speed']).speed,
      run: (speed: number) => speed * 8,
      figures: [
        { name: 'range', label: 'range in a day', unit: 'km', value: (range: number) => ({ value: range }) },
      ],
    },
  ],
  dialect: {
    standsFor: { kmPerDay: 'speed' },
    convert: (record) => replacing(record, 'kmPerDay', { speed: (record.kmPerDay as number) / 8 }),
  },
};

async function stable() {
  const folder = copyOf().write('mounts/mule.json', {
    id: 'mule',
    name: 'Mule',
    speed: 2,
    feedId: 'wolf_pelt',
  });
  const workspace = await open(folder, [...builtInKinds, mounts]);
  const { project } = workspace;
  const errors = () =>
    project.problems.filter(({ severity }) => severity === 'error').map(({ message }) => message);
  return { folder, workspace, project, errors };
}

test('an invented kind is loaded, checked, edited, undone, renamed into, saved and exported', async () => {
  const { folder, workspace, project, errors } = await stable();
  expect(labelAt(entryOf(workspace, 'mounts/mule').kind.field, {}, ['feedId'])).toBe('Feed');
  setField(workspace, 'mounts/mule', ['speed'], 0);
  expect(errors()).toEqual(['`speed` must be 1 or more, not 0.']);
  workspace.undo();
  setField(workspace, 'mounts/mule', ['speed'], 60);
  expect(errors()).toEqual(['No rider could stay on.']);
  workspace.undo();
  workspace.transact('New', (transaction) =>
    createRecord(transaction, project, mounts, 'elk', { name: 'Elk' }),
  );
  expect(errors()).toEqual(['No item is chosen.']);
  setField(workspace, 'mounts/elk', ['feedId'], 'wolf_pelt');
  workspace.transact('Rename', (transaction) =>
    recordRename(project, entryOf(workspace, 'items/wolf_pelt')).apply(transaction, 'hay'),
  );
  expect(await workspace.save()).toEqual([]);

  const out = new Folder();
  await exportProject(project, folder.root, { out: out.root, mode: 'write' });
  expect(out.json('mounts.json')).toEqual([
    folder.json('mounts/elk.json'),
    { id: 'mule', name: 'Mule', speed: 2, feedId: 'hay' },
  ]);
  expect(folder.json('mounts/elk.json')).toEqual({ id: 'elk', name: 'Elk', speed: 1, feedId: 'hay' });
});

test('its figure is a grid column, a pin that follows a rename, and a row of the review', async () => {
  const [{ workspace, project, errors }, before] = [await stable(), await stable()];
  const [column] = figureColumns(project, mounts, figureNamesOf(project, mounts));
  expect([column!.header, column!.figure!(entryOf(workspace, 'mounts/mule'))]).toEqual([
    'Range in a day (km)',
    16,
  ]);

  const subject = figureSubject('mounts', 'mule', 'range');
  workspace.transact('Pin', (transaction) =>
    createExpectation(transaction, project, subject, rangeForPin(project, subject)),
  );
  const outcome = () => {
    const trial = trialOf(project, entryOf(workspace, 'expectations/mounts_mule_range'));
    return [passes(trial, trial.reading as any), describeOutcome(trial, trial.reading as any)];
  };
  expect(outcome()).toEqual([true, 'Mule: range in a day is 16; expected 15 to 17.']);
  setField(workspace, 'mounts/mule', ['speed'], 3);
  expect(outcome()).toEqual([false, 'Mule: range in a day is 24; expected 15 to 17.']);
  expect(review(before.project, project).effects).toEqual([
    { kind: 'mounts', id: 'mule', figure: 'range', label: 'range in a day', before: 16, after: 24 },
  ]);

  workspace.transact('Rename', (transaction) =>
    recordRename(project, entryOf(workspace, 'mounts/mule')).apply(transaction, 'donkey'),
  );
  expect([errors(), outcome()[1]]).toEqual([[], 'Mule: range in a day is 24; expected 15 to 17.']);
});

test('its dialect converts what is imported', async () => {
  const { workspace, project } = await stable();
  const sources = await sourcesOf({
    'mounts.json': [{ id: 'elk', name: 'Elk', kmPerDay: 40, feedId: 'wolf_pelt' }],
  });
  workspace.transact('Import', (transaction) =>
    applyImport(transaction, project, planImport(project, mounts, sources)),
  );
  const { $editor: _, ...elk } = entryOf(workspace, 'mounts/elk').value!;
  expect(elk).toEqual({ id: 'elk', name: 'Elk', speed: 5, feedId: 'wolf_pelt' });
});
