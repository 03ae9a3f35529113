import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Game } from '../src/chess/game.ts';
import { parsePgn } from '../src/pgn/reader.ts';

/** The folder of real games, which is not part of the repository: see `docs/contributing.md`. */
export function dataPath(file: string): string {
  const path = join(process.env.PAWNPRINT_REAL_DATA ?? '', file);
  if (process.env.PAWNPRINT_REAL_DATA && existsSync(path)) return path;
  throw new Error(`Set PAWNPRINT_REAL_DATA to the folder of real games that holds ${file}.`);
}

export const gamesIn = (file: string): Game[] =>
  parsePgn(readFileSync(dataPath(file), 'utf8')).flatMap((entry) => (entry.kind === 'game' ? [entry.game] : []));
