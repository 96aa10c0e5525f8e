import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { median, rounded } from './statistics';

export const CLI = resolve('out/cli/lorewright.js');
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

const WORK = {
  'ajv-cli': [
    resolve('node_modules/ajv-cli/dist/index.js'),
    '-s',
    resolve('schemas/json/records/monsters.schema.json'),
    '-d',
    'monsters/*.json',
  ],
  validate: [CLI, 'validate'],
  export: [CLI, 'export', '--out', 'export'],
};

export function timeProcess(root: string, args: string[], expected = 0): { ms: number; megabytes: number } {
  rmSync(resolve(root, 'export'), { recursive: true, force: true });
  const started = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ['--import', REPORT_MEMORY, ...args], {
    cwd: root,
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  if (status !== expected) throw new Error(`${args.join(' ')} failed: ${stderr}`);
  return { ms: performance.now() - started, megabytes: Number(stderr.trim().split('\n').at(-1)) / 1024 };
}

/** Whole processes, taken in turn so that a slow spell of the machine falls on all alike. */
export function measureCommands(root: string, rounds: number): Record<string, number> {
  const runs = Array.from({ length: rounds }, () =>
    Object.values(WORK).map((args) => timeProcess(root, args)),
  );
  const [ajv = 0, validate = 0, exported = 0] = Object.keys(WORK).map((_, at) =>
    median(runs.map((round) => round[at]?.ms ?? NaN)),
  );
  return {
    'ajv-cli ms': rounded(ajv),
    'validate ms': rounded(validate),
    'export ms': rounded(exported),
    'validate / ajv-cli': rounded(validate / ajv, 2),
    'export / validate': rounded(exported / validate, 2),
    'peak MB': rounded(Math.max(...runs.flatMap(([, ...ours]) => ours.map(({ megabytes }) => megabytes)))),
  };
}
