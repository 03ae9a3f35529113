import { makeUci } from 'chessops/util';
import { at } from '../at.ts';
import type { Analysis, Continuation, Probe } from '../chess/evaluation.ts';
import type { GameLine } from '../chess/game.ts';
import { fenOf, legalMoves, passed } from '../chess/position.ts';
import type { SearchRequest } from '../chess/search.ts';
import { consequencesOf } from '../explain/consequences.ts';
import { isSettled, threatToAsk } from '../explain/doubts.ts';
import { linesAt } from '../explain/lines.ts';
import { uciOf } from '../explain/ply.ts';
import { labelOn } from '../grading/grade.ts';
import { isError, LABEL_RULES, SCALES } from '../grading/labels.ts';
import { isDecided } from '../grading/loss.ts';
import { lossOf, type Replay, replayOf, type Step, stepAt } from '../grading/steps.ts';
import { PROBE_RECIPES, type ProbeRecipe } from './recipes.ts';
import { LONGEST_STORED_LINE, type Searcher, searchRoot } from './searcher.ts';

type Root = Omit<SearchRequest, 'limit'>;

/** A shorter line shows too little to explain anything. */
const LEAST_PLIES = 4;

const SIDES = { reply: { line: 'reply', found: 'allowed' }, better: { line: 'best', found: 'missed' } } as const;

/** Asks the engine about one error, and only what the lines so far leave open. */
class ErrorProbe {
  readonly probe: Probe;
  readonly #replay: Replay;
  readonly #positions: Analysis['positions'];
  readonly #searcher: Searcher;
  readonly #step: Step;

  constructor(replay: Replay, { positions }: Analysis, ply: number, searcher: Searcher) {
    this.probe = { ply };
    this.#replay = replay;
    this.#positions = positions;
    this.#searcher = searcher;
    this.#step = stepAt(replay, positions, ply);
  }

  async run(recipe: ProbeRecipe): Promise<void> {
    const step = this.#step;
    if (step.forced || !SCALES.some((scale) => isError(labelOn(scale, step)))) return;
    if (this.#positions[this.probe.ply]?.line.length === 0) await this.#findLines(recipe.rootNodes);
    if (lossOf(step) >= LABEL_RULES.mistake.from && !isDecided(step.before, step.after)) {
      const nodes = lossOf(step) >= LABEL_RULES.blunder.from ? recipe.blunderNodes : recipe.mistakeNodes;
      for (const side of ['reply', 'better'] as const) await this.#lengthen(side, nodes, recipe.shortNodes);
    }
    await this.#askThreat(recipe.threatNodes);
  }

  /** A file's scores come with no lines, and name no better move: any but the one played will do. */
  async #findLines(nodes: number): Promise<void> {
    const { ply } = this.probe;
    if (this.#positions[ply + 1]) this.probe.reply = await this.#search(searchRoot(this.#replay, ply + 1), nodes);
    const root = searchRoot(this.#replay, ply);
    const only = legalMoves(root.position)
      .map(makeUci)
      .filter((move) => move !== this.#replay.moves[ply]);
    this.probe.better = await this.#search({ ...root, only }, nodes);
  }

  /** A line that seems to win something gets a longer search, and one that was cut short gets an end. */
  async #lengthen(side: keyof typeof SIDES, checkNodes: number, shortNodes: number): Promise<void> {
    const root = searchRoot(this.#replay, this.probe.ply + (side === 'reply' ? 1 : 0));
    const unread = this.#reading().lines[SIDES[side].line];
    const [first] = unread.plies;
    if (!first || first.after.isEnd()) return;
    // The first move stays, since it is the one that the label was measured by.
    const onlyFirst = { ...root, only: [uciOf(first)] };
    if (unread.plies.length < LEAST_PLIES && !isSettled(this.#reading().found))
      this.probe[side] = await this.#search(onlyFirst, shortNodes);
    const { lines, found } = this.#reading();
    if (found[SIDES[side].found] && !isSettled(found) && lines[SIDES[side].line].nodes < checkNodes)
      this.probe[side] = await this.#search(onlyFirst, checkNodes);
  }

  async #askThreat(nodes: number): Promise<void> {
    const { lines, found } = this.#reading();
    const threat = threatToAsk(lines, found);
    const position = passed(lines.played.before);
    if (threat)
      this.probe.threat = await this.#search({ position, fen: fenOf(position), moves: [], only: [threat] }, nodes);
  }

  #reading() {
    const lines = linesAt(this.#replay, { positions: this.#positions, probes: [this.probe] }, this.probe.ply);
    return { lines, found: consequencesOf(lines, this.#step) };
  }

  async #search(root: Root, limit: number): Promise<Continuation | undefined> {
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
  const probes: Probe[] = [];
  await searcher.newGame();
  for (let ply = game.moves.length - 1; ply >= 0; ply--) {
    const asking = new ErrorProbe(replay, analysis, ply, searcher);
    await asking.run(recipe);
    const { reply, better, threat } = asking.probe;
    if (reply || better || threat) probes.unshift(asking.probe);
  }
  return probes;
}
