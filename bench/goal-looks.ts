import { type GoalVerdict, judgeChange, type Observation } from '../src/coaching/change.ts';

export const LATER_GAMES = 300;
const GAMES_BETWEEN_LOOKS = 10;

/** One item for each later game: empty where a goal does not count it. */
type Later = readonly (readonly Observation[])[];

/** After how many games each verdict is first given. */
export function firstCalled(before: readonly Observation[], later: Later): Partial<Record<GoalVerdict, number>> {
  const first: ReturnType<typeof firstCalled> = {};
  for (let games = GAMES_BETWEEN_LOOKS; games <= later.length; games += GAMES_BETWEEN_LOOKS)
    first[judgeChange(before, later.slice(0, games).flat()).verdict] ??= games;
  return first;
}

/** Each case is avoided with the chance `fall`. */
export const lessened = (later: Later, fall: number, random: () => number): Later =>
  later.map((games) =>
    games.map((game) => ({
      ...game,
      count: Array.from({ length: game.count }).filter(() => random() < 1 - fall).length,
    })),
  );
