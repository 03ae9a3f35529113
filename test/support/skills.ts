// Short games in which one skill goes wrong, for one side only.
import { GAMES, repeat, withTags } from './histories.ts';

const ITALIAN = 'e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6 O-O O-O Re1 a6 Bb3 Ba7 h3 h6 Nbd2 Re8';
const level = (plies) => Array(plies + 1).fill(0);

const takenQueen = { moves: '1. d4 e5 2. e4 Qg5 3. Bxg5 1-0', scores: [0, 0, 0, 0, [900, 'c1g5'], 900] };

export const SKILL_GAMES = {
  takenQueen,
  missedQueen: { moves: '1. d4 e5 2. e4 Qg5 3. a3 0-1', scores: [0, 0, 0, 0, [900, 'c1g5'], 0] },
  soundOpening: { moves: '1. d4 d5 2. c4 h5 1-0', scores: [0, 0, 0, 0, 400] },
  wonOnTime: { moves: `${ITALIAN} Nf1 1-0`, scores: level(21), tags: { Termination: 'Time forfeit' } },
  lostOnTime: { moves: `${ITALIAN} 0-1`, scores: level(20), tags: { Termination: 'Time forfeit' } },
};

/** The opponent takes the chance that the player misses, so the two differ in nothing else. */
const PUNISHED = withTags(takenQueen, { White: 'Rival', Black: 'Me' });

/** So many of each game, at one rating and time control. */
export const gamesWith = (times, games, { rating = 1210, TimeControl = '600' } = {}) =>
  repeat(times, ...games, games.includes(SKILL_GAMES.missedQueen) ? PUNISHED : GAMES.levelDraw).map((game) =>
    withTags(game, { WhiteElo: rating, BlackElo: rating, TimeControl }),
  );
