// Why a move is an error, as facts. `words/explanation.ts` makes sentences of them.

import { phaseOf } from '../chess/phase.ts';
import { SHORT_MATE } from '../grading/loss.ts';
import { lossOf } from '../grading/steps.ts';
import type { Cause } from './causes.ts';
import { type Consequence, isMate, weightOf } from './consequence.ts';
import { endgameIdeaIn } from './endgames.ts';
import { gainOf } from './exchange.ts';
import type { Facts } from './facts.ts';
import { keyMoveOf } from './mechanism.ts';
import { LEAST_PIECE_GAIN } from './play-out.ts';
import { takesPiece } from './ply.ts';
import { contrastOf, strokeIn } from './reasons/contrast.ts';
import { allowedDraw, keptDraw, missedDraw } from './reasons/draws.ts';
import { allowedLoss, droppedMan, missedGain, missedPiece } from './reasons/material.ts';
import { faultIn, quietReason } from './reasons/quiet.ts';
import type { Draw, Reason, Telling } from './reasons/reason.ts';
import { remedyFor } from './reasons/remedy.ts';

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

/** In centipawns. A larger loss is not explained by a pawn alone, and a quiet reason of this weight comes first. */
const [A_PAWN_AT_MOST, OVER_A_PAWN] = [200, 130];

function reasonFor(facts: Facts): Reason | undefined {
  const draw = allowedDraw(facts) ?? missedDraw(facts);
  if (draw) return draw;
  const material = allowedLoss(facts) ?? missedGain(facts);
  if (isGrave(material?.claim)) return material;
  const found = endgameReason(facts) ?? material;
  const isTooSmall = found === material && weightOf(material?.claim) === 1 && lossOf(facts.step) > A_PAWN_AT_MOST;
  const contrast = found && !isTooSmall ? undefined : contrastOf(facts);
  const quiet = contrast && (droppedMan(contrast) ?? missedPiece(contrast) ?? quietReason(contrast));
  return found && (quiet?.weight ?? 0) < OVER_A_PAWN ? found : quiet;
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
  better: Telling | undefined;
  /** What is missed besides what the move allows, or the piece that it gives away besides what it misses. */
  besides: Consequence | undefined;
  /** What the opponent gets, besides what is missed, or where that is too little to be a cause. */
  fault?: Reason;
  /** How a cleared move draws. */
  keptDraw?: Draw;
}

/** How much a fault must weigh, to be told beside a chance: as a share of a quiet one, and beside a pawn. */
const LEAST_FAULT = { share: 0.25, pawn: 70, largeLoss: 45 };

function faultBesides(facts: Facts, { claim, draw, endgame, weight, strokes = [] }: Reason): Reason | undefined {
  const contrast = draw || endgame || weightOf(claim) > 1 ? undefined : contrastOf(facts);
  const fault = contrast && faultIn(contrast);
  const least = weight
    ? LEAST_FAULT.share * weight
    : LEAST_FAULT[lossOf(facts.step) > A_PAWN_AT_MOST ? 'largeLoss' : 'pawn'];
  if (!fault || fault.weight < least) return undefined;
  if (fault.upshot) return fault;
  if (fault.slip?.kind === 'leftSquare' && !fault.strokes?.length) return undefined;
  // Two moves of each line are more than a reader takes in.
  return strokes.length > 1 ? { ...fault, strokes: fault.strokes?.slice(0, 1) } : fault;
}

export function diagnose(facts: Facts): Diagnosis {
  const { isChecked, isCleared, allowed, missed, played, reply } = facts;
  if (!isChecked) return { reason: provedReason(facts), better: undefined, besides: undefined };
  if (isCleared)
    return {
      keptDraw: keptDraw(facts),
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
  const contrast = reason ? undefined : contrastOf(facts);
  const fault = contrast && faultIn(contrast);
  const besides = missed && reason && (reason.claim || isGrave(missed)) && isBrief(missed) ? missed : undefined;
  return { reason, besides, fault, better: besides ? undefined : remedyFor(facts, reason ?? fault ?? {}) };
}
