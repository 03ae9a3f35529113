import { at } from '../at.ts';
import type { Analysis } from '../chess/evaluation.ts';
import { moveOf } from '../chess/position.ts';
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
  cleared: 'A deeper search finds no real error in it',
} as const;
export type Mark = keyof typeof MARKS;

const CLEAR_ADVANTAGE_CP = 150;
const PLAYABLE_CP = -50;
const LEAST_SACRIFICE = 2;

/** The moved piece is left to be taken, and the engine's line takes it without giving it straight back. */
function isSacrifice(replay: Replay, { positions }: Analysis, ply: number): boolean {
  const [replyMove, followUp] = positions[ply + 1]?.line ?? [];
  if (!replyMove || !followUp || moveOf(replyMove).to !== moveOf(at(replay.moves, ply)).to) return false;
  const played = plyOf(at(replay.positions, ply), at(replay.moves, ply));
  if (played.move.promotion || !isLoose(played.after, played.move.to)) return false;
  const reply = plyOf(played.after, replyMove);
  return worthOf(reply) - worthOf(played) - worthOf(plyOf(reply.after, followUp)) >= LEAST_SACRIFICE;
}

const mateSign = (score: MoveGrade['before']): number => ('mate' in score ? Math.sign(score.mate) : 0);

/** In the order of `MARKS`. */
export function marksOf(replay: Replay, analysis: Analysis, bookPlies: number, ply: number, move: MoveGrade): Mark[] {
  const { before, after, color } = move;
  const runnerUp = move.isEngineChoice ? analysis.positions[ply]?.runnerUp : undefined;
  const isWrong = isError(move.label);
  const marks: Mark[] = [];
  if (ply < bookPlies) marks.push('book');
  if (move.forced) marks.push('forced');
  if (runnerUp && lossBetween(before, seenBy(color, runnerUp)) >= LABEL_RULES.blunder.from) marks.push('only move');
  if (!isWrong && !move.forced && cappedCp(after) >= PLAYABLE_CP && isSacrifice(replay, analysis, ply))
    marks.push('sacrifice');
  if (move.loss > 0 && cappedCp(before) >= DECIDED_CP && cappedCp(after) < CLEAR_ADVANTAGE_CP) marks.push('missed win');
  if (isWrong && mateSign(before) > 0 && mateSign(after) <= 0) marks.push('missed mate');
  if (isWrong && mateSign(after) < 0 && mateSign(before) >= 0) marks.push('allowed mate');
  if (analysis.effort !== 'file' && isCloseCall(move, analysis.positions, ply)) marks.push('close call');
  return marks;
}
