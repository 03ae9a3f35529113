// Trades that are made, invited or passed up, and captures that are made the wrong way.

import { SquareSet } from 'chessops/squareSet';
import { phaseOf } from '../../chess/phase.ts';
import { manAt, materialOf, mobilityAt, VALUES } from '../board.ts';
import { gainOf } from '../exchange.ts';
import { besiegersOf, isAttackable } from '../king.ts';
import { weaknessOf } from '../pawns.ts';
import { type Ply, takesPiece, worthOf } from '../ply.ts';
import { type Contrast, does, isAmong, type QuietDetector, telling } from './contrast.ts';
import type { Drawback, Stroke } from './reason.ts';

const MORE_ACTIVE_BY = 3;
const AHEAD_BY = 2;

const isEven = (first: Ply | undefined, second: Ply | undefined): boolean =>
  first?.captured !== undefined && second?.move.to === first.move.to && worthOf(first) === worthOf(second);

/** Taking back does more than take back. */
const gainsByIt = (recapture: Stroke | undefined): recapture is Stroke => (recapture?.purposes.length ?? 0) > 1;

/** The trade that the move makes or invites, unless the best line has it too. */
function tradeIn({ facts: { played }, reply, own, theirs }: Contrast): [Ply, Ply] | undefined {
  if (isEven(played, reply))
    return own.moves.slice(0, 2).some(({ move }) => move.to === played.move.to) ? undefined : [played, reply];
  const recapture = theirs.plies[1];
  const comesAnyway = theirs.otherwise.some(({ captured }) => captured === reply.captured);
  return !played.captured && takesPiece(reply) && recapture && isEven(reply, recapture) && !comesAnyway
    ? [reply, recapture]
    : undefined;
}

/** Why this trade of pieces, of all trades, is bad. */
function drawbackOf({ mover, opponent, reply, theirs }: Contrast, [first, second]: [Ply, Ply]): Drawback | undefined {
  const [{ before, move }, { after }] = [first, second];
  const [own, their] = before.turn === mover ? [move.from, move.to] : [move.to, move.from];
  const [given, got] = [manAt(before, own), manAt(before, their)];
  const behind = materialOf(after, opponent) - materialOf(after, mover);
  if (behind > 0 && (given.role === 'queen' || (second === reply && phaseOf(after) === 'endgame')))
    return { kind: 'whenBehind', role: given.role };
  const shade = SquareSet.lightSquares().has(own) ? SquareSet.lightSquares() : SquareSet.darkSquares();
  const pawns = after.board.pieces(mover, 'pawn');
  const isUnopposed =
    after.board.pieces(opponent, 'bishop').intersects(shade) &&
    pawns.intersect(shade).size() < pawns.diff(shade).size();
  if (given.role === 'bishop' && isUnopposed && phaseOf(after) !== 'endgame')
    return { kind: 'weakSquares', shade: shade.has(0) ? 'dark' : 'light' };
  if (second === reply && gainsByIt(theirs.stroke(0))) return { kind: 'helpsRecapturer' };
  if (weaknessOf(after.board, opponent) < weaknessOf(before.board, opponent)) return { kind: 'mendsPawns' };
  return mobilityAt(before, own) - mobilityAt(before, their) >= MORE_ACTIVE_BY
    ? { kind: 'activePiece', given, got }
    : undefined;
}

/** The count is level, but two minor pieces do more than a rook and a pawn until the endgame. */
const twoPiecesForRook: QuietDetector = ({ facts: { played, reply }, mover }) => {
  const run = [played, ...reply.plies].slice(0, 4);
  const taken = (isMine: boolean) =>
    run.flatMap(({ before, captured }) => ((before.turn === mover) === isMine && captured ? VALUES[captured] : []));
  if (taken(true).toSorted().join() !== '1,5' || taken(false).join() !== '3,3' || phaseOf(played.before) === 'endgame')
    return undefined;
  const slip = { kind: 'trade', isInvited: false, drawback: { kind: 'twoPiecesForRook' } } as const;
  return { cause: 'badTrade', about: 'refutation', slip, shown: run.slice(1) };
};

export const badTrade: QuietDetector = (contrast) => {
  const { theirs, facts } = contrast;
  const trade = tradeIn(contrast);
  const drawback = trade && takesPiece(trade[0]) && drawbackOf(contrast, trade);
  if (!trade || !drawback) return twoPiecesForRook(contrast);
  const isInvited = trade[0] !== facts.played;
  return {
    cause: 'badTrade',
    about: 'refutation',
    slip: { kind: 'trade', isInvited, drawback },
    ...telling(theirs, drawback.kind === 'helpsRecapturer' && theirs.stroke(0)),
  };
};

/** The better move takes the same man with another piece, and this way has a drawback. */
export const wrongCapture: QuietDetector = ({ facts: { played }, better, reply, theirs }) => {
  if (!played.captured || better.move.to !== played.move.to || better.move.from === played.move.from) return undefined;
  const answer = theirs.stroke(0);
  if (
    isAmong(reply, theirs.otherwise) ||
    !does(answer, 'threatens', 'traps', 'pins', 'attacks', 'drives', 'takes', 'stripsKing')
  )
    return undefined;
  return {
    cause: 'wrongCapture',
    about: 'refutation',
    slip: { kind: 'wrongTaker', role: played.role },
    ...telling(theirs, answer),
  };
};

/** The better move trades pieces, and that is worth more than any other trade. */
export const missedTrade: QuietDetector = ({ better, reply, own, theirs, mover, opponent }) => {
  const [{ before, move }, recapture] = [better, own.plies[1]];
  const isPassedUp =
    takesPiece(better) && gainOf(better) === 0 && !own.otherwise.some(({ captured }) => captured === better.captured);
  if (!isPassedUp || !isEven(better, recapture)) return undefined;
  const told = { cause: 'missedTrade', about: 'better', ...telling(own, own.stroke(0)) } as const;
  if (does(own.stroke(0), 'spoilsPawns')) return told;
  if (materialOf(before, mover) - materialOf(before, opponent) >= AHEAD_BY) return { ...told, merit: 'whenAhead' };
  const strikesFirst = reply.move.from === move.to && does(theirs.stroke(0), 'threatens', 'attacks', 'takes', 'drives');
  const attacksKing =
    isAttackable(before, mover) &&
    besiegersOf(before, mover).length > 1 &&
    besiegersOf(before, mover).includes(move.to);
  return strikesFirst || attacksKing ? { ...told, merit: 'dangerousPiece' } : undefined;
};
