import { afterAll, expect, test } from 'vitest';
import { sharedEngine } from '../../../test/support/engine.ts';
import { weights } from '../../../test/support/model.ts';
import { searchBriefly } from '../../../test/support/practice.ts';
import { isLegalLine } from '../../chess/notation.ts';
import { startPosition } from '../../chess/position.ts';
import { EnginePool } from '../../engine/pool.ts';
import { endgamesToOffer } from '../course.ts';
import { bestAt, searchWith } from '../search.ts';
import { TEACHINGS } from '../words/lessons.ts';
import { ENDGAME_NAMES, ENDGAMES, endgameFor } from './course.ts';
import { playEndgame, resultFor } from './play.ts';

const engines = new EnginePool({ ...sharedEngine, workers: 1 });
afterAll(() => engines.close());
const search = searchWith(engines);
searchBriefly();

test.each(ENDGAME_NAMES)('the judge finds the result that %s asks for, and its teaching is legal', async (name) => {
  const [{ goal, fens }, { fen, line }] = [ENDGAMES[name], TEACHINGS[name]];
  for (const start of [...fens, fen])
    expect(resultFor(startPosition(start).turn, await bestAt({ fen: start, moves: [] }, 100_000, search)), start).toBe(
      Number(goal === 'win'),
    );
  expect(isLegalLine(startPosition(fen), line.split(' '))).toBe(true);
});

test.each([
  ['a stalemate', '7k/8/8/8/8/2K5/8/5Q2 w - - 0 1', 'f1f7', 'win', 'ended'],
  ['a slower win', '7k/8/8/8/8/2K5/8/5Q2 w - - 0 1', 'c3b2', 'win', 'holds'],
  ['the pawn before the king', '8/3p4/3k4/8/8/3K4/8/8 b - - 0 1', 'd6e6', 'win', 'resultLost'],
  ['the opposition given up', '4k3/8/8/4K3/4P3/8/8/8 b - - 0 1', 'e8d7', 'draw', 'resultLost'],
  ['the opposition taken', '4k3/8/8/4K3/4P3/8/8/8 b - - 0 1', 'e8e7', 'draw', 'holds'],
  ['a new queen', '8/4P1k1/4K3/8/8/8/8/8 w - - 0 1', 'e7e8q', 'win', 'resigned'],
  ['the pawn caught', '7k/8/8/8/8/1p6/2K5/8 w - - 0 1', 'c2b3', 'draw', 'drawn'],
])('only the result is judged: %s', async (_, fen, uci, goal, code) =>
  expect((await playEndgame({ fen, moves: [] }, uci, { goal, weights: weights(), search })).code).toBe(code),
);

test('the attacker of a drawn ending presses on, and does not hand over its pawn', async () => {
  const { next } = await playEndgame({ fen: '4k3/8/4P3/3K4/8/8/8/8 b - - 0 1', moves: [] }, 'e8e7', {
    goal: 'draw',
    weights: weights(),
    search,
  });
  expect(next[0].moves[1]).toBe('d5e5');
});

test.each([
  ['7k/8/8/8/8/2K5/P7/5Q2 w', 'win', 'queenMate'],
  ['7k/p7/8/8/8/2K5/8/5R2 w', 'win', 'rookVsPawn'],
  ['7k/p7/8/8/8/2K5/PP6/8 w', 'win', 'keySquares'],
  ['7k/p7/8/8/8/2K5/8/8 w', 'draw', 'pawnSquare'],
  ['r6k/p7/8/8/8/2K5/8/5R2 w', 'draw', 'philidor'],
  ['r6k/ppp5/8/8/8/2K5/PPP5/5R2 w', 'win', undefined],
  ['b6k/p7/8/8/8/2K5/8/5R2 w', 'win', undefined],
])('%s, with a %s let go, belongs to %s', (fen, goal, lesson) =>
  expect(endgameFor(startPosition(`${fen} - - 0 1`), goal)).toBe(lesson),
);

test('spoilt endings come first if the player is ready for them, and a finished lesson makes way', () => {
  const cases = { lucena: [{}, {}], rookMate: [{}] };
  const done = ENDGAMES.rookMate.fens.map((fen) => ({
    card: fen.split(' ', 4).join(' '),
    theme: 'lessons',
    outcome: 'right',
  }));
  expect(endgamesToOffer(cases, [], 800).slice(0, 2)).toEqual(['rookMate', 'twoRooks']);
  expect(endgamesToOffer(cases, done, 800)[0]).toBe('twoRooks');
  expect(endgamesToOffer(cases, [], 1800).join()).toMatch(/^lucena,keySquares,.*philidor,rookMate$/);
});

test('nor does the defender of a lost one', async () => {
  const spot = { fen: '8/2K1P3/8/3q4/6k1/8/8/8 b - - 0 1', moves: [] };
  const { next } = await playEndgame(spot, 'd5e6', { goal: 'win', weights: weights(), search });
  expect(next[0].moves[1]).toBe('c7d8');
});
