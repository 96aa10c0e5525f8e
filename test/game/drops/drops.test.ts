import { expect, test } from 'vitest';
import { proposeDrops } from '../../../shared/core/project/drops';
import { dropFigures, yieldPerHour } from '../../../shared/rules/drops';

test.each([
  [0.05, 0.075, 20, 45],
  [0.01, 0.015, 100, 230],
  [0.9, 1.35, 1 / 0.9, 1],
  [1, 1.5, 1, 1],
])(
  'a chance of %d for 1 to 2 items has its yield and clears',
  (chance, perClear, clearsPerDrop, clearsFor90) => {
    expect(dropFigures({ chance, min: 1, max: 2 })).toEqual({
      perClear: expect.closeTo(perClear, 12),
      clearsPerDrop,
      clearsFor90,
    });
  },
);

test('a drop with no chance has no figures', () => {
  expect(dropFigures({ chance: 0 })).toEqual({ perClear: null, clearsPerDrop: null, clearsFor90: null });
});

test('an hour pays the middle of a range, lifts XP, and caps a chance at 1', () => {
  const { rewards, items } = yieldPerHour(
    { rewards: { goldMin: 40, goldMax: 80, xp: 30 }, loot: [{ itemId: 'gem', chance: 0.8, label: 'Imp' }] },
    { duration: { value: 90 }, lootBonus: { value: 50 }, xpBonus: { value: 50 } },
  );
  expect(rewards).toMatchObject({ gold: { value: 40 }, xp: { value: 30 } });
  expect(items.gem?.value).toBeCloseTo(2 / 3);
});

test('only a list with an item and a chance is proposed as drops', () => {
  const record = { loot: [{ itemId: 'gem', chance: 0.1, qty: 2 }], skills: [{ id: 'hit', chance: 0.5 }] };
  expect(proposeDrops([record])).toEqual({
    drops: [{ list: 'loot', item: 'itemId', chance: 'chance', min: 'qty' }],
  });
});
