// What a move itself does wrong, where it loses nothing at once.

import type { Chess } from 'chessops/chess';
import { SquareSet } from 'chessops/squareSet';
import type { Square } from 'chessops/types';
import { squareFile } from 'chessops/util';
import { PASS } from '../../chess/check.ts';
import { phaseOf } from '../../chess/phase.ts';
import { attackersOf, isDefended, manAt, VALUES } from '../board.ts';
import type { Cause } from '../causes.ts';
import { gainOf, isEnPrise, newTargets } from '../exchange.ts';
import { canCastle, isShelter, pushesFPawn } from '../king.ts';
import { filesApart, rankFor } from '../pawns.ts';
import { isCastling, isForcing, isRecapture, makePly, type Ply, takesPiece, worthOf } from '../ply.ts';
import { pinsOn } from '../purpose.ts';
import { strokeWeight } from './account.ts';
import { AGAINST_KING, assetsIn } from './assets.ts';
import { type Contrast, does, FORCING, isAmong, threatensMate } from './contrast.ts';
import { neglectOf, slipAgainst, slipBehind } from './material.ts';
import type { Account, Slip } from './reason.ts';

interface Slipped {
  /** Without one, what the opponent gets is the cause. */
  cause?: Cause;
  slip: Slip;
  /** On the scale of an account's. */
  weight: number;
}

/** `account` is that of the opponent's line. */
type Detector = (contrast: Contrast, account: Account) => Slipped | undefined;

/** Of an account. */
const WEIGHTY = 80;

/** A check or an attack, by a piece that cannot simply be taken. */
const isThreat = (ply: Ply): boolean => newTargets(ply).length > 0 && !isEnPrise(ply.after, ply.move.to);

/** Whether a reply could still be played after the better move, but would now just lose material. */
export function isStoppedBy(reply: Ply, { after, move }: Ply): boolean {
  if (after.isCheck() || reply.move.to === move.to || !after.isLegal(reply.move)) return false;
  return gainOf(makePly(after, reply.move)) < Math.min(0, gainOf(reply));
}

export const isAboutKing = ({ strokes = [], upshot }: Account): boolean =>
  upshot?.kind === 'hunt' ||
  (upshot?.kind === 'gains' && AGAINST_KING.includes(upshot.asset)) ||
  strokes.some(
    (stroke) =>
      does(stroke, 'opensKing', 'stripsKing', 'joinsAttack', 'storms', 'endsCastling') || threatensMate(stroke),
  );

/** The man that the reply goes after has lost a defender or its retreat. */
const neglect: Detector = ({ facts }, { strokes = [], upshot, shown }) => {
  const prize = upshot?.kind === 'material' ? upshot.prize.square : undefined;
  const slip =
    (prize === undefined ? undefined : slipAgainst(facts, prize, shown)) ??
    slipBehind(
      facts,
      strokes.filter(({ ply }) => shown.indexOf(ply) < 3),
    );
  const cause = slip?.kind === 'tookRetreat' ? 'misplacedPiece' : 'allowedThreat';
  return slip && { cause, slip, weight: cause === 'misplacedPiece' ? 120 : 60 };
};

/** The squares of the men that a move takes or attacks. */
export const aimsOf = (ply: Ply): Square[] => [...(ply.captured ? [ply.move.to] : []), ...newTargets(ply)];

/** A man loses its last defender, and the opponent soon goes after it. */
const leftLoose: Detector = ({ facts, better, mover }, { strokes = [] }) => {
  const { after } = facts.played;
  const isLeft = (square: Square) =>
    !after.board.queen.union(after.board.king).has(square) &&
    !isDefended(after, square, mover) &&
    isDefended(better.after, square, mover) &&
    !facts.lostAnyway.includes(square);
  const [slip] = strokes
    .filter((stroke) => does(stroke, ...FORCING, 'takes'))
    .flatMap(({ ply }) => aimsOf(ply).filter(isLeft))
    .flatMap((square) => neglectOf(facts, square) ?? []);
  return slip && 'ward' in slip
    ? { cause: 'allowedThreat', slip: { kind: 'leftLoose', man: slip.ward }, weight: 55 }
    : undefined;
};

/** The king or the queen steps onto a line, and a piece in front of it can no longer move. */
const selfPin: Detector = ({ facts: { played }, mover, better, reply }) => {
  const isPinnedIn = (position: Chess, square: Square) =>
    pinsOn(position, mover).some(({ pinned }) => pinned === square);
  const pin = pinsOn(played.after, mover).find(
    ({ pinned, behind }) =>
      behind === played.move.to &&
      played.role !== 'rook' &&
      isPinnedIn(reply.after, pinned) &&
      !isPinnedIn(played.before, pinned) &&
      !isPinnedIn(better.after, pinned),
  );
  return pin && { slip: { kind: 'selfPin', man: manAt(played.after, pin.pinned), role: played.role }, weight: 60 };
};

const exposedKing: Detector = ({ facts: { played }, mover, better, own }, account) => {
  const { before, after, move, role } = played;
  if (isCastling(played))
    return !isCastling(better) &&
      assetsIn('openKing', after, after.turn).length > 0 &&
      !own.moves.some((ply) => isAmong(ply, [played]))
      ? { cause: 'exposedKing', slip: { kind: 'castledOpen' }, weight: 60 }
      : undefined;
  const exposed = (kind: 'loosenedKing' | 'kingWalk' | 'kingInCentre') =>
    ({ cause: 'exposedKing', slip: { kind }, weight: 50 }) as const;
  const isExposed = isAboutKing(account) || account.strokes?.some((stroke) => does(stroke, 'opensCentre'));
  if (account.weight < 60 || !isExposed) return undefined;
  if (isShelter(before, move.from)) return played.captured || pushesFPawn(played) ? undefined : exposed('loosenedKing');
  if (account.upshot?.ply === played) return undefined;
  if (role === 'king' && better.move.to !== move.to && canCastle(before, mover) === canCastle(after, mover))
    return exposed('kingWalk');
  return isCastling(better) && !own.otherwise.some(isCastling) ? exposed('kingInCentre') : undefined;
};

const leftSquare: Detector = ({ facts, reply, better, theirs, mover }, { weight }) => {
  const square = reply.move.to;
  const slip = neglectOf(facts, square);
  const staysGuarded = isStoppedBy(reply, better) || attackersOf(facts.played.after, square, mover).isEmpty();
  const isUsed = !isCastling(reply) && !isAmong(reply, theirs.otherwise) && (weight > 0 || rankFor(mover, square) <= 4);
  const wasKeptOut = better.move.from !== facts.played.move.from || isStoppedBy(reply, better);
  return slip?.kind === 'leftSquare' && staysGuarded && isUsed && wasKeptOut
    ? { cause: 'gaveUpSquare', slip, weight: 55 }
    : undefined;
};

/** A pawn move gives up a square for good, and an enemy piece soon sits there. */
const leftHole: Detector = ({ facts: { played }, mover, theirs }) => {
  const { before, after } = played;
  const canGuard = ({ board }: Chess, square: Square) =>
    [...board.pieces(mover, 'pawn')].some(
      (pawn) => filesApart(pawn, square) === 1 && rankFor(mover, pawn) < rankFor(mover, square),
    );
  const isHole = (square: Square) =>
    rankFor(mover, square) <= 5 && canGuard(before, square) && !canGuard(after, square);
  const comer = theirs.moves.find(
    (ply) =>
      !['pawn', 'king'].includes(ply.role) && !ply.captured && isHole(ply.move.to) && !isAmong(ply, theirs.otherwise),
  );
  return comer && { cause: 'gaveUpSquare', slip: { kind: 'leftHole', comer }, weight: 60 };
};

/** The piece has to move again, because it is attacked where it has gone, or goes straight back. */
const lostTime: Detector = ({ facts: { played }, theirs }, account) => {
  const { after, move, role, captured } = played;
  const left = theirs.plies.slice(0, 4).findIndex((ply) => ply.move.from === move.to || ply.move.to === move.to);
  const [chase, flight] = [theirs.plies[left - 1], theirs.plies[left]];
  if (
    role === 'pawn' ||
    role === 'king' ||
    account.upshot?.kind === 'material' ||
    !chase ||
    !flight ||
    left % 2 === 0 ||
    flight.captured
  )
    return undefined;
  const isChase = left === 1 && isThreat(chase) && newTargets(chase)[0] === move.to;
  const man = manAt(after, move.to);
  if (isChase && !isAmong(chase, theirs.otherwise.slice(0, 1)))
    return { cause: 'lostTime', slip: { kind: 'chased', man }, weight: 50 };
  if (captured) return undefined;
  if (role === 'knight' && [0, 7].includes(squareFile(move.to)) && !isThreat(flight))
    return { cause: 'lostTime', slip: { kind: 'offside', man }, weight: 55 };
  return flight.move.to === move.from && role !== 'rook' && account.weight < WEIGHTY / 2
    ? { cause: 'lostTime', slip: { kind: 'goesBack', man }, weight: 55 }
    : undefined;
};

/** A knight or bishop moves again, to no purpose, while others are still at home, or goes home itself. */
const slowDevelopment: Detector = ({ facts: { played }, mover, better }) => {
  const { before, move, role, captured } = played;
  const minors = before.board.knight.union(before.board.bishop).intersect(before.board[mover]);
  const atHome = minors.intersect(SquareSet.backrank(mover));
  if (phaseOf(before) !== 'opening' || !minors.diff(atHome).has(move.from) || captured) return undefined;
  const man = { role, square: move.from };
  if (rankFor(mover, move.to) === 1) return { cause: 'lostTime', slip: { kind: 'goesHome', man }, weight: 50 };
  const hasCall = before.isCheck() || isThreat(played) || isEnPrise(before, move.from);
  return hasCall || better.move.from === move.from || !atHome.moreThanOne()
    ? undefined
    : { cause: 'lostTime', slip: { kind: 'movedAgain', man }, weight: 40 };
};

/** These say nothing without what the reply does, however little that is. */
export const NEEDS_REPLY: Slip['kind'][] = ['helpfulTrade', 'releasedTension', 'idleCheck'];

/** The answer to a trade or a check is a move that the opponent is glad to make. */
const helpsOpponent: Detector = ({ facts: { played, previous }, reply, own, theirs }) => {
  const isTrade = played.captured && reply.move.to === played.move.to && worthOf(played) === worthOf(reply);
  const isChosen = !own.moves.slice(0, 2).some(({ move }) => move.to === played.move.to);
  if (!isChosen || strokeWeight(theirs.stroke(0)) === 0 || isAmong(reply, theirs.otherwise)) return undefined;
  if (isTrade && !isRecapture(played, previous))
    return { cause: 'badTrade', slip: { kind: takesPiece(played) ? 'helpfulTrade' : 'releasedTension' }, weight: 45 };
  return played.after.isCheck() && !played.captured && !reply.captured
    ? { cause: 'lostTime', slip: { kind: 'idleCheck' }, weight: 45 }
    : undefined;
};

/** A bishop goes, and leaves the squares of its colour to the other side's. */
const weakSquares: Detector = ({ facts: { played }, reply, own, mover, opponent }) => {
  const { after } = reply;
  const isTrade = played.role === 'bishop' && played.captured === 'knight' && reply.move.to === played.move.to;
  if (!isTrade || isAmong(played, own.moves) || phaseOf(after) === 'endgame') return undefined;
  const isLight = SquareSet.lightSquares().has(played.move.from);
  const [shade, pawns] = [
    isLight ? SquareSet.lightSquares() : SquareSet.darkSquares(),
    after.board.pieces(mover, 'pawn'),
  ];
  return after.board.pieces(opponent, 'bishop').intersects(shade) &&
    pawns.intersect(shade).size() < pawns.diff(shade).size()
    ? { cause: 'badTrade', slip: { kind: 'weakSquares', shade: isLight ? 'light' : 'dark' }, weight: 50 }
    : undefined;
};

/** The count is level, but two minor pieces do more than a rook and a pawn until the endgame. */
const twoPiecesForRook: Detector = ({ facts: { played, reply }, mover }) => {
  const run = [played, ...reply.plies].slice(0, 4);
  const taken = (isMine: boolean) =>
    run.flatMap(({ before, captured }) => ((before.turn === mover) === isMine && captured ? VALUES[captured] : []));
  return taken(true).toSorted().join() === '1,5' &&
    taken(false).join() === '3,3' &&
    phaseOf(played.before) !== 'endgame'
    ? { cause: 'badTrade', slip: { kind: 'twoPiecesForRook' }, weight: 150 }
    : undefined;
};

/** The better move takes the same man with another piece, and this way has a drawback. */
const wrongTaker: Detector = ({ facts: { played }, better, reply, theirs }, { upshot }) => {
  if (!played.captured || better.move.to !== played.move.to) return undefined;
  const isPunished = !isAmong(reply, theirs.otherwise) && does(theirs.stroke(0), ...FORCING, 'takes', 'stripsKing');
  return isPunished || upshot?.ply === played
    ? { cause: 'wrongCapture', slip: { kind: 'wrongTaker', role: played.role }, weight: 35 }
    : undefined;
};

/** The move is worth no more than a pass, and the opponent goes on as if it had been one. */
const ignoredPlan: Detector = ({ facts: { played, experiments }, reply, theirs, doesHarm }, { weight, strokes }) => {
  const planned = experiments.after(PASS)?.plies[0];
  if (!planned || doesHarm() || isForcing(played) || isThreat(played) || isCastling(played)) return undefined;
  const isIdea = isAmong(reply, [planned]) && !isAmong(reply, theirs.otherwise) && strokes?.[0]?.ply === reply;
  return isIdea && weight >= 40 ? { slip: { kind: 'ignoredPlan' }, weight: 35 } : undefined;
};

/** The best line has the move too, after something else. */
const tooSoon: Detector = ({ facts: { played }, better, own }) =>
  own.moves[1] &&
  isAmong(played, [own.moves[1]]) &&
  better.move.from !== played.move.from &&
  !isCastling(played) &&
  (played.captured || played.role === 'pawn') &&
  own.isKey()
    ? { slip: { kind: 'tooSoon' }, weight: 30 }
    : undefined;

/** These have to do with what the opponent then has. */
const LINKED = [
  twoPiecesForRook,
  neglect,
  leftLoose,
  selfPin,
  exposedKing,
  leftSquare,
  helpsOpponent,
  lostTime,
  wrongTaker,
  tooSoon,
  ignoredPlan,
];
/** These are beside the point if the opponent has something weighty. */
const LESSER = [leftHole, slowDevelopment, weakSquares];

export const slipIn: Detector = (contrast, account) =>
  [...LINKED, ...(account.weight < WEIGHTY && account.upshot?.ply !== contrast.facts.played ? LESSER : [])]
    .flatMap((detect) => detect(contrast, account) ?? [])
    .sort((a, b) => b.weight - a.weight)[0];
