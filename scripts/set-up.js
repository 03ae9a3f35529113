import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { makeReady, ROOT } from './ready.js';

// As npm's `prepare` step it must not start another install, unless npm has left out the build tools.
const hasBuildTools = existsSync(join(ROOT, 'node_modules', 'vite'));
makeReady({ isInstalled: process.argv.includes('--installed') && hasBuildTools });
