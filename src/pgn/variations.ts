import type { Chess } from 'chessops/chess';
import { parseSan } from 'chessops/san';
import { isNormal } from 'chessops/types';
import { makeUci } from 'chessops/util';
import type { Game } from '../chess/game.ts';
import { afterMove, startPosition } from '../chess/position.ts';
import { type Line, treeOf } from './tree.ts';

function linesFrom(start: Chess, before: readonly string[], { moves }: Line): string[][] {
  const [line, others] = [[...before], [] as string[][]];
  let position = start;
  for (const { san, variations } of moves) {
    for (const variation of variations) others.push(...linesFrom(position, line, variation));
    const move = parseSan(position, san);
    if (!move || !isNormal(move)) break;
    line.push(makeUci(move));
    position = afterMove(position, move);
  }
  return [line, ...others];
}

/** The game's moves and then each of its variations, from the start and in UCI. */
export const linesOf = (game: Game): string[][] => linesFrom(startPosition(game.fen), [], treeOf(game));
