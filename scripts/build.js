import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildPages } from './pages.js';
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
runNode(['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json']);
await import('./bundle.js');
await import('./embed-engine.js');
extractPieces();
await buildPages({ folder: 'web', host: 'server', build: { outDir: join(ROOT, 'dist/web'), emptyOutDir: true } });
