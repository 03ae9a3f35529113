import type { Game } from '../chess/game.ts';
import { numberedLine, sanLine, turnOf } from '../chess/notation.ts';
import { positionAt } from '../chess/position.ts';
import { makeClockReading } from '../chess/time/clock.ts';
import { dayAndTimeOf } from '../day.ts';
import { count } from '../wording.ts';
import { playedAt } from './dates.ts';
import { knownTag } from './identity.ts';
import { sharedPlies } from './sameness.ts';

/** One thing that two records say differently. Null where a record does not say. */
export interface Difference {
  what: string;
  values: [string | null, string | null];
}

const SHOWN_PLIES = 4;

function movesFrom(game: Game, ply: number): string {
  const rest = game.moves.slice(ply);
  if (rest.length === 0) return 'The game ends here';
  const position = positionAt(game, ply);
  const shown = numberedLine(turnOf(position), sanLine(position, rest.slice(0, SHOWN_PLIES))).join(' ');
  return rest.length > SHOWN_PLIES ? `${shown} …` : shown;
}

const tag = (name: string) => (game: Game) => knownTag(game.tags[name]);

const FACTS: Record<string, (game: Game) => string | null> = {
  Length: ({ moves }) => count(Math.ceil(moves.length / 2), 'move'),
  White: tag('White'),
  Black: tag('Black'),
  Result: ({ result }) => (result === '*' ? 'Unfinished' : result),
  Date: ({ tags }) => dayAndTimeOf(playedAt(tags) ?? '') || null,
  Event: tag('Event'),
  Round: tag('Round'),
  Place: tag('Site'),
  "White's rating": tag('WhiteElo'),
  "Black's rating": tag('BlackElo'),
  'Time control': tag('TimeControl'),
  'Last clock time': ({ clocks }) => {
    const left = clocks?.findLast((each) => each !== null);
    return left === undefined ? null : makeClockReading(left);
  },
};

/** For a person who must say whether two records are one game. */
export function differencesOf(a: Game, b: Game): Difference[] {
  const shared = sharedPlies(a, b);
  const facts = { Moves: (game: Game) => movesFrom(game, shared), ...FACTS };
  return Object.entries(facts)
    .map(([what, of]): Difference => ({ what, values: [of(a), of(b)] }))
    .filter(({ values }) => values[0] !== values[1]);
}
