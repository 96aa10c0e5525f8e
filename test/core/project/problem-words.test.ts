import { expect, test } from 'vitest';
import { wordsOf } from '../../../shared/core/problems/problem';
import { copyOf, SAMPLE } from '../../support/projects';
import { open } from '../../support/workspaces';

test('The window words problems with labels and names, and commands keep keys and ids.', async () => {
  const folder = copyOf(SAMPLE)
    .change('monsters/fire_imp.json', (imp) => {
      delete imp.basePower;
      imp.packType = 'elit';
      imp.tags = [true];
      imp.lootTable[1].dropChance = 4;
    })
    .change('monsters/lava_golem.json', (golem) => (golem.packType = 'Elite'))
    .change('schematics/barrow_row.json', ({ baseRewards }) => (baseRewards.goldMin = true))
    .change('abilities/temper.json', ({ effects }) => (effects[0].type = 'buffDamge'))
    .write('evolutions/twin.json', { id: 'twin', sourceDjinnId: 'flint', targetDjinnId: 'fury' });
  const { problems } = (await open(folder)).project;
  const said = problems.map((problem) => [problem.message, wordsOf(problem)]);
  expect(said).toEqual(
    expect.arrayContaining([
      [expect.stringMatching(/^`goldMin` must be/), expect.stringMatching(/^“Gold min” must be/)],
      [expect.stringContaining('`Elite`'), expect.stringMatching(/^“Pack type” must be `"trash"`/)],
      [expect.stringMatching(/^Item 1 of `tags` must be/), expect.stringMatching(/^“Tag 1” must be/)],
      ['`basePower` is missing.', '“Base power” is missing.'],
      [
        expect.stringMatching(/^`packType` must be `"trash"`.* Did you mean `elite`\?$/),
        expect.stringMatching(/^“Pack type” must be “Trash”.* Did you mean “Elite” \(`elite`\)\?$/),
      ],
      [
        expect.stringMatching(/^`dropChance` is a chance/),
        expect.stringMatching(/^“Drop chance” is a chance/),
      ],
      [
        '`buffDamge` is a value of its own. Did you mean `buffDamage`?',
        '`buffDamge` is a value of its own. Did you mean “Buff damage” (`buffDamage`)?',
      ],
      [
        '`flint` has two evolutions out of it: this one and `flint-to-granite`.',
        '“Flint” has two evolutions out of it: this one and the one from “Flint” to “Granite”.',
      ],
    ]),
  );
});
