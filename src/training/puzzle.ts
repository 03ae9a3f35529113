import type { Searcher } from '../analysis/searcher.ts';
import type { AnalysedGame, Evaluation } from '../chess/evaluation.ts';
import { sanLine } from '../chess/notation.ts';
import { type Facts, factsAt } from '../explain/facts.ts';
import { sanOfPly, uciOf } from '../explain/ply.ts';
import { type Explanation, explainError, warningOf } from '../explain/sentence.ts';
import { labelOn, lossOn } from '../grading/grade.ts';
import { isError, type MoveLabel, type Scale } from '../grading/labels.ts';
import { isWorthAsking } from '../grading/loss.ts';
import type { ShownMove } from '../patterns/positions.ts';
import { after, bestAt, factsOfTry, type Look, lookWith, NODES, positionOf, replayTo, tryAt } from './spot.ts';

/** All that cards stored by any release have of an explanation. */
type Remark = Pick<Explanation, 'text' | 'arrows'>;

/** A position to solve. It holds its own solution, so it outlives any re-analysis of its game. */
export interface Puzzle extends Omit<ShownMove, 'best' | 'bestUci'> {
  solution: Evaluation;
  /** The solution in SAN. */
  line: string[];
  /** Of the move played in the game, on `scale`. */
  label: MoveLabel;
  scale: Scale;
  explanation: Remark;
  /** The search after that move, where it has one verdict in every game. */
  reply?: Evaluation;
}

export interface Verdict {
  isRight: boolean;
  san: string;
  label: MoveLabel;
  loss: number;
  /** For a wrong try: why, without giving the solution away, and the engine's reply in UCI and SAN. */
  explanation: Remark | null;
  refutation: { uci: string[]; san: string[] };
}

const SHOWN_PLIES = 8;

type Task = Pick<Puzzle, 'fen' | 'solution'> & Partial<Pick<Puzzle, 'uci' | 'reply'>>;

const lookBy = (searcher: Searcher): Look => lookWith((search) => search(searcher));

export const solve = (fen: string, searcher: Searcher): Promise<Evaluation> =>
  bestAt({ fen, moves: [] }, NODES.solve, lookBy(searcher));

async function tryMove(task: Task, uci: string, searcher: Searcher): Promise<Facts> {
  const [spot, { solution, reply }] = [{ fen: task.fen, moves: [] }, task];
  const isSettled = reply && uci === task.uci && !replayTo(after(spot, uci)).endings.at(-1);
  const tried = isSettled ? { spot, uci, solution, reply } : await tryAt(spot, uci, solution, lookBy(searcher));
  return factsOfTry(tried, positionOf(spot).turn);
}

type Erred = Omit<ShownMove, 'best' | 'bestUci'> & Partial<ShownMove>;

export function puzzleOf(error: Erred, solution: Evaluation, facts: Facts, scale: Scale): Puzzle | undefined {
  const { best: _best, bestUci: _bestUci, ...shown } = error;
  const label = labelOn(scale, facts.step);
  if (!isError(label) || !isWorthAsking(facts.step.before, facts.step.after)) return undefined;
  const { text, arrows } = explainError(facts).explanation;
  const line = sanLine(facts.played.before, solution.line.slice(0, SHOWN_PLIES));
  return { ...shown, solution, line, label, scale, explanation: { text, arrows } };
}

/** Undefined if a deeper search finds the move no error, or the game already decided. */
export async function confirmPuzzle(error: ShownMove, scale: Scale, searcher: Searcher): Promise<Puzzle | undefined> {
  const solution = await solve(error.fen, searcher);
  return puzzleOf(error, solution, await tryMove({ fen: error.fen, solution }, error.uci, searcher), scale);
}

/** For a settled move, which has had its deep search: the label and the sentence are those of its reviews. */
export function settledPuzzle(error: Erred, analysed: AnalysedGame, scale: Scale): Puzzle | undefined {
  const { ply, color } = error;
  const [solution, reply] = analysed.analysis.positions.slice(ply, ply + 2);
  const facts = factsAt(analysed, ply, color);
  const puzzle = solution ? puzzleOf(error, solution, facts, scale) : undefined;
  return puzzle && { ...puzzle, reply: reply ?? undefined };
}

/** A puzzle that was made on the other scale, with its move graded on this one. */
export async function regradePuzzle(puzzle: Puzzle, scale: Scale, searcher: Searcher): Promise<Puzzle> {
  const { step } = await tryMove(puzzle, puzzle.uci, searcher);
  return { ...puzzle, label: labelOn(scale, step), scale };
}

/** Any move that would be no error is right. */
export function verdictOn(facts: Facts, scale: Scale): Verdict {
  const label = labelOn(scale, facts.step);
  const isRight = !isError(label);
  const refutation = isRight ? [] : facts.reply.plies.slice(0, SHOWN_PLIES);
  return {
    isRight,
    san: sanOfPly(facts.played),
    label,
    loss: lossOn(scale, facts.step),
    explanation: isRight ? null : warningOf(facts),
    refutation: { uci: refutation.map(uciOf), san: refutation.map(sanOfPly) },
  };
}

/** For a move that a review recommends, whatever another search might say of it. */
export const recommendedVerdict = (san: string, scale: Scale): Verdict => ({
  isRight: true,
  san,
  label: scale === 'lichess' ? 'none' : 'best',
  loss: 0,
  explanation: null,
  refutation: { uci: [], san: [] },
});

export const judgeTry = async (task: Task, uci: string, scale: Scale, searcher: Searcher): Promise<Verdict> =>
  verdictOn(await tryMove(task, uci, searcher), scale);
