import { expect, test } from 'vitest';
import { number, reference, title } from '../../schemas/fields';
import { defineKind } from '../../schemas/kind';
import { createRecord } from '../../shared/editing/records';
import { recordRename } from '../../shared/editing/rename';
import { exportProject } from '../../shared/node/export-project';
import { copyOf, Folder } from '../support/projects';
import { entryOf, open, setField } from '../support/workspaces';

const mounts = defineKind({
  name: 'mounts',
  singular: 'Mount',
  plural: 'Mounts',
  about: 'Something to ride.',
  section: 'World',
  titleField: 'name',
  ships: true,
  fields: { name: title('Name', 'What riders call it.'), speed: number('Speed', undefined, { min: 1 }), feedId: reference('Feed', undefined, 'items') },
});

test('a kind registered at run time is loaded, checked, edited, undone, renamed into, saved and exported', async () => {
  const folder = copyOf().write('mounts/mule.json', { id: 'mule', name: 'Mule', speed: 2, feedId: 'wolf_pelt' });
  const workspace = await open(folder);
  const { project } = workspace;
  const errors = () => project.problems.filter(({ severity }) => severity === 'error').map(({ message }) => message);
  await workspace.addKind(mounts);

  setField(workspace, 'mounts/mule', ['speed'], 0);
  expect(errors()).toEqual(['`speed` must be 1 or more, not 0.']);
  workspace.travel('undo');
  workspace.transact('New', (transaction) => createRecord(transaction, project, mounts, 'elk', { name: 'Elk' }));
  expect(errors()).toEqual(['No item is chosen.']);
  setField(workspace, 'mounts/elk', ['feedId'], 'wolf_pelt');
  workspace.transact('Rename', (transaction) => recordRename(project, entryOf(workspace, 'items/wolf_pelt')).apply(transaction, 'hay'));
  expect(await workspace.save()).toEqual([]);

  const out = new Folder();
  await exportProject(project, folder.root, { out: out.root, mode: 'write' });
  expect(out.json('mounts.json')).toEqual([folder.json('mounts/elk.json'), { id: 'mule', name: 'Mule', speed: 2, feedId: 'hay' }]);
  expect(folder.json('mounts/elk.json')).toEqual({ id: 'elk', name: 'Elk', speed: 1, feedId: 'hay' });
});
