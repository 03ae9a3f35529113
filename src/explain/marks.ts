import { at } from '../at.ts';
import type { Analysis } from '../chess/evaluation.ts';
import { cappedCp, seenBy } from '../chess/score.ts';
import type { MoveGrade } from '../grading/grade.ts';
import { isError, LABEL_RULES } from '../grading/labels.ts';
import { DECIDED_CP, lossBetween } from '../grading/loss.ts';
import { isCloseCall } from '../grading/noise.ts';
import type { Replay } from '../grading/steps.ts';
import { isLoose } from './board.ts';
import { plyOf, worthOf } from './ply.ts';

export const MARKS = {
  book: 'Leads to a named opening position',
  forced: 'The only legal move',
  'only move': 'Every other move would have been a blunder',
  sacrifice: 'Gives up material, and the engine approves',
  'missed win': 'Turns a winning position into one that is not clearly better',
  'missed mate': 'Gives up a forced mate',
  'allowed mate': 'Lets the opponent force mate',
  'close call': 'A longer search might well give another label',
} as const;
export type Mark = keyof typeof MARKS;

const CLEAR_ADVANTAGE_CP = 150;
const PLAYABLE_CP = -50;
const LEAST_SACRIFICE = 2;

/** The moved piece is left to be taken, and the engine's line takes it without giving it straight back. */
function isSacrifice(replay: Replay, { positions }: Analysis, ply: number): boolean {
  const played = plyOf(at(replay.positions, ply), at(replay.moves, ply));
  const [replyMove, followUp] = positions[ply + 1]?.line ?? [];
  if (!replyMove || !followUp || played.move.promotion || !isLoose(played.after, played.move.to)) return false;
  const reply = plyOf(played.after, replyMove);
  if (reply.move.to !== played.move.to) return false;
  return worthOf(reply) - worthOf(played) - worthOf(plyOf(reply.after, followUp)) >= LEAST_SACRIFICE;
}

export function marksOf(replay: Replay, analysis: Analysis, bookPlies: number, ply: number, move: MoveGrade): Mark[] {
  const { before, after, color } = move;
  const runnerUp = analysis.positions[ply]?.runnerUp;
  const isSound = !isError(move.label) && !move.forced;
  const costs = move.loss > 0;
  const mateSign = (score: MoveGrade['before']) => ('mate' in score ? Math.sign(score.mate) : 0);
  const applies: Record<Mark, boolean> = {
    book: ply < bookPlies,
    forced: move.forced,
    'only move':
      move.isEngineChoice &&
      runnerUp !== undefined &&
      lossBetween(before, seenBy(color, runnerUp)) >= LABEL_RULES.blunder.from,
    sacrifice: isSound && cappedCp(after) >= PLAYABLE_CP && isSacrifice(replay, analysis, ply),
    'missed win': costs && cappedCp(before) >= DECIDED_CP && cappedCp(after) < CLEAR_ADVANTAGE_CP,
    'missed mate': isError(move.label) && mateSign(before) > 0 && mateSign(after) <= 0,
    'allowed mate': isError(move.label) && mateSign(after) < 0 && mateSign(before) >= 0,
    'close call': analysis.effort !== 'file' && isCloseCall(move, analysis.positions, ply),
  };
  return (Object.keys(MARKS) as Mark[]).filter((mark) => applies[mark]);
}
