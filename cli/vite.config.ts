import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';

/** HiGHS reads its WebAssembly from beside its own chunk, and only when a command asks for the solver. */
const solverBinary: Plugin = {
  name: 'solver-binary',
  generateBundle() {
    const source = readFileSync(createRequire(import.meta.url).resolve('highs/runtime'));
    this.emitFile({ type: 'asset', fileName: 'highs.wasm', source });
  },
};

/** Marks the bundle as CommonJS, which Node loads about 30 ms sooner than modules. */
const commonJs: Plugin = {
  name: 'common-js',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
};

/** Keeps the compiled code that `bin.ts` starts from. */
const compiledCode: Plugin = {
  name: 'compiled-code',
  writeBundle({ dir = '' }) {
    execFileSync(process.execPath, ['scripts/keep-compiled-code.js', join(dir, 'lorewright.js')], {
      stdio: 'pipe',
    });
  },
};

/** Bundles every dependency, so that the installed command has none and starts quickly. */
export default defineConfig({
  plugins: [solverBinary, commonJs, compiledCode],
  // ws would look for its optional native helpers, which a bundle does not have.
  define: { 'process.env.WS_NO_BUFFER_UTIL': 'true', 'process.env.WS_NO_UTF_8_VALIDATE': 'true' },
  ssr: { noExternal: true, resolve: { mainFields: ['module', 'main'] } },
  build: {
    ssr: true,
    ssrEmitAssets: true,
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    outDir: 'out/cli',
    target: 'node20',
    minify: true,
    rolldownOptions: {
      input: { lorewright: 'cli/bin.ts', main: 'cli/main.ts' },
      output: {
        format: 'cjs',
        // `bin.ts` runs each chunk as a script, which has no `import()`.
        dynamicImportInCjs: false,
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
        postBanner: (chunk) => (chunk.name === 'lorewright' ? '#!/usr/bin/env node' : ''),
      },
    },
  },
});
