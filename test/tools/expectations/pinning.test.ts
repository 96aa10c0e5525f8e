import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readProject } from '../../../cli/support/context';
import { rangeAround, rangeForPin } from '../../../shared/tools/expectations/pinning';
import { copyOf, EXAMPLE } from '../../support/projects';

test('a pinned range holds its figure, in round numbers', () => {
  expect([42, 71_158, 0, 1.25].map(rangeAround)).toEqual([
    { min: 39, max: 45 },
    { min: 67_000, max: 75_000 },
    { min: 0, max: 0 },
    { min: 1.18, max: 1.32 },
  ]);
  const figures = fc.integer({ min: -1e9, max: 1e9 }).map((each) => each / 64);
  fc.assert(
    fc.property(figures, (figure) => rangeAround(figure).min <= figure && figure <= rangeAround(figure).max),
    { seed: 1 },
  );
});

test('a battle that never comes cannot be pinned', async () => {
  const project = await readProject(EXAMPLE);
  const pin = {
    of: 'evolution',
    djinnId: 'flint',
    evolutionId: 'granite-to-bane',
    profileId: 'average',
  } as const;
  expect(() => rangeForPin(project, { ...pin, figure: 'evolvedAt' })).toThrow('never comes');
  expect(rangeForPin(project, { ...pin, figure: 'shortBy' })).toEqual({ min: 43, max: 49 });
});

test('a range that allows every figure, or none, is a warning', async () => {
  const folder = copyOf();
  for (const [id, range] of Object.entries({ open: {}, shut: { min: 2, max: 1 }, fine: { max: 0 } }))
    folder.write(`expectations/${id}.json`, { id, name: id, subject: { of: 'unfillable' }, ...range });
  const { problems } = await readProject(folder.root);
  expect(problems.filter(({ code }) => code === 'expectation-range').map(({ file }) => file)).toEqual([
    'expectations/open.json',
    'expectations/shut.json',
  ]);
});
