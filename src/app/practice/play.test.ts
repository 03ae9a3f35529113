import { INITIAL_FEN } from 'chessops/fen';
import { expect, test } from 'vitest';
import { startApp } from '../../../test/support/app.ts';
import { pgnOf } from '../../../test/support/games.ts';

const replies = (app, fen, moves, level, count) =>
  Promise.all(
    [...Array(count).keys()].map(async (seed) => (await app.post('play/move', { fen, moves, level, seed })).move),
  );

test('the opponent varies from game to game, and is the same within one', async () => {
  const app = await startApp();
  const first = await replies(app, INITIAL_FEN, ['e2e4'], 1500, 12);
  expect(new Set(first).size).toBeGreaterThan(2);
  expect(await replies(app, INITIAL_FEN, ['e2e4'], 1500, 12)).toEqual(first);
});

test("a beginner sometimes falls for the scholar's mate, and a master does not", async () => {
  const [app, line] = [await startApp(), ['e2e4', 'e7e5', 'f1c4', 'b8c6', 'd1h5']];
  const falls = async (level) =>
    (await replies(app, INITIAL_FEN, line, level, 40)).filter(
      (uci) => !['g7g6', 'd8e7', 'd8f6', 'g8h6', 'd7d5'].includes(uci),
    ).length;
  const [beginner, master] = [await falls(600), await falls(2400)];
  expect([beginner > 2, master < 2]).toEqual([true, true]);
});

test('a finished game gets no move, and a bad one is refused', async () => {
  const app = await startApp();
  const move = (more) => app.post('play/move', { fen: INITIAL_FEN, moves: [], level: 1500, seed: 0, ...more });
  expect(await move({ moves: ['f2f3', 'e7e5', 'g2g4', 'd8h4'] })).toEqual({ move: null });
  expect(await move({ moves: ['e2e5'] })).toMatchObject({ code: 'illegalLine' });
  expect(await move({ fen: '8/8/8/8/8/8/8/8 w' })).toMatchObject({ code: 'unusablePosition' });
  expect(await move({ level: 3000 })).toMatchObject({ code: 'badRequest' });
});

test("a kept game is the player's, can be reviewed, and changes none of their figures", async () => {
  const app = await startApp();
  const online = (Black, id) => pgnOf({ White: 'Me', Black, WhiteElo: '1100', Site: `https://lichess.org/${id}` });
  await app.upload(online('Ann', 'aaaaaaaa') + online('Ben', 'bbbbbbbb'));
  const figures = async () => {
    const { counts, lastGame } = await app.get('home');
    return [counts, lastGame.summary.id, await app.get('level')];
  };
  const before = await figures();
  const fen = '6k1/5ppp/8/8/8/8/r4PPP/4R1K1 w - - 0 30';
  const keep = async (moves, at, hasResigned = false) =>
    (
      await app.post('play/keep', {
        fen,
        moves,
        color: 'white',
        level: 900,
        hasResigned,
        at: `2026-01-05T10:0${at}:00.000Z`,
      })
    ).gameId;
  const ids = [await keep(['h2h3', 'a2b2', 'e1e8'], 1), await keep(['h2h3', 'a2b2'], 2, true), await keep(['h2h3'], 3)];
  expect([new Set(ids).size, await keep(['h2h3'], 3)]).toEqual([3, ids[2]]);
  const opened = [];
  for (const id of ids) {
    await app.post('game/analyse', { id, effort: 'quick' });
    opened.push(await app.get(`game?id=${id}`));
  }
  expect(opened).toMatchObject([
    {
      summary: { color: 'white', black: 'Pawnprint', hasComputer: true },
      review: { result: '1-0', ending: 'checkmate' },
      notes: [],
    },
    { review: { result: '0-1', ending: 'resignation' } },
    { review: { result: '*' } },
  ]);
  expect(opened[0].review.moves.map(({ human }) => human.level)).toEqual([1100, 900, 1100]);
  expect([await figures(), (await app.get('duplicates')).pairs]).toEqual([before, []]);
});
