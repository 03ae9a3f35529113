import { spawnSync } from 'node:child_process';
import { makeReady, makeSiteReady, ROOT, useOwnPath } from './ready.js';

if (['site', 'webkit'].some((suite) => process.argv.includes(suite))) makeSiteReady();
else makeReady();
useOwnPath();
const args = ['node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2)];
process.exit(spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' }).status ?? 1);
