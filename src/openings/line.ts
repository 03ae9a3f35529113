import { Chess } from 'chessops/chess';
import { uciOfCode } from '../chess/codes.ts';
import type { Opening } from '../chess/game.ts';
import { sanOf } from '../chess/notation.ts';
import { openingAt } from '../chess/opening.ts';
import { positionKey } from '../chess/path.ts';
import { afterMove, moveOf } from '../chess/position.ts';
import type { TreeGame, Visit } from './tree.ts';

/** Moves from the usual starting position. */
export interface OpeningLine {
  position: Chess;
  sans: string[];
  /** The last name on the way, and the plies that lead to it. */
  opening: Opening | null;
  namedPlies: number;
}

export const START_LINE: OpeningLine = { position: Chess.default(), sans: [], opening: null, namedPlies: 0 };

export function extended(line: OpeningLine, uci: string): OpeningLine {
  const [position, sans] = [afterMove(line.position, moveOf(uci)), [...line.sans, sanOf(line.position, uci)]];
  const opening = openingAt(position);
  return { ...line, position, sans, ...(opening && { opening, namedPlies: sans.length }) };
}

export const lineOf = (ucis: readonly string[]): OpeningLine => ucis.reduce(extended, START_LINE);

const START_KEY = positionKey(START_LINE.position);

export const startsAsUsual = ({ path }: TreeGame): boolean => path.position(0) === START_KEY;

/** For a game that starts as usual. */
export const lineTo = ({ game, ply }: Visit): OpeningLine =>
  lineOf(Array.from({ length: ply }, (_, index) => uciOfCode(game.path.move(index))));
