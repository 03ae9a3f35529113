import { at } from '../at.ts';
import { moveCode, positionHash } from '../chess/codes.ts';
import { type Analysis, isSettledAt } from '../chess/evaluation.ts';
import type { ByColor, Game, GameLine } from '../chess/game.ts';
import { conclusionOf } from '../chess/game-ending.ts';
import { PHASES, phaseOf } from '../chess/phase.ts';
import { pliesTo } from '../chess/position.ts';
import { cappedCp, seenBy } from '../chess/score.ts';
import { motifsOf } from '../explain/consequence.ts';
import { causeOf } from '../explain/diagnosis.ts';
import { factsOf } from '../explain/facts.ts';
import { motifBits } from '../explain/motifs.ts';
import { hangsPiece } from '../explain/reasons/material.ts';
import { gradeMoves } from '../grading/grade.ts';
import { isError, LABELS, type MoveLabel, type Scale } from '../grading/labels.ts';
import { hasShortMate, missesShortMate } from '../grading/loss.ts';
import { lastPosition, replayOf } from '../grading/steps.ts';
import { sizeUp } from '../human/situation.ts';
import { usualLossOf } from '../human/usual-loss.ts';
import {
  FLAGS,
  HEADER,
  OFFSETS,
  offset,
  STORED_CAUSES,
  STORED_ENDINGS,
  STORED_SITUATIONS,
  storedUsualLoss,
} from './digest-moves.ts';

/** Stamps cached digests. Raise it when grading, causes, motifs, situations or the layout change, and they are derived again. */
export const RULES_VERSION = 9;

/** What lists and findings need of a graded game, small enough to read 50,000 at once. */
export interface Digest {
  accuracy: Record<Scale, ByColor<number | null>>;
  moves: Uint8Array;
}

const labelCode = (label: MoveLabel): number => (label === 'none' ? 0 : LABELS.indexOf(label));

export function digestOf(game: GameLine & Pick<Game, 'clocks' | 'tags' | 'text'>, analysis: Analysis): Digest {
  const replay = replayOf(game);
  const ours = gradeMoves(game, analysis, 'centipawn', replay);
  const lichess = gradeMoves(game, analysis, 'lichess', replay);
  const view = new DataView(new ArrayBuffer(offset(game.moves.length, 0)));
  const [start, last] = [at(replay.positions, 0), ours.moves.at(-1)];
  view.setUint32(HEADER.firstPly, pliesTo(start));
  view.setInt16(HEADER.lastScore, last ? cappedCp(seenBy(last.color, last.after)) : 0);
  view.setUint8(HEADER.ending, STORED_ENDINGS.indexOf(conclusionOf(game, lastPosition(replay)).ending));
  view.setUint8(HEADER.hasReasons, Number(analysis.probes !== undefined));
  for (const [ply, move] of ours.moves.entries()) {
    const base = offset(ply, 0);
    const position = at(replay.positions, ply);
    const other = at(lichess.moves, ply);
    const counts = !move.decided && (isError(move.label) || isError(other.label));
    const facts = counts ? factsOf(replay, analysis, ply, null) : null;
    const flags =
      (move.decided ? FLAGS.decided : 0) |
      (facts && hangsPiece(facts) ? FLAGS.hangsPiece : 0) |
      (isSettledAt(analysis, ply) ? FLAGS.settled : 0) |
      (move.mates || hasShortMate(move.before) ? FLAGS.hasMate : 0) |
      (isError(move.label) && missesShortMate(move.before, move.after) ? FLAGS.missesMate : 0);
    const { high, low } = positionHash(position);
    const { situation, signs } = sizeUp(replay, ours.moves, ply);
    view.setUint8(base + OFFSETS.label, labelCode(move.label));
    view.setUint8(base + OFFSETS.lichessLabel, labelCode(other.label));
    view.setUint8(base + OFFSETS.lichessPenalty, Math.round(other.penalty));
    view.setUint8(base + OFFSETS.phase, PHASES.indexOf(phaseOf(position)));
    view.setUint8(base + OFFSETS.flags, flags);
    view.setUint8(base + OFFSETS.cause, STORED_CAUSES.indexOf(facts && causeOf(facts)));
    view.setInt16(base + OFFSETS.before, cappedCp(move.before));
    view.setUint16(base + OFFSETS.loss, move.loss);
    view.setUint16(base + OFFSETS.motifs, motifBits(motifsOf(facts?.likely.allowed ?? null)));
    view.setFloat32(base + OFFSETS.clock, game.clocks?.[ply] ?? Number.NaN);
    view.setUint32(base + OFFSETS.positionLow, low);
    view.setUint16(base + OFFSETS.positionHigh, high);
    view.setUint16(base + OFFSETS.move, moveCode(at(game.moves, ply)));
    view.setUint8(base + OFFSETS.situation, STORED_SITUATIONS.indexOf(situation));
    view.setUint8(base + OFFSETS.usualLoss, storedUsualLoss(usualLossOf(signs)));
  }
  return { accuracy: { centipawn: ours.accuracy, lichess: lichess.accuracy }, moves: new Uint8Array(view.buffer) };
}
