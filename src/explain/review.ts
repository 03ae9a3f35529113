import { at } from '../at.ts';
import type { Analysis, WinDrawLoss } from '../chess/evaluation.ts';
import { type ByColor, byColor, type Color, type Game, type Opening, type Result } from '../chess/game.ts';
import { sanLine, sanOf } from '../chess/notation.ts';
import { fenOf } from '../chess/position.ts';
import { type Score, seenBy } from '../chess/score.ts';
import { gradeMoves, type MoveGrade } from '../grading/grade.ts';
import { isError, type Label, labelsOn, type MoveLabel, type Scale } from '../grading/labels.ts';
import { type Replay, replayOf } from '../grading/steps.ts';
import { consequencesOf, motifsOf } from './consequences.ts';
import { type Mark, marksOf } from './marks.ts';
import type { Motif } from './motifs.ts';
import { type Explanation, explainError } from './sentence.ts';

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
  /** The engine's choice in place of this move, and its line, in SAN. */
  best: string | null;
  bestLine: string[];
  marks: Mark[];
  /** What an error allows, and what it misses. */
  motifs: Motif[];
  missedMotifs: Motif[];
  explanation: Explanation | null;
  /** Seconds left after the move. */
  clock: number | null;
}

export interface Review {
  white: string;
  black: string;
  result: Result;
  opening: Opening | null;
  evaluator: string;
  effort: Analysis['effort'];
  scale: Scale;
  accuracy: ByColor<number | null>;
  acpl: ByColor<number | null>;
  counts: ByColor<Partial<Record<Label, number>>>;
  /** The position before the first move. */
  start: Pick<ReviewedMove, 'fen' | 'eval' | 'depth' | 'wdl'>;
  moves: ReviewedMove[];
}

const LONGEST_SHOWN_LINE = 12;

function reasonsFor(replay: Replay, { positions }: Analysis, ply: number, step: MoveGrade) {
  if (!isError(step.label)) return { motifs: [], missedMotifs: [], explanation: null };
  const { allowed, missed } = consequencesOf(replay, positions, ply, step);
  const position = at(replay.positions, ply);
  const ending = replay.endings[ply + 1] ?? null;
  return {
    motifs: motifsOf(allowed),
    missedMotifs: motifsOf(missed),
    explanation: explainError({ position, step, bestMove: positions[ply]?.line[0], ending, allowed, missed }),
  };
}

/** Everything there is to say about one analysed game. */
export function reviewGame(game: Game, analysis: Analysis, scale: Scale): Review {
  const replay = replayOf(game);
  const grade = gradeMoves(game, analysis, scale, replay);
  const moves = grade.moves.map((move, ply): ReviewedMove => {
    const position = at(replay.positions, ply);
    const uci = at(game.moves, ply);
    const bestLine = sanLine(position, analysis.positions[ply]?.line.slice(0, LONGEST_SHOWN_LINE) ?? []);
    const { motifs, missedMotifs, explanation } = reasonsFor(replay, analysis, ply, move);
    const marks = marksOf(replay, analysis, game.bookPlies, ply, move);
    return {
      number: position.fullmoves,
      color: move.color,
      san: sanOf(position, uci),
      uci,
      fen: fenOf(at(replay.positions, ply + 1)),
      label: move.label,
      loss: move.loss,
      decided: move.decided,
      eval: move.mates ? null : seenBy(move.color, move.after),
      depth: analysis.positions[ply + 1]?.depth || null,
      wdl: analysis.positions[ply + 1]?.wdl ?? null,
      best: bestLine[0] ?? null,
      bestLine,
      // The noise is measured against the centipawn thresholds only.
      marks: scale === 'centipawn' ? marks : marks.filter((mark) => mark !== 'close call'),
      motifs,
      missedMotifs,
      explanation,
      clock: game.clocks?.[ply] ?? null,
    };
  });
  const countsOf = (color: Color) =>
    Object.fromEntries(
      labelsOn(scale).map((label) => [
        label,
        moves.filter((move) => move.color === color && move.label === label).length,
      ]),
    );
  const { white, black, result, opening } = game;
  const { evaluator, effort } = analysis;
  return {
    white,
    black,
    result,
    opening,
    evaluator,
    effort,
    scale,
    accuracy: grade.accuracy,
    acpl: grade.acpl,
    counts: byColor(countsOf),
    start: {
      fen: fenOf(at(replay.positions, 0)),
      eval: analysis.positions[0]?.score ?? { cp: 0 },
      depth: analysis.positions[0]?.depth || null,
      wdl: analysis.positions[0]?.wdl ?? null,
    },
    moves,
  };
}
