import { afterAll, expect, test } from 'vitest';
import { sharedEngine } from '../../test/support/engine.ts';
import { gameOf } from '../../test/support/games.ts';
import { EMBEDDED_EVALUATOR } from '../chess/calibration.ts';
import { legalLine } from '../chess/notation.ts';
import { epdOf, positionAt, positionsOf, startPosition } from '../chess/position.ts';
import { Engine } from '../engine/engine.ts';
import { scoreGame } from './analyse.ts';
import table from './common-positions.json' with { type: 'json' };
import { COMMON_NODES, commonEvaluation, commonEvaluations } from './common-positions.ts';
import { SETTLING } from './recipes.ts';
import { searchAlone } from './searcher.ts';
import { answerTo } from './settling.ts';

const engine = await Engine.start(sharedEngine);
afterAll(() => engine.stop());

// If this fails, the engine has changed: fit the calibration again, and run `bench/make-common-positions.ts`.
test('the table holds what the embedded engine says', async () => {
  const epd = epdOf(positionAt(gameOf('1. e4 e5 2. Qh5'), 3));
  expect(commonEvaluation(epd, engine.name)).toEqual(await searchAlone(epd, COMMON_NODES, engine));
});

test('every line in it is legal', () => {
  const isLegal = ([epd, { line }]) => legalLine(startPosition(`${epd} 0 1`), line.split(' ')).join(' ') === line;
  expect(Object.entries(table).filter(isLegal)).toHaveLength(1000);
});

test('it serves any move order, but no position that comes again and no other engine', () => {
  const known = (moves, evaluator = EMBEDDED_EVALUATOR) =>
    commonEvaluations(positionsOf(gameOf(moves)), evaluator).map(Boolean);
  expect(known('1. Nf3 Nc6 2. e4 e5').at(-1)).toBe(true);
  expect(known('1. Nf3 Nf6 2. Ng1 Ng8 3. e4')).toEqual([true, true, true, false, false, true]);
  expect(known('1. e4', 'Stockfish 15.1')).toEqual([false, false]);
});

test('neither a game nor settling searches those positions, unless for longer', async () => {
  const asked = [];
  const noting = {
    name: engine.name,
    newGame: async () => {},
    search: async ({ limit }) => asked.push(limit.nodes) && [{ score: { cp: 0 }, line: ['a2a3'], depth: 1, nodes: 1 }],
  };
  const game = gameOf('1. e4 e5 2. Nf3');
  await scoreGame(game, noting, 'quick');
  for (const nodes of [SETTLING.lookNodes, COMMON_NODES, 2 * COMMON_NODES])
    await answerTo({ ply: 2, nodes }, game, noting);
  expect(asked).toEqual([2 * COMMON_NODES]);
});
