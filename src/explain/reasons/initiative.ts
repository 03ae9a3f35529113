// Attacks and threats that win nothing yet. Each is looked for on both sides: allowed, and missed.

import type { Chess } from 'chessops/chess';
import type { Color } from '../../chess/game.ts';
import { lossOf } from '../../grading/steps.ts';
import { isMate, LEAST_LOSS_A_PAWN, weightOf } from '../consequence.ts';
import { isEnPrise } from '../exchange.ts';
import { aimsAtKing, besiegersOf, dangerTo, isAttackable, isShelter, stormsKing } from '../king.ts';
import { LEAST_PIECE_GAIN } from '../play-out.ts';
import { isCastling, type Ply, victimOf } from '../ply.ts';
import type { Purpose } from '../purpose.ts';
import {
  type Attempt,
  type Contrast,
  DUTIES,
  does,
  FORCING,
  isAmong,
  type QuietDetector,
  sequelIn,
  telling,
} from './contrast.ts';
import { slipBehind } from './material.ts';
import type { Reason, Slip, Stroke } from './reason.ts';

type Told = Pick<Reason, 'strokes' | 'shown' | 'huntedTo'>;

/** In plies. */
const LONGEST_HUNT = 6;
/** These are no reason for a move to be the only one. */
const IDLE: Purpose['kind'][] = [...DUTIES, 'takesBack', 'trades', 'develops'];

/** In the points of `dangerTo`. */
const MORE_DANGER = 3;

/** A check that is only the first half of a trade attacks nothing. */
const isRealCheck = (ply: Ply): boolean =>
  ply.after.isCheck() && !(ply.captured === ply.role && isEnPrise(ply.after, ply.move.to));

const threatensMate = (stroke: Stroke | undefined): boolean =>
  stroke?.purposes.some((purpose) => purpose.kind === 'threatens' && isMate(purpose.threat)) ?? false;

/** The first two moves that go for the king, if it ends up in more danger here than in the other line. */
function attackIn(attempt: Attempt, victim: Color, here: Chess, there: Chess): Told | undefined {
  const { moves, otherwise, stroke } = attempt;
  const hits = (ply: Ply) => isRealCheck(ply) || (ply.captured === 'pawn' && isShelter(ply.before, victimOf(ply)));
  const blows = moves.flatMap((ply, move) => {
    const isBlow =
      hits(ply) ||
      aimsAtKing(ply) ||
      stormsKing(ply) ||
      (move < 2 && (does(stroke(move), 'opensKing') || threatensMate(stroke(move))));
    return isBlow && !isAmong(ply, otherwise) ? [move] : [];
  });
  const [first, second] = blows;
  if (
    first === undefined ||
    first > 1 ||
    (first > 0 && does(stroke(0), 'threatens')) ||
    !moves[0] ||
    !isAttackable(moves[0].before, victim)
  )
    return undefined;
  const isWorse =
    dangerTo(here, victim) - dangerTo(there, victim) >= MORE_DANGER && besiegersOf(here, victim).length > 1;
  const isDirect = first === 0 && (threatensMate(stroke(0)) || does(stroke(0), 'endsCastling'));
  const isRun = second !== undefined && moves.filter(hits).length - otherwise.filter(hits).length >= 2;
  const isStorm = first === 0 && second !== undefined && does(stroke(0), 'storms', 'opensKing');
  if (!isDirect && !isRun && !isStorm && !(isWorse && second !== undefined)) return undefined;
  const checks = attempt.plies.findIndex((ply, index) => index % 2 === 0 && !ply.after.isCheck());
  const hunt = attempt.plies.slice(0, Math.min(checks < 0 ? LONGEST_HUNT : checks, LONGEST_HUNT));
  const flights = hunt.filter(({ role, before }) => role === 'king' && before.turn === victim);
  if (flights.length > 1) return { shown: hunt, huntedTo: flights.at(-1)?.move.to };
  const told = telling(attempt, stroke(first), second !== undefined && stroke(second));
  return told.strokes?.length ? told : undefined;
}

/** What the move has to do with the danger to its own king. */
function exposureIn({ facts: { played }, mover, better, own }: Contrast): Slip | undefined {
  const { before, after, move, role } = played;
  const canCastle = ({ castles, board }: Chess) => castles.castlingRights.intersects(board[mover]);
  if (isShelter(before, move.from)) return { kind: 'loosenedKing' };
  if (isCastling(played)) return undefined;
  if (role === 'king' && better.move.to !== move.to)
    return { kind: canCastle(before) && canCastle(better.after) && !canCastle(after) ? 'lostCastling' : 'kingWalk' };
  return isCastling(better) && !own.otherwise.slice(0, 2).some(isCastling) ? { kind: 'kingInCentre' } : undefined;
}

export const allowedAttack: QuietDetector = (contrast) => {
  const { theirs, mover, outcome } = contrast;
  const attack = attackIn(theirs, mover, outcome.played, outcome.best);
  const slip = attack && exposureIn(contrast);
  return attack && { cause: slip ? 'exposedKing' : 'allowedAttack', about: 'refutation', slip, ...attack };
};

/** A pawn has left the king, and the other side strikes at it or comes in where it stood guard. */
export const loosenedKing: QuietDetector = ({ theirs, facts: { played } }) => {
  if (!isShelter(played.before, played.move.from)) return undefined;
  const isBlow = (stroke: Stroke | undefined) =>
    stroke &&
    !isAmong(stroke.ply, theirs.otherwise) &&
    (isRealCheck(stroke.ply) || aimsAtKing(stroke.ply) || does(stroke, 'opensKing', 'stripsKing'));
  const blow = [0, 1].map(theirs.stroke).find(isBlow);
  return (
    blow && { cause: 'exposedKing', about: 'refutation', slip: { kind: 'loosenedKing' }, ...telling(theirs, blow) }
  );
};

export const missedAttack: QuietDetector = ({ own, opponent, outcome }) => {
  const attack = attackIn(own, opponent, outcome.best, outcome.played);
  return attack && { cause: 'missedAttack', about: 'better', ...attack };
};

const isSerious = (purpose: Purpose): boolean =>
  ['traps', 'endsCastling'].includes(purpose.kind) ||
  (purpose.kind === 'threatens' && weightOf(purpose.threat) > 1) ||
  (purpose.kind === 'attacks' && (purpose.men.length > 1 || purpose.withCheck));

/** A threat that is hard to meet, at once or after a trade or a check. */
function threatIn(attempt: Attempt): Told | undefined {
  const { moves, otherwise, stroke, plies } = attempt;
  const [first, second] = [stroke(0), moves[1]];
  if (!first || !attempt.isNews()) return undefined;

  if (first.purposes.some(isSerious)) return telling(attempt, first, sequelIn(attempt));
  const isForced = first.ply.after.isCheck() || (first.ply.captured && plies[1]?.move.to === first.ply.move.to);
  const followsUp = isForced && second && !isAmong(second, otherwise) && stroke(1)?.purposes.some(isSerious);
  return followsUp ? telling(attempt, first, stroke(1)) : undefined;
}

/** A piece is chased back, or one attack follows another. */
export const allowedTempo: QuietDetector = (contrast) => {
  const { theirs } = contrast;
  const [first, second] = [theirs.stroke(0), () => sequelIn(theirs)];
  const gains = does(first, 'drives') || (does(first, 'attacks') && second());
  return gains && theirs.isNews() ? threatAllowed(contrast, telling(theirs, first, second())) : undefined;
};

/** With what the move has to do with it, where it has left the target without a defender or a retreat. */
function threatAllowed({ facts }: Contrast, told: Told): Reason {
  const slip = slipBehind(facts, told.strokes ?? []);
  return {
    cause: slip?.kind === 'tookRetreat' ? 'misplacedPiece' : 'allowedThreat',
    about: 'refutation',
    slip,
    ...told,
  };
}

export const allowedThreat: QuietDetector = (contrast) => {
  const told = threatIn(contrast.theirs);
  return told && threatAllowed(contrast, told);
};

export const missedThreat: QuietDetector = ({ own }) => {
  const told = threatIn(own);
  // Good moves pass up a plain double attack nearly as often.
  const [first, second] = told?.strokes ?? [];
  const isWeighty = does(first, 'threatens', 'traps') || (second && does(first, 'attacks'));
  return told && isWeighty ? { cause: 'missedThreat', about: 'better', ...told } : undefined;
};

/**
 * An attack, a capture or a pawn break is as common in good lines as in bad ones. It is told only where a check shows
 * that no other move would do.
 */
function keyMoveIn(attempt: Attempt): Told | undefined {
  if (!attempt.isKey()) return undefined;
  const [first, second] = [attempt.stroke(0), sequelIn(attempt)];
  const says = first?.purposes.some(({ kind }) => !IDLE.includes(kind));
  return says || second ? telling(attempt, says && first, second) : undefined;
}

const isSharp = ({ strokes }: Told): boolean => does(strokes?.[0], ...FORCING, 'takes', 'stripsKing');

export const keyReply: QuietDetector = (contrast) => {
  const told = keyMoveIn(contrast.theirs);
  return (
    told && (isSharp(told) ? threatAllowed(contrast, told) : { cause: 'allowedPlan', about: 'refutation', ...told })
  );
};

export const keyChance: QuietDetector = ({ own }) => {
  const told = keyMoveIn(own);
  return told && { cause: isSharp(told) ? 'missedThreat' : 'missedPlan', about: 'better', ...told };
};

/** The first move, and its sequel, in a line that ends up winning material. */
function pressureIn(attempt: Attempt): Told | undefined {
  const first = attempt.stroke(0);
  return does(first, ...FORCING) ? telling(attempt, first, sequelIn(attempt)) : undefined;
}

/** Material changes hands in the end, but too late, or in too many ways, for one line to prove it. */
export const slowGain: QuietDetector = (contrast) => {
  const { facts, gained, theirs, own } = contrast;
  const [lost, missed] = [Math.min(0, gained.best) - gained.played, gained.best - Math.max(0, gained.played)];
  const yields = Math.max(lost, missed);
  if (!facts.isChecked || yields < LEAST_PIECE_GAIN || 2 * yields * LEAST_LOSS_A_PAWN > lossOf(facts.step))
    return undefined;
  const told = pressureIn(lost >= missed ? theirs : own);
  if (!told) return undefined;
  return lost >= missed
    ? { ...threatAllowed(contrast, told), isCostly: true }
    : { cause: 'missedThreat', about: 'better', isCostly: true, ...told };
};
