// What the engine made of a move, over all the games that have it.

import { at } from '../at.ts';
import { isError, LABELS, type MoveLabel, type Scale } from '../grading/labels.ts';
import type { Visit } from './tree.ts';

export interface MoveVerdict {
  label: MoveLabel;
  /** Whether it has this label in every game. If not, this is its commonest. */
  isSettled: boolean;
  /** The newest game with that label. */
  typical: Visit;
}

/** Takes visits that went on with one move. Undefined if none of their games is analysed. */
export function verdictOn(visits: readonly Visit[], scale: Scale): MoveVerdict | undefined {
  const tallies = LABELS.map((label): { label: MoveLabel; games: number; newest?: Visit } => ({ label, games: 0 }));
  const verdictOf = (label: MoveLabel, typical: Visit, isSettled: boolean): MoveVerdict => ({
    label: scale === 'lichess' && !isError(label) ? 'none' : label,
    isSettled,
    typical,
  });
  for (const visit of visits.toReversed()) {
    const { game, ply } = visit;
    const tally = game.grades && tallies[game.grades.label(ply)];
    if (!tally) continue;
    if (game.grades?.isSettled(ply)) return verdictOf(tally.label, visit, true);
    tally.games++;
    tally.newest ??= visit;
  }
  const { label, newest } = tallies.reduce((a, b) => (b.games >= a.games ? b : a));
  return newest && verdictOf(label, newest, false);
}

/** The median of the player's scores when the opening was over, in centipawns. A few disasters would sway a mean. */
export function edgeAfterOpening(visits: readonly Visit[]): number | null {
  const scores = new Int16Array(visits.length);
  let length = 0;
  for (const { game, ply } of visits) if (game.edge !== null && ply < game.openingPlies) scores[length++] = game.edge;
  return median(scores.subarray(0, length));
}

/** It sorts them in place. */
export function median(scores: Int16Array): number | null {
  const [sorted, { length }] = [scores.sort(), scores];
  return length === 0 ? null : (at(sorted, (length - 1) >> 1) + at(sorted, length >> 1)) / 2;
}
