import { startPosition } from '../chess/position.ts';
import type { EnginePool } from '../engine/pool.ts';
import type { ReviewedMove } from '../explain/review.ts';
import { isError, type Scale } from '../grading/labels.ts';
import { breathe } from '../pause.ts';
import { deeperAnswer } from '../training/examine.ts';
import type { Star } from '../training/lesson.ts';
import { withReply } from '../training/with-reply.ts';
import { findAnalysed } from './analyses.ts';
import { lookOf } from './look.ts';
import type { Reasons } from './reasons.ts';
import { reviewedAnswer } from './reviewed-answer.ts';
import type { Session } from './session.ts';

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

/** What a star's game says of it. Where the game went wrong there, the line and the reason are a deeper search's. */
export async function answerInGame({ library }: Session, { source }: Star, { liveEngine, reasons, scale }: Solver) {
  const stored = source?.played ? findAnalysed(library, source.gameId) : undefined;
  if (!source || !stored) return undefined;
  const analysed = await reasons.explained(stored);
  const { played, solution } = reviewedAnswer(analysed, source.ply, scale);
  const deeper = isError(played.label)
    ? await deeperAnswer(analysed, source.ply, scale, lookOf({ liveEngine }))
    : undefined;
  return {
    analysed,
    played: deeper ? { ...played, explanation: deeper.explanation } : played,
    solution: deeper?.solution ?? solution,
  };
}

async function answered(session: Session, star: Star, solver: Solver): Promise<AnsweredStar> {
  if (startPosition(star.fen).isEnd()) return { ...star, solution: [] };
  const { played, solution: stored = [] } = (await answerInGame(session, star, solver)) ?? {};
  const known = star.answer === null || star.answer === stored[0] ? stored : [star.answer];
  const solution =
    known.length > 1 ? known : await solver.liveEngine.run((engine) => withReply(star.fen, known, engine));
  // The coach, or a deeper search, has chosen the very move that the review faults.
  const isOverruled = played && isError(played.label) && played.uci === solution[0];
  return { ...star, solution, played: isOverruled ? undefined : played };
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
