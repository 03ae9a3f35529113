import { expect, test } from 'vitest';
import { analysisOf, pgnOf } from '../../../test/support/games.ts';
import { EMBEDDED_EVALUATOR } from '../../chess/calibration.ts';
import { parseGames, settleGames } from '../../index.ts';

test('a game shares no move with its own copy', async () => {
  const pgn = pgnOf({ White: 'A', Black: 'B' }, '1. a4 h5 2. Ra3 *');
  const analysis = analysisOf([0, 0, 0, 0], 'quick', EMBEDDED_EVALUATOR);
  const analysed = (await parseGames(pgn + pgn)).games.map((game) => ({ game, analysis }));
  const [alone] = await settleGames(analysed.slice(0, 1), { workers: 1 });
  expect((await settleGames(analysed, { workers: 1 })).map(({ analysis }) => analysis)).toEqual([
    alone.analysis,
    alone.analysis,
  ]);
});
