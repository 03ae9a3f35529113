// The command line and the package's functions, with the libraries that they use. Node takes about a millisecond for
// each module that it loads, and installing those libraries whole would double the package's size.
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { bookAsJson } from './book-as-json.js';
import { embedDetector } from './embed-detector.js';
import { LICENCES } from './pages.js';
import { ROOT } from './ready.js';

const ENTRIES = {
  index: 'src/index.ts',
  'cli/main': 'src/node/cli/main.ts',
  'lib/program': 'src/node/cli/program.ts',
  'lib/job-thread': 'src/node/server/job-thread.ts',
};

const { dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

await build({
  root: ROOT,
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  plugins: [bookAsJson, embedDetector],
  // chessops is installed only for its types.
  ssr: { noExternal: true, external: Object.keys(dependencies).filter((name) => name !== 'chessops') },
  build: {
    ssr: true,
    outDir: join(ROOT, 'dist'),
    emptyOutDir: false,
    target: 'node20',
    license: { fileName: LICENCES },
    rolldownOptions: {
      input: ENTRIES,
      output: {
        comments: { jsdoc: false },
        chunkFileNames: 'lib/[name]-[hash].js',
        postBanner: ({ name, isEntry }) => (isEntry && name === 'cli/main' ? '#!/usr/bin/env node' : ''),
      },
    },
  },
});
chmodSync(join(ROOT, 'dist/cli/main.js'), 0o755);
