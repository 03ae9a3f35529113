import type { AnalysedGame } from '../chess/evaluation.ts';
import type { Color } from '../chess/game.ts';
import { sanLine, sanOf } from '../chess/notation.ts';
import type { Score } from '../chess/score.ts';
import { factsAt } from '../explain/facts.ts';
import { uciOf } from '../explain/ply.ts';
import { explainError } from '../explain/words/explanation.ts';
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
  const { isChecked, isCleared, played, step } = facts;
  const [best] = isCleared ? [] : facts.best.plies.map(uciOf);
  const reply = facts.reply.plies.slice(0, REPLY_PLIES).map(uciOf);
  return {
    isChecked,
    isCleared,
    why: explainError(facts).explanation.text,
    best: best ? { san: sanOf(played.before, best), uci: best } : null,
    reply: { sans: sanLine(played.after, reply), uci: reply[0] ?? null },
    score: step.after,
  };
}
