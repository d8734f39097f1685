import { defineConfig } from '@playwright/test';
import { chromiumPath } from './tests/support/chromium';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  globalSetup: './tests/browser/serve.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL: process.env.FRAMELAB_TEST_URL,
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: chromiumPath() },
    // Storing the site takes seconds, so only the flows about that allow it.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
});
