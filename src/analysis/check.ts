// A quick search is good enough for counting, and too weak for advice. These are the searches behind the advice.

import { at } from '../at.ts';
import { type Check, keyOf, PASS } from '../chess/check.ts';
import type { Game } from '../chess/game.ts';
import { afterMove, moveOf, passed } from '../chess/position.ts';
import { rankOf, seenBy } from '../chess/score.ts';
import { diagnose } from '../explain/diagnosis.ts';
import { factsOf } from '../explain/facts.ts';
import { pliesOf, plyOf, uciOf } from '../explain/ply.ts';
import { shortcutIn } from '../explain/shortcut.ts';
import { weightOfLoss } from '../explain/standing.ts';
import { startingWith, variationOn } from '../explain/variation.ts';
import { LABEL_RULES } from '../grading/labels.ts';
import { lossBetween } from '../grading/loss.ts';
import { type Replay, replayOf } from '../grading/steps.ts';
import { levelsIn } from '../human/level.ts';
import { roundedChance } from '../human/moves.ts';
import { Forecast } from '../human/network.ts';
import type { Weights } from '../human/weights.ts';
import { CHECKING } from './recipes.ts';
import { type Searcher, searchBest, searchRoot } from './searcher.ts';

type Checked = Pick<Game, 'fen' | 'moves' | 'result' | 'tags'>;

const CHOICES_KEPT = 3;

/** Some moves and then a pass, to see what the last of them threatens. */
const isThreat = (moves: readonly string[]): boolean => moves.indexOf(PASS) > 0;

class Checking {
  readonly check: Check;
  readonly #game: Checked;
  readonly #replay: Replay;
  readonly #searcher: Searcher;
  readonly #weights: Weights | undefined;

  constructor(game: Checked, ply: number, searcher: Searcher, weights?: Weights) {
    this.check = { ply, better: at(game.moves, ply), searches: {}, choices: {} };
    this.#game = game;
    this.#replay = replayOf(game);
    this.#searcher = searcher;
    this.#weights = weights;
  }

  /** The move played and its rival are searched alike, each from the position after it. */
  async findBetter(): Promise<void> {
    const played = this.check.better;
    const moveNodes = (await this.#isGross(played)) ? CHECKING.gross.nodes : CHECKING.moveNodes;
    await this.#search([played], moveNodes);
    for (const nodes of CHECKING.rootNodes) {
      const { line, score } = await searchBest(this.#searcher, { ...this.#rootAfter([]), limit: { nodes } });
      const rival = at(line, 0);
      await this.#search([rival], moveNodes);
      if (rankOf(this.#scoreOf(rival)) > rankOf(this.#scoreOf(this.check.better))) this.check.better = rival;
      const [promised, best] = [seenBy(this.#mover, score), this.#scoreOf(this.check.better)];
      // It looks again if it has seen through its own choice, and before it clears the move played.
      const stands = lossBetween(promised, best) < LABEL_RULES.inaccuracy.from;
      if (stands && lossBetween(best, this.#scoreOf(played)) >= LABEL_RULES.inaccuracy.from) break;
    }
  }

  /** Where it is not clear whether the move is an error at all, both moves are searched again for longer. */
  async settleDoubt(): Promise<void> {
    const [played, { better }, { from, to, nodes }] = [
      at(this.#game.moves, this.check.ply),
      this.check,
      CHECKING.doubt,
    ];
    const [best, own] = [this.#scoreOf(better), this.#scoreOf(played)];
    if (lossBetween(best, own) < from || weightOfLoss(best, own) > to) return;
    for (const uci of [played, better]) await this.#search([uci], nodes);
    if (rankOf(this.#scoreOf(played)) >= rankOf(this.#scoreOf(better))) this.check.better = played;
  }

  /** Advice is worth more if the player could have found it. A mate is never passed over. */
  async findEasier(): Promise<void> {
    const [{ better, ply }, { times, least, loss }] = [this.check, CHECKING.easier];
    const [played, best] = [at(this.#game.moves, ply), this.#scoreOf(better)];
    if ('mate' in best || lossBetween(best, this.#scoreOf(played)) < LABEL_RULES.mistake.from) return;
    const choices = this.#askPeople([]);
    const enough = Math.max(least, times * (choices.find(({ uci }) => uci === better)?.chance ?? 0));
    const easier = choices.find(({ uci, chance }) => uci !== played && chance >= enough)?.uci;
    if (!easier) return;
    for (const nodes of [CHECKING.trialNodes, Math.min(CHECKING.moveNodes, this.check.searches[better]?.nodes ?? 0)]) {
      await this.#search([easier], nodes);
      if (lossBetween(best, this.#scoreOf(easier)) > loss) return;
    }
    Object.assign(this.check, { better: easier, hardest: better });
  }

  /** Each of the two lines gives way to a more direct one that is as good. */
  async straighten(): Promise<void> {
    const { ply, better, searches } = this.check;
    const played = at(this.#game.moves, ply);
    for (const first of played === better ? [] : [played, better]) {
      const found = searches[first];
      const line = pliesOf(at(this.#replay.positions, ply), [first, ...(found?.line ?? [])]);
      const direct = first === played ? shortcutIn(line.slice(1), 0) : shortcutIn(line, 1)?.slice(1);
      if (!found || !direct) continue;
      const [moves, side] = [direct.map(uciOf), at(direct, direct.length - 1).before.turn];
      await this.#search([first, ...moves], CHECKING.trialNodes);
      const trial = searches[keyOf([first, ...moves])];
      if (trial && weightOfLoss(seenBy(side, found.score), seenBy(side, trial.score)) < LABEL_RULES.inaccuracy.from)
        found.line = [...moves, ...trial.line];
    }
  }

  /** Explains the move again and again, and answers what each try leaves open. */
  async experiment(): Promise<void> {
    for (let asked = 0; asked < CHECKING.mostQuestions; asked++) {
      const facts = factsOf(this.#replay, { positions: [], checks: [this.check] }, this.check.ply, null);
      diagnose(facts);
      const { open } = facts.experiments;
      if (!open) return;
      if (open.of === 'people') this.#askPeople(open.moves);
      else await this.#search(open.moves, isThreat(open.moves) ? CHECKING.threatNodes : CHECKING.trialNodes, open.only);
    }
  }

  async #isGross(played: string): Promise<boolean> {
    const { loss, glanceNodes: nodes } = CHECKING.gross;
    const { score } = await searchBest(this.#searcher, { ...this.#rootAfter([]), limit: { nodes } });
    await this.#search([played], nodes);
    return lossBetween(seenBy(this.#mover, score), this.#scoreOf(played)) >= loss;
  }

  get #mover() {
    return at(this.#replay.positions, this.check.ply).turn;
  }

  /** From the mover's view. */
  #scoreOf(uci: string) {
    const [first, found] = [plyOf(at(this.#replay.positions, this.check.ply), uci), this.check.searches[uci]];
    return seenBy(this.#mover, startingWith(first, found && variationOn(first.after, found)).score ?? { cp: 0 });
  }

  /** The game with some moves in place of the one played. What came before a pass is forgotten. */
  #courseAfter(moves: readonly string[]) {
    const { ply } = this.check;
    let course = { positions: this.#replay.positions.slice(0, ply + 1), moves: this.#replay.moves.slice(0, ply) };
    for (const uci of moves) {
      const last = at(course.positions, course.moves.length);
      course =
        uci === PASS
          ? { positions: [passed(last)], moves: [] }
          : { positions: [...course.positions, afterMove(last, moveOf(uci))], moves: [...course.moves, uci] };
    }
    return course;
  }

  #rootAfter(moves: readonly string[]) {
    const course = this.#courseAfter(moves);
    return searchRoot(course, course.moves.length);
  }

  async #search(moves: readonly string[], nodes: number, only?: string[]): Promise<void> {
    const [key, root, { ply, searches }] = [keyOf(moves, only), this.#rootAfter(moves), this.check];
    const endsGame = key === this.#game.moves[ply] && this.#replay.endings[ply + 1];
    if (endsGame || root.position.isEnd() || (searches[key]?.nodes ?? 0) >= nodes) return;
    const { score, line } = await searchBest(this.#searcher, { ...root, only, limit: { nodes } });
    searches[key] = { score, line: await this.#followed(moves, line), nodes };
  }

  /** An engine's line can stop anywhere, and must be followed until what it wins has settled. */
  async #followed(moves: readonly string[], line: string[]): Promise<string[]> {
    const root = this.#rootAfter([...moves, ...line]);
    if (line.length >= CHECKING.leastPlies || root.position.isEnd()) return line;
    const onward = await searchBest(this.#searcher, { ...root, limit: { nodes: CHECKING.onwardNodes } });
    return this.#followed(moves, [...line, ...onward.line]);
  }

  #askPeople(moves: readonly string[]): Check['choices'][string] {
    const course = this.#courseAfter(moves);
    const forecast = this.#weights && new Forecast(this.#weights, course, course.moves.length);
    const level = levelsIn(this.#game)[at(course.positions, course.moves.length).turn];
    const choices = (forecast?.blindChancesAt(level) ?? [])
      .map((chance, index) => ({ uci: at(forecast?.moves ?? [], index), chance: roundedChance(chance) }))
      .sort((a, b) => b.chance - a.chance)
      .slice(0, CHOICES_KEPT);
    this.check.choices[keyOf(moves)] = choices;
    return choices;
  }
}

/** It starts from a clean state, so it is the same whenever it is made. `weights` are the human model's. */
export async function checkMove(game: Checked, ply: number, searcher: Searcher, weights?: Weights): Promise<Check> {
  const checking = new Checking(game, ply, searcher, weights);
  await searcher.newGame();
  await checking.findBetter();
  await checking.settleDoubt();
  await checking.findEasier();
  await checking.straighten();
  await checking.experiment();
  return checking.check;
}
