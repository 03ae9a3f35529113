// Why a move is an error, as facts. `words/explanation.ts` makes sentences of them.

import { phaseOf } from '../chess/phase.ts';
import { SHORT_MATE } from '../grading/loss.ts';
import type { Cause } from './causes.ts';
import { type Consequence, isMate, weightOf } from './consequence.ts';
import { endgameIdeaIn } from './endgames.ts';
import { gainOf } from './exchange.ts';
import type { Facts } from './facts.ts';
import { LEAST_PIECE_GAIN } from './play-out.ts';
import { takesPiece } from './ply.ts';
import { type Contrast, contrastOf, type QuietDetector, strokeIn } from './reasons/contrast.ts';
import { allowedDraw, missedDraw } from './reasons/draws.ts';
import {
  allowedAttack,
  allowedTempo,
  allowedThreat,
  loosenedKing,
  missedAttack,
  missedTempo,
  missedThreat,
  slowGain,
} from './reasons/initiative.ts';
import { allowedLoss, droppedMan, missedGain } from './reasons/material.ts';
import { allowedPlan, gaveUpSquare, lostTime, misplacedPiece, missedPlan, weakenedPawns } from './reasons/position.ts';
import type { Reason } from './reasons/reason.ts';
import { remedyFor, unprevented } from './reasons/remedy.ts';
import { badTrade, missedTrade, releasedTension, wrongCapture } from './reasons/trades.ts';

/** Quiet detectors claim no material and no mate. Each stays only while `bench:reasons` finds it rare in good moves. */
type Group = Record<string, QuietDetector>;

/** What the reply does, and what the better move does. The sharp come first in each. */
const REPLIES: Group[] = [
  { allowedAttack, allowedThreat },
  { wrongCapture, gaveUpSquare, lostTime, unprevented, allowedTempo },
  { allowedPlan },
];
const CHANCES: Group[] = [{ missedAttack, missedThreat }, { missedTrade, missedTempo }, { missedPlan }];
/** What is wrong with the move, whatever the reply. */
const SLIPS = { loosenedKing, misplacedPiece, badTrade, releasedTension, weakenedPawns };

export const QUIET_DETECTORS: Group = Object.assign({ droppedMan, slowGain }, ...REPLIES, ...CHANCES, SLIPS);

function firstOf(contrast: Contrast, ...groups: (Group | undefined)[]): Reason | undefined {
  for (const detect of groups.flatMap((group) => Object.values(group ?? {}))) {
    const reason = detect(contrast);
    if (reason) return reason;
  }
  return undefined;
}

/**
 * The first that fits, in an order that experiments decide. A reply is the point if no other reply would do, and the
 * better move if no other move would. If neither is, the fault is in the move itself.
 */
function quietReason(contrast: Contrast): Reason | undefined {
  const { theirs, own, doesHarm } = contrast;
  const first = (...groups: (Group | undefined)[]) => firstOf(contrast, ...groups);
  const gain = first({ droppedMan, slowGain });
  if (gain) return gain;
  const isChance = own.isKey() && (!theirs.isKey() || !doesHarm());
  const [main, other] = isChance ? [CHANCES, REPLIES] : [REPLIES, CHANCES];
  return isChance || theirs.isKey()
    ? first(main[0], other[0], SLIPS, main[1], main[2], other[1], other[2])
    : first(main[0], SLIPS, other[0], main[1], main[2], other[1], other[2]);
}

function endgameReason(facts: Facts): Reason | undefined {
  const endgame = phaseOf(facts.played.before) === 'endgame' ? endgameIdeaIn(facts) : undefined;
  return endgame && { cause: 'endgameError', about: endgame.about, shown: endgame.shown, endgame };
}

const isGrave = (claim: Consequence | undefined): boolean =>
  claim !== undefined &&
  ((claim.mateIn ?? Number.POSITIVE_INFINITY) <= SHORT_MATE ||
    (!isMate(claim) && weightOf(claim) >= LEAST_PIECE_GAIN && claim.line.plies.some(takesPiece)));

export function reasonFor(facts: Facts): Reason | undefined {
  const draw = allowedDraw(facts) ?? missedDraw(facts);
  if (draw) return draw;
  const material = allowedLoss(facts) ?? missedGain(facts);
  if (isGrave(material?.claim)) return material;
  const found = endgameReason(facts) ?? material;
  const contrast = found ? undefined : contrastOf(facts);
  return found ?? (contrast && quietReason(contrast));
}

/** For counting, which goes by the quick searches. */
export const causeOf = (facts: Facts): Cause | null => reasonFor(facts)?.cause ?? null;

/** A mate, or a piece that is there to be taken. */
function ifProved(found: Consequence | null): Consequence | null {
  const [first] = found?.line.plies ?? [];
  const isPlain = found?.line.plies.length === 1 && takesPiece(first) && gainOf(first) >= LEAST_PIECE_GAIN;
  return found && (isMate(found) || isPlain) ? found : null;
}

/** All that may be said before the move has been checked. */
function provedReason(facts: Facts): Reason | undefined {
  const proved = { ...facts, allowed: ifProved(facts.allowed), missed: ifProved(facts.missed), threatened: null };
  const draw = allowedDraw(facts);
  return (
    (draw && draw.draw !== 'perpetual check' && draw.shown.length <= 1 ? draw : undefined) ??
    allowedLoss(proved) ??
    missedGain(proved)
  );
}

export interface Diagnosis {
  reason: Reason | undefined;
  /** The better move and what it does, unless the reason tells of it. For a cleared move, that move itself. */
  better: Pick<Reason, 'strokes' | 'shown'> | undefined;
  /** What is missed besides what the move allows, or the piece that it gives away besides what it misses. */
  besides: Consequence | undefined;
  /** What is wrong with the move itself, besides what it misses. */
  fault?: Reason;
}

/** A gain that is missed leaves room only for a trade when behind. A quiet chance may be the lesser half of the story. */
function faultBesides(facts: Facts, { claim, draw, endgame }: Reason): Reason | undefined {
  const contrast = draw || endgame ? undefined : contrastOf(facts);
  if (!contrast) return undefined;
  if (!claim) return firstOf(contrast, SLIPS, ...(contrast.theirs.isKey() ? REPLIES : REPLIES.slice(0, 1)));
  const trade = badTrade(contrast);
  return trade?.slip?.kind === 'trade' && trade.slip.drawback.kind === 'whenBehind' ? trade : undefined;
}

export function diagnose(facts: Facts): Diagnosis {
  const { isChecked, isCleared, allowed, missed, played, reply } = facts;
  if (!isChecked) return { reason: provedReason(facts), better: undefined, besides: undefined };
  if (isCleared)
    return {
      reason: undefined,
      better: { strokes: [strokeIn(facts, [], [played, ...reply.plies], 0) ?? []].flat(), shown: [played] },
      besides: undefined,
    };
  const reason = reasonFor(facts);
  if (reason?.about === 'better') {
    const besides = allowed && (reason.claim || reason.draw) && isGrave(allowed) ? allowed : undefined;
    return { reason, better: undefined, besides, fault: besides ? undefined : faultBesides(facts, reason) };
  }
  const besides = missed && reason && (reason.claim || isGrave(missed)) ? missed : undefined;
  return { reason, besides, better: besides ? undefined : remedyFor(facts, reason ?? {}) };
}
