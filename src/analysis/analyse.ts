import { at } from '../at.ts';
import { calibrated } from '../chess/calibration.ts';
import type { Analysis, Effort, Evaluation } from '../chess/evaluation.ts';
import type { GameLine } from '../chess/game.ts';
import { movesOtherThan } from '../chess/position.ts';
import { cappedCp, type Score, seenBy } from '../chess/score.ts';
import type { SearchRequest } from '../chess/search.ts';
import { LABEL_RULES } from '../grading/labels.ts';
import { isDecided, lossBetween } from '../grading/loss.ts';
import { doubtOf } from '../grading/noise.ts';
import { lossOf, type Replay, replayOf, type Step, stepAt } from '../grading/steps.ts';
import { commonEvaluations } from './common-positions.ts';
import { probeErrors } from './probe.ts';
import { RECIPE_VERSION, RECIPES, type Recipe } from './recipes.ts';
import { type Searcher, searchBest, searchRoot } from './searcher.ts';

/** A runner-up that looks like a blunder is searched again with this many times the nodes. */
const RUNNER_UP_CHECK_FACTOR = 6;
/** No move gains so much on the best line, and the engine's own choice loses nothing like it. */
const CONTRADICTION_CP = 150;
const NEARLY_A_BLUNDER = (LABEL_RULES.mistake.from + LABEL_RULES.blunder.from) / 2;

class GameSearch {
  readonly evaluations: (Evaluation | null)[];
  readonly #replay: Replay;
  readonly #searcher: Searcher;
  readonly #budgets: number[];

  constructor(replay: Replay, searcher: Searcher) {
    this.#replay = replay;
    this.#searcher = searcher;
    this.evaluations = commonEvaluations(replay.positions, searcher.name);
    this.#budgets = this.evaluations.map((known, ply) => (known || replay.endings[ply] ? Number.POSITIVE_INFINITY : 0));
  }

  /**
   * Last move first: the hash then already knows where the game went. A new score can put the move after it in doubt,
   * so it goes round until nothing more is wanted.
   */
  async pass(nodes: number, isWanted: (ply: number) => boolean): Promise<void> {
    for (let isDone = false; !isDone; ) {
      isDone = true;
      for (let ply = this.evaluations.length - 1; ply >= 0; ply--) {
        if (at(this.#budgets, ply) >= nodes || !isWanted(ply)) continue;
        const request = { ...searchRoot(this.#replay, ply), limit: { nodes } };
        this.evaluations[ply] = await this.#search(request, this.evaluations[ply]?.score);
        this.#budgets[ply] = nodes;
        isDone = false;
      }
    }
  }

  /** One search serves both the move into a position and the move out of it. */
  doubtAround(ply: number, recipe: Recipe): number {
    return this.#weightedDoubt(ply - 1, recipe) + this.#weightedDoubt(ply, recipe);
  }

  /** One of the two scores is then far out, and may make a blunder of the move beside it or hide one. */
  isBesideContradiction(ply: number): boolean {
    return this.#movesAround(ply).some(({ before, after, isEngineChoice }) => {
      const gain = cappedCp(after) - cappedCp(before);
      return (isEngineChoice ? Math.abs(gain) : gain) >= CONTRADICTION_CP && !isDecided(before, after);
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
      const only = movesOtherThan(root.position, at(this.#replay.moves, ply));
      for (const budget of [nodes, nodes * RUNNER_UP_CHECK_FACTOR]) {
        evaluation.runnerUp = (await this.#search({ ...root, only, limit: { nodes: budget } })).score;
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

  #weightedDoubt(ply: number, { weights }: Recipe): number {
    if (ply < 0 || ply === this.#replay.moves.length) return 0;
    const step = this.#step(ply);
    const loss = lossOf(step);
    const bySize = loss < LABEL_RULES.inaccuracy.from ? weights.sound : loss >= NEARLY_A_BLUNDER ? weights.grave : 1;
    const weight = bySize * (isDecided(step.before, step.after) ? weights.decided : 1);
    return weight * doubtOf(step, this.evaluations, ply);
  }

  async #search(request: SearchRequest, earlier?: Score): Promise<Evaluation> {
    const found = await searchBest(this.#searcher, { ...request, takesBound: true });
    return calibrated(found, { evaluator: this.#searcher.name, men: request.position.board.occupied.size(), earlier });
  }

  #movesAround(ply: number): Step[] {
    return [ply - 1, ply]
      .filter((move) => move >= 0 && move < this.#replay.moves.length)
      .map((move) => this.#step(move));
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
  const search = new GameSearch(replayOf(game), searcher);
  await searcher.newGame();
  await search.pass(recipe.firstNodes, () => true);
  for (const { nodes, doubt } of recipe.rounds)
    await search.pass(nodes, (ply) => search.doubtAround(ply, recipe) > doubt);
  await search.pass(recipe.contradictionNodes, (ply) => search.isBesideContradiction(ply));
  await search.pass(recipe.mateCheckNodes, (ply) => search.isBlamedForMate(ply));
  if (recipe.runnerUpNodes > 0) await search.scoreRunnersUp(recipe.runnerUpNodes);
  return { evaluator: searcher.name, effort, recipe: RECIPE_VERSION, positions: search.evaluations };
}

/** The scores, and then the searches that explain the errors among them. */
export async function analyseGame(game: GameLine, searcher: Searcher, effort: Effort): Promise<Analysis> {
  const analysis = await scoreGame(game, searcher, effort);
  return { ...analysis, probes: await probeErrors(game, analysis, searcher) };
}
