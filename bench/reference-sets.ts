import { readFileSync } from 'node:fs';
import { at } from '../src/at.ts';
import type { Analysis, Evaluation } from '../src/chess/evaluation.ts';
import type { Game } from '../src/chess/game.ts';
import type { Score } from '../src/chess/score.ts';
import { dataPath, gamesIn } from './data.ts';

export type ReferenceScore = (Score & { best: string }) | { checkmate: true } | null;

export const HELD_OUT_FILE = new URL('references/held-out.json', import.meta.url);
const HISTORIES = ['chesscom-750', 'lichess-1150', 'lichess-1800'];
const GAMES_FROM_EACH = 6;

/** Games that no recipe was tuned on: the first of ordinary length in each history. */
export const heldOutGames = (): Game[] =>
  HISTORIES.flatMap((name) =>
    gamesIn(`histories/${name}.pgn`)
      .filter((game) => game.fen === null && game.moves.length >= 30 && game.moves.length <= 100)
      .slice(0, GAMES_FROM_EACH),
  );

function evaluationOf(entry: ReferenceScore): Evaluation | null {
  if (!entry || 'checkmate' in entry) return null;
  const { best, ...score } = entry;
  return { score, line: [best], depth: 0, nodes: 0 };
}

export function referenceSet(name: string): { game: Game; reference: Analysis }[] {
  const isHeldOut = name === 'held-out';
  const games = isHeldOut ? heldOutGames() : gamesIn('analysed/amateur-2025.pgn');
  const file = isHeldOut ? HELD_OUT_FILE : dataPath('analysed/amateur-2025.reference.json');
  const scores: ReferenceScore[][] = JSON.parse(readFileSync(file, 'utf8'));
  return games.map((game, index) => ({
    game,
    reference: { evaluator: 'reference', effort: 'deep', positions: at(scores, index).map(evaluationOf) },
  }));
}
