import { makeUci } from 'chessops/util';
import { at } from '../at.ts';
import type { Analysis, Effort, Evaluation } from '../chess/evaluation.ts';
import type { GameLine } from '../chess/game.ts';
import { legalMoves } from '../chess/position.ts';
import { seenBy } from '../chess/score.ts';
import { LABEL_RULES } from '../grading/labels.ts';
import { isDecided, lossBetween } from '../grading/loss.ts';
import { doubtOf } from '../grading/noise.ts';
import { lossOf, type Replay, replayOf, stepAt } from '../grading/steps.ts';
import { probeErrors } from './probe.ts';
import { RECIPE_VERSION, RECIPES, type Recipe } from './recipes.ts';
import { LONGEST_STORED_LINE, type Searcher, searchRoot } from './searcher.ts';

/** A runner-up that looks like a blunder is searched again with this many times the nodes. */
const RUNNER_UP_CHECK_FACTOR = 6;

class GameSearch {
  readonly evaluations: (Evaluation | null)[];
  readonly #replay: Replay;
  readonly #searcher: Searcher;
  readonly #budgets: number[];

  constructor(game: GameLine, searcher: Searcher) {
    this.#replay = replayOf(game);
    this.#searcher = searcher;
    this.evaluations = this.#replay.positions.map(() => null);
    this.#budgets = this.#replay.positions.map(() => 0);
  }

  /** Last move first: the hash then already knows where the game went. */
  async pass(nodes: number, isWanted: (ply: number) => boolean): Promise<void> {
    for (let ply = this.evaluations.length - 1; ply >= 0; ply--) {
      if (this.#replay.endings[ply] || at(this.#budgets, ply) >= nodes || !isWanted(ply)) continue;
      const best = at(await this.#searcher.search({ ...searchRoot(this.#replay, ply), limit: { nodes } }), 0);
      this.evaluations[ply] = { ...best, line: best.line.slice(0, LONGEST_STORED_LINE) };
      this.#budgets[ply] = nodes;
    }
  }

  /** Of the moves into and out of a position, the more doubtful. */
  doubtAround(ply: number): number {
    return Math.max(0, ...this.#movesAround(ply).map((move) => doubtOf(this.#step(move), this.evaluations, move)));
  }

  /** Whether the move into or out of a position is a mistake or worse that findings will count. */
  isBesideError(ply: number): boolean {
    return this.#movesAround(ply).some((move) => {
      const step = this.#step(move);
      return lossOf(step) >= LABEL_RULES.mistake.from && !isDecided(step.before, step.after);
    });
  }

  isBlamedForMate(ply: number): boolean {
    if (ply === this.#replay.moves.length) return false;
    const step = this.#step(ply);
    return 'mate' in step.after && step.after.mate < 0 && lossOf(step) >= LABEL_RULES.inaccuracy.from;
  }

  async scoreRunnersUp(nodes: number): Promise<void> {
    for (let ply = this.#replay.moves.length - 1; ply >= 0; ply--) {
      const evaluation = this.evaluations[ply];
      if (!evaluation || !this.#mayBeOnlyMove(ply)) continue;
      const { before, color } = this.#step(ply);
      const root = searchRoot(this.#replay, ply);
      const only = legalMoves(root.position)
        .map(makeUci)
        .filter((move) => move !== this.#replay.moves[ply]);
      for (const budget of [nodes, nodes * RUNNER_UP_CHECK_FACTOR]) {
        evaluation.runnerUp = at(await this.#searcher.search({ ...root, only, limit: { nodes: budget } }), 0).score;
        if (lossBetween(before, seenBy(color, evaluation.runnerUp)) < LABEL_RULES.blunder.from) break;
      }
    }
  }

  /** Taking back a piece is too plain to be worth the mark, and so is any move in a decided game. */
  #mayBeOnlyMove(ply: number): boolean {
    const step = this.#step(ply);
    const isRecapture = this.#replay.moves[ply - 1]?.slice(2, 4) === this.#replay.moves[ply]?.slice(2, 4);
    return step.isEngineChoice && !step.forced && !isRecapture && !isDecided(step.before, step.after);
  }

  #movesAround(ply: number): number[] {
    return [ply - 1, ply].filter((move) => move >= 0 && move < this.#replay.moves.length);
  }

  #step(ply: number) {
    return stepAt(this.#replay, this.evaluations, ply);
  }
}

/** One game on one engine from a clean state, so the result never depends on what came before. */
export async function scoreGame(
  game: GameLine,
  searcher: Searcher,
  effort: Effort,
  recipe: Recipe = RECIPES[effort],
): Promise<Analysis> {
  const search = new GameSearch(game, searcher);
  await searcher.newGame();
  await search.pass(recipe.firstNodes, () => true);
  for (const { nodes, doubt, errorsToo } of recipe.rounds) {
    await search.pass(
      nodes,
      (ply) => search.doubtAround(ply) > doubt || (errorsToo === true && search.isBesideError(ply)),
    );
  }
  await search.pass(recipe.mateCheckNodes, (ply) => search.isBlamedForMate(ply));
  if (recipe.runnerUpNodes > 0) await search.scoreRunnersUp(recipe.runnerUpNodes);
  return { evaluator: searcher.name, effort, recipe: RECIPE_VERSION, positions: search.evaluations };
}

/** The scores, and then the searches that explain the errors among them. */
export async function analyseGame(game: GameLine, searcher: Searcher, effort: Effort): Promise<Analysis> {
  const analysis = await scoreGame(game, searcher, effort);
  return { ...analysis, probes: await probeErrors(game, analysis, searcher) };
}
