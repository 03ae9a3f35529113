import { expect, test } from 'vitest';
import { dayNumber, GAMES, historyFrom, repeat } from '../../test/support/histories.ts';
import { listIn } from '../coaching/lists.ts';
import { practiceRecordOf } from './record.ts';

const FEN = 'rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2';
const attempt = (day, outcome, card = 'a', theme = 'hanging') => ({
  card,
  theme,
  outcome,
  fen: card === 'a' ? FEN : '4k3/8/8/8/8/8/P7/4K3 w - - 0 1',
  day: dayNumber(day),
  at: `${dayNumber(day)}T12:00:00.000Z`,
});
const themeIn = ({ themes }, name) => themes.find(({ theme }) => theme === name);

test('success is counted by theme and week, once a day for a position, with no credit for a hint', () => {
  const attempts = [
    attempt(0, 'wrong'),
    attempt(0, 'right'),
    attempt(1, 'skipped', 'b'),
    attempt(4, 'hinted', 'b'),
    attempt(5, 'right'),
  ];
  const record = practiceRecordOf({ history: historyFrom([]), attempts });
  expect(record).toMatchObject({ tried: 3, right: 1, days: 3, weeks: ['2024-12-30', '2025-01-06'] });
  expect(themeIn(record, 'hanging').weeks).toEqual([
    { tried: 2, right: 0 },
    { tried: 1, right: 1 },
  ]);
});

test('only games after the first attempt count as later, and each count opens its own moves', () => {
  const good = { moves: '1. e4 d5 2. exd5 1-0', scores: [0, 0, 0, 0] };
  const history = historyFrom([...repeat(2, GAMES.hungQueen), good, GAMES.hungQueen, GAMES.won, good]);
  const record = practiceRecordOf({
    history,
    attempts: [attempt(1, 'wrong'), attempt(1, 'right', 'b', 'wins'), attempt(4, 'right')],
  });
  const [{ later }, ...others] = record.metAgain;
  expect(others).toEqual([]);
  const gamesIn = ({ list }) => listIn({ history, goals: [], id: list }).moments.map(({ gameId }) => gameId);
  expect(later.map(gamesIn)).toEqual([
    ['game 5', 'game 3', 'game 2'],
    ['game 5', 'game 2'],
  ]);
  expect(themeIn(record, 'hanging').later.map(gamesIn)).toEqual([['game 3'], ['game 1', 'game 0']]);
  expect(themeIn(record, 'wins').later.map(gamesIn)).toEqual([['game 4'], ['game 4']]);
});
