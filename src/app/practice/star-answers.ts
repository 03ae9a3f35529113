import { at } from '../../at.ts';
import { type AnalysedGame, bestLineAt } from '../../chess/evaluation.ts';
import { sanOf } from '../../chess/notation.ts';
import { fenOf, startPosition } from '../../chess/position.ts';
import type { EnginePool } from '../../engine/pool.ts';
import { isCleared, isUnchecked } from '../../explain/checking.ts';
import { factsAt } from '../../explain/facts.ts';
import { reviewGame } from '../../explain/review.ts';
import type { ReviewedMove } from '../../explain/reviewed-move.ts';
import { warningOf } from '../../explain/words/explanation.ts';
import { labelOn } from '../../grading/grade.ts';
import { isError, type Scale } from '../../grading/labels.ts';
import { breathe } from '../../pause.ts';
import type { Star } from '../../practice/lesson.ts';
import { bestAt, factsOfTry, NODES, searchWith, tryAt, withReply } from '../../practice/search.ts';
import { findAnalysed } from '../analysis/analyses.ts';
import type { Reasons } from '../analysis/reasons.ts';
import { requireMove, requirePosition } from '../legal.ts';
import type { Session } from '../session.ts';

/** What a game's review has on one position: the move played, and the best line in UCI, which is never an unchecked error. */
export function reviewedAnswer(
  { game, analysis }: AnalysedGame,
  ply: number,
  scale: Scale,
): { played: ReviewedMove; solution: string[] } {
  const played = at(reviewGame(game, analysis, scale).moves, ply);
  const line = bestLineAt(analysis, ply);
  return { played, solution: isUnchecked(played) && line[0] === played.uci ? [] : line };
}

/** What it takes to answer a position that has no stored line. */
export interface Solver {
  liveEngine: EnginePool;
  reasons: Reasons;
  scale: Scale;
}

export interface AnsweredStar extends Star {
  /** In UCI. Empty only where the game is over. */
  solution: string[];
  /** The game's move, if the game is still there and analysed. */
  played?: ReviewedMove;
}

/** What a star's game says of it. Where the game went wrong there, that is checked first. */
export async function answerInGame({ library }: Session, { source }: Star, { reasons, scale }: Solver) {
  const stored = source?.played ? findAnalysed(library, source.gameId) : undefined;
  if (!source || !stored) return undefined;
  const explained = await reasons.explained(stored);
  const isWrong = isError(reviewedAnswer(explained, source.ply, scale).played.label);
  const analysed = isWrong ? await reasons.checked(explained, [source.ply]) : explained;
  return { analysed, ...reviewedAnswer(analysed, source.ply, scale) };
}

async function answered(session: Session, star: Star, solver: Solver): Promise<AnsweredStar> {
  if (startPosition(star.fen).isEnd()) return { ...star, solution: [] };
  const { analysed, played, solution: stored = [] } = (await answerInGame(session, star, solver)) ?? {};
  const known = star.answer === null || star.answer === stored[0] ? stored : [star.answer];
  const solution = known.length > 1 ? known : await withReply(star.fen, known, searchWith(solver.liveEngine));
  // The coach has chosen the very move that the review faults, or a deeper search has cleared it.
  const isOverruled = played && isError(played.label) && (played.uci === solution[0] || isCleared(played));
  if (isOverruled || !played?.explanation || !analysed || !star.source || solution[0] === stored[0])
    return { ...star, solution, played: isOverruled ? undefined : played };
  // The usual reason would recommend another move than the coach's.
  const explanation = { ...played.explanation, ...warningOf(factsAt(analysed, star.source.ply, null)) };
  return { ...star, solution, played: { ...played, explanation } };
}

/** The star's own move comes first, then its game's review, then the engine. Nothing is stored. */
export async function answerStars(session: Session, stars: readonly Star[], solver: Solver): Promise<AnsweredStar[]> {
  const all: AnsweredStar[] = [];
  for (const star of stars) {
    all.push(await answered(session, star, solver));
    await breathe();
  }
  return all;
}

/** A coach's own answer is always kept, but a slip of the finger should not reach the class. Null for a fair move. */
export async function doubtAbout({ liveEngine, scale }: Solver, fen: string, uci: string): Promise<string | null> {
  const position = requirePosition(fen);
  const move = requireMove(position, uci);
  const [spot, search] = [{ fen: fenOf(position), moves: [] }, searchWith(liveEngine)];
  const solution = await bestAt(spot, NODES.glance, search);
  const label = labelOn(scale, factsOfTry(await tryAt(spot, move, solution, search), null).step);
  if (label !== 'mistake' && label !== 'blunder') return null;
  return `The engine calls ${sanOf(position, move)} a ${label}, and plays ${sanOf(position, at(solution.line, 0))}.`;
}
