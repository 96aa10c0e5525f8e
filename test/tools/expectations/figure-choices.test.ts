import { expect, test } from 'vitest';
import {
  figureChoices,
  figureTitle,
  kindChoices,
} from '../../../renderer/features/expectations/figure-choices';
import { figureSubject } from '../../../shared/tools/expectations/subject';
import { rangeForPin } from '../../../shared/tools/expectations/pinning';
import { copyOf } from '../../support/projects';
import { open } from '../../support/workspaces';

test('only kinds with figures are offered for an expectation', async () => {
  const { project } = await open(copyOf());
  expect(kindChoices(project).map(({ value }) => value)).toEqual([
    'monsters',
    'schematics',
    'builds',
    'genus-loci',
    'quest-nodes',
    'evolutions',
  ]);
});

test("a record's figures are offered in words, under the names that an expectation measures", async () => {
  const { project } = await open(copyOf());
  const raw = figureChoices(project, 'builds', 'pit_two_demons').find(
    ({ title }) => title === 'Raw total (%)',
  );
  expect(rangeForPin(project, figureSubject('builds', 'pit_two_demons', raw!.value))).toEqual({
    min: 39,
    max: 45,
  });
  expect(figureChoices(project, 'builds', 'nothing')).toEqual([]);
});

test('a mistyped name gets no title', async () => {
  const { project } = await open(copyOf());
  expect(figureTitle(project, 'genus-loci', 'stat:hp@20')).toMatch(/^HP at level 20$/i);
  for (const name of ['', 'hp', 'stat:hp@x', 'stat:hp@'])
    expect(figureTitle(project, 'genus-loci', name)).toBeUndefined();
});
