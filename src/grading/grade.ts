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

export function gradeGame(
  game: GameLine,
  analysis: Analysis,
  scale: Scale,
  replay: Replay = replayOf(game),
): GameGrade {
  const steps = game.moves.map((_, ply) => stepAt(replay, analysis.positions, ply));
  if (scale === 'centipawn') return onCentipawnScale(steps);
  if (game.fen === null && steps[0]) steps[0].before = START_SCORE;
  return onLichessScale(steps);
}

function graded(step: Step, label: MoveLabel, loss: number, penalty: number): MoveGrade {
  const { color, before, after, mates, forced, isEngineChoice } = step;
  return {
    color,
    before,
    after,
    mates,
    forced,
    isEngineChoice,
    label,
    loss,
    penalty,
    decided: isDecided(before, after),
  };
}

function onCentipawnScale(steps: Step[]): GameGrade {
  const moves = steps.map((step) => {
    const loss = lossOf(step);
    const label = labelOf(loss);
    return graded(step, label, loss, LABEL_RULES[label].penalty);
  });
  const own = byColor((color) => moves.filter((move) => move.color === color));
  return {
    moves,
    accuracy: byColor((color) => accuracyOf(own[color].map((move) => move.penalty))),
    acpl: byColor((color) => mean(own[color].map((move) => move.loss))),
  };
}

function onLichessScale(steps: Step[]): GameGrade {
  return {
    moves: steps.map((step) => graded(step, lichessLabel(step), lichessLoss(step), 100 - lichessMoveAccuracy(step))),
    accuracy: lichessAccuracy(steps),
    acpl: lichessAcpl(steps),
  };
}
