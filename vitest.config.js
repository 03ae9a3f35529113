import { defineConfig } from 'vitest/config';

const project = (name, include) => ({ extends: true, test: { name, include } });

export default defineConfig({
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
      project('unit', ['src/**/*.test.ts', 'test/*.test.ts']),
      ...['contract', 'processes', 'browser', 'redis', 'real-data', 'package'].map((name) =>
        project(name, [`test/${name}/*.test.ts`]),
      ),
    ],
  },
});
