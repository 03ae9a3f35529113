// Errors that lose or miss a mate or material, and what the move has to do with it.

import { between } from 'chessops/attacks';
import type { Chess } from 'chessops/chess';
import type { Square } from 'chessops/types';
import { at } from '../../at.ts';
import { passed } from '../../chess/position.ts';
import {
  attackersOf,
  isDefended,
  isTrapped,
  manAt,
  piecesOf,
  pinsAgainst,
  staysOnLine,
  VALUES,
  valueAt,
} from '../board.ts';
import type { Cause } from '../causes.ts';
import { type Consequence, isMate } from '../consequence.ts';
import { gainOf, isEnPrise, newTargets } from '../exchange.ts';
import { type Facts, mainLoss } from '../facts.ts';
import { keyMoveOf } from '../mechanism.ts';
import { LEAST_PIECE_GAIN } from '../play-out.ts';
import { makePly, originOf, type Ply, takesPiece, victimOf, worthOf } from '../ply.ts';
import type { Purpose } from '../purpose.ts';
import { purposesOf } from '../purpose.ts';
import { prizeSquare, spoilsOf, toldPlies } from '../spoils.ts';
import { accountOf } from './account.ts';
import { type Attempt, type Contrast, does, FORCING, isAmong, strokeIn, threatensMate } from './contrast.ts';
import type { Reason, Slip, Stroke, Telling, Weakness } from './reason.ts';

/** The capture that a loss starts with, if anybody can see it to be good or it is the whole of the loss. */
function takingIn({ played }: Facts, loss: Consequence): Ply | undefined {
  const [capture] = loss.line.plies;
  if (isMate(loss) || !capture?.captured || (gainOf(capture) <= 0 && loss.line.plies.length > 1)) return undefined;
  // A pawn taken on the way to a piece is part of a tactic, and so is the first half of a trade.
  const isTrade = capture.move.to === played.move.to && gainOf(played) >= 0 && played.captured;
  const isPoint = takesPiece(capture) || spoilsOf(loss.line).won[0]?.role === 'pawn';
  return isPoint && !isTrade ? capture : undefined;
}

/** The error leaves a knight or more to be simply taken. */
export function hangsPiece(facts: Facts): boolean {
  const loss = mainLoss(facts);
  return loss !== null && takesPiece(takingIn(facts, loss)) && loss.line.gain >= LEAST_PIECE_GAIN;
}

export function weaknessIn(capture: Ply): Weakness {
  const { before, after, move, role } = capture;
  const victim = victimOf(capture);
  if (victim !== move.to) return { kind: 'enPassant' };
  if (!isDefended(before, victim, after.turn)) return { kind: 'undefended' };
  if (VALUES[role] < valueAt(before, victim)) return { kind: 'cheaperAttacker' };
  const defenders = attackersOf(after, victim, after.turn);
  const pin = [...after.board[after.turn].intersect(after.board.king.union(after.board.queen))]
    .flatMap((behind) => pinsAgainst(after, behind, after.turn))
    .find(
      (each) =>
        defenders.has(each.pinned) &&
        !staysOnLine(each, victim) &&
        each.pinner !== victim &&
        valueAt(after, each.behind) > valueAt(after, each.pinner),
    );
  if (pin) return { kind: 'pinnedDefender', defender: manAt(after, pin.pinned) };
  return { kind: gainOf(capture) > 0 ? 'outnumbered' : 'costlyRecapture' };
}

/** What the move did instead of saving the man. */
function attemptAt({ played }: Facts, victim: Square) {
  const { before, after, move } = played;
  if (attackersOf(after, victim, before.turn).has(move.to) && !attackersOf(before, victim, before.turn).has(move.from))
    return 'defence';
  const [target] = newTargets(played).filter((square) => !after.board.pawn.has(square));
  return target === undefined || after.isCheck() || isEnPrise(after, move.to) ? undefined : manAt(after, target);
}

/** How the move stopped looking after a man, or after the square that an enemy piece now comes to. */
export function neglectOf({ played }: Facts, square: Square, comer?: Square): Slip | undefined {
  const { before, after, move } = played;
  if (square === move.to || square === move.from) return undefined;
  const [man, isOwn] = [manAt(before, move.from), after.board[before.turn].has(square)];
  const [was, is] = [attackersOf(before, square, before.turn), attackersOf(after, square, before.turn)];
  const hasLeft = was.has(move.from) && !is.has(move.to);
  if (!isOwn) return hasLeft ? { kind: 'leftSquare', man, square } : undefined;
  const ward = manAt(after, square);
  if (comer !== undefined && between(comer, square).has(move.from))
    return { kind: 'openedLine', man, attacker: manAt(after, comer), ward };
  if (hasLeft) return { kind: 'leftWard', man, ward };
  const blocked = [...was.diff(is).without(move.from)].find((defender) => between(defender, square).has(move.to));
  return blocked === undefined ? undefined : { kind: 'cutOff', man: manAt(before, blocked), ward };
}

function unpinning({ played: { before, after, move } }: Facts, { move: { from, to } }: Ply): Slip | undefined {
  const wasPinning = [...before.board[after.turn]]
    .filter((behind) => valueAt(before, behind) > valueAt(before, to))
    .flatMap((behind) => pinsAgainst(before, behind, after.turn))
    .some((pin) => pin.pinner === move.from && pin.pinned === from && !staysOnLine(pin, to));
  return wasPinning ? { kind: 'unpinned', man: manAt(before, move.from), pinned: manAt(before, from) } : undefined;
}

function whyTaken(facts: Facts, capture: Ply): [Cause, Slip] | undefined {
  const { before, after, move, captured } = facts.played;
  const victim = victimOf(capture);
  const [man, attacker, weakness] = [manAt(after, victim), manAt(after, capture.move.from), weaknessIn(capture)];
  if (victim === move.to && captured)
    return [
      'losingCapture',
      { kind: 'protectedTarget', target: manAt(before, victimOf(facts.played)), guard: attacker },
    ];
  if (!before.board.has(victim)) return ['movedIntoAttack', { kind: 'unsafeSquare', man, attacker, weakness }];
  const neglect = unpinning(facts, capture) ?? neglectOf(facts, victim, attacker.square);
  const wasAttacked = attackersOf(before, victim, after.turn).has(attacker.square);
  if (neglect && !(wasAttacked && isEnPrise(before, victim) && neglect.kind !== 'unpinned'))
    return ['removedDefender', neglect];
  return wasAttacked
    ? ['ignoredThreat', { kind: 'leftAttacked', man, attacker, weakness, attempt: attemptAt(facts, victim) }]
    : undefined;
}

/** The move stands on the square that a piece would have fled to, or in the way. `position` is where it is attacked. */
function retreatTaken({ played }: Facts, position: Chess, square: Square): Slip | undefined {
  const { move, before, role } = played;
  const isInTheWay = position.board[before.turn].has(move.to) && position.board.getRole(move.to) === role;
  if (square === move.to || !isInTheWay || position.turn !== before.turn || !position.board[before.turn].has(square))
    return undefined;
  const without = position.clone();
  without.board.take(move.to);
  if (
    position.isCheck() ||
    !isTrapped(position, square) ||
    !without.dests(square).has(move.to) ||
    isTrapped(without, square)
  )
    return undefined;
  return { kind: 'tookRetreat', man: manAt(position, square), square: move.to };
}

/** What the move has to do with the trouble that one of its own men gets into, in some plies that follow. */
export function slipAgainst(facts: Facts, square: Square, plies: readonly Ply[]): Slip | undefined {
  const trap = plies.map(({ after }) => retreatTaken(facts, after, square)).find(Boolean);
  // A defender is no help to a piece that is taken by a cheaper one, or somewhere else.
  const capture = plies.find((ply) => ply.captured && ply.before.turn !== facts.step.color && victimOf(ply) === square);
  const needsDefender =
    capture && VALUES[capture.role] >= worthOf(capture) && facts.played.after.board[facts.step.color].has(square);
  return (
    trap ??
    (needsDefender
      ? neglectOf(facts, square, capture === facts.reply.plies[0] ? capture.move.from : undefined)
      : undefined)
  );
}

/** The square of the man that a purpose is aimed at, and the moves that go for it. */
function aimOf(purpose: Purpose, ply: Ply): [Square | undefined, readonly Ply[]] {
  if (purpose.kind !== 'threatens')
    return [purpose.kind === 'traps' || purpose.kind === 'pins' ? purpose.man.square : undefined, [ply]];
  return [isMate(purpose.threat) ? undefined : prizeSquare(purpose.threat.line), purpose.threat.line.plies];
}

/** The same, for the men that some moves of the reply go after. */
export const slipBehind = (facts: Facts, strokes: readonly Stroke[]): Slip | undefined =>
  strokes
    .flatMap(({ ply, purposes }) => purposes.map((purpose) => aimOf(purpose, ply)))
    .map(([square, plies]) => (square === undefined ? undefined : slipAgainst(facts, square, plies)))
    .find(Boolean);

function wasThreatened({ played: { before, move }, threatened, reply }: Facts, loss: Consequence): boolean {
  const [[first], idle] = [reply.plies, passed(before)];
  if (!first || before.isCheck()) return false;
  if (isMate(loss))
    return threatened ? isMate(threatened) : idle.isLegal(first.move) && makePly(idle, first.move).after.isCheckmate();
  if (!threatened || threatened.line.gain < Math.min(loss.line.gain, LEAST_PIECE_GAIN)) return false;
  const prize = prizeSquare(loss.line);
  return prize !== move.from && prize === prizeSquare(threatened.line);
}

function whyTactic(facts: Facts, loss: Consequence): Slip | undefined {
  const { played, reply } = facts;
  const [first, prize] = [reply.plies[0], isMate(loss) ? undefined : prizeSquare(loss.line)];
  if (wasThreatened(facts, loss)) return { kind: 'ignoredThreat' };
  if (!first) return undefined;
  // Where a pawn must queen first, the king's safety is not the point.
  if (isMate(loss) && played.role === 'king' && piecesOf(played.after, played.after.turn).nonEmpty())
    return { kind: 'kingWalk' };
  const slip = prize === undefined ? undefined : slipAgainst(facts, prize, loss.line.plies);
  if (slip?.kind === 'tookRetreat') return slip;
  return neglectOf(facts, first.move.to, first.move.from) ?? slip;
}

/** A line that no one mechanism explains is told by what its first move does. */
function toldOf(
  facts: Facts,
  claim: Consequence,
  before: readonly Ply[],
  line: readonly Ply[],
): Pick<Reason, 'claim' | 'shown' | 'strokes'> {
  const shown = isMate(claim) ? line : toldPlies(claim.line);
  // The defence to a long mate is a string of sacrifices, which explain nothing.
  const isObscure = isMate(claim)
    ? (claim.mateIn ?? 0) > 2
    : claim.line.plies.length > 1 && keyMoveOf(claim)?.index !== 0;
  // A pawn may be only the price of stopping mate.
  const first =
    isObscure || (claim.line.gain === 1 && claim.line.plies.length > 1) ? strokeIn(facts, before, line, 0) : undefined;
  const isTelling = threatensMate(first) || (isObscure && !isMate(claim) && does(first, ...FORCING));
  return { claim, shown, strokes: first && isTelling ? [first] : undefined };
}

export function allowedLoss(facts: Facts): Reason | undefined {
  const claim = mainLoss(facts);
  if (!claim) return undefined;
  const told = { about: 'refutation', ...toldOf(facts, claim, [facts.played], facts.reply.plies) } as const;
  const capture = takingIn(facts, claim);
  const [cause, taken] = (capture && whyTaken(facts, capture)) ?? [];
  if (cause) return { ...told, cause, slip: taken };
  const slip = slipBehind(facts, told.strokes ?? []) ?? whyTactic(facts, claim);
  const tactic = slip?.kind === 'ignoredThreat' ? 'ignoredTactic' : 'allowedTactic';
  return { ...told, cause: isMate(claim) ? 'allowedMate' : tactic, slip };
}

function withSequel(attempt: Attempt, first: Stroke): Telling {
  const { strokes = [], shown, upshot } = accountOf(attempt, first);
  const later = strokes.filter(({ ply }) => ply !== first.ply);
  return { strokes: [first, ...later], shown, upshot: upshot?.kind === 'material' ? upshot : undefined };
}

/** The reply simply takes something that the better move keeps, even if the count comes out level. */
export function droppedMan({ facts, reply, theirs }: Contrast): Reason | undefined {
  const { played, best, lostAnyway } = facts;
  const isBack = reply.move.to === played.move.to && gainOf(played) >= 0;
  const next = theirs.plies[1] ?? played;
  // What is taken back on the same square is counted in `gainOf`.
  const isRepaid = next.move.to !== reply.move.to && worthOf(next) >= worthOf(reply);
  if (!reply.captured || isBack || isRepaid || gainOf(reply) <= 0 || isAmong(reply, theirs.otherwise)) return undefined;
  const [cause, slip] = whyTaken(facts, reply) ?? [];
  const isKept = !lostAnyway.includes(originOf([played, reply], 1, -1)) && best.plies.length > 1;
  // Told as a capture in its own right, and not as the other half of a trade.
  const stroke = { ply: reply, purposes: purposesOf(theirs.plies, undefined) };
  return cause && isKept && (theirs.isKey() || (facts.isChecked && takesPiece(reply)))
    ? { cause, slip, about: 'refutation', ...withSequel(theirs, stroke) }
    : undefined;
}

/** The better move simply takes a piece, even if pawns are then given for it. */
export function missedPiece({ facts, better, own }: Contrast): Reason | undefined {
  const isFree = takesPiece(better) && gainOf(better) >= LEAST_PIECE_GAIN && better.move.to !== facts.played.move.to;
  const isTakenLater = own.otherwise.some((ply) => worthOf(ply) === worthOf(better));
  return facts.isChecked && isFree && !isTakenLater
    ? { cause: 'missedCapture', about: 'better', strokes: [own.stroke(0) ?? []].flat(), shown: own.plies.slice(0, 2) }
    : undefined;
}

export function missedGain(facts: Facts): Reason | undefined {
  const claim = facts.missed;
  if (!claim) return undefined;
  const told = { about: 'better', ...toldOf(facts, claim, [], facts.best.plies) } as const;
  if (isMate(claim)) return { ...told, cause: 'missedMate' };
  const capture = at(claim.line.plies, 0);
  const isFree = spoilsOf(claim.line).won[0]?.by === capture && (gainOf(capture) > 0 || claim.line.plies.length === 1);
  return { ...told, cause: isFree ? 'missedCapture' : 'missedTactic' };
}
