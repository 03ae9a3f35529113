import { beforeAll, expect, test } from 'vitest';
import { pgnOf } from '../support/games.ts';
import { json, newFile, newFolder, output } from '../support/program.ts';

const data = ['--data', newFolder()];
const GAMES = [
  pgnOf({ Event: 'Rated game', White: 'Me', Black: 'A', Date: '2024.03.01', TimeControl: '60+0' }, '1. e4 c5 1-0'),
  pgnOf({ Event: 'Casual game', White: 'B', Black: 'Me', Date: '2025.03.01', TimeControl: '300+0' }, '1. d4 d5 1-0'),
  pgnOf({ Event: 'Club night', White: 'Me', Black: 'C', Date: '2026.03.01', TimeControl: '900+0' }, '1. c4 e5 1/2-1/2'),
];

beforeAll(() => output(['import', newFile('games.pgn', GAMES.join('')), ...data]));

test.concurrent.each([
  ['--player b', 'B'],
  ['--since 2025 --until 2025-03', 'B'],
  ['--speed bullet --speed rapid', 'CA'],
  ['--color black', 'B'],
  ['--result draw', 'C'],
  ['--opening sicilian', 'A'],
  ['--search club', 'C'],
  ['--rated', 'A'],
  ['--casual', 'B'],
  ['--computers exclude', 'CBA'],
  ['--computers only', ''],
  ['--last 2', 'CB'],
])('%s keeps the games against %s', async (flags, opponents) => {
  const { games } = await json(['games', ...flags.split(' '), ...data]);
  expect(games.map(({ white, black }) => (white === 'Me' ? black : white)).join('')).toBe(opponents);
});
