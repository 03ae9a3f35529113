import { defineConfig } from 'vitest/config';
import { embedDetector } from './scripts/embed-detector.js';

// Days go by the time zone. The tests and the programs that they start are in this one, unless a test moves them.
process.env.TZ = 'UTC';

const SLOW_SUITES = [
  'browser',
  'site',
  'webkit',
  'simulations',
  'contract',
  'processes',
  'redis',
  'real-data',
  'package',
];
const project = (name, include) => ({ extends: true, test: { name, include } });

export default defineConfig({
  plugins: [embedDetector],
  test: {
    // Deadlines only catch hangs. Nothing here measures speed.
    testTimeout: 180_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: Number(process.env.PAWNPRINT_TEST_PATIENCE ?? 90_000), interval: 50 } },
    maxWorkers: 2,
    // A worker keeps its modules and its browser from file to file, since loading them takes longer than most tests.
    isolate: false,
    // The built package is loaded as Node loads it.
    server: { deps: { external: [/\/dist\/index\.js$/] } },
    globalSetup: 'test/support/scratch.ts',
    projects: [
      project('unit', ['src/**/*.test.ts', 'web/**/*.test.ts', 'test/*.test.ts']),
      ...SLOW_SUITES.map((name) => project(name, [`test/${name}/*.test.ts`])),
    ],
  },
});
