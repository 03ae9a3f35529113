// One verdict for one move: the positions that games share are searched once, by themselves, from a clean state.

import { at } from '../at.ts';
import { calibrated } from '../chess/calibration.ts';
import type { Evaluation } from '../chess/evaluation.ts';
import type { GameLine } from '../chess/game.ts';
import { type Path, turnInKey } from '../chess/path.ts';
import { epdOf, positionAt } from '../chess/position.ts';
import { seenBy } from '../chess/score.ts';
import type { Answer, Settlement } from '../chess/settlement.ts';
import { isDecided } from '../grading/loss.ts';
import { doubtOf } from '../grading/noise.ts';
import { lossOf, type Step } from '../grading/steps.ts';
import { COMMON_NODES, commonEvaluation } from './common-positions.ts';
import { probeErrors } from './probe.ts';
import { SETTLING } from './recipes.ts';
import { type Searcher, searchAlone } from './searcher.ts';
import { earlyPlies, type SharedMove } from './shared-moves.ts';

/** About the position after `ply` moves of a game, or with `scores` about why the next move was an error. */
export interface Question extends Pick<SharedMove, 'game' | 'ply'> {
  /** Says what is asked. An answer that an earlier version stored under it stays in use, calibrated or not. */
  name: string;
  nodes: number;
  scores?: (Evaluation | null)[];
}

export async function answerTo({ ply, nodes, scores }: Question, game: GameLine, searcher: Searcher): Promise<Answer> {
  const position = positionAt(game, ply);
  const epd = epdOf(position);
  if (scores) {
    // Without the move counters, which differ from one move order to another.
    const alone = { fen: `${epd} 0 1`, moves: [at(game.moves, ply)], result: '*' as const };
    const analysis = { evaluator: searcher.name, effort: 'standard' as const, positions: scores };
    const [{ ply: _ply, ...why } = { ply }] = await probeErrors(alone, analysis, searcher);
    return { why };
  }
  if (position.isEnd()) return { evaluation: null };
  const common = nodes <= COMMON_NODES ? commonEvaluation(epd, searcher.name) : undefined;
  const found = common ?? (await searchAlone(epd, nodes, searcher));
  return { evaluation: calibrated(found, { evaluator: searcher.name, men: position.board.occupied.size() }) };
}

/**
 * Decides what to search. It starts afresh from the shared moves each time, so the outcome depends on which games
 * there are, and not on their order, their effort or what was searched earlier.
 */
export class Settling {
  readonly #moves: Map<number, SharedMove>;
  readonly #answers: ReadonlyMap<string, Answer>;
  /** By position. */
  readonly #nodes = new Map<number, number>();
  readonly #explained = new Set<SharedMove>();

  constructor(moves: readonly SharedMove[], answers: ReadonlyMap<string, Answer>) {
    this.#moves = new Map(moves.map((move) => [move.step, move]));
    this.#answers = answers;
  }

  /** Round after round of what is not known yet. The caller adds each round's answers before taking the next. */
  *rounds(): Generator<Question[]> {
    const moves = [...this.#moves.values()];
    // A deeper score for one move's position can put the move before or after it in doubt.
    for (let wanted = this.#wanted(moves); wanted.length > 0; wanted = this.#wanted(moves)) yield this.#search(wanted);
    for (const move of moves.filter((each) => this.#mayBeError(each))) this.#explained.add(move);
    yield [...this.#explained]
      .map((move) => ({
        ...move,
        name: this.#whyName(move),
        nodes: SETTLING.lookNodes,
        scores: this.#scoresAround(move),
      }))
      .filter(({ name }) => !this.#answers.has(name));
  }

  /** Once all the rounds are answered. */
  settlementFor(path: Path): Settlement {
    const positions: Settlement['positions'] = [];
    for (let ply = 0; ply <= Math.min(path.length, SETTLING.plies); ply++)
      if (this.#nodes.has(path.position(ply)) && !path.isRevisit(ply))
        positions.push([ply, this.#nameOf(path.position(ply))]);
    const moves = earlyPlies(path).flatMap((ply): Settlement['moves'] => {
      const move = this.#moves.get(path.step(ply));
      if (!move) return [];
      return [this.#explained.has(move) ? [ply, this.#whyName(move), move.transposes] : [ply, null]];
    });
    return { positions, moves };
  }

  /** The moves that need more than they have had, with how much. */
  #wanted(moves: readonly SharedMove[]): [SharedMove, number][] {
    return moves.flatMap((move): [SharedMove, number][] => {
      const had = Math.min(this.#nodes.get(move.from) ?? 0, this.#nodes.get(move.to) ?? 0);
      if (had < SETTLING.lookNodes) return [[move, SETTLING.lookNodes]];
      const [next, step] = [SETTLING.rounds.find(({ nodes }) => nodes > had), this.#stepOf(move)];
      const isWanted = next && step && move.games * doubtOf(step, this.#scoresAround(move), 0) > next.doubt;
      return isWanted ? [[move, next.nodes]] : [];
    });
  }

  #search(wanted: readonly [SharedMove, number][]): Question[] {
    const questions = new Map<number, Question>();
    for (const [{ from, to, game, ply }, nodes] of wanted) {
      for (const [later, position] of [from, to].entries()) {
        if (nodes <= (this.#nodes.get(position) ?? 0)) continue;
        this.#nodes.set(position, nodes);
        questions.set(position, { name: this.#nameOf(position), nodes, game, ply: ply + later });
      }
    }
    return [...questions.values()].filter(({ name }) => !this.#answers.has(name));
  }

  #nameOf(position: number): string {
    return `${this.#nodes.get(position)} ${position.toString(36)}`;
  }

  #whyName({ from, to, uci }: SharedMove): string {
    return `why ${SETTLING.version} ${this.#nameOf(from)} ${uci} ${this.#nodes.get(to)}`;
  }

  #scoresAround({ from, to }: SharedMove): (Evaluation | null)[] {
    return [from, to].map((position) => {
      const answer = this.#answers.get(this.#nameOf(position));
      return answer && 'evaluation' in answer ? answer.evaluation : null;
    });
  }

  #mayBeError(move: SharedMove): boolean {
    const step = this.#stepOf(move);
    return step !== undefined && lossOf(step) >= SETTLING.leastExplainedLoss;
  }

  /** Undefined for a move that no label in a report would rest on. */
  #stepOf(move: SharedMove): Step | undefined {
    const [[first, second], color] = [this.#scoresAround(move), turnInKey(move.from)];
    if (!first || !second) return undefined;
    const [before, after] = [seenBy(color, first.score), seenBy(color, second.score)];
    const isEngineChoice = first.line[0] === move.uci;
    return isDecided(before, after) ? undefined : { color, before, after, isEngineChoice, mates: false, forced: false };
  }
}
