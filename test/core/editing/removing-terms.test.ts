import { expect, test } from 'vitest';
import { removeTerm, usesLeftWithout } from '../../../shared/core/editing/remove-term';
import { copyOf, SAMPLE } from '../../support/projects';
import { open } from '../../support/workspaces';

test('any value of the sample can be reassigned without a use left behind, and undone to the same bytes', async () => {
  const folder = copyOf(SAMPLE);
  const before = folder.snapshot();
  const workspace = await open(folder);
  const { project } = workspace;
  let reassigned = 0;
  for (const [vocabulary, values] of Object.entries<string[]>(folder.json('project.json').vocabulary)) {
    for (const [at, value] of values.entries()) {
      reassigned += usesLeftWithout(project, vocabulary, value).length;
      workspace.transact('Remove', (transaction) =>
        removeTerm(transaction, project, vocabulary, value, values.at(at - 1)),
      );
      expect([...project.settings.vocabulary.get(vocabulary)!.values()]).toEqual(values.toSpliced(at, 1));
      expect(project.problems.filter(({ code }) => code === 'not-in-vocabulary')).toEqual([]);
      workspace.undo();
    }
  }
  expect(reassigned).toBeGreaterThan(100);
  await workspace.save();
  expect(folder.snapshot()).toEqual(before);
});

test('a list that holds the heir already does not get it twice', async () => {
  const folder = copyOf(SAMPLE).change('project.json', (settings) => {
    settings.rules = { neutralElements: ['Fire', 'Ice', 'Fire'] };
  });
  const workspace = await open(folder);
  workspace.transact('Remove', (transaction) =>
    removeTerm(transaction, workspace.project, 'elements', 'Fire', 'Ice'),
  );
  await workspace.save();
  expect(folder.json('project.json').rules.neutralElements).toEqual(['Ice']);
});

test.each([
  [['Fire'], undefined],
  [['Fire', 'Fire'], ['Fire']],
])('removing Fire from %j leaves no use behind, since it stays allowed', async (elements, left) => {
  const folder = copyOf(SAMPLE).change(
    'project.json',
    (settings) => (settings.vocabulary.elements = elements),
  );
  const workspace = await open(folder);
  expect(usesLeftWithout(workspace.project, 'elements', 'Fire')).toEqual([]);
  workspace.transact('Remove', (transaction) =>
    removeTerm(transaction, workspace.project, 'elements', 'Fire'),
  );
  await workspace.save();
  expect(folder.json('project.json').vocabulary.elements).toEqual(left);
});
