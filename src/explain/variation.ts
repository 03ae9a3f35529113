import type { Chess } from 'chessops/chess';
import type { Continuation } from '../chess/check.ts';
import type { Color } from '../chess/game.ts';
import { legalLine } from '../chess/notation.ts';
import { type Score, seenBy } from '../chess/score.ts';
import { type Ply, pliesOf } from './ply.ts';

/** A line on the board. Its score is from White's view, and there is none where nothing was searched. */
export interface Variation {
  plies: Ply[];
  score: Score | undefined;
  nodes: number;
}

const LONGEST_LINE = 16;

/** An engine takes a rook or a bishop where any piece would do. A reader would wonder why. */
function withQueens(start: Chess, line: readonly string[]): readonly string[] {
  if (line.every((uci) => uci.length === 4)) return line;
  const queened = line.map((uci) => uci.replace(/[rb]$/, 'q'));
  if (queened.join() === line.join() || legalLine(start, queened).length < line.length) return line;
  return pliesOf(start, queened).some(({ after }) => after.isStalemate()) ? line : queened;
}

export const variationOn = (start: Chess, found: Continuation | undefined): Variation => ({
  plies: pliesOf(start, withQueens(start, found?.line.slice(0, LONGEST_LINE) ?? [])),
  score: found?.score,
  nodes: found?.nodes ?? 0,
});

/** A move and the best play after it, as one line. Without any, the move has ended the game. */
export function startingWith(first: Ply, rest: Variation | undefined): Variation {
  const color = first.before.turn;
  const own: Score = rest?.score ? seenBy(color, rest.score) : first.after.isCheckmate() ? { mate: 0 } : { cp: 0 };
  const score = seenBy(color, 'mate' in own && own.mate >= 0 ? { mate: own.mate + 1 } : own);
  return { plies: [first, ...(rest?.plies ?? [])], score, nodes: rest?.nodes ?? Number.POSITIVE_INFINITY };
}

export function mateFor(color: Color, { score }: Pick<Variation, 'score'>): number | null {
  const seen = score && seenBy(color, score);
  return seen && 'mate' in seen && seen.mate > 0 ? seen.mate : null;
}
