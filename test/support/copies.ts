import fc from 'fast-check';
import { sanLine } from '../../src/chess/notation.ts';
import { startPosition } from '../../src/chess/position.ts';
import { makeClockReading } from '../../src/chess/time/clock.ts';
import { timingOf } from '../../src/chess/time/timing.ts';
import { identityOf } from '../../src/pgn/identity.ts';
import { isRated } from '../../src/pgn/tags.ts';
import { treeOf } from '../../src/pgn/tree.ts';
import { gamesOf, LONG_GAMES, pgnOf } from './games.ts';

const SANS = sanLine(startPosition(null), LONG_GAMES[0].moves);

/** The start of one long game, with `noteAt(ply)` after each move. */
export const movesTo = (plies, noteAt = () => '') =>
  SANS.slice(0, plies)
    .map((san, ply) => `${san} ${noteAt(ply)}`)
    .join(' ');

/** A longer search: FUZZ_RUNS=5000 FUZZ_SEED=7 npm test -- copies --testTimeout 0 */
export const runs = (usual) => ({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? usual),
});

const oneOf = fc.constantFrom;
const NOTES = [
  '',
  '{forced}',
  '{not forced}',
  '{forced} {a plan}',
  '{[%cal Ge2e4]}',
  '{[%cal Rd2d4] [%csl Gd4]}',
  '$1',
  '$2',
];

/** True things that a record of one game may say, in the forms that programs give them. */
const TAGS = {
  White: oneOf('Alder, Mira', 'Alder,M', 'Mira Alder', 'ALDER, MIRA'),
  Black: oneOf('Brook, Tom', 'Brook, T.'),
  Date: oneOf('2024.03.09', '2024.03.??', '2024.??.??', '????.??.??', '09.03.2024'),
  Round: oneOf('5', '5.12', '?'),
  Event: oneOf('Rated game', '?'),
  Site: oneOf('?', 'Leeds ENG', 'https://lichess.org/study/aaaaBBBB/ccccDDDD'),
  TimeControl: oneOf('5400+30', '90+30', '90 min + 30 s', '?'),
  WhiteElo: oneOf('1850', '0', 'unrated'),
  WhiteFideId: oneOf('99900011'),
  EndTime: oneOf('14:30:00'),
};

const PLIES = 26;

const record = fc.record({
  tags: fc.record(TAGS, { requiredKeys: ['White', 'Black'] }),
  end: oneOf([PLIES, '1-0'], [PLIES, '*'], [PLIES - 1, '1-0'], [PLIES - 2, '*']),
  clocked: oneOf(0, 6, PLIES),
  scored: oneOf(0, 6, PLIES),
  notes: fc.array(oneOf(...NOTES), { maxLength: 2 }),
  variation: oneOf('', '(1. a3)', '(1. a3 a6 {quiet})', '(1. h3)'),
});

/** `own` are tags that it has for certain. */
function gameFrom({ tags, end: [plies, result], clocked, scored, notes, variation }, own = {}) {
  const noteAt = (ply) =>
    [
      ply < clocked ? `{[%clk ${makeClockReading(5400 - 40 * ply)}]}` : '',
      ply < scored ? `{[%eval 0.${ply}]}` : '',
      notes[ply] ?? '',
      ply === 0 ? variation : '',
    ].join(' ');
  return gamesOf(pgnOf({ ...tags, ...own }, `${movesTo(plies, noteAt)} ${result}`))[0];
}

const inTwoOrders = (games) =>
  games.chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })));

/** Records of one game, and the same in another order. */
export const copiesInTwoOrders = inTwoOrders(
  fc.array(record, { minLength: 2, maxLength: 4 }).map((records) => records.map((each) => gameFrom(each))),
);

/** Each tells games apart that agree in all else. */
const TELLING_TAGS = [
  (n) => ({ Date: `2024.03.1${n}` }),
  (n) => ({ Round: `${n + 1}` }),
  (n) => ({ EndTime: `1${n}:00:00` }),
  (n) => ({ Site: '?', UTCTime: `1${n}:00:00` }),
  (n) => ({ Link: `https://www.chess.com/game/live/${n}` }),
  (n) => ({ Site: 'Chess.com', WhiteElo: `${400 + n}` }),
  (n) => ({ BlackFideId: `9990002${n}` }),
  (n) => ({ Black: `Brook, ${['Tom', 'Tim', 'Ann'][n]}` }),
];

/** Records of up to three games with the same moves. Each has its game's number, but for those that fit them all. */
export const recordsOfSeveralGames = fc
  .tuple(oneOf(...TELLING_TAGS), fc.array(fc.tuple(oneOf(0, 1, 2, null), record), { minLength: 3, maxLength: 5 }))
  .map(([tell, records]) =>
    records.map(([n, each]) => {
      const untold = Object.fromEntries(Object.keys(tell(0)).map((name) => [name, '?']));
      return { n, game: gameFrom(each, n === null ? untold : tell(n)) };
    }),
  );

function notesIn({ moves }, place = '') {
  return moves.flatMap(({ san, nags, comments, variations }, ply) => {
    const said = comments.join(' ').match(/(?<!not )forced|not forced|a plan|quiet|[GR][a-h]\d(?:[a-h]\d)?/g) ?? [];
    const here = `${place}${ply}`;
    return [
      ...[san, ...nags, ...said].map((note) => `${here} ${note}`),
      ...variations.flatMap((line) => notesIn(line, `${here}/${line.moves[0].san}/`)),
    ];
  });
}

/** Everything that a record makes known, one fact to a string. */
export function factsOf(game) {
  const { playedAt, round, ended, ratings, players } = identityOf(game);
  const { speed, clock } = timingOf(game);
  const listed = (name, values) => (values ?? []).map((value, index) => [`${name} ${index}`, value]);
  const facts = [
    ...Object.entries({ ended, rating: ratings.white, fideId: players.white.fideId, clock: clock.white }),
    ['rated', isRated(game.tags)],
    ['result', game.result === '*' ? null : game.result],
    ['speed', speed === 'unknown' ? null : speed],
    ...listed('date', playedAt?.split('-')),
    ...listed('round', round),
    ...listed('left', game.clocks),
    ...listed('score', game.evals),
  ];
  const known = facts.filter(([, value]) => value !== null).map((fact) => JSON.stringify(fact));
  return new Set([...known, ...notesIn(treeOf(game))]);
}

/** What a reader of the game is shown, however its text is laid out. */
export const contentOf = (game) => ({ white: game.white, black: game.black, facts: factsOf(game) });
