import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Problem } from '../problem.ts';
import { packageFile } from './package-file.ts';

export interface EngineOptions {
  /** The path of a UCI program. By default the embedded Stockfish. */
  engine?: string;
  /** A folder of Syzygy tablebases, for an engine that reads them. */
  syzygy?: string;
}

const EMBEDDED = fileURLToPath(packageFile('dist/stockfish/launch.cjs'));

export function programFor(engine: string | undefined): { command: string; args: string[] } {
  if (engine === undefined) {
    if (existsSync(EMBEDDED)) return { command: process.execPath, args: [EMBEDDED] };
    throw new Problem({ code: 'embeddedEngineMissing' });
  }
  if (!existsSync(engine)) return { command: engine, args: [] };
  const path = resolve(engine);
  return /\.[cm]?js$/.test(path) ? { command: process.execPath, args: [path] } : { command: path, args: [] };
}

export function tablebaseFolder(path: string): string {
  const hasTables = () => {
    try {
      return readdirSync(path).some((file) => file.endsWith('.rtbw'));
    } catch {
      return false;
    }
  };
  if (hasTables()) return resolve(path);
  throw new Problem({ code: 'noTablebases', path });
}
