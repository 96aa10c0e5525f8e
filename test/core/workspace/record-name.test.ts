import { expect, test } from 'vitest';
import { recordName } from '../../../shared/core/workspace/record-name';
import { copyOf, SAMPLE } from '../../support/projects';
import { open } from '../../support/workspaces';

const marked = (text: string, key: string) =>
  text.replace(
    new RegExp(`^ *"${key}".*\n`, 'm'),
    (line) => `<<<<<<< HEAD\n${line}=======\n${line}>>>>>>> other\n`,
  );

test('a record goes by its name, also with conflict markers in its file or after being deleted', async () => {
  const folder = copyOf(SAMPLE);
  const [imp, bear] = ['monsters/fire_imp.json', 'monsters/cave_bear.json'];
  const [name, description] = ['baseName', 'description'].map(
    (field) => `translations.fr/monsters/ember_wolf.${field}.json`,
  );
  folder.write(imp, marked(folder.text(imp), 'basePower')).write(name!, marked(folder.text(name!), 'text'));
  const workspace = await open(folder);
  const handleOf = (path: string) => workspace.files.ownerOf(path)!;
  workspace.transact('Delete', (transaction) => transaction.delete(handleOf(bear)));
  expect(
    [imp, bear, name!, description!, 'project.json'].map((path) =>
      recordName(workspace.documents, handleOf(path)),
    ),
  ).toEqual([
    'Fire Imp (monster)',
    'Cave Bear (monster)',
    'French translation of “Ember Wolf”',
    'Description of Ember Wolf, in French',
    'Project settings',
  ]);
});
