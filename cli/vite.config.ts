import { defineConfig } from 'vite';

/** Bundles every dependency, so that the installed command has none and starts quickly. */
export default defineConfig({
  ssr: { noExternal: true, resolve: { mainFields: ['module', 'main'] } },
  build: {
    ssr: 'cli/main.ts',
    outDir: 'out/cli',
    target: 'node20',
    rolldownOptions: {
      output: {
        entryFileNames: 'lorewright.js',
        chunkFileNames: '[name]-[hash].js',
        postBanner: (chunk) => (chunk.isEntry ? '#!/usr/bin/env node' : ''),
      },
    },
  },
});
