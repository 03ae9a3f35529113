import type { Role, Square } from 'chessops/types';
import { at } from '../at.ts';
import { VALUES } from './board.ts';
import type { PlayOut } from './play-out.ts';
import { originOf, type Ply, takesPiece, worthOf } from './ply.ts';

/** What changes hands in a line once the even trades are struck out. */
export interface Spoils {
  /** The captures that stand, the dearest first. */
  won: { role: Role; by: Ply }[];
  paid: Role[];
  /** The winner's new piece, if it stays on the board. */
  promotion: Role | undefined;
}

export function spoilsOf({ plies, counted }: PlayOut): Spoils {
  const point = at(plies, plies.length - 1);
  const winner = point.before.turn;
  const isTakenAtOnce = (index: number) => counted[index + 1]?.move.to === counted[index]?.move.to;
  // A queen that is taken as it is made was only a pawn.
  const captures = counted
    .flatMap((by, index) => {
      const isNew = counted[index - 1]?.move.promotion !== undefined && isTakenAtOnce(index - 1);
      return by.captured ? [{ role: isNew ? 'pawn' : by.captured, by }] : [];
    })
    .sort((a, b) => VALUES[b.role] - VALUES[a.role]);
  const won = captures.filter(({ by }) => by.before.turn === winner);
  const paid: Role[] = [];
  for (const lost of captures.filter(({ by }) => by.before.turn !== winner)) {
    const equals = won.filter(({ role }) => VALUES[role] === VALUES[lost.role]);
    // The piece that it was traded for: the one that took it, or that it had just taken.
    const isNext = (step: number) => (taken: { by: Ply }) =>
      counted[counted.indexOf(lost.by) + step] === taken.by && taken.by.move.to === lost.by.move.to;
    const traded = equals.find(isNext(1)) ?? equals.find(isNext(-1)) ?? equals.at(-1);
    // A pawn snatched somewhere else afterwards is no part of a piece's price, and the winner may well prevent it.
    const isAside =
      lost.role === 'pawn' && counted.indexOf(lost.by) > counted.indexOf(point) && lost.by.move.to !== point.move.to;
    if (traded) won.splice(won.indexOf(traded), 1);
    else if (!isAside) paid.push(lost.role);
  }
  const promoting = counted.find(
    (ply, index) => ply.before.turn === winner && ply.move.promotion && !isTakenAtOnce(index),
  );
  return { won, paid, promotion: promoting?.move.promotion };
}

/** Where the dearest piece that a line wins stood before the move that allowed it. */
export function prizeSquare(line: PlayOut): Square | undefined {
  const capture = spoilsOf(line).won[0]?.by;
  const moves = line.previous ? [line.previous, ...line.plies] : line.plies;
  return capture && moves.includes(capture) ? originOf(moves, moves.indexOf(capture), -1) : undefined;
}

/** In plies. */
const LONGEST_TOLD = 5;

/** The moves that a reader needs to count the spoils: up to the point, and on if pieces then fall somewhere else. */
export function toldPlies({ plies, counted, previous }: PlayOut): Ply[] {
  const all = counted.filter((ply) => ply !== previous);
  const square = plies.at(-1)?.move.to;
  const goesOn = all.slice(plies.length).some((ply) => takesPiece(ply) && ply.move.to !== square);
  const told = all.slice(0, all.findLastIndex((ply) => worthOf(ply) > 0) + 1);
  return goesOn && told.length <= Math.max(plies.length + 2, LONGEST_TOLD) ? told : plies;
}
