// How hard a card is, on the scale of Lichess's puzzle ratings. `npm run train:difficulty` fits the factors.

import type { NormalMove } from 'chessops/types';
import { at } from '../at.ts';
import { afterMove, moveOf, needsChess960 } from '../chess/position.ts';
import { soundChance } from '../human/moves.ts';
import { Forecast } from '../human/network.ts';
import type { Weights } from '../human/weights.ts';
import { type Card, type CardKind, isMoveStep, type MoveStep } from './card.ts';
import FACTORS from './difficulty.json' with { type: 'json' };
import { after, positionOf, replayTo } from './search.ts';

export type Signs = typeof FACTORS;

/** What surprises a beginner tells puzzles apart better than what surprises a stronger player. */
const LEVEL = 800;
const LEAST_CHANCE = 0.0001;

function surpriseOf(weights: Weights, step: MoveStep): number {
  const { ask, answers, solution, error } = step;
  const forecast = new Forecast(weights, replayTo(step), step.moves.length, { score: solution?.score });
  const takesAny = ask === 'better' && solution !== undefined;
  const known = new Map(takesAny ? error && [[error.uci, false]] : forecast.moves.map((move) => [move, false]));
  // Any mate will do, and a piece that is left standing may be taken in more than one way.
  const [position, first] = [positionOf(step), moveOf(at(answers, 0))];
  const mates = (move: NormalMove) => afterMove(position, move).isCheckmate();
  const isAlike = mates(first) ? mates : ({ to }: NormalMove) => ask === 'punish' && to === first.to;
  const alike = forecast.moves.filter((uci) => isAlike(moveOf(uci)));
  for (const answer of [...answers, ...alike]) known.set(answer, true);
  return Math.max(0, -Math.log(Math.max(LEAST_CHANCE, soundChance(forecast, LEVEL, known))));
}

export function signsOf(weights: Weights, steps: readonly MoveStep[]): Signs {
  const [first = 0, ...later] = steps.map((step) => surpriseOf(weights, step));
  const last = at(steps, steps.length - 1);
  const mates = positionOf(after(last, at(last.answers, 0))).isCheckmate();
  return {
    base: 1,
    firstMove: Math.sqrt(first),
    laterMoves: Math.sqrt(later.reduce((sum, surprise) => sum + surprise, 0)),
    length: Math.log(steps.length),
    // Lichess's puzzles of one move are all mates. A piece that is simply taken is held to be as plain a prize.
    plainPrize: Number(mates || (steps.length === 1 && (last.ask === 'gain' || last.ask === 'punish'))),
  };
}

export const difficultyFrom = (signs: Signs, factors: Signs = FACTORS): number =>
  Math.round(Object.entries(signs).reduce((sum, [name, value]) => sum + value * factors[name as keyof Signs], 0));

/** These are not solved by finding a move: they test memory, technique or pace. */
const UNRATED: readonly CardKind[] = ['recall', 'playOut', 'endgame', 'quick', 'moment'];

/** Undefined for those kinds, and in Chess960, which the model does not know. */
export function difficultyOf(weights: Weights, { kind, steps }: Pick<Card, 'kind' | 'steps'>): number | undefined {
  const asked = steps.filter(isMoveStep).filter(({ ask }) => kind !== 'line' || ask !== 'set');
  if (UNRATED.includes(kind) || needsChess960(positionOf(at(asked, 0)))) return undefined;
  return difficultyFrom(signsOf(weights, asked));
}
