import { at } from '../at.ts';
import { type Analysis, bestLineAt } from '../chess/evaluation.ts';
import type { Game } from '../chess/game.ts';
import { conclusionOf } from '../chess/game-ending.ts';
import { type PlayedLine, playedLine, sanLine, sanOf } from '../chess/notation.ts';
import { leadOf, seenBy } from '../chess/score.ts';
import { secondsSpent, timingOf } from '../chess/time/timing.ts';
import { USUAL_SLOPE } from '../grading/expected-result.ts';
import { gradeEachMove, type MoveGrade } from '../grading/grade.ts';
import { isError, type Scale } from '../grading/labels.ts';
import { lastPosition, type Replay, replayOf } from '../grading/steps.ts';
import { WITHOUT_MODEL } from '../human/moves.ts';
import { motifsOf } from './consequence.ts';
import type { Course } from './deciding.ts';
import { consequencesToTell } from './diagnosis.ts';
import { type Facts, factsOf } from './facts.ts';
import { linesAt } from './lines.ts';
import { marksOf } from './marks.ts';
import type { CommentedMove } from './reviewed-move.ts';
import { sideToTell } from './story.ts';
import type { StoryInput, Viewpoint } from './story-input.ts';
import { explainError } from './words/explanation.ts';
import { praiseFor, rareMoveInWords } from './words/praise.ts';
import { type Story, storyOf } from './words/story.ts';

/** A review without accuracy, and without a FEN, a line and a time for every move, which cost much and which most exports leave out. */
export interface Commentary {
  line: PlayedLine;
  grades: MoveGrade[];
  course: Course;
  moves: CommentedMove[];
  storyInput: StoryInput;
  story: Story;
}

const LONGEST_SHOWN_LINE = 12;

/** The engine's line in place of a move, in SAN. */
export const shownLineAt = ({ positions }: PlayedLine, analysis: Analysis, ply: number): string[] =>
  sanLine(at(positions, ply), bestLineAt(analysis, ply).slice(0, LONGEST_SHOWN_LINE));

function courseOf(game: Game, replay: Replay, grades: readonly MoveGrade[]): Course {
  const [first] = grades;
  const scores = [first ? leadOf(first.color, first.before) : 0];
  for (const { color, after } of grades) scores.push(leadOf(color, after));
  return {
    result: game.result,
    ending: conclusionOf(game, lastPosition(replay)).ending,
    scores,
    errors: grades.map(({ color, label, decided }) => (isError(label) && !decided ? color : null)),
  };
}

const punishmentIn = (blunder: Facts) => (blunder.isChecked ? blunder.allowed : consequencesToTell(blunder).allowed);

/** Without a viewpoint the game is told in the third person. */
export function commentaryOn(
  game: Game,
  analysis: Analysis,
  scale: Scale,
  viewpoint?: Viewpoint,
  humanAt = WITHOUT_MODEL,
): Commentary {
  const replay = replayOf(game);
  const line = playedLine(game.moves, replay.positions);
  const grades = gradeEachMove(game, analysis, scale, replay);
  const reader = viewpoint?.isReader ? viewpoint.color : null;
  const errors = grades.map((move, ply) => {
    if (!isError(move.label)) return undefined;
    const facts = factsOf(replay, analysis, ply, reader);
    return { facts, diagnosis: explainError(facts) };
  });
  const moves = grades.map((move, ply): CommentedMove => {
    const position = at(replay.positions, ply);
    const best = bestLineAt(analysis, ply)[0];
    const error = errors[ply];
    const checked = error?.facts.isChecked && error.facts.step;
    const opening = ply > 0 && grades[ply - 1]?.label === 'blunder' ? errors[ply - 1]?.facts : undefined;
    const marks = marksOf(replay, analysis, game.bookPlies, ply, move);
    if (error?.facts.isCleared) marks.push('cleared');
    const lines = () => linesAt(replay, analysis, ply);
    const mayBeRare = move.isEngineChoice && !move.decided && !marks.includes('book');
    return {
      number: position.fullmoves,
      color: move.color,
      san: at(line.sans, ply),
      uci: at(game.moves, ply),
      label: move.label,
      loss: move.loss,
      decided: move.decided,
      eval: move.mates ? null : seenBy(move.color, move.after),
      depth: analysis.positions[ply + 1]?.depth || null,
      wdl: analysis.positions[ply + 1]?.wdl ?? null,
      checkedEval: checked
        ? { before: seenBy(move.color, checked.before), after: seenBy(move.color, checked.after) }
        : null,
      best: best === undefined ? null : sanOf(position, best),
      // The noise is measured against the centipawn thresholds only.
      marks: scale === 'centipawn' ? marks : marks.filter((mark) => mark !== 'close call'),
      motifs: error ? motifsOf(consequencesToTell(error.facts).allowed) : [],
      missedMotifs: error ? motifsOf(consequencesToTell(error.facts).missed) : [],
      cause: error?.diagnosis.cause ?? null,
      explanation: error?.diagnosis.explanation ?? null,
      praise:
        praiseFor(lines, move, marks, opening ? punishmentIn(opening) : null) ??
        (mayBeRare ? rareMoveInWords(lines, humanAt(ply)) : null),
      clock: game.clocks?.[ply] ?? null,
    };
  });
  const course = courseOf(game, replay, grades);
  const onlooker = (): Viewpoint => ({ color: sideToTell(course, USUAL_SLOPE), isReader: false, slope: USUAL_SLOPE });
  const gists = errors.map((error) => error?.diagnosis.gist ?? null);
  const checkedScores = new Map<number, number>();
  for (const [ply, error] of errors.entries()) {
    if (!error?.facts.isChecked) continue;
    const { color, before, after } = error.facts.step;
    checkedScores.set(ply, leadOf(color, before)).set(ply + 1, leadOf(color, after));
  }
  const storyInput = {
    course,
    positions: replay.positions,
    moves,
    choices: analysis.positions.map((position) => position?.line[0]),
    checkedScores,
    gists,
    humanAt,
    clocks: () => timingOf(game).clock,
    secondsSpent: () => secondsSpent(game),
    viewpoint: viewpoint ?? onlooker(),
  };
  return { line, grades, course, moves, storyInput, story: storyOf(storyInput) };
}
