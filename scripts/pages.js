// How the web app is bundled, for the server and for the static site alike.
import { join } from 'node:path';
import { build, defaultClientConditions, mergeConfig } from 'vite';
import { ROOT } from './ready.js';

export const LICENCES = 'THIRD-PARTY-LICENSES.md';

/** The oldest browsers, for which newer scripts and styles are rewritten. web/site/public/check.js turns older ones away. */
export const BROWSERS = ['safari16.4', 'ios16.4', 'chrome111', 'edge111', 'firefox121'];

/** `host` is the condition that picks `#host` in package.json. */
export function buildPages({ folder, host, ...more }) {
  // A test run sets NODE_ENV, which would bundle React's development build.
  process.env.NODE_ENV = 'production';
  const shared = {
    root: join(ROOT, folder),
    logLevel: 'warn',
    resolve: { conditions: [host, ...defaultClientConditions] },
    build: {
      target: BROWSERS,
      chunkSizeWarningLimit: 1100,
      rolldownOptions: {
        // Libraries mark modules with "use client", which means nothing without server rendering.
        onLog: (level, log, print) => log.code === 'MODULE_LEVEL_DIRECTIVE' || print(level, log),
        // Pages borrow a few words from the core. Each would otherwise bring all that its module imports, such as the
        // opening book, which is twice the size of the app.
        treeshake: {
          moduleSideEffects: [{ test: /[\\/]src[\\/](?:patterns|explain|chess)[\\/]/, sideEffects: false }],
        },
      },
      license: { fileName: LICENCES },
    },
  };
  return build(mergeConfig(shared, more));
}
