// Invented players who do one mixed session after another, chosen by the app's own rules.

import { readFileSync } from 'node:fs';
import { at } from '../src/at.ts';
import { epdOf } from '../src/chess/position.ts';
import type { Attempt } from '../src/practice/attempt.ts';
import { type ExerciseRow, exerciseOf, exercisesFor } from '../src/practice/fresh/exercises.ts';
import { IDEAS } from '../src/practice/fresh/ideas.ts';
import { anyIdea, freshTurn, warmUp } from '../src/practice/fresh/turns.ts';
import { aimFor, balanced, ratingOf, suits } from '../src/practice/rating.ts';
import { positionOf } from '../src/practice/search.ts';
import { USUAL_LENGTH } from '../src/practice/session.ts';
import { seededRandom } from './random.ts';

const rows: ExerciseRow[] = JSON.parse(readFileSync(new URL('../model/exercises.json', import.meta.url), 'utf8'));
const EXERCISES = rows.map(exerciseOf);
/** In rating points. A difficulty is as far off as on the puzzles that were held back. */
const ERRORS = { difficulty: 360, firstGuess: 300 };
/** Assumed: the difficulties of a player's own errors, and how many have an idea. */
const OWN = { mean: 1150, spread: 300, withIdea: 0.5, lookedAt: 60 };

type Simulated = Pick<Attempt, 'card' | 'kind' | 'idea' | 'rated' | 'outcome'>;

/** The share solved in each session, for one player of that true puzzle rating. */
function sharesSolved(strength: number, sessions: number, random: () => number): number[] {
  const normal = (spread: number) => spread * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const [level, attempts] = [strength + normal(ERRORS.firstGuess), [] as Attempt[]];
  const ideas = Object.fromEntries(IDEAS.map((idea) => [idea, 0]));

  function nextCard(cards: Simulated[], rating: number): Omit<Simulated, 'outcome'> {
    const [session, learner] = [
      { choice: 'mixed' as const, ideas, cards },
      { rating, taught: new Set<string>(IDEAS) },
    ];
    const isWarmUp = cards.length === 0 && attempts.length > 0;
    const due = isWarmUp ? warmUp(attempts, rating) : freshTurn(session, learner, random());
    const errors = Array.from({ length: due ? 0 : OWN.lookedAt }, () => OWN.mean + normal(OWN.spread));
    const own = errors.find((difficulty) => suits(balanced(rating, cards), difficulty));
    const turn = due ?? anyIdea(session, learner, random());
    if (own !== undefined || !turn) {
      const idea = random() < OWN.withIdea ? turn?.idea : undefined;
      return { card: String(random()), kind: 'tactic', idea, rated: { rating, difficulty: own ?? OWN.mean } };
    }
    const asked = new Map([...attempts, ...cards].map(({ card }, place) => [card, place]));
    const exercise = at(
      exercisesFor(EXERCISES, { idea: turn.idea, difficulty: aimFor(balanced(rating, cards)), asked }, 1),
      0,
    );
    return {
      card: epdOf(positionOf(exercise)),
      kind: 'fresh',
      idea: turn.idea,
      rated: { rating, difficulty: exercise.difficulty },
    };
  }

  return Array.from({ length: sessions }, () => {
    const cards: Simulated[] = [];
    while (cards.length < USUAL_LENGTH) {
      // Three cards are made before their turn, so their answers come too late to count.
      const card = nextCard(cards, ratingOf([...attempts, ...(cards.slice(0, -3) as Attempt[])]) ?? level);
      const real = (card.rated?.difficulty ?? 0) + normal(ERRORS.difficulty);
      cards.push({ ...card, outcome: random() < 1 / (1 + 10 ** ((real - strength) / 400)) ? 'right' : 'wrong' });
    }
    attempts.push(...(cards as Attempt[]));
    return cards.filter(({ outcome }) => outcome === 'right').length / cards.length;
  });
}

export const STRENGTHS = [1000, 1500, 2000];

/** For each player, the share solved in each session. */
export function simulatePractice(
  strength: number,
  { players, sessions, seed }: Record<'players' | 'sessions' | 'seed', number>,
): number[][] {
  const random = seededRandom(seed);
  return Array.from({ length: players }, () => sharesSolved(strength, sessions, random));
}
