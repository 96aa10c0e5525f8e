import { expect, test } from 'vitest';
import { singularOf } from '../../shared/base/wording';

test('a singular is guessed from the plurals that games use', () => {
  const plurals =
    'Enemies,Heroes,Bosses,Zombies,Species,Status,Statuses,Wolves,Caves,Axes,Loot boxes,Torches,Gear,Boss';
  expect(plurals.split(',').map(singularOf).join()).toBe(
    'Enemy,Hero,Boss,Zombie,Species,Status,Status,Wolf,Cave,Axe,Loot box,Torch,Gear,Boss',
  );
});
