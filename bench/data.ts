import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Game } from '../src/chess/game.ts';
import { parsePgn } from '../src/pgn/reader.ts';
import type { LichessGame } from '../src/sources/lichess-game.ts';

/** The folder of real games, which is not part of the repository: see `docs/contributing.md`. */
export function dataPath(file: string): string {
  const path = join(process.env.PAWNPRINT_REAL_DATA ?? '', file);
  if (process.env.PAWNPRINT_REAL_DATA && existsSync(path)) return path;
  throw new Error(`Set PAWNPRINT_REAL_DATA to the folder of real games that holds ${file}.`);
}

export const gamesOf = (pgn: string): Game[] =>
  parsePgn(pgn).flatMap((entry) => (entry.kind === 'game' ? [entry.game] : []));

export const gamesIn = (file: string): Game[] => gamesOf(readFileSync(dataPath(file), 'utf8'));

/** Weakest first. */
export const HISTORY_NAMES = ['chesscom-750', 'chesscom-blitz', 'lichess-1150', 'lichess-1800'] as const;
export type HistoryName = (typeof HISTORY_NAMES)[number];

/** As Lichess's API sends them. */
export const lichessGamesIn = (file: string): LichessGame[] =>
  readFileSync(dataPath(`lichess-api/${file}.ndjson`), 'utf8')
    .split('\n')
    .flatMap((line) => (line ? JSON.parse(line) : []));
