import { expect, test, vi } from 'vitest';
import { startApp } from '../../../test/support/app.ts';
import { command, result } from '../../../test/support/command.ts';
import { analysisOf, gameOf, gamesOf, LONG_GAMES, pgnOf } from '../../../test/support/games.ts';
import { weights } from '../../../test/support/model.ts';
import { newFile, newFolder } from '../../../test/support/program.ts';
import { positionsOf } from '../../chess/position.ts';
import { reviewGame } from '../../explain/review.ts';
import { fitLevel, levelsBy, levelsIn } from '../../human/level.ts';
import { humanMoves } from '../../human/moves.ts';
import { Forecast } from '../../human/network.ts';
import { memoIn } from '../../node/memo.ts';
import { WEIGHTS_FILE } from '../../node/weights-file.ts';
import { HumanModel } from './human-model.ts';

const rated = (WhiteElo, BlackElo) => ({ tags: { WhiteElo, BlackElo } });

test.each([
  ['the ratings serve', rated('1234', '1890'), undefined, [1250, 1900]],
  ['a missing one is taken from the other side', rated('?', '900'), undefined, [900, 900]],
  ['without any, the middle serves', rated(), undefined, [1500, 1500]],
  ['they stay within what the model knows', rated('100', '2900'), undefined, [600, 2400]],
  ['the opponent keeps the distance', rated('700', '800'), { color: 'white', level: 1100 }, [1100, 1200]],
])('levels in a game: %s', (_, game, known, levels) => expect(Object.values(levelsIn(game, known))).toEqual(levels));

test('little evidence leaves a level near the rating, and much moves it', () => {
  const newest = { game: rated('1000', '1000'), color: 'white' };
  const likes1600 = levelsBy(50).map((level) => Math.exp(-(((level - 1600) / 600) ** 2) / 2));
  expect([0, 2, 200].map((games) => fitLevel(newest, Array(games).fill(likes1600)))).toEqual([1000, 1100, 1550]);
});

/** Games that the model plays against itself, under ratings that say nothing of its level. */
function gamesAt(level, count) {
  let roll = 0;
  return LONG_GAMES.slice(0, count).map(({ moves: real }) => {
    const game = { fen: null, moves: real.slice(0, 10), tags: rated('1500', '1500').tags };
    for (
      let positions = positionsOf(game);
      game.moves.length < 60 && !positions.at(-1).isEnd();
      positions = positionsOf(game)
    ) {
      const forecast = new Forecast(weights(), { positions, moves: game.moves }, game.moves.length);
      let rest = (++roll * Math.SQRT2) % 1;
      const drawn = forecast.chancesAt(level).findIndex((chance) => {
        rest -= chance;
        return rest < 0;
      });
      game.moves.push(forecast.moves[drawn]);
    }
    return { game, color: 'white' };
  });
}

test("a player's level is that of their opponents' moves, once there are five games", async () => {
  const levelOf = (games) => new HumanModel(WEIGHTS_FILE).levelOf({ newestIn: () => games }, '');
  const [weak, strong] = [gamesAt(900, 20), gamesAt(2100, 20)];
  expect(Math.abs((await levelOf(weak)) - 900)).toBeLessThanOrEqual(250);
  expect(Math.abs((await levelOf(strong)) - 2100)).toBeLessThanOrEqual(250);
  expect(await levelOf(weak.slice(0, 4))).toBeUndefined();
});

test('the next start fits a level from what it has noted, without the network', async () => {
  const [memo, player] = [memoIn(newFolder()), { newestIn: () => games }];
  const games = gamesAt(900, 6);
  const level = await new HumanModel(WEIGHTS_FILE, memo).levelOf(player, '');
  const next = new HumanModel(WEIGHTS_FILE, memo);
  next.weights = async () => undefined;
  expect(await next.levelOf(player, '')).toBe(level);
});

const LEVELS = { white: 1200, black: 1600 };
const HUNG = pgnOf(
  { White: 'Me', Black: 'Rival', WhiteElo: '1200', BlackElo: '1600' },
  '1. e4 e5 2. Nf3 Nc6 3. Ng5 Qxg5 0-1',
);

test('the model changes no label, accuracy or explanation, and its chances fit the labels', () => {
  const [[game], analysis] = [gamesOf(HUNG), analysisOf([20, 20, 20, 20, [20, 'f1b5'], [-500, 'd8g5'], -500])];
  const plain = reviewGame(game, analysis, 'centipawn');
  const review = reviewGame(game, analysis, 'centipawn', undefined, humanMoves(weights(), { game, analysis }, LEVELS));
  expect({ ...review, moves: review.moves.map((move) => ({ ...move, human: null })) }).toEqual(plain);
  const [error, capture] = review.moves.slice(4).map(({ human }) => human);
  expect(error).toMatchObject({ level: 1200, played: expect.closeTo(0, 1), sound: expect.closeTo(0.85, 0) });
  expect(error.best).toBeGreaterThan(error.played);
  expect(capture).toMatchObject({ level: 1600, likeliest: 'Qxg5', best: capture.played });
  expect(capture.sound).toBeGreaterThanOrEqual(capture.best);
});

test('it does not apply to Chess960, nor to an error whose better move is unknown', () => {
  const humanAt = (game, scores) => humanMoves(weights(), { game, analysis: analysisOf(scores) }, LEVELS)(0);
  expect(
    humanAt(gameOf('1. e4', 'rkrnnbbq/pppppppp/8/8/8/8/PPPPPPPP/RKRNNBBQ w CAca - 0 1'), [[0, 'e2e4'], 0]),
  ).toBeNull();
  expect(humanAt(gameOf('1. g4'), [20, -150])).toBeNull();
  expect(humanAt(gameOf('1. e4'), [20, 20])).toMatchObject({ likeliest: 'e4' });
});

async function appWithGame(host) {
  const app = await startApp({ host });
  const { gameId: id } = await app.upload(HUNG);
  await app.post('game/analyse', { id, effort: 'quick' });
  return { app, id };
}

test('a page, an export and the command give the same chances, and the likely moves agree with the review', async () => {
  const { app, id } = await appWithGame();
  const humanOf = ({ moves }) => moves.map(({ human }) => human);
  const { review } = await app.get(`game?id=${id}`);
  expect(humanOf(review).map(({ level }) => level)).toEqual([1200, 1600, 1200, 1600, 1200, 1600]);
  expect(humanOf((await app.get('export?format=json')).games[0])).toEqual(humanOf(review));
  expect(
    humanOf((await result(['review', newFile('a.pgn', HUNG), '--check', 'none', '--effort', 'quick'])).games[0]),
  ).toEqual(humanOf(review));

  const [{ human, best }, likely] = [review.moves[4], await app.get(`game/likely?id=${id}&ply=4&level=1200`)];
  expect(likely.moves).toContainEqual({ san: 'Ng5', uci: 'f3g5', chance: human.played, label: 'blunder' });
  expect(likely.moves).toContainEqual(expect.objectContaining({ san: best, chance: human.best, label: 'best' }));
  // Many moves are sound here, so no one of them is the move to find.
  expect([likely.found, likely.finds > 0.8, likely.byLevel.find(({ level }) => level === 1200).finds]).toEqual([
    null,
    true,
    likely.finds,
  ]);
  expect(await app.get(`game/likely?id=${id}&ply=5&level=1600`)).toMatchObject({ found: 'Qxg5' });
  expect(await app.get(`game/likely?id=${id}&ply=6&level=1600`)).toMatchObject({ code: 'illegalLine' });
});

test('with damaged weights a review goes on, the cause is told once, and mended weights are taken up', async () => {
  const read = vi.spyOn(WEIGHTS_FILE, 'read').mockResolvedValue(new Uint8Array(100));
  const { app, id } = await appWithGame();
  const isModelled = async () => (await app.get(`game?id=${id}`)).review.moves.some(({ human }) => human);
  try {
    const { code, stdout, stderr } = await command([
      'review',
      newFile('a.pgn', HUNG + HUNG),
      '--effort',
      'quick',
      '--json',
    ]);
    expect([code, JSON.parse(stdout).games[1].moves[4]]).toMatchObject([0, { label: 'blunder', human: null }]);
    expect(stderr.match(/file is damaged/g)).toHaveLength(1);
    expect([await isModelled(), await app.get('level')]).toMatchObject([false, { code: 'modelUnusable' }]);
  } finally {
    read.mockRestore();
  }
  expect(await isModelled()).toBe(true);
});

test('a review does not wait for a download, and has the model once the page has asked for it', async () => {
  const read = vi.fn(WEIGHTS_FILE.read);
  const { app, id } = await appWithGame({ model: new HumanModel({ read, isAtHand: async () => false }) });
  const first = async () => (await app.get(`game?id=${id}`)).review.moves[0].human;
  expect([await first(), read.mock.calls.length]).toEqual([null, 0]);
  await app.get('level');
  expect(await first()).toMatchObject({ likeliest: 'e4' });
});
