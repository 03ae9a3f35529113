import type { AnalysedGame } from '../chess/evaluation.ts';
import type { Color } from '../chess/game.ts';
import { sanLine, sanOf } from '../chess/notation.ts';
import type { Score } from '../chess/score.ts';
import { clearedInWords } from '../explain/checking.ts';
import { factsAt } from '../explain/facts.ts';
import { sanOfPly, uciOf } from '../explain/ply.ts';
import { explainError } from '../explain/sentence.ts';
import { labelOn } from '../grading/grade.ts';
import { isError, SCALES } from '../grading/labels.ts';
import { hasShortMate } from '../grading/loss.ts';
import { lossOf } from '../grading/steps.ts';
import type { MoveRef } from './lists.ts';

/** An error that is shown as an example. Its better move is advice only once it `isChecked`. */
export interface Example extends MoveRef {
  isChecked: boolean;
}

/** An error as its review tells it. */
export interface Advice {
  isChecked: boolean;
  /** Its check finds no error. It then has no better move. */
  isCleared: boolean;
  why: string;
  /** The move to play in its place. */
  best: { san: string; uci: string } | null;
  /** The best answer and how it goes on. */
  reply: { sans: string[]; uci: string | null };
  /** After the error, from the view of the side that made it. */
  score: Score;
}

const REPLY_PLIES = 5;

/** `reader` is the side that is spoken to as "you". */
export function adviceOn(analysed: AnalysedGame, ply: number, reader: Color | null): Advice {
  const facts = factsAt(analysed, ply, reader);
  const { isChecked, played, step } = facts;
  // A short mate was missed all the same, even if a slower one is left.
  const putsOffMate = hasShortMate(step.before) && lossOf(step) > 0;
  const isCleared = isChecked && !putsOffMate && !SCALES.some((scale) => isError(labelOn(scale, step)));
  const [best] = isCleared ? [] : facts.best.plies.map(uciOf);
  const reply = facts.reply.plies.slice(0, REPLY_PLIES).map(uciOf);
  return {
    isChecked,
    isCleared,
    why: isCleared ? clearedInWords(sanOfPly(played)) : explainError(facts).explanation.text,
    best: best ? { san: sanOf(played.before, best), uci: best } : null,
    reply: { sans: sanLine(played.after, reply), uci: reply[0] ?? null },
    score: step.after,
  };
}
