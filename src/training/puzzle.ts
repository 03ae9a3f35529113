import { type Searcher, searchRoot } from '../analysis/searcher.ts';
import { at } from '../at.ts';
import type { AnalysedGame, Evaluation } from '../chess/evaluation.ts';
import { sanLine } from '../chess/notation.ts';
import { type Facts, factsOf } from '../explain/facts.ts';
import { sanOfPly, uciOf } from '../explain/ply.ts';
import { type Explanation, explainError, warningOf } from '../explain/sentence.ts';
import { labelOn, lossOn } from '../grading/grade.ts';
import { isError, type MoveLabel, type Scale } from '../grading/labels.ts';
import { isWorthAsking } from '../grading/loss.ts';
import { replayOf, stepAt } from '../grading/steps.ts';
import type { ShownMove } from '../patterns/positions.ts';
import { NODES } from './spot.ts';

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

/** From a clean state, like every search here, so that a try is judged the same every time. */
export async function solve(fen: string, searcher: Searcher): Promise<Evaluation> {
  const root = searchRoot(replayOf({ fen, moves: [], result: '*' }), 0);
  await searcher.newGame();
  return at(await searcher.search({ ...root, limit: { nodes: NODES.solve } }), 0);
}

async function tryMove(task: Task, uci: string, searcher: Searcher): Promise<Facts> {
  const [{ fen, solution }, settled] = [task, uci === task.uci ? task.reply : undefined];
  const replay = replayOf({ fen, moves: [uci], result: '*' });
  const needsSearch = !settled && !replay.endings[1] && uci !== solution.line[0];
  if (needsSearch) await searcher.newGame();
  const [reply = settled ?? { ...solution, line: solution.line.slice(1) }] = needsSearch
    ? await searcher.search({ ...searchRoot(replay, 1), limit: { nodes: NODES.reply } })
    : [];
  const positions = [solution, replay.endings[1] ? null : reply];
  const step = stepAt(replay, positions, 0);
  return factsOf(replay, { positions }, 0, step, step.color);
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
export function settledPuzzle(error: Erred, { game, analysis }: AnalysedGame, scale: Scale): Puzzle | undefined {
  const [replay, { ply, color }] = [replayOf(game), error];
  const [solution, reply] = analysis.positions.slice(ply, ply + 2);
  const facts = factsOf(replay, analysis, ply, stepAt(replay, analysis.positions, ply), color);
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
