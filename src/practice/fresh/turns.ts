// When a session asks a fresh position, and about which idea.

import type { Attempt } from '../attempt.ts';
import type { Card, Why } from '../card.ts';
import { draw } from '../draw.ts';
import { balanced } from '../rating.ts';
import type { PracticeSession } from '../session.ts';
import { IDEAS, type Idea } from './ideas.ts';

/** Of a mixed session. */
const LEAST_FRESH = 0.4;
/** A session that teaches more than this at once is mostly reading. */
const MOST_TAUGHT = 2;
/** The practice ratings for which an idea has positions that are neither too hard nor too easy. */
const RATINGS: Record<Idea, [from: number, to?: number]> = {
  hangingPiece: [0, 1400],
  mate: [0],
  backRankMate: [0, 1900],
  fork: [1100],
  pin: [1100],
  promotion: [1100],
  skewer: [1250],
  trappedPiece: [1250],
  discoveredAttack: [1400],
  removeDefender: [1400],
};

export function isWorthPractising(idea: Idea, rating: number): boolean {
  const [from, to = Number.POSITIVE_INFINITY] = RATINGS[idea];
  return rating >= from && rating < to;
}

/** The ideas that a player of this rating need not be taught. */
export const knownAt = (rating: number): Idea[] =>
  rating >= 1700 ? ['hangingPiece', 'mate', 'fork', 'backRankMate'] : [];

export interface Turn {
  idea: Idea;
  why: Why;
}

export interface Learner {
  rating: number;
  /** The ideas that have been taught, in this session or before. */
  taught: ReadonlySet<string>;
}

type Draw = Pick<PracticeSession, 'choice' | 'ideas'> & { cards: Pick<Card, 'kind' | 'idea' | 'teaches' | 'rated'>[] };

const canAsk = (idea: Idea, { cards }: Draw, { rating, taught }: Learner): boolean =>
  isWorthPractising(idea, balanced(rating, cards)) &&
  (taught.has(idea) || cards.filter(({ teaches }) => teaches).length < MOST_TAUGHT);

/** One of the session's ideas. Those that the player's errors show come oftener, and those already asked more seldom. */
export function anyIdea(session: Draw, learner: Learner, roll: number): Turn | undefined {
  const { ideas = {}, cards } = session;
  const all = IDEAS.filter((idea) => idea in ideas);
  const open = all.length > 1 ? all.filter((idea) => canAsk(idea, session, learner)) : all;
  const asked = (idea: Idea) => cards.filter((card) => card.idea === idea).length;
  const chances = open.map((idea) => Math.sqrt(1 + (ideas[idea] ?? 0)) / (1 + asked(idea)) ** 2);
  const idea = open[draw(chances, roll)];
  return idea && { idea, why: { code: 'idea', cases: ideas[idea] ?? 0 } };
}

/** In a mix: after an own error its idea, unless that has just been practised, and otherwise any if there are too few. */
export function freshTurn(session: Draw, learner: Learner, roll: number): Turn | undefined {
  const { choice, cards } = session;
  const [last, fresh] = [cards.at(-1), cards.filter(({ kind }) => kind === 'fresh')];
  if (choice !== 'mixed') return undefined;
  const idea = last?.kind !== 'fresh' && last?.idea;
  if (idea && fresh.at(-1)?.idea !== idea && canAsk(idea, session, learner)) return { idea, why: { code: 'sameIdea' } };
  const isOwed = fresh.length < Math.floor(LEAST_FRESH * (cards.length + 1));
  return isOwed ? anyIdea(session, learner, roll) : undefined;
}

/** The idea that was missed last, or else the one that has waited longest. */
export function warmUp(attempts: readonly Attempt[], rating: number): Turn {
  const withIdea = attempts.filter(({ idea }) => idea && isWorthPractising(idea, rating));
  const last = new Map(withIdea.map((attempt) => [attempt.idea, attempt]));
  const lastOfEach = withIdea.filter((attempt) => last.get(attempt.idea) === attempt);
  const missed = lastOfEach.findLast((attempt) => attempt.outcome === 'wrong');
  return { idea: (missed ?? lastOfEach[0])?.idea ?? 'mate', why: { code: 'warmUp' } };
}
