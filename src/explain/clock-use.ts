// What the clocks add to a story.

import { opposite } from 'chessops/util';
import { at } from '../at.ts';
import type { Color } from '../chess/game.ts';
import { SHORT_OF_TIME_SHARE } from '../chess/time/clock.ts';
import type { StoryInput } from './story-input.ts';

/** Where the time went before a flag. All times are in seconds. */
export type ClockUse =
  /** So much was left, and no other move was made. */
  | { kind: 'stopped'; seconds: number }
  | { kind: 'longThink'; ply: number; seconds: number }
  /** The two clocks after the move that left the player short of time. */
  | { kind: 'ranLow'; ply: number; seconds: number; opponent: number };

/** Of the starting time. */
const SHARES = { stopped: 0.25, longThink: 0.2, hurried: 0.1 };
const MOST_HURRIED_SECONDS = 60;

/** A flag falls on the move that was never made. Null if the game did not end so. */
export function flaggedIn({ course, moves }: StoryInput): Color | null {
  if (course.ending !== 'time') return null;
  if (course.result === '1/2-1/2') return opposite(at(moves, moves.length - 1).color);
  return course.result === '1-0' ? 'black' : 'white';
}

/** Null without clock times. */
export function clockUseOf(input: StoryInput, color: Color): ClockUse | null {
  const { moves } = input;
  const left = moves.findLast((move) => move.color === color)?.clock ?? null;
  const initial = input.clocks()[color]?.initial;
  if (left === null || !initial) return null;
  if (left >= SHARES.stopped * initial) return { kind: 'stopped', seconds: left };
  const spent = input.secondsSpent().map((seconds, ply) => (at(moves, ply).color === color ? (seconds ?? 0) : 0));
  const longest = Math.max(...spent);
  if (longest >= SHARES.longThink * initial)
    return { kind: 'longThink', ply: spent.indexOf(longest), seconds: longest };
  const ply = moves.findIndex(
    (move) => move.color === color && (move.clock ?? initial) < SHORT_OF_TIME_SHARE * initial,
  );
  const [seconds = null, opponent = null] = [moves[ply]?.clock, moves[ply - 1]?.clock];
  if (seconds === null || opponent === null) return { kind: 'stopped', seconds: left };
  return { kind: 'ranLow', ply, seconds, opponent };
}

/** A move made with at most `seconds` left. In a scramble the opponent was short of time too. */
export interface Hurry {
  seconds: number;
  isScramble: boolean;
}

export function hurryAt(input: StoryInput, ply: number): Hurry | null {
  const { color, clock } = at(input.moves, ply);
  const readingAt = (index: number) => input.moves[index]?.clock ?? Number.POSITIVE_INFINITY;
  const seconds = Math.max(readingAt(ply - 2), clock ?? 0);
  if (seconds >= MOST_HURRIED_SECONDS) return null;
  const little = Math.min(MOST_HURRIED_SECONDS, SHARES.hurried * (input.clocks()[color]?.initial ?? 0));
  return seconds < little ? { seconds, isScramble: readingAt(ply - 1) < little } : null;
}
