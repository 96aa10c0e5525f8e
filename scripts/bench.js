import { runnerImport } from 'vite';
import { run } from './run.js';

const parts = process.argv.slice(2);

run('npm run --silent build');
if (parts.length === 0 || parts.some((part) => part !== 'solver')) await runnerImport('./bench/editor.ts');
if (parts.length === 0 || parts.includes('solver')) await runnerImport('./bench/solver.ts');
