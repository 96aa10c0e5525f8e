import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyQuickFix } from '../../../shared/core/editing/quick-fix';
import { builtInKinds } from '../../../shared/game';
import { Project } from '../../../shared/core/project/project';
import { reported } from '../../../shared/core/problems/problem';
import { copyOf } from '../../support/projects';
import { entryOf, open, setField } from '../../support/workspaces';

const withOpenFamilies = () =>
  open(copyOf().change('project.json', (settings) => delete settings.vocabulary.families));

test.for(['Wolf ', 'wolf'])('the family "%s" gets advice, whose mend gives Wolf', async (family) => {
  const workspace = await withOpenFamilies();
  const { project } = workspace;
  const handle = setField(workspace, 'monsters/fire_imp', ['family'], family);
  const [problem] = project.problemsOf(handle);
  expect(problem).toMatchObject({
    code: 'near-twin',
    severity: 'advice',
    message: expect.stringContaining('Did you mean `Wolf`?'),
  });
  workspace.transact('QuickFix', (transaction) =>
    applyQuickFix(transaction, project, problem!, problem!.quickFixes![0]!),
  );
  expect([entryOf(workspace, 'monsters/fire_imp').value!.family, project.problemsOf(handle)]).toEqual([
    'Wolf',
    [],
  ]);
});

test('advice on near twins follows edits to other records, as if the project had just been opened', async () => {
  const workspace = await withOpenFamilies();
  const { project } = workspace;
  const ids = project.catalog
    .all('monsters')
    .slice(0, 4)
    .map(({ id }) => id);
  const edits = fc.tuple(
    fc.constantFrom(...ids),
    fc.constantFrom('Serpent', 'serpent', 'Serpent ', 'Serpnet', 'Newt'),
  );
  for (const [id, family] of fc.sample(edits, { seed: 1, numRuns: 60 })) {
    setField(workspace, `monsters/${id}`, ['family'], family);
    const anew = new Project(
      builtInKinds,
      new Map(Array.from(project.catalog.entries(), ({ handle, draft }) => [handle, draft])),
    );
    expect(project.problems.map(reported)).toEqual(anew.problems.map(reported));
  }
});
