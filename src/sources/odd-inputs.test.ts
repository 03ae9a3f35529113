import { expect, test } from 'vitest';
import { faultFile } from '../../test/support/faults.ts';
import { gamesOf } from '../../test/support/games.ts';
import { read } from '../../test/support/reading.ts';
import { timingOf } from '../chess/time/timing.ts';
import { annotatedPgn } from '../export/annotated-pgn.ts';

const recordIn = async (record) => (await read(Buffer.from(JSON.stringify(record)))).games[0];
const exported = (game) => annotatedPgn(game, undefined, 'centipawn');
const LICHESS = { id: 'aaaaBBBB', createdAt: 1_700_000_000_000, status: 'resign', winner: 'white', moves: 'e4 e5' };

test('a code page is asked about, and can be chosen', async () => {
  const { others } = await read(faultFile('code-page'));
  expect(others).toMatchObject([{ code: 'encodingUnsure' }]);
  expect(others[0].readings[0]).toEqual({ encoding: 'windows-1251', text: 'Иванов, Пётр' });
  const chosen = await read(faultFile('code-page'), { encoding: 'windows-1251' });
  expect([chosen.names, chosen.codes]).toEqual([['Иванов, Пётр'], []]);
});

test("a set-up game from Lichess's API is exported under the name that Lichess reads", async () => {
  const game = await recordIn({ ...LICHESS, variant: 'fromPosition', initialFen: '4k3/4p3/8/8/8/8/4P3/4K3 w - - 0 1' });
  expect(exported(game)).toContain('[Variant "From Position"]');
  expect(exported({ ...game, tags: { ...game.tags, Variant: 'fromPosition' } })).toContain('[Variant "From Position"]');
});

test("a Lichess record's time is read in seconds too", async () => {
  const { tags } = await recordIn({ ...LICHESS, createdAt: LICHESS.createdAt / 1000 });
  expect([tags.UTCDate, tags.UTCTime]).toEqual(['2023.11.14', '22:13:20']);
});

test('a name that looks like two tags is read, and exported so that it reads back', () => {
  const games = gamesOf(String.raw`[White "w"] [Black "a\"] [Black \"z"] 1. e4 e5 *`);
  const black = 'a"] [Black "z';
  expect([...games, ...gamesOf(exported(games[0]))]).toMatchObject([{ black }, { black }]);
});

test("a berserk in Lichess's API changes that side's clock", async () => {
  const players = { white: {}, black: { berserk: true } };
  const game = await recordIn({ ...LICHESS, players, clock: { initial: 300, increment: 3 } });
  expect(timingOf(game).clock).toEqual({
    white: { initial: 300, increment: 3 },
    black: { initial: 150, increment: 0, isBerserk: true },
  });
});

test("a game from Chess.com's API has the speed that the site gave it", async () => {
  const pgn = '[TimeControl "600"]\n\n1. e4 e5 1-0';
  const record = { url: 'https://www.chess.com/game/live/1', rules: 'Chess', pgn, time_class: 'blitz' };
  expect(timingOf(await recordIn(record)).speed).toBe('blitz');
});
