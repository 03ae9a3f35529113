// The two drills for the clock: easy decisions against time, and telling a calm position from a critical one.

import { at } from '../../at.ts';
import type { Continuation } from '../../chess/check.ts';
import { leadOf } from '../../chess/score.ts';
import { isMate } from '../../explain/consequence.ts';
import { isSoundLoss } from '../../human/moves.ts';
import { Forecast } from '../../human/network.ts';
import type { Weights } from '../../human/weights.ts';
import type { Card, Spot } from '../card.ts';
import { bestAt, NODES, positionOf, replayTo, rootOf, type Search } from '../search.ts';
import { betterStep, type StepsMaker } from './inputs.ts';
import { tactic } from './tactic.ts';
import { threat } from './threat.ts';

/** The likeliest moves are searched, and this share of the people who play one of them must be right. */
const NATURAL = { moves: 4, sound: 0.85 };
/** A position with fewer good moves is easy, perhaps, but not calm. */
const LEAST_CALM_MOVES = 3;

export interface EasyInputs {
  spot: Spot;
  weights: Weights;
  level: number;
  search: Search;
}

/** The natural moves that are no error, the likeliest first. Undefined if too many people would go wrong. */
async function easyMoves({ spot, weights, level, search }: EasyInputs) {
  const forecast = new Forecast(weights, replayTo(spot), spot.moves.length);
  const chances = forecast.blindChancesAt(level);
  const chanceOf = (uci: string) => at(chances, forecast.moves.indexOf(uci));
  const only = forecast.moves.toSorted((a, b) => chanceOf(b) - chanceOf(a)).slice(0, NATURAL.moves);
  const solution = await bestAt(spot, NODES.glance, search);
  const lines = await search({ ...rootOf(spot), only, lines: only.length, limit: { nodes: NODES.reply } });
  const leadIn = ({ score }: Continuation) => leadOf(positionOf(spot).turn, score);
  const best = Math.max(...[solution, ...lines].map(leadIn));
  const fine = only.filter((uci) => lines.some((each) => each.line[0] === uci && isSoundLoss(best - leadIn(each))));
  const share = (moves: string[]) => moves.reduce((sum, uci) => sum + chanceOf(uci), 0);
  return only.length > 1 && share(fine) >= NATURAL.sound * share(only) ? { fine, solution } : undefined;
}

type EasyParts = Pick<Card, 'kind' | 'steps'> & { fine: string[] };

export async function quickCard(inputs: EasyInputs, seconds: number): Promise<EasyParts | undefined> {
  const easy = await easyMoves(inputs);
  if (!easy) return undefined;
  const { fine, solution } = easy;
  return { kind: 'quick', fine, steps: [{ ...inputs.spot, ask: 'quick', answers: fine, solution, seconds }] };
}

export async function calmCard(inputs: EasyInputs): Promise<EasyParts | undefined> {
  const { fine = [] } = (await easyMoves(inputs)) ?? {};
  if (fine.length < LEAST_CALM_MOVES) return undefined;
  return { kind: 'moment', fine, steps: [{ ...inputs.spot, ask: 'think', sign: null }] };
}

/** Only an error that the position gave warning of: there was something to win, or a threat to meet. */
export const criticalSteps: StepsMaker = async (inputs) => {
  const [{ spot, facts }, gain] = [inputs, await tactic(inputs)];
  if (gain && facts.missed) return [{ ...spot, ask: 'think', sign: isMate(facts.missed) ? 'mate' : 'gain' }, ...gain];
  return (await threat(inputs)) && [{ ...spot, ask: 'think', sign: 'threat' }, betterStep(inputs)];
};
