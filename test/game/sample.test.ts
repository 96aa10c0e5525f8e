import { expect, test } from 'vitest';
import { AFFIX_CATEGORIES } from '../../schemas/kinds/affixes';
import { RARITIES } from '../../schemas/kinds/schematics';
import { lorewright } from '../support/cli';
import { Folder, SAMPLE } from '../support/projects';
import { open } from '../support/workspaces';

const sample = new Folder(SAMPLE);
const { catalog } = (await open(sample)).project;
const valuesOf = (kind, field) => catalog.all(kind).map(({ value }) => value![field]);

test('the sample passes validate --strict with nothing waived', () => {
  expect(lorewright(sample, 'validate', '--strict', '--json')).toMatchObject({
    status: 0,
    json: { errors: 0, warnings: 0 },
  });
  expect(Object.values(sample.snapshot()).filter((text) => text.includes('"ignore"'))).toEqual([]);
});

test('the sample covers the whole design', () => {
  const distinct = (field) => new Set(valuesOf('monsters', field)).size;
  expect([distinct('type'), distinct('element')]).toEqual([8, 8]);
  expect(distinct('id')).toBeGreaterThanOrEqual(45);
  expect(distinct('family')).toBeGreaterThanOrEqual(25);
  expect(new Set(valuesOf('affixes', 'category'))).toEqual(new Set(AFFIX_CATEGORIES));
  expect(
    RARITIES.map((rarity) => valuesOf('schematics', 'rarity').filter((each) => each === rarity).length),
  ).toEqual([2, 2, 2, 2, 2]);
  expect(
    ['synergies', 'genus-loci', 'djinn', 'evolutions', 'play-profiles'].map(
      (kind) => catalog.all(kind).length,
    ),
  ).toEqual([17, 2, 12, 8, 3]);
});
