import type { Analysis } from '../chess/evaluation.ts';
import { type ByColor, byColor, type GameLine } from '../chess/game.ts';
import { accuracyOf, LABEL_RULES, labelOf, type MoveLabel, mean, type Scale } from './labels.ts';
import {
  lichessAccuracy,
  lichessAcpl,
  lichessLabel,
  lichessLoss,
  lichessMoveAccuracy,
  START_SCORE,
} from './lichess-scale.ts';
import { isDecided } from './loss.ts';
import { lossOf, type Replay, replayOf, type Step, stepAt } from './steps.ts';

export interface MoveGrade extends Step {
  label: MoveLabel;
  loss: number;
  /** What the move takes from 100 points of accuracy. */
  penalty: number;
  decided: boolean;
}

export interface GameGrade {
  moves: MoveGrade[];
  accuracy: ByColor<number | null>;
  acpl: ByColor<number | null>;
}

export const lossOn = (scale: Scale, step: Step): number => (scale === 'lichess' ? lichessLoss(step) : lossOf(step));

export const labelOn = (scale: Scale, step: Step): MoveLabel =>
  scale === 'lichess' ? lichessLabel(step) : labelOf(lossOf(step));

function penaltyOn(scale: Scale, step: Step, label: MoveLabel): number {
  if (scale === 'lichess') return 100 - lichessMoveAccuracy(step);
  return label === 'none' ? 0 : LABEL_RULES[label].penalty;
}

function gradeOn(scale: Scale, step: Step): MoveGrade {
  const { color, before, after, mates, forced, isEngineChoice } = step;
  const loss = lossOn(scale, step);
  const label = scale === 'lichess' ? lichessLabel(step) : labelOf(loss);
  return {
    color,
    before,
    after,
    mates,
    forced,
    isEngineChoice,
    label,
    loss,
    penalty: penaltyOn(scale, step, label),
    decided: isDecided(before, after),
  };
}

export function gradeEachMove(game: GameLine, analysis: Analysis, scale: Scale, replay: Replay): MoveGrade[] {
  const steps = game.moves.map((_, ply) => stepAt(replay, analysis.positions, ply));
  if (scale === 'lichess' && game.fen === null && steps[0]) steps[0].before = START_SCORE;
  return steps.map((step) => gradeOn(scale, step));
}

export function gameGradeOf(moves: MoveGrade[], scale: Scale): GameGrade {
  if (scale === 'lichess') return { moves, accuracy: lichessAccuracy(moves), acpl: lichessAcpl(moves) };
  const own = byColor((color) => moves.filter((move) => move.color === color));
  return {
    moves,
    accuracy: byColor((color) => accuracyOf(own[color].map((move) => move.penalty))),
    acpl: byColor((color) => mean(own[color].map((move) => move.loss))),
  };
}

export const gradeMoves = (game: GameLine, analysis: Analysis, scale: Scale, replay = replayOf(game)): GameGrade =>
  gameGradeOf(gradeEachMove(game, analysis, scale, replay), scale);
