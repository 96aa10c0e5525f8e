import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/unit-setup.ts'],
    // Generous, because many tests start real processes. Nothing here measures speed.
    testTimeout: 120_000,
    isolate: false,
    maxWorkers: 2,
  },
});
