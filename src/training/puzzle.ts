import { type Searcher, searchRoot } from '../analysis/searcher.ts';
import { at } from '../at.ts';
import type { Evaluation } from '../chess/evaluation.ts';
import { sanLine, sanOf } from '../chess/notation.ts';
import { consequencesOf } from '../explain/consequences.ts';
import { type Explanation, explainError } from '../explain/sentence.ts';
import { labelOn, lossOn } from '../grading/grade.ts';
import { isError, type MoveLabel, type Scale } from '../grading/labels.ts';
import { isDecided } from '../grading/loss.ts';
import { replayOf, stepAt } from '../grading/steps.ts';
import type { ShownMove } from '../patterns/positions.ts';

/** A position to solve. It holds its own solution, so it outlives any re-analysis of its game. */
export interface Puzzle extends Omit<ShownMove, 'best' | 'bestUci'> {
  solution: Evaluation;
  /** The solution in SAN. */
  line: string[];
  /** Of the move played in the game, on `scale`. */
  label: MoveLabel;
  scale: Scale;
  explanation: Explanation;
}

export interface Verdict {
  isRight: boolean;
  san: string;
  label: MoveLabel;
  loss: number;
  /** For a wrong try: why, without giving the solution away, and the engine's reply in UCI and SAN. */
  explanation: Explanation | null;
  refutation: { uci: string[]; san: string[] };
}

/** More than any effort gives one search. */
const PUZZLE_NODES = 350_000;
const REPLY_NODES = 200_000;
const SHOWN_PLIES = 8;

async function tryMove(
  { fen, solution }: Pick<Puzzle, 'fen' | 'solution'>,
  uci: string,
  scale: Scale,
  searcher: Searcher,
) {
  const replay = replayOf({ fen, moves: [uci], result: '*' });
  const needsSearch = !replay.endings[1] && uci !== solution.line[0];
  // From a clean state, so that a try is judged the same every time.
  if (needsSearch) await searcher.newGame();
  const [reply = solution] = needsSearch
    ? await searcher.search({ ...searchRoot(replay, 1), limit: { nodes: REPLY_NODES } })
    : [];
  const evaluations = [solution, replay.endings[1] ? null : reply];
  const step = stepAt(replay, evaluations, 0);
  const label = labelOn(scale, step);
  const facts = () => ({
    position: at(replay.positions, 0),
    step,
    ending: replay.endings[1] ?? null,
    ...consequencesOf(replay, evaluations, 0, step),
  });
  return { replay, step, label, facts, reply: needsSearch ? reply.line.slice(0, SHOWN_PLIES) : [] };
}

/** Undefined if a deeper search finds the move no error, or the game already decided. */
export async function confirmPuzzle(error: ShownMove, scale: Scale, searcher: Searcher): Promise<Puzzle | undefined> {
  const { best: _best, bestUci: _bestUci, ...shown } = error;
  const root = searchRoot(replayOf({ fen: error.fen, moves: [], result: '*' }), 0);
  await searcher.newGame();
  const solution = at(await searcher.search({ ...root, limit: { nodes: PUZZLE_NODES } }), 0);
  const { step, label, facts } = await tryMove({ fen: error.fen, solution }, error.uci, scale, searcher);
  if (!isError(label) || isDecided(step.before, step.after)) return undefined;
  const explanation = explainError({ ...facts(), bestMove: solution.line[0] });
  return {
    ...shown,
    solution,
    line: sanLine(root.position, solution.line.slice(0, SHOWN_PLIES)),
    label,
    scale,
    explanation,
  };
}

/** A puzzle that was made on the other scale, with its move graded on this one. */
export async function regradePuzzle(puzzle: Puzzle, scale: Scale, searcher: Searcher): Promise<Puzzle> {
  const { label } = await tryMove(puzzle, puzzle.uci, scale, searcher);
  return { ...puzzle, label, scale };
}

/** Any move that would be no error is right. */
export async function judgeTry(puzzle: Puzzle, uci: string, scale: Scale, searcher: Searcher): Promise<Verdict> {
  const { replay, step, label, facts, reply } = await tryMove(puzzle, uci, scale, searcher);
  const isRight = !isError(label);
  const refutation = isRight ? [] : reply;
  return {
    isRight,
    san: sanOf(at(replay.positions, 0), uci),
    label,
    loss: lossOn(scale, step),
    explanation: isRight ? null : explainError({ ...facts(), missed: null, bestMove: undefined }),
    refutation: { uci: refutation, san: sanLine(at(replay.positions, 1), refutation) },
  };
}
