import { expect, test } from 'vitest';
import { Project } from '../../../shared/core/project/project';
import { builtInKinds } from '../../../shared/game';

const draft = (path: string, value: object) => ({ path, text: JSON.stringify(value) });
const relic = draft('relics/a.json', { id: 'a', name: '', $editor: { id: 'b', keys: ['b', 'c'] } });
const settings = (kind: object, field: object = {}) =>
  draft('project.json', {
    formatVersion: 1,
    ownKinds: [
      {
        name: 'relics',
        fields: [{ key: 'name', type: 'text', required: true, playerFacing: true, ...field }],
        ...kind,
      },
    ],
  });
const opened = (written: ReturnType<typeof settings>) =>
  new Project(
    builtInKinds,
    new Map([
      ['settings', written],
      ['relic', relic],
    ]),
  );
const seen = ({ problems, catalog }: Project) => [
  problems.map(({ message }) => message),
  catalog.get('relic')!.names,
];

test.each([
  ['a label', settings({}, { label: 'Old' }), settings({}, { label: 'New' })],
  ['what records are known by', settings({ knownBy: 'key' }), settings({ knownBy: 'position' })],
  ['whether records hold an id', settings({}), settings({ knownBy: 'key' })],
  ['the id field', settings({}), settings({ idField: 'name' })],
])('changing %s gives what opening the project gives', (_, before, after) => {
  const project = opened(before);
  project.update(new Map([['settings', after]]));
  expect(seen(project)).toEqual(seen(opened(after)));
});
