import loadHighs from 'highs';
import { cpus, loadavg } from 'node:os';
import { solve } from '../shared/balance/solve';
import { syntheticDungeons } from './synthetic';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const SIZES = [
  { monsters: 60, synergies: 30, target: 0.5 },
  { monsters: 500, synergies: 60, target: 3 },
];

const highs = await loadHighs();

function timed(size: (typeof SIZES)[number], seed: number): { wall: number; cpu: number; proved: boolean } {
  const dungeons = syntheticDungeons(size, seed);
  const [started, used] = [performance.now(), process.cpuUsage()];
  const proved = dungeons.schematics.every((schematic) => solve(highs, dungeons, schematic).proved);
  const { user, system } = process.cpuUsage(used);
  return { wall: (performance.now() - started) / 1000, cpu: (user + system) / 1e6, proved };
}

function summary(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  return [0, sorted.length >> 1, -1].map((at) => sorted.at(at)?.toFixed(2)).join(' / ');
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]}`);
console.log(`Seconds for one solve on 10 slots: least / median / most of ${SEEDS.length} seeded projects.`);
console.table(
  SIZES.map((size) => {
    // The first solve pays for compiling the WebAssembly, and is shown apart.
    const first = timed(size, 0);
    const runs = SEEDS.map((seed) => timed(size, seed));
    return {
      ...size,
      'first (wall / CPU)': `${first.wall.toFixed(2)} / ${first.cpu.toFixed(2)}`,
      wall: summary(runs.map(({ wall }) => wall)),
      CPU: summary(runs.map(({ cpu }) => cpu)),
      proved: runs.filter(({ proved }) => proved).length,
    };
  }),
);
