import { runnerImport } from 'vite';
import { run } from './run.js';

/** The parts that have a file of their own in `bench/`. `editor.ts` takes the others. */
const OWN_FILE = ['solver', 'hunt', 'scaling', 'linked', 'formulas', 'fights', 'tuning', 'texts'];
const parts = process.argv.slice(2);

run('npm run --silent build');
if (parts.length === 0 || parts.some((part) => !OWN_FILE.includes(part)))
  await runnerImport('./bench/editor.ts');
for (const part of OWN_FILE)
  if (parts.length === 0 || parts.includes(part)) await runnerImport(`./bench/${part}.ts`);
