import { at } from '../at.ts';
import type { GameEnding } from '../chess/ending.ts';
import type { Analysis } from '../chess/evaluation.ts';
import { type ByColor, byColor, type Color, type Game, type Opening, type Result } from '../chess/game.ts';
import { conclusionOf } from '../chess/game-ending.ts';
import { fenOf } from '../chess/position.ts';
import { secondsSpent } from '../chess/time/timing.ts';
import { type GameGrade, gameGradeOf, gradeMoves } from '../grading/grade.ts';
import { type Label, labelsOn, type Scale } from '../grading/labels.ts';
import { lastPosition, replayOf } from '../grading/steps.ts';
import { WITHOUT_MODEL } from '../human/moves.ts';
import { commentaryOn, shownLineAt } from './commentary.ts';
import { type Person, sideAsPerson } from './person.ts';
import type { CommentedMove, ReviewedMove } from './reviewed-move.ts';
import type { Viewpoint } from './story-input.ts';
import type { Story } from './words/story.ts';

export interface Review {
  white: string;
  black: string;
  result: Result;
  ending: GameEnding | null;
  opening: Opening | null;
  evaluator: string;
  effort: Analysis['effort'];
  scale: Scale;
  accuracy: ByColor<number | null>;
  acpl: ByColor<number | null>;
  counts: ByColor<Partial<Record<Label, number>>>;
  story: Story;
  /** The position before the first move. */
  start: Pick<ReviewedMove, 'fen' | 'eval' | 'depth' | 'wdl'>;
  moves: ReviewedMove[];
}

export const personOfSide = ({ story }: Review, color: Color): Person =>
  sideAsPerson(color, story.isReader ? story.side : null);

/** The part of a review that needs no error explained. */
export type ReviewFigures = Pick<Review, 'ending' | 'accuracy' | 'acpl' | 'counts'>;

function countsOf({ moves }: GameGrade, scale: Scale): Review['counts'] {
  const countOf = (color: Color, label: Label) =>
    moves.filter((move) => move.color === color && move.label === label).length;
  return byColor((color) => Object.fromEntries(labelsOn(scale).map((label) => [label, countOf(color, label)])));
}

export function figuresOf(game: Game, analysis: Analysis, scale: Scale): ReviewFigures {
  const replay = replayOf(game);
  const grade = gradeMoves(game, analysis, scale, replay);
  const ending = conclusionOf(game, lastPosition(replay)).ending;
  return { ending, accuracy: grade.accuracy, acpl: grade.acpl, counts: countsOf(grade, scale) };
}

/** The fields are in the order that JSON shows them in. */
const reviewed = (
  move: CommentedMove,
  { fen, bestLine, seconds, human }: Omit<ReviewedMove, keyof CommentedMove>,
): ReviewedMove => ({
  number: move.number,
  color: move.color,
  san: move.san,
  uci: move.uci,
  fen,
  label: move.label,
  loss: move.loss,
  decided: move.decided,
  eval: move.eval,
  depth: move.depth,
  wdl: move.wdl,
  checkedEval: move.checkedEval,
  best: move.best,
  bestLine,
  marks: move.marks,
  motifs: move.motifs,
  missedMotifs: move.missedMotifs,
  cause: move.cause,
  explanation: move.explanation,
  praise: move.praise,
  clock: move.clock,
  seconds,
  human,
});

/** Everything there is to say about one analysed game. Without a viewpoint it is told in the third person. */
export function reviewGame(
  game: Game,
  analysis: Analysis,
  scale: Scale,
  viewpoint?: Viewpoint,
  humanAt = WITHOUT_MODEL,
): Review {
  const { line, grades, course, moves, story } = commentaryOn(game, analysis, scale, viewpoint, humanAt);
  const grade = gameGradeOf(grades, scale);
  const { white, black, result, opening } = game;
  const { evaluator, effort } = analysis;
  const seconds = secondsSpent(game);
  return {
    white,
    black,
    result,
    ending: course.ending,
    opening,
    evaluator,
    effort,
    scale,
    accuracy: grade.accuracy,
    acpl: grade.acpl,
    counts: countsOf(grade, scale),
    story,
    start: {
      fen: fenOf(at(line.positions, 0)),
      eval: analysis.positions[0]?.score ?? { cp: 0 },
      depth: analysis.positions[0]?.depth || null,
      wdl: analysis.positions[0]?.wdl ?? null,
    },
    moves: moves.map((move, ply) =>
      reviewed(move, {
        fen: fenOf(at(line.positions, ply + 1)),
        bestLine: shownLineAt(line, analysis, ply),
        seconds: at(seconds, ply),
        human: humanAt(ply),
      }),
    ),
  };
}

/** Nobody is asked to improve on a move that they make on purpose. `plies` are those moves. */
export function withoutTasksOn(review: Review, plies: readonly number[] = []): Review {
  const moments = review.story.moments.map((moment) =>
    moment.task && plies.includes(moment.task.ply) ? { ...moment, task: null } : moment,
  );
  return { ...review, story: { ...review.story, moments } };
}
