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
    expect: { poll: { timeout: Number(process.env.PAWNPRINT_TEST_PATIENCE ?? 90_000), interval: 50 } },
    maxWorkers: 2,
    // The built package is loaded as Node loads it.
    server: { deps: { external: [/\/dist\/index\.js$/] } },
    globalSetup: 'test/support/scratch.ts',
    projects: [
      // A worker keeps its modules from file to file, since loading them takes longer than most files' tests.
      project('unit', ['src/**/*.test.ts', 'web/**/*.test.ts', 'test/*.test.ts'], { isolate: false }),
      // Their workers keep a browser too.
      ...['browser', 'site'].map((name) => project(name, [`test/${name}/*.test.ts`], { isolate: false })),
      ...['simulations', 'contract', 'processes', 'redis', 'real-data', 'package'].map((name) =>
        project(name, [`test/${name}/*.test.ts`]),
      ),
    ],
  },
});
