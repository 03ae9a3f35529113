import { makeUci } from 'chessops/util';
import { at } from '../at.ts';
import type { Analysis, Continuation, Probe } from '../chess/evaluation.ts';
import type { GameLine } from '../chess/game.ts';
import { fenOf, legalMoves, passed } from '../chess/position.ts';
import type { SearchRequest } from '../chess/search.ts';
import { consequencesOf } from '../explain/consequences.ts';
import { isInDoubt, threatToAsk } from '../explain/doubts.ts';
import { linesAt } from '../explain/lines.ts';
import { labelOn } from '../grading/grade.ts';
import { isError, LABEL_RULES, SCALES } from '../grading/labels.ts';
import { isDecided } from '../grading/loss.ts';
import { lossOf, type Replay, replayOf, type Step, stepAt } from '../grading/steps.ts';
import { PROBE_RECIPES, type ProbeRecipe } from './recipes.ts';
import { LONGEST_STORED_LINE, type Searcher, searchRoot } from './searcher.ts';

class Prober {
  readonly #replay: Replay;
  readonly #positions: Analysis['positions'];
  readonly #searcher: Searcher;
  readonly #recipe: ProbeRecipe;

  constructor(replay: Replay, { positions }: Analysis, searcher: Searcher, recipe: ProbeRecipe) {
    this.#replay = replay;
    this.#positions = positions;
    this.#searcher = searcher;
    this.#recipe = recipe;
  }

  /** Asks only for what the lines so far leave open. */
  async probe(ply: number, step: Step): Promise<Probe> {
    const probe: Probe = { ply };
    const lines = () => linesAt(this.#replay, { positions: this.#positions, probes: [probe] }, ply);
    const isOpen = () => isInDoubt(consequencesOf(lines(), step));
    const isSerious = lossOf(step) >= LABEL_RULES.mistake.from && !isDecided(step.before, step.after);
    const hasLines = this.#positions[ply]?.line.length !== 0;
    const nodes = this.#recipe.lineNodes;
    const wants = (index: number) => {
      const stored = this.#positions[index];
      return stored && (!hasLines || (isSerious && stored.nodes < nodes && isOpen()));
    };
    if (wants(ply + 1)) probe.reply = await this.#search(searchRoot(this.#replay, ply + 1), nodes);
    if (wants(ply)) probe.better = await this.#search(this.#betterRoot(ply), nodes);
    const threat = threatToAsk(lines(), consequencesOf(lines(), step));
    if (threat) {
      const position = passed(at(this.#replay.positions, ply));
      probe.threat = await this.#search(
        { position, fen: fenOf(position), moves: [], only: [threat] },
        this.#recipe.threatNodes,
      );
    }
    return probe;
  }

  /** The better move stays the one that the label was measured against. A file names none, so any other will do. */
  #betterRoot(ply: number): Omit<SearchRequest, 'limit'> {
    const root = searchRoot(this.#replay, ply);
    const known = this.#positions[ply]?.line.slice(0, 1) ?? [];
    const others = () =>
      legalMoves(root.position)
        .map(makeUci)
        .filter((move) => move !== this.#replay.moves[ply]);
    return { ...root, only: known.length > 0 ? known : others() };
  }

  async #search(root: Omit<SearchRequest, 'limit'>, limit: number): Promise<Continuation | undefined> {
    const { score, line, nodes } = at(await this.#searcher.search({ ...root, limit: { nodes: limit } }), 0);
    // Some engines ignore `searchmoves`.
    const isAsAsked = root.only?.includes(at(line, 0)) ?? true;
    return isAsAsked ? { score, line: line.slice(0, LONGEST_STORED_LINE), nodes } : undefined;
  }
}

/** The searches behind a game's reasons. They start from a clean state, so they are the same whenever they are made. */
export async function probeErrors(
  game: GameLine,
  analysis: Analysis,
  searcher: Searcher,
  recipe = PROBE_RECIPES[analysis.effort],
): Promise<Probe[]> {
  const replay = replayOf(game);
  const prober = new Prober(replay, analysis, searcher, recipe);
  const probes: Probe[] = [];
  await searcher.newGame();
  for (let ply = game.moves.length - 1; ply >= 0; ply--) {
    const step = stepAt(replay, analysis.positions, ply);
    if (step.forced || !SCALES.some((scale) => isError(labelOn(scale, step)))) continue;
    const probe = await prober.probe(ply, step);
    if (probe.reply || probe.better || probe.threat) probes.unshift(probe);
  }
  return probes;
}
