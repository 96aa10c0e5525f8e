import { expect, test } from 'vitest';
import { lorewright } from '../../support/cli';
import { thingsProject } from '../../support/things';

test.each([
  [{ idField: 'slug' }, 'csv'],
  [{ knownBy: 'key' }, 'xlsx'],
])('with %j, a %s sheet of awkward ids reads back unchanged', async (rules, format) => {
  const ids = ['Fire', 'fire', ' a ', '7', 8, '007', '=1+1', 'a/b', '__proto__', '火の剣'];
  const folder = await thingsProject(
    rules,
    ids.map((id) => [id, { next: id }]),
  );
  lorewright(folder, 'sheet', 'things', '--out', `things.${format}`);
  const { json } = lorewright(folder, 'import', `things.${format}`, '--kind', 'things', '--json');
  expect([json.unchanged.length, json.added, json.changed, json.skipped]).toEqual([ids.length, [], [], []]);
});
