import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { sharedEngine } from '../../../test/support/engine.ts';
import { weights } from '../../../test/support/model.ts';
import { isLegalLine } from '../../chess/notation.ts';
import { epdOf, startPosition } from '../../chess/position.ts';
import { EnginePool } from '../../engine/pool.ts';
import { difficultyOf } from '../difficulty.ts';
import { bestAt, positionOf, searchWith } from '../search.ts';
import { TEACHINGS } from '../words/lessons.ts';
import { clearTactic, showsIdea } from './clear-tactic.ts';
import { exerciseOf, exercisesFor, stepsOf } from './exercises.ts';
import { IDEAS } from './ideas.ts';

const engines = new EnginePool({ ...sharedEngine, workers: 1 });
afterAll(() => engines.close());
const search = searchWith(engines);
const ALL = JSON.parse(readFileSync(new URL('../../../model/exercises.json', import.meta.url), 'utf8')).map(exerciseOf);
const epdIn = (exercise) => epdOf(positionOf(exercise));

test('at least 2,000 different positions ship, each legal and explained by its idea, and every idea has its share', () => {
  expect(new Set(ALL.map(epdIn)).size).toBeGreaterThanOrEqual(2000);
  const isSound = (each) => isLegalLine(startPosition(each.fen), [...each.moves, ...each.line]) && showsIdea(each);
  expect(ALL.filter((each) => !isSound(each))).toEqual([]);
  expect(IDEAS.filter((idea) => ALL.filter((each) => each.idea === idea).length < 40)).toEqual([]);
});

test("their difficulties are those of today's model and factors", () => {
  for (const exercise of ALL.slice(0, 20))
    expect(difficultyOf(weights(), { kind: 'fresh', steps: stepsOf(exercise) })).toBeCloseTo(exercise.difficulty, -1);
});

test('the nearest new position is chosen, and once all have been asked, an old one before the last', () => {
  const some = ALL.filter(({ idea }) => idea === 'fork')
    .slice(0, 2)
    .map((each, index) => ({ ...each, difficulty: 1200 + 100 * index }));
  const chosen = (...asked) =>
    some.indexOf(
      exercisesFor(
        some,
        { idea: 'fork', difficulty: 1200, asked: new Map(asked.map((index, place) => [epdIn(some[index]), place])) },
        1,
      )[0],
    );
  expect([chosen(), chosen(0), chosen(1, 0)]).toEqual([0, 1, 1]);
});

test.each([
  ['one fork', 'r3k3/7p/8/3N4/8/8/PP6/4K3 w - - 0 30', 'fork'],
  ['two ways to take a queen', '4k3/pp6/8/3q4/2P1P3/8/PP6/R3K3 w - - 0 30', undefined],
  ['a fork in a game that is won anyway', 'r3k3/7p/8/3N4/8/8/PP6/1Q2K3 w - - 0 30', undefined],
])('a position is an exercise only with one clear answer: %s', async (_, fen, idea) =>
  expect((await clearTactic({ fen, moves: [] }, 50_000, search))?.idea).toBe(idea),
);

test.each(IDEAS)("the board that teaches %s shows that idea, by the engine's own move", async (idea) => {
  const [{ fen }, line] = [TEACHINGS[idea], TEACHINGS[idea].line.split(' ')];
  expect([isLegalLine(startPosition(fen), line), showsIdea({ fen, moves: [], line, idea })]).toEqual([true, true]);
  expect((await bestAt({ fen, moves: [] }, 50_000, search)).line[0]).toBe(line[0]);
});

test.each([
  [
    'the queen can then be taken',
    'r1b1kbnr/ppp1pppp/2n5/4N3/6q1/2N5/PPPPBP1P/R1BQK2R b - - 0 9',
    'c6e5',
    'hangingPiece',
  ],
  [
    'another piece falls than was forked',
    '1r2bnk1/R3B1pp/1pB2p2/3p4/2nP4/2P1P3/5PPP/5K2 w - - 0 30',
    'c6d5 e8f7 d5f7 g8f7 e7d6 f7e6 d6b8',
    'fork',
  ],
])('a solution does not show its idea if %s', (_, fen, line, idea) =>
  expect(showsIdea({ fen, moves: [], line: line.split(' '), idea })).toBe(false),
);
