import { runnerImport } from 'vite';
import { run } from './run.js';

const parts = process.argv.slice(2);

/** @param {string} part */
const isWanted = (part) => parts.length === 0 || parts.includes(part);

if (parts.length === 0 || parts.some((part) => !['solver', 'hunt', 'scaling'].includes(part))) {
  run('npm run --silent build');
  await runnerImport('./bench/editor.ts');
}
if (isWanted('solver')) await runnerImport('./bench/solver.ts');
if (isWanted('hunt')) await runnerImport('./bench/hunt.ts');
if (isWanted('scaling')) {
  run('npm run --silent build:cli');
  await runnerImport('./bench/scaling.ts');
}
