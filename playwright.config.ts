import { defineConfig } from '@playwright/test';
import { installedBrowser } from './scripts/browser.js';

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: installedBrowser(),
      args: [
        '--disable-gpu',
        '--disable-quic',
        // Each test starts a new solver, and optimising it would take longer than the test.
        '--js-flags=--wasm-tiering-budget=200000000',
      ],
    },
  },
});
