import { expect, test } from 'vitest';
import { recordRename } from '../../../shared/core/editing/rename';
import { completeFormula } from '../../../shared/core/project/formula-completion';
import { Project } from '../../../shared/core/project/project';
import { builtInKinds } from '../../../shared/game';
import { trialOf } from '../../../shared/tools/expectations/trial';

const fields = [
  { key: 'gear', type: 'reference', kind: 'items' },
  { key: 'armed', type: 'formula', formula: "gear == 'sword' ? 1 / 0 : 1" },
];
const files = {
  project: { formatVersion: 1, ownKinds: [{ name: 'heroes', singular: 'Hero', fields }] },
  'items/sword': { id: 'sword', name: 'Sword' },
  'heroes/ash': { id: 'ash', gear: 'sword' },
  'expectations/e': {
    id: 'e',
    name: 'E',
    min: 1,
    subject: { of: 'figure', kind: 'heroes', recordId: 'ash', name: 'armed' },
  },
};
const project = new Project(
  builtInKinds,
  new Map(
    Object.entries(files).map(([name, value]) => [
      name,
      { path: `${name}.json`, text: JSON.stringify(value) },
    ]),
  ),
);

test('an expectation on a formula with no value cannot be computed', () => {
  expect(trialOf(project, project.catalog.find('expectations', 'e')!).reading).toEqual({
    type: 'unknown',
    reason: '`armed` has no value for `ash`.',
  });
});

test('a rename lists the formulas that quote the name', () => {
  const { leftAlone } = recordRename(project, project.catalog.find('items', 'sword')!);
  expect(leftAlone.map(({ path }) => path.join('.'))).toContain('ownKinds.0.fields.1.formula');
});

test.each([
  ['1 + ar', 'armed'],
  ['av', 'avg('],
  ["max(all('heroes').gear.na", 'name'],
])('%s is completed with %s', (text, word) => {
  expect(completeFormula(project.settings.registry, 'heroes', text).words).toEqual([word]);
});
