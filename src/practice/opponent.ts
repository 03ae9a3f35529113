// An opponent who plays like a person of some level.

import { at } from '../at.ts';
import { positionCode } from '../chess/codes.ts';
import { LABEL_RULES } from '../grading/labels.ts';
import { lossOf, stepAt } from '../grading/steps.ts';
import { hashOf } from '../hash.ts';
import { Forecast } from '../human/network.ts';
import type { Weights } from '../human/weights.ts';
import type { Spot } from './card.ts';
import { draw } from './draw.ts';
import { after, bestAt, replayTo, type Search } from './search.ts';

export interface Opponent {
  weights: Weights;
  level: number;
  seed: number;
}

/** In the games that are kept. */
export const OPPONENT_NAME = 'Pawnprint';

const NODES = 6000;
const MOST_TRIES = 4;

/**
 * The model sees no tactics beyond the next move, and strong players do. This is the chance that the opponent looks
 * for a blunder before it moves: none up to level 1200, and a half at 2000. `bench/opponent.ts` checks it.
 */
const careAt = (level: number): number => (level - 1200) / 1600;

/** In UCI. The same opponent always answers the same moves in the same way. */
export async function replyOf({ weights, level, seed }: Opponent, spot: Spot, search: Search): Promise<string> {
  const [replay, ply] = [replayTo(spot), spot.moves.length];
  let rolls = 0;
  const place = `${seed} ${ply} ${positionCode(at(replay.positions, ply))}`;
  const roll = () => Number.parseInt(hashOf(`${place} ${rolls++}`).slice(0, 8), 16) / 2 ** 32;
  const solution = await bestAt(spot, NODES, search);
  const best = at(solution.line, 0);
  const forecast = new Forecast(weights, replay, ply, { score: solution.score, best });
  const chances = forecast.chancesAt(level);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const index = draw(chances, roll());
    const uci = at(forecast.moves, index);
    if (uci === best || roll() >= careAt(level)) return uci;
    const onward = replayTo(after(spot, uci));
    const reply = onward.endings.at(-1) ? null : await bestAt(after(spot, uci), NODES, search);
    const loss = lossOf(stepAt(onward, [...spot.moves.map(() => null), solution, reply], ply));
    if (loss < LABEL_RULES.blunder.from) return uci;
    chances[index] = 0;
  }
  return best;
}
