import { describe, expect, test } from 'vitest';
import { analysisOf, gamesOf, pgnOf } from '../../../test/support/games.ts';
import { countsIn, gamesListed, newestGame, sessionWith } from '../../../test/support/session.ts';
import { keepAnalysis } from '../analysis/analyses.ts';
import { storeGame } from './import.ts';

const libraryOf = async (...texts) => (await sessionWith(texts.join(''))).library;
const PLAYERS = { White: 'A', Black: 'B', Date: '2025.01.01' };
const at = (id) => ({ Site: `https://lichess.org/${id}` });

describe('telling games apart', () => {
  test.each([
    ['the same twice', {}, {}, 1],
    ['one with more tags', {}, { ...at('aaaaaaaa'), UTCTime: '10:00:00', Event: 'Blitz', White: 'a' }, 1],
    ['one address under a new name', at('aaaaaaaa'), { ...at('aaaaaaaa'), White: 'Renamed' }, 1],
    ['two addresses', at('aaaaaaaa'), at('bbbbbbbb'), 2],
    ['two times of day', { UTCTime: '10:00:00' }, { UTCTime: '10:01:00' }, 2],
    ['two local times', { Time: '10:00:00' }, { Time: '15:00:00' }, 2],
    ['two rounds', { Round: '1' }, { Round: '2' }, 2],
    ['two days', {}, { Date: '2025.01.02' }, 2],
    ['other players', {}, { Black: 'C' }, 2],
  ])('the same moves, %s', async (_, first, second, games) => {
    const texts = [pgnOf({ ...PLAYERS, ...first }), pgnOf({ ...PLAYERS, ...second })];
    expect(countsIn(await libraryOf(...texts, ...texts)).games).toBe(games);
  });

  test('other moves under the same tags', async () => {
    const tags = { ...PLAYERS, ...at('aaaaaaaa') };
    expect(countsIn(await libraryOf(pgnOf(tags, '1. e4 e5 0-1'), pgnOf(tags, '1. d4 d5 0-1'))).games).toBe(2);
  });

  test('a finished game replaces its unfinished form, and waits for analysis again', async () => {
    const tags = { ...PLAYERS, ...at('aaaaaaaa') };
    const library = await libraryOf(pgnOf(tags, '1. f3 e5 *'));
    await library.write(() => keepAnalysis(library, newestGame(library), analysisOf([0, 0, 0])));
    await library.write(() => storeGame(library, gamesOf(pgnOf(tags))[0]));
    expect(gamesListed(library)).toMatchObject([{ plies: 4, result: '0-1', analysed: false }]);
  });

  test('the notes of every copy survive, once, and a real date beats a placeholder', async () => {
    const tags = { ...PLAYERS, ...at('aaaaaaaa') };
    const copies = [
      pgnOf(tags, '1. f3 {mine} (1. e4) *'),
      pgnOf({ ...tags, Date: '????.??.??' }),
      pgnOf(tags, '1. f3? {the coach} (1. e4 e5) e5 2. g4 Qh4# 0-1'),
    ];
    const game = newestGame(await libraryOf(...copies, ...copies));
    expect(game.text).toContain('1. f3 $2 { mine\n\nthe coach } ( 1. e4 e5 ) 1... e5');
    expect(game.tags.Date).toBe('2025.01.01');
  });

  test("a second copy adds its clocks and the user's notes, and takes none away", async () => {
    const copies = ['1. e4 e5 *', '1. e4 {my idea} e5 *', '1. e4 {[%clk 0:01:00]} e5 *'];
    const game = newestGame(await libraryOf(...copies.map((moves) => pgnOf(PLAYERS, moves))));
    expect(game).toMatchObject({ clocks: [60, null], text: expect.stringContaining('my idea') });
  });
});
