import { at } from '../at.ts';
import type { Continuation } from '../chess/check.ts';
import type { Analysis, Probe } from '../chess/evaluation.ts';
import type { GameLine } from '../chess/game.ts';
import { fenOf, movesOtherThan, passed } from '../chess/position.ts';
import type { SearchRequest } from '../chess/search.ts';
import { type Consequences, consequencesOf } from '../explain/compare.ts';
import { weightOf } from '../explain/consequence.ts';
import { hasSureReason, isCutShort, needsChecking, threatToAsk } from '../explain/doubts.ts';
import { type Lines, linesAt } from '../explain/lines.ts';
import { uciOf } from '../explain/ply.ts';
import { labelOn } from '../grading/grade.ts';
import { isError, LABEL_RULES, SCALES } from '../grading/labels.ts';
import { isDecided } from '../grading/loss.ts';
import { lossOf, type Replay, replayOf, type Step, stepAt } from '../grading/steps.ts';
import { PROBE_RECIPES, type ProbeRecipe } from './recipes.ts';
import { type Searcher, searchBest, searchRoot } from './searcher.ts';

type Root = Omit<SearchRequest, 'limit'>;
type Side = 'reply' | 'better';

/** Asks the engine about one error, and only what the lines so far leave open. */
class Inquiry {
  readonly probe: Probe;
  readonly #replay: Replay;
  readonly #positions: Analysis['positions'];
  readonly #searcher: Searcher;
  readonly #step: Step;
  #read: (Lines & Consequences) | undefined;

  constructor(replay: Replay, { positions }: Analysis, ply: number, searcher: Searcher) {
    this.probe = { ply };
    this.#replay = replay;
    this.#positions = positions;
    this.#searcher = searcher;
    this.#step = stepAt(replay, positions, ply);
  }

  async run(recipe: ProbeRecipe): Promise<void> {
    const [step, loss] = [this.#step, lossOf(this.#step)];
    if (step.forced || !SCALES.some((scale) => isError(labelOn(scale, step)))) return;
    if (this.#positions[this.probe.ply]?.line.length === 0) await this.#findLines(recipe.rootNodes);
    if (loss < LABEL_RULES.mistake.from || isDecided(step.before, step.after)) return;
    if (loss >= LABEL_RULES.blunder.from) await this.#lookAgain(recipe.lineNodes);
    for (const side of ['reply', 'better'] as const) await this.#lengthen(side, recipe);
    await this.#askThreat(recipe.threatNodes);
  }

  /** A file's scores come with no lines, and name no better move: any but the one played will do. */
  async #findLines(nodes: number): Promise<void> {
    const { ply } = this.probe;
    if (this.#positions[ply + 1]) await this.#ask('reply', this.#rootOf('reply'), nodes);
    const root = this.#rootOf('better');
    const only = movesOtherThan(root.position, at(this.#replay.moves, ply));
    await this.#ask('better', { ...root, only }, nodes);
  }

  /** A large loss with at most a missed pawn to show for it: the stored reply may not be the one that punishes it. */
  async #lookAgain(nodes: number): Promise<void> {
    const { allowed, missed, reply } = this.#known();
    if (!allowed && weightOf(missed) <= 1 && reply.plies.length > 0 && reply.nodes < nodes)
      await this.#ask('reply', this.#rootOf('reply'), nodes);
  }

  /** A line that was cut short gets an end, and one that seems to win something gets a longer search. */
  async #lengthen(side: Side, { shortNodes, lineNodes }: ProbeRecipe): Promise<void> {
    const line = () => this.#known()[side === 'reply' ? 'reply' : 'best'];
    // The first move stays, since it is the one that the label was measured by.
    const root = { ...this.#rootOf(side), only: line().plies.slice(0, 1).map(uciOf) };
    if (isCutShort(line()) && !hasSureReason(this.#known())) await this.#ask(side, root, shortNodes);
    if (line().nodes < lineNodes && needsChecking(this.#known(), side)) await this.#ask(side, root, lineNodes);
  }

  async #askThreat(nodes: number): Promise<void> {
    const threat = threatToAsk(this.#known());
    const position = passed(this.#known().played.before);
    if (threat) await this.#ask('threat', { position, fen: fenOf(position), moves: [], only: [threat] }, nodes);
  }

  #rootOf(side: Side): Root {
    return searchRoot(this.#replay, this.probe.ply + (side === 'reply' ? 1 : 0));
  }

  #known(): Lines & Consequences {
    if (this.#read) return this.#read;
    const lines = linesAt(this.#replay, { positions: this.#positions, probes: [this.probe] }, this.probe.ply);
    this.#read = { ...lines, ...consequencesOf(lines, this.#step) };
    return this.#read;
  }

  async #ask(question: Side | 'threat', root: Root, nodes: number): Promise<void> {
    const { score, line } = await searchBest(this.#searcher, { ...root, limit: { nodes } });
    // Some engines ignore `searchmoves`.
    if (root.only && !root.only.includes(at(line, 0))) return;
    this.probe[question] = { score, line, nodes } satisfies Continuation;
    this.#read = undefined;
  }
}

/** The searches behind a game's reasons. They start from a clean state, so they are the same whenever they are made. */
export async function probeErrors(game: GameLine, analysis: Analysis, searcher: Searcher): Promise<Probe[]> {
  const replay = replayOf(game);
  const probes: Probe[] = [];
  await searcher.newGame();
  for (let ply = game.moves.length - 1; ply >= 0; ply--) {
    const inquiry = new Inquiry(replay, analysis, ply, searcher);
    await inquiry.run(PROBE_RECIPES[analysis.effort]);
    const { reply, better, threat } = inquiry.probe;
    if (reply || better || threat) probes.unshift(inquiry.probe);
  }
  return probes;
}
