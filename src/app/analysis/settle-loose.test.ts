import { expect, test } from 'vitest';
import { pgnOf } from '../../../test/support/games.ts';
import { analyseGames, parseGames, settleGames } from '../../index.ts';

test('a game shares no move with its own copy', async () => {
  const pgn = pgnOf({ White: 'A', Black: 'B' }, '1. a4 h5 2. Ra3 *');
  const { analysed } = await analyseGames((await parseGames(pgn + pgn)).games, { effort: 'quick', workers: 1 });
  const [alone] = await settleGames(analysed.slice(0, 1), { workers: 1 });
  expect((await settleGames(analysed, { workers: 1 })).map(({ analysis }) => analysis)).toEqual([
    alone.analysis,
    alone.analysis,
  ]);
});
