// What the better move does about the fault.

import { between, kingAttacks } from 'chessops/attacks';
import type { Square } from 'chessops/types';
import { cappedCp, leadOf } from '../../chess/score.ts';
import { LABEL_RULES } from '../../grading/labels.ts';
import { attackersOf, manAt } from '../board.ts';
import { type Consequence, isMate, weightOf } from '../consequence.ts';
import { punishmentOf } from '../defences.ts';
import { isEnPrise, newTargets } from '../exchange.ts';
import type { Facts } from '../facts.ts';
import { everyOther, isCastling, makePly, originOf, type Ply, victimOf } from '../ply.ts';
import { isTakenNext, type Purpose, purposesOf } from '../purpose.ts';
import { prizeSquare } from '../spoils.ts';
import { accountOf, strokeWeight } from './account.ts';
import { contrastOf, DUTIES, does, FORCING, isAmong, strokeIn } from './contrast.ts';
import type { Reason, Stroke, Telling } from './reason.ts';
import { aimsOf, isStoppedBy } from './slips.ts';

function againstMate({ before, after, move, role }: Ply, { line }: Consequence): Purpose | undefined {
  if (role === 'king') return { kind: 'stepsOut' };
  const [mating, king] = [line.mates ? line.plies.at(-1) : undefined, before.board.kingOf(before.turn)];
  if (!mating || line.plies.length > 1) return undefined;
  const square = mating.move.to;
  if (attackersOf(after, square, before.turn).has(move.to)) return { kind: 'guards', square };
  if (between(mating.move.from, square).has(move.to)) return { kind: 'blocksAttack' };
  const makesRoom =
    king !== undefined && kingAttacks(king).has(move.from) && attackersOf(after, move.from, after.turn).isEmpty();
  return makesRoom ? { kind: 'givesFlight' } : undefined;
}

/** How it saves the man that is lost, where the best line does not lose it too. */
function againstLoss(
  { best, played, reply }: Facts,
  { before, after, move, captured }: Ply,
  prize: Square | undefined,
  plies: number,
): Purpose | undefined {
  const isTaken = best.plies
    .slice(0, 6)
    .some((ply, index) => index % 2 === 1 && ply.captured && originOf(best.plies, index, -1) === prize);
  if (prize === undefined || isTaken || !before.board[before.turn].has(prize)) return undefined;
  const man = manAt(before, prize);
  if (move.from === prize)
    return captured ||
      (prize === played.move.from && played.move.to !== reply.plies[0]?.move.to) ||
      !isEnPrise(before, prize)
      ? undefined
      : { kind: 'escapes', man };
  if (prize === played.move.from && !isEnPrise(before, prize)) return undefined;
  if (attackersOf(after, prize, before.turn).has(move.to) && !attackersOf(before, prize, before.turn).has(move.from))
    return { kind: 'defends', man };
  const [blow] = reply.plies;
  const isBlock = blow?.move.to === prize && between(blow.move.from, prize).has(move.to);
  return isBlock ? { kind: 'blocksAttack' } : man.role === 'pawn' || plies > 1 ? undefined : { kind: 'keeps', man };
}

/** The reply is tried after the better move, to see what is then wrong with it. */
export function prevention({ best, experiments, step, played }: Facts, better: Ply, blow: Ply): Purpose | undefined {
  const { after, move } = better;
  const hasMoved = blow.captured !== undefined && victimOf(blow) === move.from;
  if (after.isCheck() || blow.move.to === played.move.to || blow.move.from === move.to || hasMoved) return undefined;
  const isBlocked =
    between(blow.move.from, blow.move.to).has(move.to) ||
    (blow.role === 'pawn' && !blow.captured && blow.move.to === move.to);
  if (!after.isLegal(blow.move)) return isBlocked || isCastling(blow) ? { kind: 'stops', ply: blow } : undefined;
  if (blow.move.to === move.to) return undefined;
  const [ply, isCovered] = [makePly(after, blow.move), isStoppedBy(blow, better)];
  if (isCovered ? !attackersOf(after, blow.move.to, step.color).has(move.to) : newTargets(better).length > 0)
    return undefined;
  if (isAmong(blow, everyOther(best.plies.slice(1, 5)))) return undefined;
  const score = experiments.after(better, ply)?.score;
  const fails = score ? leadOf(step.color, score) - cappedCp(step.before) >= LABEL_RULES.mistake.from : isCovered;
  if (!fails || isCovered) return fails ? { kind: 'stops', ply: blow } : undefined;
  const answer = punishmentOf(experiments, [better], ply);
  return answer && answer.line.plies.length <= 3 ? { kind: 'stops', ply, answer } : undefined;
}

/** Beside a piece that is lost, no other merit is worth a word. */
const STRONG: Purpose['kind'][] = [
  ...FORCING,
  ...DUTIES,
  'takes',
  'takesBack',
  'trades',
  'stripsKing',
  'castles',
  'promotes',
  'offersQueens',
];

function savingBy(facts: Facts, better: Ply, { claim, slip, strokes, upshot }: Partial<Reason>): Purpose | undefined {
  const [{ before, after, move }, [blow]] = [better, facts.reply.plies];
  if (better.captured && move.to === blow?.move.from && move.to !== facts.played.move.to && (claim || strokes?.length))
    return { kind: 'takesAttacker', man: manAt(before, move.to) };
  const post = slip?.kind === 'leftWard' ? slip.ward.square : slip?.kind === 'leftSquare' ? slip.square : undefined;
  if (post !== undefined && post !== move.from && attackersOf(after, post, before.turn).has(move.to))
    return { kind: 'guards', square: post };
  if (claim)
    return isMate(claim)
      ? againstMate(better, claim)
      : againstLoss(facts, better, prizeSquare(claim.line), claim.line.plies.length);
  return upshot?.kind === 'material'
    ? againstLoss(facts, better, upshot.prize.square, Number.POSITIVE_INFINITY)
    : protecting(facts, better);
}

/** It gives one more defender to a man that the reply soon goes after. */
function protecting({ reply, played, best }: Facts, { before, after, move }: Ply): Purpose | undefined {
  const ward = everyOther(reply.plies.slice(0, 5))
    .flatMap(aimsOf)
    .find(
      (square) =>
        before.board[before.turn].diff(before.board.king).diff(before.board.queen).without(move.from).has(square) &&
        !isTakenNext(best.plies, square) &&
        !attackersOf(played.after, square, before.turn).has(played.move.to) &&
        attackersOf(after, square, before.turn).has(move.to) &&
        !attackersOf(before, square, before.turn).has(move.from),
    );
  return ward === undefined
    ? undefined
    : { kind: isEnPrise(before, ward) ? 'defends' : 'protects', man: manAt(before, ward) };
}

/** These are no merit if the move played has them too. */
const COMMON: Purpose['kind'][] = [...DUTIES, 'takesBack', 'develops', 'activates', 'centre', 'kingIn'];

/** What the better move does that the move played does not, at once or next. */
export function meritsOf({ played, previous, reply }: Facts, own: Stroke | undefined): Stroke | undefined {
  const alike = purposesOf([played, ...reply.plies], previous);
  const isShared = (purpose: Purpose) => {
    if (purpose.kind === 'castles')
      return reply.plies.slice(0, 4).some((ply) => isCastling(ply) && ply.before.turn === played.before.turn);
    if (purpose.kind === 'takes' || purpose.kind === 'trades') return purpose.man.square === played.move.to;
    return COMMON.includes(purpose.kind) && alike.some(({ kind }) => kind === purpose.kind);
  };
  return own && { ...own, purposes: own.purposes.filter((purpose) => !isShared(purpose)) };
}

const GUARDING: Purpose['kind'][] = ['guards', 'defends', 'protects'];
const BESIDE_A_PAWN = 75;

/** The better move and what it does, beside what is wrong with the move played. */
export function remedyFor(facts: Facts, reason: Partial<Reason>): Telling {
  const { best, reply } = facts;
  const [own, [blow], contrast] = [meritsOf(facts, strokeIn(facts, [], best.plies, 0)), reply.plies, contrastOf(facts)];
  if (!own) return { shown: [] };
  const [better, found] = [own.ply, savingBy(facts, own.ply, reason)];
  // A piece that is traded at once guards nothing.
  const saving =
    found && GUARDING.includes(found.kind) && best.plies[1]?.move.to === better.move.to ? undefined : found;
  // A man that is safe only because of a threat is not what the move is about.
  const kept = does(own, 'threatens') ? undefined : saving;
  const answer =
    !saving || saving.kind === 'keeps' || saving.kind === 'protects'
      ? ((blow && prevention(facts, better, blow)) ?? kept)
      : saving;
  const merits = own.purposes.filter(
    ({ kind }) =>
      !(answer && DUTIES.includes(kind)) &&
      !(answer?.kind === 'takesAttacker' && ['takes', 'trades', 'takesBack'].includes(kind)) &&
      (!reason.claim || STRONG.includes(kind)),
  );
  const first = { ...own, purposes: answer ? [answer, ...('answer' in answer ? [] : merits.slice(-1))] : merits };
  const plain = { strokes: [first], shown: best.plies.slice(0, 6) };
  if (!contrast || reason.endgame || weightOf(reason.claim) > 1) return plain;
  const { strokes = [], upshot, shown } = accountOf(contrast.own, first);
  const later = strokes.filter(({ ply }) => ply !== better);
  // Beside a pawn that is lost, only something as weighty is worth more words.
  if (reason.claim && Math.max(upshot?.weight ?? 0, ...later.map(strokeWeight)) < BESIDE_A_PAWN) return plain;
  return { strokes: [first, ...later], upshot, shown: best.plies.slice(0, Math.max(6, shown.length)) };
}
