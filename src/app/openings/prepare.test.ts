import { expect, test } from 'vitest';
import { repeat } from '../../../test/support/histories.ts';
import { searchBriefly } from '../../../test/support/practice.ts';
import { libraryOf } from '../../../test/support/trees.ts';
import { figuresIn, problem, SECOND_PERSON, saying } from '../../../test/support/words.ts';
import { findGame } from '../../store/games.ts';
import { adviserFor } from '../analysis/checking.ts';
import { withReasons } from '../analysis/reasons.ts';
import { libraryPlayers } from '../players/players.ts';
import { checkedPreparation, preparationHtml, prepareFor, sidesOf } from './prepare.ts';

const THEM = '<b>Them';
const TRAP = {
  white: THEM,
  moves: 'e4 d5 Qg4 Bxg4 0-1',
  scores: [0, 0, [0, 'e4d5 d8d5'], [-900, 'c8g4 e4d5 d8d5 b1c3'], -900],
};
const THEIRS = [
  TRAP,
  TRAP,
  { white: THEM, moves: 'e4 e5 Nf3 1-0', scores: [0, 0, 0, 0] },
  { black: THEM, moves: 'd4 f5 Bg5 0-1', scores: [0, 0, 0, 0] },
  { black: THEM, moves: 'd4 f5 c4 1/2-1/2' },
];
const MINE = [
  ...repeat(4, { black: 'Me', moves: 'e4 d5 exd5 1-0' }),
  ...repeat(4, { white: 'Me', moves: 'd4 d5 c4 1-0' }),
];

const prepare = (session, asked = {}, filter = {}) =>
  prepareFor(session, {
    ...sidesOf(libraryPlayers(session.library), { against: THEM.toUpperCase(), ...asked }),
    filter,
    scale: 'centipawn',
  });

const session = await libraryOf([...MINE, ...THEIRS]);
const preparation = await prepare(session);
const [asWhite, asBlack] = preparation.colors;
const checked = () => withReasons(session, (reasons) => checkedPreparation(preparation, adviserFor(session, reasons)));

searchBriefly();

test('five games show what they play with each colour', () => {
  expect(preparation).toMatchObject({ opponent: THEM, player: 'Me', games: 5, analysed: 4 });
  const outline = ({ lines }) =>
    lines.map(({ line, from, depth, games, of }) => [depth, line.slice(from).join(' '), games, of]);
  expect(outline(asWhite)).toEqual([
    [0, 'e4', 3, 3],
    [1, 'd5 Qg4', 2, 2],
    [1, 'e5 Nf3', 1, 1],
  ]);
  expect([outline(asBlack), figuresIn(asBlack.summary)]).toEqual([[[0, 'd4 f5', 2, 2]], [2, 75]]);
});

test('and where that meets what the player plays', () => {
  expect(asWhite.meetings).toMatchObject([
    { line: ['e4', 'd5'], parting: { by: 'opponent', san: 'Qg4' }, player: { games: 4 }, opponent: { games: 2 } },
  ]);
  expect(asBlack.meetings).toMatchObject([
    { line: ['d4'], parting: { by: 'opponent', san: 'f5' }, player: { games: 4 } },
  ]);
});

test('and the wrong move that they repeat, with its punishment once that is checked', async () => {
  expect(asWhite.targets).toMatchObject([{ line: ['e4', 'd5', 'Qg4'], games: 2, ownGames: 4, replyUci: 'c8g4' }]);
  expect(asWhite.targets[0]).toMatchObject({ isChecked: false, answer: '' });
  expect((await checked()).colors[0].targets).toMatchObject([
    { isChecked: true, answer: expect.stringContaining('2...Bxg4') },
  ]);
  expect([asWhite.targets[0].why, asBlack.targets]).toEqual([expect.not.stringMatching(SECOND_PERSON), []]);
});

test('a wrong move that they have since learnt to avoid is no target', async () => {
  const sound = { white: THEM, moves: 'e4 d5 exd5 1-0', scores: [0, 0, 0, 0] };
  expect((await prepare(await libraryOf([TRAP, TRAP, ...repeat(3, sound)]))).colors[0].targets).toEqual([]);
});

test('a line ends where one game of each is left, and a habit that has stopped is no likely line', async () => {
  const together = { white: THEM, black: 'Me', moves: 'c4 e5 Nc3 Nf6 g3 1-0' };
  const met = await prepare(await libraryOf([together, ...MINE.slice(4)]), { player: 'Me' });
  expect(met.colors[0].meetings).toMatchObject([{ line: ['c4'], parting: null }]);
  const [old, fresh] = [
    { ...TRAP, white: 'Me' },
    { white: 'Me', moves: 'd4 d5 c4 1-0', scores: [0, 0, 0, 0] },
  ];
  const theirs = ['e4 d5 exd5 1-0', 'd4 d5 Nf3 1-0'].map((moves) => ({ black: THEM, moves }));
  const changed = await prepare(await libraryOf([...repeat(20, old), ...repeat(10, fresh), ...theirs]));
  expect(changed.colors[1].meetings[0].line).toEqual(['d4', 'd5']);
});

test('the games between the two are counted from both colours, and told from the side of the player', async () => {
  const together = [
    { white: THEM, black: 'Me', moves: 'c4 e5 0-1' },
    { white: THEM, black: 'Me', moves: 'c4 c5 0-1' },
    { white: 'Me', black: THEM, moves: 'b3 e5 0-1' },
  ];
  const library = await libraryOf([...MINE, ...THEIRS, ...together]);
  const met = await prepare(library, { player: 'Me' });
  expect([met.between, preparation.between]).toMatchObject([{ games: 3, wins: 1, losses: 2 }, null]);
  expect(findGame(library.library, met.between.gameId).white).toBe('Me');
  expect(figuresIn(met.between.summary).slice(0, 4)).toEqual([3, 2, 0, 1]);
  expect(await preparationHtml(library, met)).toContain(met.between.summary.replace(THEM, '&lt;b&gt;Them'));
});

test('the page has it all, and a name stays text', async () => {
  const page = await preparationHtml(session, await checked());
  expect(page).toMatch(/&lt;b&gt;Them[\s\S]*2\.Qg4[\s\S]*2\.\.\.Bxg4[\s\S]*1\.d4 f5/);
  expect(page).not.toContain(THEM);
});

test('the opponent is never taken for the player, and nor is somebody who met them once', async () => {
  expect((await prepare(await libraryOf([...MINE, ...repeat(5, ...THEIRS)]))).player).toBe('Me');
  const alone = await prepare(await libraryOf([TRAP]));
  expect([alone.player, alone.colors[0].meetings, alone.colors[1].games]).toEqual([null, [], 0]);
  expect(alone.notes).toEqual([saying('fewGamesToPrepareFrom', { games: 1 }), saying('noOwnGames')]);
});

test('against oneself it says so, and takes no frequent rival for the player', async () => {
  const rivalry = await libraryOf([...MINE, ...repeat(5, { white: 'Me', black: 'Ben', moves: 'c4 e5 1-0' })]);
  for (const met of [
    await prepare(session, { against: 'Me', player: 'me' }),
    await prepare(rivalry, { against: 'Me' }),
  ]) {
    expect(met).toMatchObject({ player: null, between: null, colors: [{ meetings: [] }, { meetings: [] }] });
    expect(met.notes).toContainEqual(saying('againstOneself', { name: 'Me' }));
    expect(met.notes).not.toContainEqual(saying('noOwnGames'));
  }
});

test('games from another start are counted apart, so that the figures add up', async () => {
  const FEN = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBN1 w Qkq - 0 1';
  const odds = { ...TRAP, tags: { FEN } };
  const chess960 = {
    black: THEM,
    moves: 'e4 e5 1-0',
    tags: { Variant: 'Chess960', FEN: 'bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1' },
  };
  const mixed = await prepare(await libraryOf([...MINE, ...THEIRS, odds, chess960]));
  expect(mixed).toMatchObject({ games: 7, otherStarts: 2, colors: [{ games: 3 }, { games: 2 }] });
  expect([figuresIn(mixed.notes[0].replace('Chess960', '')), preparation.otherStarts]).toEqual([[2, 7, 5], 0]);
  const only = await prepare(await libraryOf([...MINE, odds, odds, chess960]));
  expect(only).toMatchObject({ games: 3, otherStarts: 3, colors: [{ games: 0, targets: [] }, { games: 0 }] });
  expect(only.notes[0]).toContain('Chess960');
});

test('a name that nobody has, and filters that leave nothing, are refused', async () => {
  expect(() => prepare(session, { against: '<b>Thme' })).toThrow(
    problem('unknownOpponent', { suggestions: [expect.objectContaining({ name: THEM })] }),
  );
  await expect(prepare(session, {}, { since: '2030' })).rejects.toThrow(problem('noGamesToPrepareFrom'));
});
