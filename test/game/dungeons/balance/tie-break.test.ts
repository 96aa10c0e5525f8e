import { expect, onTestFinished, test, vi } from 'vitest';
import { solve } from '../../../../shared/game/dungeons/balance/solve';
import type { Dungeons } from '../../../../shared/game/dungeons/solver/dungeons';
import * as search from '../../../../shared/game/dungeons/solver/search';
import { loadSolver } from '../../../../shared/node/solver';
import { withDefaults } from '../../../../shared/rules';

const monster = (id, family, basePower) => ({
  id,
  family,
  basePower,
  type: 'Beast',
  element: 'Fire',
  biome: 'Cave',
  tags: [],
});
const synergy = (family, value) => ({
  id: family,
  trigger: [{ test: 'count', min: 1, where: { family: [family] } }],
  effects: [{ type: 'loot', value }],
});

test('a proof is withdrawn when breaking the tie finds a higher total', async () => {
  const [rat, wolf] = [monster('rat', 'Rat', 1), monster('wolf', 'Wolf', 9)];
  const schematic = { id: 'den', baseDuration: 0, affixes: [], slots: [{ id: 'only', allowedTypes: [] }] };
  const dungeons = {
    monsters: [rat, wolf],
    synergies: [synergy('Rat', 10), synergy('Wolf', 30)],
    schematics: [schematic],
    rules: withDefaults(undefined),
  } as Dungeons;
  // The first search calls the worse build optimal, and its challenge finds nothing.
  const findLineup = vi.spyOn(search, 'findLineup');
  onTestFinished(() => findLineup.mockRestore());
  findLineup.mockReturnValueOnce({ lineup: [rat], finished: true, bound: 10 });
  const solution = solve(await loadSolver(), dungeons, schematic);
  expect(solution).toMatchObject({ proved: false, build: { raw: { value: 30 } } });
  expect(solution.bound).toBeGreaterThanOrEqual(30);
});
