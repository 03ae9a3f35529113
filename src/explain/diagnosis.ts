// Why a move is an error, as facts. `words/explanation.ts` makes sentences of them.

import { phaseOf } from '../chess/phase.ts';
import { SHORT_MATE } from '../grading/loss.ts';
import type { Cause } from './causes.ts';
import { type Consequence, isMate, weightOf } from './consequence.ts';
import { endgameIdeaIn } from './endgames.ts';
import { gainOf } from './exchange.ts';
import type { Facts } from './facts.ts';
import { keyMoveOf } from './mechanism.ts';
import { LEAST_PIECE_GAIN } from './play-out.ts';
import { takesPiece } from './ply.ts';
import { type Contrast, contrastOf, type QuietDetector, strokeIn } from './reasons/contrast.ts';
import { allowedDraw, missedDraw } from './reasons/draws.ts';
import {
  allowedAttack,
  allowedTempo,
  allowedThreat,
  keyChance,
  keyReply,
  loosenedKing,
  missedAttack,
  missedThreat,
  slowGain,
} from './reasons/initiative.ts';
import { allowedLoss, droppedMan, missedGain, missedPiece } from './reasons/material.ts';
import { allowedPlan, chased, gaveUpSquare, leftHole, missedPlan, movedAgain } from './reasons/position.ts';
import type { Reason } from './reasons/reason.ts';
import { remedyFor, unprevented } from './reasons/remedy.ts';
import { badTrade, missedTrade, wrongCapture } from './reasons/trades.ts';

type Group = Record<string, QuietDetector>;

/** What the reply does, and what the better move does. The sharp come first in each. */
const REPLIES: Group[] = [
  { allowedAttack, allowedThreat },
  { wrongCapture, gaveUpSquare, chased, unprevented, allowedTempo, allowedPlan },
];
const CHANCES: Group[] = [
  { missedAttack, missedThreat },
  { missedTrade, missedPlan },
];
/** What is wrong with the move, whatever the reply. */
const SLIPS: Group = { loosenedKing, badTrade, leftHole, movedAgain };

/** They claim no material and no mate, and need no check. Each stays only while `bench:reasons` finds it rare in good moves. */
export const QUIET_DETECTORS: Group = Object.assign({}, ...REPLIES, ...CHANCES, SLIPS);

function firstOf(contrast: Contrast, ...groups: (Group | undefined)[]): Reason | undefined {
  for (const detect of groups.flatMap((group) => Object.values(group ?? {}))) {
    const reason = detect(contrast);
    if (reason) return reason;
  }
  return undefined;
}

/**
 * The first that fits, in an order that experiments decide. A reply is the point if no other reply would do, and the
 * better move if no other move would. If neither is, the fault is likelier to be in the move itself.
 */
function quietReason(contrast: Contrast): Reason | undefined {
  const { theirs, own, doesHarm } = contrast;
  const gain = firstOf(contrast, { droppedMan, missedPiece, slowGain });
  if (gain) return gain;
  const [replies, chances] = [
    [REPLIES[1], { keyReply }],
    [CHANCES[1], { keyChance }],
  ];
  if (own.isKey() && (!theirs.isKey() || !doesHarm()))
    return firstOf(contrast, CHANCES[0], REPLIES[0], SLIPS, ...chances, ...replies);
  const early = theirs.isKey() ? [CHANCES[0], SLIPS] : [SLIPS, CHANCES[0]];
  return firstOf(contrast, REPLIES[0], ...early, ...replies, ...chances);
}

function endgameReason(facts: Facts): Reason | undefined {
  const endgame = phaseOf(facts.played.before) === 'endgame' ? endgameIdeaIn(facts) : undefined;
  return endgame && { cause: 'endgameError', about: endgame.about, shown: endgame.shown, endgame };
}

const isGrave = (claim: Consequence | undefined): boolean =>
  claim !== undefined &&
  ((claim.mateIn ?? Number.POSITIVE_INFINITY) <= SHORT_MATE ||
    (!isMate(claim) && weightOf(claim) >= LEAST_PIECE_GAIN && claim.line.plies.some(takesPiece)));

/** Beside the main reason there is room only for what takes a few words. */
const isBrief = (found: Consequence): boolean =>
  isMate(found) || found.line.plies.length <= 3 || keyMoveOf(found)?.index === 0;

function reasonFor(facts: Facts): Reason | undefined {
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

/** The tactics that a reader may be told of. */
export const consequencesToTell = ({ isChecked, likely, allowed, missed }: Facts): Pick<Facts, 'allowed' | 'missed'> =>
  isChecked ? likely : { allowed: ifProved(allowed), missed: ifProved(missed) };

/** All that may be said before the move has been checked. */
function provedReason(facts: Facts): Reason | undefined {
  const proved = { ...facts, ...consequencesToTell(facts), threatened: null };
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
function faultBesides(facts: Facts, { cause, claim, draw, endgame }: Reason): Reason | undefined {
  const contrast = draw || endgame || (cause === 'missedCapture' && !claim) ? undefined : contrastOf(facts);
  if (!contrast) return undefined;
  if (!claim) return firstOf(contrast, SLIPS, ...REPLIES, { keyReply });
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
    const besides =
      allowed && (reason.claim || reason.draw) && isGrave(allowed) && isBrief(allowed) ? allowed : undefined;
    return { reason, better: undefined, besides, fault: besides ? undefined : faultBesides(facts, reason) };
  }
  const besides = missed && reason && (reason.claim || isGrave(missed)) && isBrief(missed) ? missed : undefined;
  return { reason, besides, better: besides ? undefined : remedyFor(facts, reason ?? {}) };
}
