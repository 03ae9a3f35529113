import { defineConfig } from 'vitest/config';
import { embedDetector } from './scripts/embed-detector.js';

// Days go by the time zone. The tests and the programs that they start are in this one, unless a test moves them.
process.env.TZ = 'UTC';

const project = (name, include, options) => ({ extends: true, test: { name, include, ...options } });

export default defineConfig({
  plugins: [embedDetector],
  test: {
    // Deadlines only catch hangs. Nothing here measures speed.
    testTimeout: 180_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 90_000, interval: 100 } },
    maxWorkers: 2,
    // The built package is loaded as Node loads it.
    server: { deps: { external: [/\/dist\/index\.js$/] } },
    globalSetup: 'test/support/scratch.ts',
    projects: [
      // A worker keeps its modules from file to file, since loading them takes longer than most files' tests.
      project('unit', ['src/**/*.test.ts', 'web/**/*.test.ts', 'test/*.test.ts'], { isolate: false }),
      project('browser', ['test/browser/*.test.ts'], { isolate: false }),
      // The same pages on the other host, and what only that host does.
      project('site', ['test/browser/*.test.ts', 'test/site/*.test.ts'], {
        isolate: false,
        env: { PAWNPRINT_TEST_HOST: 'site' },
      }),
      ...['simulations', 'contract', 'processes', 'redis', 'real-data', 'package'].map((name) =>
        project(name, [`test/${name}/*.test.ts`]),
      ),
    ],
  },
});
