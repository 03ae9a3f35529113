import type { WinDrawLoss } from '../chess/evaluation.ts';
import type { Color } from '../chess/game.ts';
import { numbered } from '../chess/notation.ts';
import type { Score } from '../chess/score.ts';
import type { MoveLabel } from '../grading/labels.ts';
import type { HumanMove } from '../human/moves.ts';
import type { Cause } from './causes.ts';
import type { Mark } from './marks.ts';
import type { Motif } from './motifs.ts';
import type { Explanation } from './words/explanation.ts';

export type CommentedMove = Omit<ReviewedMove, 'fen' | 'bestLine' | 'seconds' | 'human'>;

export interface ReviewedMove {
  number: number;
  color: Color;
  san: string;
  uci: string;
  /** The position after the move. */
  fen: string;
  label: MoveLabel;
  loss: number;
  decided: boolean;
  /** After the move, from White's view. Null after checkmate. */
  eval: Score | null;
  /** Of the search behind `eval`. Null where no engine gave it. */
  depth: number | null;
  wdl: WinDrawLoss | null;
  /** The scores that a checked error's explanation rests on, from White's view. No label does. */
  checkedEval: { before: Score; after: Score } | null;
  /** The engine's choice in place of this move, and its line, in SAN. */
  best: string | null;
  bestLine: string[];
  marks: Mark[];
  /** What an error allows, and what it misses. */
  motifs: Motif[];
  missedMotifs: Motif[];
  /** What the player did wrong. Null for a good move, and for an error whose cause cannot be shown. */
  cause: Cause | null;
  explanation: Explanation | null;
  /** A sentence for an only move, a sound sacrifice, a blunder punished or a move that few find. */
  praise: string | null;
  /** Seconds left after the move. */
  clock: number | null;
  /** Spent on the move. */
  seconds: number | null;
  human: HumanMove | null;
}

export const moveName = (move: CommentedMove): string => numbered(move, move.san);
