import { expect, test } from 'vitest';
import { builtInKinds } from '../../../shared/game';
import { diskPort } from '../../../shared/node/disk-port';
import { buildResult } from '../../../shared/game/dungeons/read';
import { preview } from '../../../shared/core/project/reader';
import { datasetsOf } from '../../../shared/tools/export/datasets';
import { restore } from '../../../shared/core/workspace/recovery';
import { copyOf } from '../../support/projects';
import { entryOf, open } from '../../support/workspaces';

/** The example, with one built-in kind replaced by an own one whose records have another shape. */
function replacing(name: string) {
  const folder = copyOf().change('project.json', (settings) => (settings.ownKinds = [{ name }]));
  for (const file of Object.keys(folder.snapshot()).filter((path) => path.startsWith(`${name}/`)))
    folder.write(file, { id: folder.json(file).id, tier: 7, slots: 'many', effect: null, tags: 5 });
  return open(folder);
}

test.each(builtInKinds.map(({ name }) => name).filter((name) => name !== 'project'))(
  'An own kind called %s wins, and nothing built in trips over it.',
  async (name) => {
    const { project } = await replacing(name);
    expect(project.settings.registry.get(name)).toMatchObject({ own: true });
    expect(project.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
    for (const { schema, value } of datasetsOf(project))
      expect(schema?.safeParse(value).error).toBeUndefined();
    const build = project.catalog.find('builds', 'pit_three_demons')!;
    const isInput = ['builds', 'monsters', 'schematics', 'affixes', 'synergies'].includes(name);
    expect(preview(project, (reader) => buildResult(reader, build)).ok).toBe(!isInput);
  },
);

test('After a crash, the unsaved records of a kind come back with its unsaved declaration.', async () => {
  const workspace = await open(copyOf());
  const base = workspace.files.savedOf(entryOf(workspace, 'project').handle)!;
  const text = JSON.stringify({ ...JSON.parse(base.text), ownKinds: [{ name: 'relics' }] });
  restore(workspace.documents, [
    { draft: { path: 'relics/lamp.json', text: '{"id":"lamp"}' }, base: null, group: 'a' },
    { draft: { path: base.path, text }, base, group: 'b' },
  ]);
  await workspace.refresh();
  expect(entryOf(workspace, 'relics/lamp').value).toEqual({ id: 'lamp' });
});

test('A recovered edit to a file of such a kind is merged with that file, once its folder is read.', async () => {
  const folder = copyOf().write('relics/lamp.json', '{"id":"lamp"}');
  const workspace = await open(folder);
  const [base, lamp] = await diskPort(folder.root).read(['project.json', 'relics/lamp.json']);
  const text = JSON.stringify({ ...JSON.parse(base!.text), ownKinds: [{ name: 'relics' }] });
  restore(workspace.documents, [
    { draft: { path: lamp!.path, text: '{"id":"lamp","lit":true}' }, base: lamp!, group: 'a' },
    { draft: { path: base!.path, text }, base: base!, group: 'b' },
  ]);
  expect(await workspace.save()).toEqual([]);
  expect(folder.json('relics/lamp.json')).toEqual({ id: 'lamp', lit: true });
});
