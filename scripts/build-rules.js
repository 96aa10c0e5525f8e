import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { root, run } from './run.js';

const out = join(root, 'out/rules');

await build({
  root,
  configFile: false,
  logLevel: 'warn',
  build: {
    outDir: out,
    // The comments stay in the type declarations.
    rolldownOptions: { output: { minify: true, comments: false } },
    lib: { entry: 'shared/rules/library.ts', formats: ['es'], fileName: 'library' },
  },
});
run(
  'tsc shared/rules/library.ts --ignoreConfig --strict --declaration --emitDeclarationOnly --target es2023 --module preserve --outDir out/rules',
);

// A game that resolves modules as Node does needs the extension on every import.
for (const name of readdirSync(out).filter((each) => each.endsWith('.d.ts'))) {
  writeFileSync(
    join(out, name),
    readFileSync(join(out, name), 'utf8').replace(/(from '\.\/[\w-]+)'/g, "$1.js'"),
  );
}
