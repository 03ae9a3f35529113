import { parseSan } from 'chessops/san';
import { makeUci } from 'chessops/util';
import { sanOf } from '../../../src/chess/notation.ts';
import { startPosition } from '../../../src/chess/position.ts';
import type { Score } from '../../../src/chess/score.ts';
import { isCleared } from '../../../src/explain/checking.ts';
import type { Moment } from '../../../src/explain/moments.ts';
import type { Review } from '../../../src/explain/review.ts';

/** Lines that the review supplies. An `answer` solves a key moment that is not the player's own error. */
type GivenKind = 'refutation' | 'better' | 'answer';

/** Moves that were not played in the game. `own` ones are explored freely, and a `try` is made at a key moment. */
export interface ReviewLine {
  kind: GivenKind | 'own' | 'try';
  /** How many of the game's moves come before it. */
  root: number;
  /** In UCI. */
  moves: readonly string[];
  /** How many of them are on the board. */
  step: number;
}

export type GivenLine = ReviewLine & { kind: GivenKind };

const SHOWN_PLIES = 6;

/** The game after `ply` moves. */
export const stateAt = ({ moves, start }: Review, ply: number): Review['start'] => moves[ply - 1] ?? start;

/** The deepest score there is for that position. Between two checked errors, that of the move which is talked about. */
export function scoreAt(review: Review, ply: number, isAboutNext = false): Score | null {
  const [after, before] = [review.moves[ply - 1]?.checkedEval?.after, review.moves[ply]?.checkedEval?.before];
  return (isAboutNext ? (before ?? after) : (after ?? before)) ?? stateAt(review, ply).eval;
}

export const firstSanOf = (review: Review, { root, moves: [first] }: ReviewLine): string =>
  first ? sanOf(startPosition(stateAt(review, root).fen), first) : '';

/** The start of the engine's line from the position after `ply` moves, in UCI. */
export function bestLineFrom(review: Review, ply: number): string[] {
  const position = startPosition(stateAt(review, ply).fen);
  return (review.moves[ply]?.bestLine ?? []).slice(0, SHOWN_PLIES).flatMap((san) => {
    const move = parseSan(position, san);
    if (move) position.play(move);
    return move ? [makeUci(move)] : [];
  });
}

const given = (kind: GivenKind, root: number, moves: readonly string[]): GivenLine[] =>
  moves.length > 0 ? [{ kind, root, moves, step: 0 }] : [];

/** What can be shown about the game's move number `ply`: why it was bad, then what was better. */
export function linesAbout(review: Review, ply: number): GivenLine[] {
  const move = review.moves[ply - 1];
  if (!move || isCleared(move)) return [];
  const { explanation } = move;
  const engineChoice = move.loss > 0 && move.best !== move.san ? bestLineFrom(review, ply - 1) : [];
  const better = given('better', ply - 1, explanation?.better.length ? explanation.better : engineChoice);
  // Where a move only misses something, the reply to it shows nothing.
  if (!explanation || (explanation.about === 'better' && explanation.arrows.length === 0)) return better;
  const reply = explanation.refutation.length > 0 ? explanation.refutation : bestLineFrom(review, ply);
  return [...given('refutation', ply, reply), ...better];
}

export function solutionOf(review: Review, { kind, ply, task }: Moment): GivenLine | undefined {
  if (!task) return undefined;
  const lines = linesAbout(review, ply + 1);
  if (task.ply > ply)
    return given('answer', task.ply, lines.find((line) => line.kind === 'refutation')?.moves ?? [])[0];
  if (kind === 'error') return lines.find((line) => line.kind === 'better');
  const [played, best] = [review.moves[ply]?.uci, bestLineFrom(review, ply)];
  return given('answer', ply, best[0] === played || !played ? best : [played])[0];
}

/** What can be shown once a key moment's answer is known. */
export function linesOfMoment(review: Review, moment: Moment): GivenLine[] {
  const solution = solutionOf(review, moment);
  if (solution?.kind === 'answer') return [solution];
  return moment.kind === 'ending' ? [] : linesAbout(review, moment.ply + 1);
}
