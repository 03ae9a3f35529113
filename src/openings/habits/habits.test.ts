import { expect, test } from 'vitest';
import { analysedGames, dayNumber, GAMES, historyFrom, repeat, withTags } from '../../../test/support/histories.ts';
import { figuresIn } from '../../../test/support/words.ts';
import { findPatterns } from '../../index.ts';
import { practiceOrder } from '../../practice/candidates.ts';

/** A won game in which White's moves cost so much each. */
function line(moves, losses = {}) {
  const sans = moves.split(' ');
  const scores = [0];
  for (const [ply, san] of sans.entries()) scores.push(scores[ply] - (ply % 2 === 0 ? (losses[san] ?? 0) : 0));
  return { moves: `${moves} 1-0`, scores };
}

const SCOTCH = 'e4 e5 Nf3 Nc6 d4 exd4';
const [wrong, right] = [line(`${SCOTCH} Ng5`, { Ng5: 250 }), line(`${SCOTCH} Nxd4`)];
const elsewhere = GAMES.won;
const reportOf = (...specs) => findPatterns(analysedGames(specs.flat()), { player: 'Me' });

test.each([
  ['current', 'it was just played', [repeat(3, right), repeat(3, wrong)]],
  ['current', 'a few other games have followed', [repeat(3, wrong), repeat(5, elsewhere)]],
  ['current', 'it is rare, and its usual gap has not passed', [repeat(3, wrong, ...repeat(20, elsewhere))]],
  ['current', 'one good move follows a habit that came and went', [repeat(3, right, wrong), right]],
  [
    'current',
    'only games with the other colour have followed',
    [repeat(3, wrong), repeat(30, withTags(elsewhere, { White: 'Rival', Black: 'Me' }))],
  ],
  ['current', 'the same move passed last time', [repeat(4, wrong), repeat(20, elsewhere), line(`${SCOTCH} Ng5`)]],
  ['current', 'another blunder has taken its place', [repeat(3, wrong), line(`${SCOTCH} Nh4`, { Nh4: 300 })]],
  ['fixed', 'the position came again and was played well', [repeat(3, wrong), right]],
  ['fixed', 'good moves have followed for longer than luck would give', [repeat(3, right, wrong), repeat(4, right)]],
  [
    'fixed',
    'a rare slip has been followed by ten good moves',
    [repeat(2, ...repeat(12, right), wrong), repeat(10, right)],
  ],
  ['notMet', 'the position has stopped coming up', [repeat(3, wrong), repeat(12, elsewhere)]],
])('a repeat is %s when %s', (state, _, specs) => {
  expect(reportOf(...specs).repeats.find(({ san }) => san === 'Ng5').state).toBe(state);
});

test('a good move mends a repeat even where it leaves the game decided', () => {
  const won = (move, after) => ({ moves: `${SCOTCH} ${move} 1-0`, scores: [0, 0, 0, 0, 0, 0, 600, after] });
  const { repeats } = reportOf(repeat(3, won('Ng5', 100)), won('Nxd4', 600));
  expect(repeats).toMatchObject([{ san: 'Ng5', state: 'fixed', rightSince: 1 }]);
});

const LINES = [
  line(`${SCOTCH} Ng5 h6 Nxf7`, { Ng5: 250, Nxf7: 200 }),
  line('e4 e5 Nf3 d6 Bc4 Be7 Ng5', { Ng5: 250 }),
  line('e4 c6 Nf3 d5 Ng5', { Ng5: 150 }),
];

test('the lines of one habit are told as one, and it is said to be beaten', () => {
  const stray = line('e4 e6 Nf3 d5 Ng5', { Ng5: 300 });
  const { habits, repeats } = reportOf(repeat(4, ...LINES), stray, repeat(8, right, elsewhere));
  expect(habits).toMatchObject([
    { san: 'Ng5', times: 13, positions: 4, state: 'fixed', isBeaten: true, sequel: { san: 'Nxf7' } },
  ]);
  expect(figuresIn(habits[0].summary).slice(0, 5)).toEqual([13, 13, 13, 2025, 16]);
  expect(repeats.map(({ habit, state }) => [habit, state === 'current'])).toEqual(Array(4).fill([habits[0].id, false]));
  expect(repeats.map(({ lastPlayed }) => lastPlayed).sort()).toEqual([9, 9, 10, 11].map(dayNumber));
});

test('a habit that goes on is not shown by a line of it that is fixed', () => {
  const { habits, repeats } = reportOf(repeat(5, wrong), repeat(2, right, LINES[1]));
  expect(repeats.map(({ times, state }) => [times, state])).toEqual([
    [2, 'current'],
    [5, 'fixed'],
  ]);
  expect(habits).toMatchObject([{ state: 'current', times: 7, fen: repeats[0].fen }]);
});

test('a move that is usually sound is a separate lesson in each position where it is not', () => {
  const sound = line('e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5');
  expect(reportOf(repeat(2, LINES[1], LINES[2], sound, sound)).habits.map(({ times }) => times)).toEqual([2, 2]);
});

test('what is current comes first, in the report and in practice', () => {
  const newer = line('d4 d5 h4', { h4: 120 });
  const specs = [repeat(8, wrong), repeat(6, right), repeat(2, newer), GAMES.hungQueen].flat();
  const { repeats, habits } = reportOf(specs);
  expect([repeats, habits].map((list) => list.map(({ san }) => san))).toEqual([
    ['h4', 'Ng5'],
    ['h4', 'Ng5'],
  ]);
  const history = historyFrom(specs);
  const asked = practiceOrder({ history, goals: [] }).map(({ gameId }) => gameId);
  // The hung queen, the habit that goes on, and last the one that has stopped.
  expect(asked).toEqual([16, 15, 14, 7, 6, 5, 4, 3, 2, 1, 0].map((game) => `game ${game}`));
});

test('a finding whose habit stopped within the newest third is not said to hold', () => {
  // As long as the Scotch, so that its fourth moves have others to be compared with.
  const other = line('d4 d5 c4 e6 Nc3 Nf6 Bg5');
  const rounds = (times, scotch) => repeat(times, scotch, other, other);
  const findingIn = (...specs) => reportOf(...specs).findings[0];
  expect(findingIn(rounds(40, wrong))).toMatchObject({ dimension: 'opening', recent: 'holds' });
  expect(findingIn(rounds(37, wrong), rounds(3, right))).toMatchObject({ recent: 'faded', lastPlayed: dayNumber(108) });
});

test('a rare slip that has not come back is fixed, but no cause for celebration', () => {
  const { habits } = reportOf(repeat(4, ...repeat(10, right), wrong), repeat(12, right));
  expect(habits).toMatchObject([{ state: 'fixed', isBeaten: false }]);
});

test('a habit keeps its id when another of its lines becomes the commonest', () => {
  const [early, later] = [[], repeat(5, LINES[2])].map((more) => reportOf(repeat(2, LINES[1]), more).habits);
  expect([later.length, later[0].id, later[0].number]).toEqual([1, early[0].id, 3]);
});
