// A player's practice rating, by Glicko's rule, and the difficulty that suits it.

import { at } from '../at.ts';
import { exp } from '../grading/exp.ts';
import type { Attempt } from './attempt.ts';
import type { Card } from './card.ts';

/** In rating points: how far a first guess may be off, how far a difficulty is, and how far a player drifts in a card. */
const DOUBT = { first: 250, difficulty: 350, drift: 15 };
const ELO = Math.LN10 / 400;
/** A doubtful difficulty makes the curve flatter than Elo's. */
const SLOPE = ELO / Math.sqrt(1 + (3 * (ELO * DOUBT.difficulty) ** 2) / Math.PI ** 2);

export const chanceAt = (rating: number, difficulty: number): number => 1 / (1 + exp(SLOPE * (difficulty - rating)));

interface Rated {
  attempt: Attempt;
  from: number;
  to: number;
}

/** After each attempt that counts: the first at a position, where a hint is a miss. `from` is the rating before it. */
function ratingsAfter(attempts: readonly Attempt[]): Rated[] {
  const [seen, changes] = [new Set<string>(), [] as Rated[]];
  let [rating, variance]: [number | undefined, number] = [undefined, DOUBT.first ** 2];
  for (const attempt of attempts) {
    const { card, outcome, rated } = attempt;
    if (outcome === 'skipped' || seen.has(card)) continue;
    seen.add(card);
    if (!rated) continue;
    const from: number = rating ?? rated.rating;
    const chance = chanceAt(from, rated.difficulty);
    variance = 1 / (1 / (variance + DOUBT.drift ** 2) + SLOPE ** 2 * chance * (1 - chance));
    rating = from + variance * SLOPE * (Number(outcome === 'right') - chance);
    changes.push({ attempt, from: Math.round(from), to: Math.round(rating) });
  }
  return changes;
}

/** Takes the attempts oldest first. Undefined until one counts. */
export const ratingOf = (attempts: readonly Attempt[]): number | undefined => ratingsAfter(attempts).at(-1)?.to;

export interface RatingChange {
  /** Null if the rating was still finding its place, which is no gain or loss of the player's. */
  from: number | null;
  to: number;
}

const SETTLING_ATTEMPTS = 20;

/** Over some of the attempts. Null if none of them counts. */
export function ratingChange(
  attempts: readonly Attempt[],
  isAmong: (attempt: Attempt) => boolean,
): RatingChange | null {
  const all = ratingsAfter(attempts);
  const isCounted = ({ attempt }: Rated) => isAmong(attempt);
  const [first, last] = [all.findIndex(isCounted), all.findLast(isCounted)];
  return last ? { from: first < SETTLING_ATTEMPTS ? null : at(all, first).from, to: last.to } : null;
}

const AIMED_CHANCE = 0.75;
/** For the next card while a session makes up for its others, and for an own error, which is worth some latitude. */
const CHANCES = { makingUp: [0.6, 0.85], own: [0.55, 0.9] } as const;
/** A piece left standing is under this, and chess has nothing easier. */
const NEVER_TOO_HARD = 900;

/** How far above a difficulty the rating is that has this chance. */
const marginFor = (chance: number): number => Math.log(chance / (1 - chance)) / SLOPE;

/** The rating to choose the next card for: higher after easy cards and lower after hard ones, to end at three in four. */
export function balanced(rating: number, cards: readonly Pick<Card, 'rated'>[]): number {
  const owed = cards.reduce(
    (sum, { rated }) => sum + (rated ? AIMED_CHANCE - chanceAt(rating, rated.difficulty) : 0),
    0,
  );
  const chance = Math.max(CHANCES.makingUp[0], Math.min(CHANCES.makingUp[1], AIMED_CHANCE + owed));
  return rating + marginFor(AIMED_CHANCE) - marginFor(chance);
}

/** The difficulty that is solved three times in four. */
export const aimFor = (rating: number): number => rating - marginFor(AIMED_CHANCE);

export function suits(rating: number, difficulty: number): boolean {
  const chance = chanceAt(rating, difficulty);
  return (chance >= CHANCES.own[0] || difficulty < NEVER_TOO_HARD) && chance <= CHANCES.own[1];
}
