import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Dungeons } from '../shared/game/dungeons/solver/dungeons';
import { solve } from '../shared/game/dungeons/balance/solve';
import { loadSolver } from '../shared/node/solver';
import type { Schematic } from '../shared/rules';
import { CLI } from './commands';
import { writeLargeProject } from './large-project';
import { solvePlainly } from './plain-program';
import { syntheticDungeons, type Size } from './synthetic';

const SEEDS = [1, 2, 3, 4, 5];
const PLAIN_LIMIT = 40;
const SIZES = (['catalogue', 'dense'] as const).flatMap((mix) => [
  { mix, monsters: 60, synergies: 30, target: 0.5 },
  { mix, monsters: 500, synergies: 60, target: 3 },
]);

const highs = await loadSolver();

/** Gives the proved best total, if it reaches one. */
type Solver = (dungeons: Dungeons, schematic: Schematic) => number | undefined;

const ours: Solver = (dungeons, schematic) => {
  const { proved, bound } = solve(highs, dungeons, schematic, { seconds: Infinity });
  return proved ? bound : undefined;
};
const plain: Solver = (dungeons, schematic) => solvePlainly(highs, dungeons, schematic, PLAIN_LIMIT);

function timed(solver: Solver, size: Size, seed: number): { seconds: number; total: number | undefined } {
  const dungeons = syntheticDungeons(size, seed);
  const started = performance.now();
  const [total] = dungeons.schematics.map((schematic) => solver(dungeons, schematic));
  return { seconds: total === undefined ? Infinity : (performance.now() - started) / 1000, total };
}

function summary(runs: { seconds: number }[]): string {
  const sorted = runs.map(({ seconds }) => seconds).toSorted((a, b) => a - b);
  return [0, sorted.length >> 1, -1]
    .map((at) => sorted.at(at) ?? Infinity)
    .map((seconds) => (Number.isFinite(seconds) ? seconds.toFixed(2) : 'unproved'))
    .join(' / ');
}

/** Times the whole `balance` command, and says how much of its report was proved in the least complete run. */
function timeReport(name: string, root: string, rounds: number): void {
  const runs = Array.from({ length: rounds }, () => {
    const started = performance.now();
    const output = execFileSync(process.execPath, [CLI, 'balance', '--json'], {
      cwd: root,
      maxBuffer: Infinity,
    });
    const seconds = (performance.now() - started) / 1000;
    const { complete, schematics } = JSON.parse(String(output)) as {
      complete: boolean;
      schematics: object[];
    };
    return { seconds, complete, solved: schematics.length };
  });
  const solved = Math.min(...runs.map((run) => run.solved));
  const state = runs.every(({ complete }) => complete) ? 'complete' : 'incomplete';
  console.log(`balance on ${name}: ${summary(runs)} s, ${solved} schematics, ${state}`);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]}`);
timeReport('the sample', 'content', 7);
const large = mkdtempSync(join(tmpdir(), 'lorewright-bench-'));
try {
  writeLargeProject(large, 10_000);
  timeReport('10,000 records', large, 3);
} finally {
  rmSync(large, { recursive: true, force: true });
}
console.log(`Seconds for one solve on 10 slots: least / median / most of ${SEEDS.length} seeded projects.`);
// Compiling the WebAssembly falls on the first solves, so they are shown apart.
const cold = timed(ours, { mix: 'catalogue', monsters: 60, synergies: 30 }, 0);
console.log(`First solve: ${cold.seconds.toFixed(2)}. The plain program is stopped at ${PLAIN_LIMIT}.`);
for (const size of SIZES) {
  const runs = SEEDS.map((seed) => timed(ours, size, seed));
  const yardsticks = SEEDS.map((seed) => timed(plain, size, seed));
  for (const [at, { total }] of yardsticks.entries()) {
    const found = runs[at]?.total ?? NaN;
    if (total !== undefined && !(Math.abs(total - found) < 1e-4))
      throw new Error(`Seed ${SEEDS[at]} gives ${found}, but ${total} by the plain program.`);
  }
  console.log(
    `${size.mix}, ${size.monsters} monsters, ${size.synergies} synergies (target ${size.target}): ${summary(runs)}; plain ${summary(yardsticks)}`,
  );
}
