// How far a player has got with each lesson, and which to offer next.

import { withoutCounters } from '../chess/position.ts';
import type { MoveRef } from '../history/lists.ts';
import type { Attempt } from './attempt.ts';
import type { BuiltIn } from './built-in.ts';
import { ENDGAME_NAMES, ENDGAMES, type Endgame, endgameStartingAt } from './endgames/course.ts';
import { IDEAS, type Idea } from './fresh/ideas.ts';
import { isWorthPractising } from './fresh/turns.ts';
import type { Star } from './lesson.ts';
import { TEACHINGS } from './words/lessons.ts';
import { endgameTask } from './words/steps.ts';

type Cases = Partial<Record<BuiltIn, readonly MoveRef[]>>;

/** An idea's lesson has new positions every time, and counts as done after so many. */
export const SOLVED_FOR_AN_IDEA = 10;

/** The built-in lesson that a card is an exercise of. */
export const lessonOf = ({ kind, idea, fen }: Pick<Attempt, 'kind' | 'idea' | 'fen'>): BuiltIn | undefined =>
  kind === 'fresh' ? idea : kind === 'endgame' ? endgameStartingAt(fen) : undefined;

const solvedIn = (attempts: readonly Attempt[]): Set<string> =>
  new Set(attempts.flatMap(({ card, outcome }) => (outcome === 'right' ? card : [])));

/** Those of a lesson's positions that have not yet been solved at the first try. */
export function unsolved<Each extends Pick<Star, 'fen'>>(stars: readonly Each[], attempts: readonly Attempt[]): Each[] {
  const solved = solvedIn(attempts.filter(({ theme }) => theme === 'lessons'));
  return stars.filter(({ fen }) => !solved.has(withoutCounters(fen)));
}

export const solvedOfIdea = (idea: Idea, attempts: readonly Attempt[]): number =>
  solvedIn(attempts.filter((attempt) => attempt.kind === 'fresh' && attempt.idea === idea)).size;

export const endgameStars = (name: Endgame): Star[] =>
  ENDGAMES[name].fens.map((fen, id) => ({
    id,
    fen,
    source: null,
    question: endgameTask(fen),
    note: TEACHINGS[name].sentences.join(' '),
    answer: null,
  }));

/** Those that the player has spoilt most often come first, and then the course in its order. Finished ones are left out. */
export function endgamesToOffer(cases: Cases, attempts: readonly Attempt[], rating: number): Endgame[] {
  const spoilt = (name: Endgame) => cases[name]?.length ?? 0;
  // Whoever is ready for the last lesson needs the first only if a game says so, and then after the others.
  const isBelow = (name: Endgame) => ENDGAMES[name].from === 0 && rating >= ENDGAMES.philidor.from;
  return ENDGAME_NAMES.filter((name) => ENDGAMES[name].from <= rating && (spoilt(name) > 0 || !isBelow(name)))
    .filter((name) => unsolved(endgameStars(name), attempts).length > 0)
    .sort((a, b) => Number(isBelow(a)) - Number(isBelow(b)) || spoilt(b) - spoilt(a));
}

/** The commonest in the player's errors comes first. Each round of a lesson halves its claim, so that the others get their turn. */
export function ideasToOffer(cases: Cases, attempts: readonly Attempt[], rating: number): Idea[] {
  const claim = (idea: Idea) =>
    (1 + (cases[idea]?.length ?? 0)) / 2 ** Math.floor(solvedOfIdea(idea, attempts) / SOLVED_FOR_AN_IDEA);
  return IDEAS.filter((idea) => isWorthPractising(idea, rating)).sort((a, b) => claim(b) - claim(a));
}
