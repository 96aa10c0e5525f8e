import { cpus, loadavg } from 'node:os';
import { resolve } from 'node:path';
import { createRequire } from 'node:module';
import { Reader } from '../shared/core/project/reader';
import { readFight, type FightChoice } from '../shared/game/fights/read';
import { loadReadOnly } from '../shared/node/load-read-only';
import type * as Library from '../shared/rules/library';

const TARGET = 150_000;
const RUNS = 100_000;
const FIGHTS: FightChoice[] = [
  { bossId: 'valinar', level: 10, partyId: 'lake_company', partyLevel: 12 },
  { bossId: 'valinar', level: 20, partyId: 'lake_company', partyLevel: 28 },
  { bossId: 'mother_tallow', level: 15, partyId: 'three_blades', partyLevel: 22 },
];

// The built library, since the module runner turns every use of an import into a call.
const { simulateFights } = createRequire(import.meta.url)(resolve('out/rules/library.js')) as typeof Library;
const reader = new Reader((await loadReadOnly(resolve('content'))).project);

/** Fights a second, by the clock and by this process's CPU time, which other programs disturb less. */
function timed(setup: Library.FightSetup, seed: number): { clock: number; cpu: number } {
  const [started, used] = [performance.now(), process.cpuUsage()];
  simulateFights(setup, { runs: RUNS, seed });
  const { user, system } = process.cpuUsage(used);
  return { clock: RUNS / ((performance.now() - started) / 1000), cpu: RUNS / ((user + system) / 1e6) };
}

const median = (values: number[]): string =>
  Math.round(values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0).toLocaleString('en-US');

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]}`);
console.log(`Fights a second on one thread, once warm: the median of 5 × ${RUNS} (target ${TARGET}).`);
for (const choice of FIGHTS) {
  const setup = readFight(reader, choice);
  const { winRate, rounds } = simulateFights(setup, { runs: RUNS });
  const timings = [2, 3, 4, 5, 6].map((seed) => timed(setup, seed));
  console.log(
    `${choice.bossId} ${choice.level}, ${setup.heroes.length} heroes, ${rounds.toFixed(1)} rounds, win rate ${winRate.toFixed(2)}: ` +
      `${median(timings.map(({ clock }) => clock))} by the clock, ${median(timings.map(({ cpu }) => cpu))} by CPU time`,
  );
}
