import { at } from '../../src/at.ts';
import { isRecapture } from '../../src/explain/ply.ts';
import { between, type Random, type Range } from './chance.ts';
import type { PlayedMove } from './play.ts';

export const INITIAL_SECONDS = 600;

const SECONDS = {
  hasty: [1, 2],
  routine: [2, 6],
  /** A side's mean over the moves that it thinks about. */
  pace: [9, 16],
  leftAtFlag: [1, 4],
  leastLeftOtherwise: [60, 150],
} satisfies Record<string, Range>;
const HASTY_SLIPS = 0.5;
/** The longest thought is about this many times the shortest. */
const THOUGHT_SPREAD = 8;
/** Before a flag the moves come ever faster, over this many. */
const SCRAMBLE_MOVES = 10;

/** Undefined for a move that is thought about. */
function secondsWithoutThought(moves: readonly PlayedMove[], index: number, random: Random): number | undefined {
  const { ply, kind } = at(moves, index);
  if (index < 2) return 0;
  if (kind === 'slip') return random() < HASTY_SLIPS ? between(random, SECONDS.hasty) : undefined;
  return kind === 'book' || isRecapture(ply, moves[index - 1]?.ply) ? between(random, SECONDS.routine) : undefined;
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

function clockOf(fixed: readonly (number | undefined)[], flags: boolean, random: Random): number[] {
  const weights = fixed.map((seconds, index) => {
    const hurry = flags ? Math.min(1, (fixed.length - index) / SCRAMBLE_MOVES) ** 2 : 1;
    return seconds === undefined ? hurry * THOUGHT_SPREAD ** random() : 0;
  });
  const kept = between(random, flags ? SECONDS.leftAtFlag : SECONDS.leastLeftOtherwise);
  const most = INITIAL_SECONDS - kept - sum(fixed.map((seconds) => seconds ?? 0));
  const thought = flags ? most : Math.min(most, between(random, SECONDS.pace) * weights.filter(Boolean).length);
  const spent = fixed.map((seconds, index) => seconds ?? (thought * at(weights, index)) / sum(weights));
  return spent.map((_, index) => Math.round(INITIAL_SECONDS - sum(spent.slice(0, index + 1))));
}

/** The seconds left after each move. If the game `endsOnTime`, the side to move at the end has next to none. */
export function clocksOf(moves: readonly PlayedMove[], endsOnTime: boolean, random: Random): number[] {
  const fixed = moves.map((_, index) => secondsWithoutThought(moves, index, random));
  const sides = [0, 1].map((side) => {
    const own = fixed.filter((_, index) => index % 2 === side);
    return clockOf(own, endsOnTime && moves.length % 2 === side, random);
  });
  return moves.map((_, index) => at(at(sides, index % 2), index >> 1));
}
