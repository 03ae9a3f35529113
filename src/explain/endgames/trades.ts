// Trades that settle the result: into a pawn ending, or into material that cannot win.

import type { Chess } from 'chessops/chess';
import { SquareSet } from 'chessops/squareSet';
import type { Color } from 'chessops/types';
import { opposite, squareFile } from 'chessops/util';
import { at } from '../../at.ts';
import { materialLead, VALUES } from '../board.ts';
import { cheapestCapture, withExchangeFinished } from '../exchange.ts';
import { distance, queeningSquare, rankFor } from '../pawns.ts';
import { type Ply, takesPiece, worthOf } from '../ply.ts';
import type { DeadEnd, Detector } from './idea.ts';
import { piecesIn } from './outcome.ts';

/** In plies. A later trade is one of many things that might happen. */
const [SOON, IN_SIGHT] = [5, 10];

const isPawnEnding = ({ after }: Ply): boolean => piecesIn(after) === 0;

function offersLastPiece({ after, move }: Ply): boolean {
  const capture = cheapestCapture(after, move.to);
  return capture !== undefined && withExchangeFinished([capture]).some(isPawnEnding);
}

export const pawnEnding: Detector = ({ line, other, outcome, about, first }) => {
  const last = line.slice(0, SOON).findIndex(isPawnEnding);
  const takers = new Set(line.slice(0, last + 1).flatMap((ply) => (takesPiece(ply) ? ply.before.turn : [])));
  if (takers.size < 2 || !outcome || outcome === 'lost' || other.slice(0, IN_SIGHT).some(isPawnEnding))
    return undefined;
  if (!line.slice(0, first + 3).some(takesPiece) || !line[last]?.after.board.pawn.nonEmpty()) return undefined;
  // The better move must take a piece or offer its own. Any other trade is the opponent's choice.
  const isOffer = line[1]?.move.to === line[0]?.move.to || takesPiece(line[0]);
  if (about === 'better') return isOffer ? { kind: 'pawnEnding', outcome, last } : undefined;
  const guard = offersLastPiece(at(other, 0)) ? undefined : ({ kind: 'keepsPieces' } as const);
  return { kind: 'pawnEnding', outcome: outcome === 'won' ? 'lost' : 'drawn', last, guard };
};

/** The draws that every endgame book lists, for a side that is not behind. */
function deadEndFor(color: Color, position: Chess): DeadEnd | undefined {
  const { board } = position;
  const [own, theirs] = [board[color].diff(board.king), board[opposite(color)].diff(board.king)];
  const [pawns, pieces] = [own.intersect(board.pawn), own.diff(board.pawn)];
  const [pawn, theirMan, king] = [pawns.first(), theirs.singleSquare(), board.kingOf(opposite(color)) ?? 0];
  if (pawn === undefined) {
    if (pieces.isEmpty()) return 'bareKing';
    const minors = board.knight.union(board.bishop);
    if (pieces.size() === 1 && pieces.diff(minors).isEmpty()) return 'noMate';
    if (pieces.size() === 1 && pieces.intersects(board.queen) && theirMan !== undefined && board.pawn.has(theirMan)) {
      const isFarOn = rankFor(opposite(color), theirMan) === 7 && distance(king, theirMan) === 1;
      return isFarOn && [0, 2, 5, 7].includes(squareFile(theirMan)) ? 'pawnOnSeventh' : undefined;
    }
    const lead = materialLead(position, color);
    return theirs.diff(board.pawn).nonEmpty() && lead > 0 && lead <= VALUES.bishop ? 'noPawns' : undefined;
  }
  const corner = queeningSquare(color, pawn);
  if (!SquareSet.corners().has(corner) || pawns.diff(SquareSet.fromFile(squareFile(pawn))).nonEmpty()) return undefined;
  if (distance(king, corner) > 1 || theirs.diff(board.pawn).nonEmpty()) return undefined;
  if (pieces.isEmpty()) return theirs.isEmpty() ? 'rookPawn' : undefined;
  const otherColour = SquareSet.lightSquares().has(corner) ? SquareSet.darkSquares() : SquareSet.lightSquares();
  return pieces.diff(board.bishop.intersect(otherColour)).isEmpty() ? 'wrongBishop' : undefined;
}

export const cannotWin: Detector = ({ facts, side, line, other, outcome, about }) => {
  const [ahead, start] = [opposite(side), facts.played.before];
  if (outcome !== 'drawn' || deadEndFor(ahead, start)) return undefined;
  const deadEndAt = (plies: readonly Ply[], index: number): DeadEnd | undefined => {
    const [ply, next] = [plies[index], plies[index + 1]];
    return ply && !(next && worthOf(next) > 0) ? deadEndFor(ahead, ply.after) : undefined;
  };
  const last = line.slice(0, IN_SIGHT).findIndex((_, index) => deadEndAt(line, index));
  const why = deadEndAt(line, last);
  if (!why || other.some((_, index) => deadEndAt(other, index))) return undefined;
  const hasPawn = ({ board }: Chess) => board.pieces(ahead, 'pawn').nonEmpty();
  const keepsPawn =
    about === 'refutation' && !hasPawn(at(line, last).after) && other.every(({ after }) => hasPawn(after));
  return { kind: 'cannotWin', why, last, guard: keepsPawn ? { kind: 'keepsPawn' } : undefined };
};
