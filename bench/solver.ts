import { cpus, loadavg } from 'node:os';
import { solve } from '../shared/balance/solve';
import { loadSolver } from '../shared/node/solver';
import { syntheticDungeons, type Size } from './synthetic';

const SEEDS = [1, 2, 3, 4, 5];
const SIZES = (['catalogue', 'dense'] as const).flatMap((mix) => [
  { mix, monsters: 60, synergies: 30, target: 0.5 },
  { mix, monsters: 500, synergies: 60, target: 3 },
]);

const highs = await loadSolver();

function timed(size: Size, seed: number): { wall: number; cpu: number; proved: boolean } {
  const dungeons = syntheticDungeons(size, seed);
  const [started, used] = [performance.now(), process.cpuUsage()];
  const proved = dungeons.schematics.every(
    (schematic) => solve(highs, dungeons, schematic, { seconds: Infinity }).proved,
  );
  const { user, system } = process.cpuUsage(used);
  return { wall: (performance.now() - started) / 1000, cpu: (user + system) / 1e6, proved };
}

function summary(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  return [0, sorted.length >> 1, -1].map((at) => sorted.at(at)?.toFixed(2)).join(' / ');
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]}`);
console.log(`Seconds for one solve on 10 slots: least / median / most of ${SEEDS.length} seeded projects.`);
// Compiling the WebAssembly falls on the first solves, so they are shown apart.
const cold = timed({ mix: 'catalogue', monsters: 60, synergies: 30 }, 0);
console.log(`First solve: ${cold.wall.toFixed(2)} wall, ${cold.cpu.toFixed(2)} CPU`);
for (const size of SIZES) {
  const runs = SEEDS.map((seed) => timed(size, seed));
  const [wall, cpu] = (['wall', 'cpu'] as const).map((clock) => summary(runs.map((run) => run[clock])));
  const proved = runs.filter((run) => run.proved).length;
  console.log(
    `${size.mix}, ${size.monsters} monsters, ${size.synergies} synergies (target ${size.target}): wall ${wall}, CPU ${cpu}, ${proved} proved`,
  );
}
