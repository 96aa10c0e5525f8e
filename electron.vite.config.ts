import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

export default defineConfig({
  main: {
    build: { lib: { entry: 'electron/main.ts' } },
  },
  preload: {
    // A sandboxed preload has no ES modules.
    build: { lib: { entry: 'electron/preload.ts', formats: ['cjs'] } },
  },
  renderer: {
    root: 'renderer',
    plugins: [react()],
    // HiGHS imports this only when it finds itself in Node.
    worker: { format: 'es', rolldownOptions: { external: ['node:module'] } },
    build: {
      minify: true,
      license: { fileName: 'THIRD-PARTY-LICENSES.md' },
      chunkSizeWarningLimit: 5000,
      reportCompressedSize: false,
      rolldownOptions: {
        input: 'renderer/index.html',
        // Libraries' directives for React's compiler mean nothing in a bundle.
        onLog: (level, log, report) =>
          log.code === 'MODULE_LEVEL_DIRECTIVE' ? undefined : report(level, log),
      },
    },
  },
});
