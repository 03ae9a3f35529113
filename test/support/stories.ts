import { makeClockReading } from '../../src/chess/time/clock.ts';
import { commentaryOn } from '../../src/explain/commentary.ts';
import { analysisOf, gamesOf, pgnOf } from './games.ts';

/** White puts a knight where it is taken. */
export const HUNG = '1. e4 e5 2. Nf3 Nc6 3. Ng5 Qxg5 4. d3';
export const SCORES = [20, 20, 20, 20, [20, 'f1b5'], [-500, 'd8g5 d2d3'], -500, -500];
export const READER = { isReader: true, slope: 0.002 };

export function storyOf(moves, tags, scores, viewpoint) {
  const [game] = gamesOf(pgnOf(tags, moves));
  return commentaryOn(game, analysisOf(scores), 'centipawn', viewpoint).story;
}

/** Twenty moves in which nothing happens, for any scores to be laid over. */
const QUIET = [
  ...['3 6', '4 5'].flatMap((ranks) => [...'abcdefgh'].flatMap((file) => ranks.split(' ').map((rank) => file + rank))),
  ...'Ra2 Ra7 Rhh2 Rhh7 Ke2 Ke7 Qe1 Qe8'.split(' '),
];

/** Scores from White's view, each with the number of positions that it lasts for. White errs on the way to an odd one. */
export const curve = (...runs) => runs.flatMap(([cp, length]) => Array(length).fill(cp));

/** `clocks` are White's readings in a game of 3 minutes. Black's fall by `pace` seconds a move. */
export function inventedGame({ scores, result = '0-1', ending = 'Normal', clocks, pace = 3 }) {
  const reading = (ply) => (ply % 2 === 0 ? clocks[ply / 2] : 180 - pace * (ply >> 1));
  const comment = (ply) => (clocks ? ` {[%clk ${makeClockReading(reading(ply))}]}` : '');
  const moves = QUIET.slice(0, scores.length - 1).map((san, ply) => san + comment(ply));
  const [game] = gamesOf(pgnOf({ Termination: ending, TimeControl: '180' }, `${moves.join(' ')} ${result}`));
  return { game: { ...game, bookPlies: 0 }, analysis: analysisOf(scores) };
}

export const told = ({ game, analysis }, color = 'white', humanAt = undefined) =>
  commentaryOn(game, analysis, 'centipawn', { ...READER, color }, humanAt);

const [DRAW, FLAG] = [{ result: '1/2-1/2' }, { ending: 'Time forfeit' }];
const THROWN = curve([0, 6], [800, 11], [-800, 10]);
const HELD = curve([0, 6], [800, 11], [0, 10]);
const SLIDE = curve([0, 17], [-80, 2], [-160, 2], [-240, 2], [-380, 2], [-520, 4]);

/** A name, the game, the side that reads it, its shape, and the deciding ply. */
export const SHAPE_CASES = [
  ['one blunder', { scores: curve([0, 19], [-600, 10]) }, 'white', 'blunder', 18],
  ['a blunder after a chance', { scores: curve([0, 8], [600, 1], [0, 10], [-600, 8]) }, 'white', 'blunder', 18],
  ['a blunder after a comeback', { scores: curve([0, 5], [-550, 7], [0, 7], [-800, 8]) }, 'white', 'blunder', 18],
  ['a win without a scare', { scores: curve([0, 19], [-800, 14]) }, 'black', 'cleanWin', 18],
  ['a smaller error', { scores: curve([-80, 19], [-270, 2], [-320, 8]) }, 'white', 'outplayed', 18],
  ['a blunder in a bad position', { scores: curve([-270, 19], [-900, 8]) }, 'white', 'outplayed', null],
  [
    'a lead that shrank, and held',
    { scores: curve([0, 19], [-600, 4], [-170, 2], [-210, 1], [-280, 1], [-320, 2]) },
    'white',
    'blunder',
    18,
  ],
  [
    'a score that rose a little in a lost game',
    { scores: curve([0, 3], [-200, 2], [-330, 4], [-450, 5], [-400, 4], [-215, 1], [-900, 6]) },
    'white',
    'outplayed',
    null,
  ],
  ['a slow slide', { scores: SLIDE }, 'white', 'slide', null],
  [
    'a slide that ends in a blunder',
    { scores: curve([0, 15], [-80, 2], [-160, 2], [-240, 2], [-320, 2], [-400, 2], [-800, 6]) },
    'white',
    'outplayed',
    null,
  ],
  ['a slow squeeze', { scores: SLIDE }, 'black', 'slide', null],
  ['a win thrown away', { scores: THROWN }, 'white', 'thrownWin', 16],
  ['a swindle', { scores: THROWN }, 'black', 'swindle', 16],
  ['a lead that went first', { scores: curve([0, 6], [800, 5], [200, 8], [-800, 8]) }, 'white', 'thrownWin', 18],
  ['a win let go to a draw', { scores: HELD, ...DRAW }, 'white', 'thrownWin', 16],
  ['a draw saved', { scores: HELD, ...DRAW }, 'black', 'swindle', 16],
  ['a lead that was just won', { scores: curve([0, 14], [300, 2], [550, 3], [-800, 8]) }, 'white', 'thrownWin', 18],
  ['a see-saw', { scores: curve([0, 5], [-800, 7], [800, 7], [-800, 8]) }, 'white', 'seeSaw', 18],
  [
    'a see-saw whose last lead only grew',
    { scores: curve([0, 6], [600, 5], [160, 2], [-250, 4], [-200, 2], [-1000, 8]) },
    'black',
    'seeSaw',
    18,
  ],
  ['a way back missed', { scores: curve([0, 5], [-800, 13], [0, 1], [-800, 8]) }, 'white', 'missedChance', 18],
  [
    'a blunder short of time',
    { scores: curve([0, 9], [-600, 2]), clocks: [180, 150, 120, 12, 9] },
    'white',
    'blunder',
    8,
  ],
  ...[
    ['a long think', [180, 170, 20, 10, 2]],
    ['running low', [150, 120, 90, 60, 30, 2]],
    ['both ran low', [160, 135, 110, 85, 60, 45, 40, 38, 35], 21],
    ['stopping', [180, 170, 160, 150, 140]],
  ].map(([name, clocks, pace]) => {
    const plies = 2 * clocks.length;
    return [
      `a flag after ${name}`,
      { scores: curve([0, 2], [800, plies - 1]), ...FLAG, clocks, pace },
      'white',
      'flag',
      plies - 1,
    ];
  }),
  ['an early resignation', { scores: curve([0, 21]) }, 'white', 'cutShort', 19],
  ['a level draw', { scores: curve([20, 21]), ...DRAW }, 'white', 'levelDraw', null],
  ['a draw after an edge', { scores: curve([0, 6], [260, 9], [0, 8]), ...DRAW }, 'white', 'foughtDraw', null],
  ['a game with no result', { scores: curve([0, 6], [800, 9]), result: '*' }, 'white', 'unfinished', null],
];
