import { at } from '../../at.ts';
import type { Continuation } from '../../chess/check.ts';
import { movesOtherThan } from '../../chess/position.ts';
import { cappedCp, rankOf, seenBy } from '../../chess/score.ts';
import { type Consequence, consequence, isMate } from '../../explain/consequence.ts';
import { LEAST_PIECE_GAIN, type PlayOut, playOut } from '../../explain/play-out.ts';
import { everyOther, isRecapture, type Ply, pliesOf, uciOf } from '../../explain/ply.ts';
import { mateFor } from '../../explain/variation.ts';
import type { MoveStep, Spot } from '../card.ts';
import { after, lastMoveOf, NODES, positionOf, rootOf, type Search } from '../search.ts';
import { errorOf, type StepsMaker } from './inputs.ts';

/** In centipawns, between the answer and the next best move. */
const CLEAR_GAP = 120;

const movesIn = ({ plies }: PlayOut): number => everyOther(plies).length;

/** It can be played to its end, and is no longer than the player can be asked to see. */
export const isPlayable = (found: Consequence, longest: number): boolean =>
  found.line.plies.length > 0 && movesIn(found.line) <= longest && isMate(found) === found.line.mates;

/** One step for each of the first mover's moves. The replies are played for them. */
export const stepsAlong = (spot: Spot, { plies }: PlayOut, ask: MoveStep['ask']): MoveStep[] =>
  everyOther(plies).map((ply, move) => ({
    ...after(spot, ...plies.slice(0, 2 * move).map(uciOf)),
    ask,
    answers: [uciOf(ply)],
  }));

/** The same for the player's own tactic. `first` is what else is known of its first position. */
export function tacticSteps(spot: Spot, line: PlayOut, first: Pick<MoveStep, 'solution' | 'error'>): MoveStep[] {
  const winsOnlyPawn = !line.mates && line.gain < LEAST_PIECE_GAIN;
  return stepsAlong(spot, line, 'gain').map((step, index) =>
    index === 0 ? { ...step, ...first, winsOnlyPawn } : step,
  );
}

/** What a position's best line is sure to win. */
export function gainIn(spot: Spot, solution: Continuation): Consequence | undefined {
  const [position, previous] = [positionOf(spot), spot.moves.length > 0 ? lastMoveOf(spot) : undefined];
  const line = playOut(pliesOf(position, solution.line), previous);
  const found = consequence(line, mateFor(position.turn, solution), solution.nodes);
  return found?.isSure ? found : undefined;
}

/** The same, for a reader who begins at the position. What was taken just before it is no price that they pay. */
export function gainFrom(spot: Spot, solution: Continuation): Consequence | undefined {
  const gain = gainIn(spot, solution);
  return (
    gain && { ...gain, line: { ...gain.line, counted: gain.line.counted.filter((ply) => ply !== gain.line.previous) } }
  );
}

/** Any mate in one will do. Otherwise no other move may come near. */
export async function isOnlyAnswer(spot: Spot, first: Ply, { score }: Continuation, search: Search): Promise<boolean> {
  const { before, after: next } = first;
  const only = movesOtherThan(before, uciOf(first));
  if (next.isCheckmate() || only.length === 0) return next.isCheckmate();
  const other = at(await search({ ...rootOf(spot), only, limit: { nodes: NODES.reply } }), 0).score;
  const [best, second] = [seenBy(before.turn, score), seenBy(before.turn, other)];
  if ('mate' in best && best.mate > 0) return rankOf(second) < rankOf(best);
  return cappedCp(best) - cappedCp(second) >= CLEAR_GAP;
}

export const tactic: StepsMaker = async (inputs) => {
  const { facts, spot, solution, search, longest, recommended } = inputs;
  const { missed, previous, played } = facts;
  if (!missed || !isPlayable(missed, longest)) return undefined;
  const first = at(missed.line.plies, 0);
  // Where the review has another idea, the answer is not clear.
  const isAgreed = first.after.isCheckmate() || recommended(played.before).every((move) => move === uciOf(first));
  const isChance = missed.line.mates || !isRecapture(first, previous);
  if (!isAgreed || !isChance || !(await isOnlyAnswer(spot, first, solution, search))) return undefined;
  return tacticSteps(spot, missed.line, { solution, error: errorOf(inputs) });
};

/** In the player's own moves. */
export const longestTacticFor = (rating: number): number =>
  2 + [1000, 1800, 2200].filter((from) => rating >= from).length;
