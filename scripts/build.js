import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { ROOT, runNode } from './ready.js';

/** The report draws the same pieces as the web app. */
function extractPieces() {
  const css = readFileSync(join(ROOT, 'node_modules/@lichess-org/chessground/assets/chessground.cburnett.css'), 'utf8');
  const rules = [...css.matchAll(/piece\.(\w+)\.(\w+)\s*\{\s*background-image:\s*url\('([^']+)'\)/g)];
  if (rules.length !== 12) throw new Error(`Found ${rules.length} of the 12 pieces in chessground's style sheet`);
  const pieces = Object.fromEntries(rules.map(([, role, color, url]) => [`${color}-${role}`, url]));
  writeFileSync(join(ROOT, 'dist/pieces.json'), JSON.stringify(pieces));
}

rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
runNode(['node_modules/typescript/bin/tsc']);
await import('./bundle-command.js');
await import('./embed-engine.js');
extractPieces();
// A test run sets NODE_ENV, which would bundle React's development build.
process.env.NODE_ENV = 'production';
await build({
  root: join(ROOT, 'web'),
  logLevel: 'warn',
  build: {
    outDir: join(ROOT, 'dist/web'),
    emptyOutDir: true,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      // Libraries mark modules with "use client", which means nothing without server rendering.
      onLog: (level, log, print) => log.code === 'MODULE_LEVEL_DIRECTIVE' || print(level, log),
      // Pages borrow a few words from the core. Each would otherwise bring all that its module imports, such as the
      // opening book, which is twice the size of the app.
      treeshake: { moduleSideEffects: [{ test: /[\\/]src[\\/](?:patterns|explain|chess)[\\/]/, sideEffects: false }] },
    },
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
  },
});
