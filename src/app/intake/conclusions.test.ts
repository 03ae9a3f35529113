// The sites' records, and a library in format 7 with the same games as that format read them, all analysed.

import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startApp } from '../../../test/support/app.ts';
import { sharedAnalyst } from '../../../test/support/engine.ts';
import { faultText } from '../../../test/support/faults.ts';
import { gamesOf, pgnOf } from '../../../test/support/games.ts';
import { newFolder, ROOT } from '../../../test/support/program.ts';
import { gamesListed, sessionIn } from '../../../test/support/session.ts';
import { chesscomGame, lichessGame, startSites } from '../../../test/support/sites.ts';
import { problem, saying } from '../../../test/support/words.ts';
import { hasComputer } from '../../chess/computer.ts';
import { conclusionOf } from '../../chess/game-ending.ts';
import { siteOf } from '../../chess/origin.ts';
import { positionAt } from '../../chess/position.ts';
import { timingOf } from '../../chess/time/timing.ts';
import { EVERY_GAME } from '../../choices/view.ts';
import { annotatedPgn } from '../../export/annotated-pgn.ts';
import { DigestMoves } from '../../history/digest-moves.ts';
import { analyseGames, parseGames } from '../../index.ts';
import { playedAt } from '../../pgn/dates.ts';
import { mergeCopies } from '../../pgn/merge.ts';
import { loadAnalysis, loadDigest } from '../../store/analyses.ts';
import { loadCards, saveCard } from '../../store/cards.ts';
import { loadGame } from '../../store/games.ts';
import { analyseWaiting } from '../analysis/analyse-stored.ts';
import { storeGame } from './import.ts';
import { syncAccounts } from './sync.ts';

const concluded = (game) => Object.values(conclusionOf(game, positionAt(game, game.moves.length)));
const read = (record) => parseGames(JSON.stringify(record));
const gameOf = async (record) => (await read(record)).games[0];
const cutShort = (changes) => lichessGame(1, { moves: 'e4 e5', winner: undefined, ...changes });
const REFUSED = { skipped: [{ code: 'gameInProgress', reason: saying('gameInProgress') }] };

test.each([
  ['mate-without-result', ['1-0 checkmate', '1/2-1/2 stalemate']],
  ['result-against-mate', ['1-0 checkmate']],
  ['left-the-game', ['1/2-1/2 abandoned', '0-1 abandoned']],
  ['termination-language', ['0-1 time', '1-0 resignation', '1-0 resignation']],
  ['lichess-status.ndjson', ['0-1 rules infraction', '1/2-1/2 insufficient material']],
])('the games of %s end as %s', async (name, endings) => {
  const { games } = await parseGames(faultText(name));
  expect(games.map((game) => concluded(game).join(' '))).toEqual(endings);
});

test('the game of bot-no-clock is against a computer, and has no clock', () => {
  const [game] = gamesOf(faultText('bot-no-clock'));
  expect([hasComputer(game), timingOf(game)]).toMatchObject([true, { speed: 'unknown', clock: { white: null } }]);
});

describe("Lichess's records", () => {
  test.each([
    ['resign', 'black', '0-1', 'resignation'],
    ['outoftime', 'black', '0-1', 'time'],
    ['timeout', 'black', '0-1', 'abandoned'],
    ['timeout', undefined, '1/2-1/2', 'abandoned'],
    ['draw', undefined, '1/2-1/2', 'agreement'],
    ['cheat', 'black', '0-1', 'rules infraction'],
    ['insufficientMaterialClaim', undefined, '1/2-1/2', 'insufficient material'],
    ['unknownFinish', 'black', '0-1', null],
    ['unknownFinish', undefined, '*', null],
    ['variantEnd', 'black', '0-1', null],
    ['notInventedYet', undefined, '*', null],
  ])('%s, won by %s, is %s by %s', async (status, winner, ...conclusion) => {
    const record = cutShort({ status, winner, createdAt: Date.now() });
    const pgn = pgnOf({ Site: 'https://lichess.org/game0001', Termination: 'Normal' }, `1. e4 e5 ${conclusion[0]}`);
    for (const each of [record, { ...record, pgn }]) expect(concluded(await gameOf(each))).toEqual(conclusion);
  });

  test("a player's leaving is not lost to the site's own PGN, in the record or as a copy", async () => {
    const pgn = pgnOf({ Site: 'https://lichess.org/game0001', Termination: 'Time forfeit' }, '1. e4 e5 0-1');
    const left = await gameOf(cutShort({ status: 'timeout', winner: 'black', pgn }));
    expect([left, mergeCopies(gamesOf(pgn)[0], left)].map(concluded)).toEqual(Array(2).fill(['0-1', 'abandoned']));
  });

  test('an imported game has its own names and date, no speed and no site, and is not in progress', async () => {
    const players = { white: { name: 'Alder, Mira' }, black: { name: 'Brook' } };
    const record = cutShort({ players, status: 'started', speed: 'correspondence', clock: undefined });
    const game = await gameOf({ ...record, source: 'import', import: { date: '1999.05.04' } });
    expect([game.white, game.black, playedAt(game.tags)]).toEqual(['Alder, Mira', 'Brook', '1999-05-04']);
    expect([timingOf(game).speed, siteOf(game.tags)]).toEqual(['unknown', null]);
    expect(playedAt((await gameOf(record)).tags)).toBeNull();
  });

  test("a bot's title is kept", async () => {
    const players = { white: { user: { name: 'Student' } }, black: { user: { name: 'maia1', title: 'BOT' } } };
    expect(hasComputer(await gameOf(lichessGame(1, { players })))).toBe(true);
  });
});

test.each([
  ['win', 'resigned', '1-0', 'resignation'],
  ['timeout', 'win', '0-1', 'time'],
  ['abandoned', 'win', '0-1', 'abandoned'],
  ['lose', 'win', '0-1', null],
  ['agreed', 'agreed', '1/2-1/2', 'agreement'],
  ['repetition', 'repetition', '1/2-1/2', 'repetition'],
  ['50move', '50move', '1/2-1/2', 'fifty-move rule'],
  ['insufficient', 'insufficient', '1/2-1/2', 'insufficient material'],
  ['timevsinsufficient', 'timevsinsufficient', '1/2-1/2', 'time'],
])("Chess.com's codes %s and %s are %s by %s", async (white, black, ...conclusion) => {
  const sides = { white: { result: white }, black: { result: black } };
  const game = await gameOf({ ...chesscomGame(1, '2025-01'), ...sides, pgn: pgnOf({ White: 'A' }, '1. e4 e5') });
  expect(concluded(game)).toEqual(conclusion);
});

test.each(['1/0', '0', '0+0'])('the time control %s is no clock, and needs no note', async (TimeControl) => {
  const { games, notes } = await parseGames(pgnOf({ Site: 'Chess.com', TimeControl }));
  expect([timingOf(games[0]), notes]).toEqual([{ speed: 'unknown', clock: { white: null, black: null } }, []]);
});

test('a game set up from an opening has the last named position, which may be its first', () => {
  const [game] = gamesOf(faultText('thematic-opening'));
  expect(game.opening.name).toMatch(/Najdorf/);
  expect(gamesOf(pgnOf({ FEN: game.fen }, '2. Ba6 *'))[0]).toMatchObject({
    opening: { name: 'Sicilian Defense' },
    bookPlies: 0,
  });
});

describe('a game in progress', () => {
  const daily = { url: 'https://www.chess.com/game/daily/1', rules: 'chess', pgn: pgnOf({ White: 'A' }, '1. e4 *') };

  test.each([
    cutShort({ status: 'started' }),
    cutShort({ status: 'created', moves: '' }),
    { games: [daily] },
    { games: [{ ...daily, pgn: undefined, move_by: 0, white: 'https://api.chess.com/pub/player/a' }] },
  ])('is refused as the record %j', async (record) => {
    expect(await read(record)).toMatchObject({ games: [], ...REFUSED });
  });

  test('is counted by a sync, and fetched when it is over', async () => {
    const site = await startSites({ lichess: [cutShort({ status: 'started' }), lichessGame(50)] });
    const session = await sessionIn(newFolder(), site.env);
    onTestFinished(() => [site.close(), session.library.close()]);
    const sync = () => syncAccounts(session, [{ site: 'lichess', user: 'Student' }], {});
    expect(await sync()).toMatchObject({ imported: 1, ...REFUSED });
    site.lichess[0] = lichessGame(1);
    expect(await sync()).toMatchObject({ imported: 1, skipped: [] });
  });

  test('is refused by its address', async () => {
    const pgn = pgnOf({ Site: 'https://lichess.org/game0001', Termination: 'Unterminated' }, '1. e4 *');
    const site = await startSites({ lichess: [cutShort({ status: 'started', pgn })] });
    onTestFinished(site.close);
    const app = await startApp({ env: site.env });
    const reply = await app.post('import/address', { address: 'https://lichess.org/game0001' });
    expect(reply).toMatchObject({ imported: 0, gameId: null, ...REFUSED });
  });

  test('is not analysed when a program makes it itself', async () => {
    const [game] = gamesOf('1. e4 *');
    const tags = { Site: 'https://lichess.org/game0001', Termination: 'Unterminated' };
    expect(await analyseGames([{ ...game, tags }])).toMatchObject({
      analysed: [],
      failed: [{ reason: saying('gameInProgress') }],
    });
  });
});

describe('a library in format 7', () => {
  async function upgraded(change = '') {
    const folder = newFolder();
    cpSync(join(ROOT, 'test/fixtures/misread-format-7'), folder, { recursive: true });
    const old = new DatabaseSync(join(folder, 'library.sqlite'));
    old.exec(change);
    const ids = old
      .prepare('SELECT id FROM games ORDER BY n')
      .all()
      .map(({ id }) => id);
    old.close();
    const session = await sessionIn(folder);
    onTestFinished(() => session.library.close());
    const listed = gamesListed(session.library);
    return { ...session, games: ids.map((id) => listed.find((game) => game.id === id)) };
  }

  test('keeps its ids and analyses, and gets each result, ending, clock and opening', async () => {
    const { library, games } = await upgraded();
    const endingOf = ({ id, evaluator }) =>
      new DigestMoves(loadDigest(library, loadGame(library, id), evaluator).moves, 'centipawn').ending;
    expect(games.slice(0, 9).map((game) => [game.result, endingOf(game)])).toEqual([
      ['1-0', 'resignation'],
      ['1/2-1/2', 'abandoned'],
      ['0-1', 'abandoned'],
      ['1-0', 'checkmate'],
      ['1/2-1/2', 'stalemate'],
      ['1-0', 'checkmate'],
      ['0-1', 'time'],
      ['1-0', 'resignation'],
      ['1-0', 'resignation'],
    ]);
    expect(games[0]).toMatchObject({ speed: 'unknown', clock: { white: null, black: null } });
    expect(games[9].opening.name).toMatch(/Najdorf/);
    expect(games.flatMap(({ analysed, black }) => (analysed ? [] : black))).toEqual(['slowcoach']);
  });

  test('exports each game with its true result, and the export has the same ending', async () => {
    const { library, games } = await upgraded();
    for (const { id, result } of games.filter(({ black }) => black !== 'slowcoach')) {
      const game = loadGame(library, id);
      const pgn = annotatedPgn(game, loadAnalysis(library, game), 'centipawn');
      expect([/\[Result "(.*)"/.exec(pgn)[1], pgn.trim().split(/\s/).at(-1)]).toEqual([result, result]);
      expect(concluded(gamesOf(pgn)[0])).toEqual(concluded(game));
    }
  });

  test('gives no more advice on a game in progress, until its end arrives', async () => {
    const session = await upgraded();
    const { library, games } = session;
    const { id, failure } = games.find(({ black }) => black === 'slowcoach');
    const analyse = () => analyseWaiting(session, EVERY_GAME, { effort: 'quick', startAnalyst: sharedAnalyst });
    const live = loadGame(library, id);
    expect([failure, loadAnalysis(library, live)]).toEqual([{ code: 'gameInProgress' }, undefined]);
    await library.write(() => saveCard(library, 'rookie7', 'a position', { gameId: id }));
    expect(loadCards(library, ['rookie7']).size).toBe(0);
    expect(await analyse()).toEqual({ analysed: 0, failed: [], waiting: 0 });
    const [over] = gamesOf(live.text.replace('Unterminated', 'Normal').replaceAll('*', '0-1'));
    await library.write(() => storeGame(library, over));
    expect([await analyse(), loadCards(library, ['rookie7']).size]).toMatchObject([{ analysed: 1 }, 1]);
    expect(concluded(loadGame(library, id))).toEqual(['0-1', 'resignation']);
  });

  test('does not analyse a game in progress when that is asked for by name', async () => {
    const { folder, games } = await upgraded();
    const { id } = games.find(({ black }) => black === 'slowcoach');
    const app = await startApp({ folder });
    expect(await app.post('game/analyse', { id, effort: 'quick' })).toMatchObject({ code: 'gameInProgress' });
  });

  test.each(['substr(json, 1, 40)', `replace(json, '"e2e4"', '"e2e9"')`, `replace(json, '"tags"', '"tagz"')`])(
    'opens with a game that is damaged as %s',
    async (json) => {
      const { library, games } = await upgraded(`UPDATE bodies SET json = ${json} WHERE game = 4`);
      expect(() => loadGame(library, games[3].id)).toThrow(problem('gameDamaged'));
      expect(games[5].result).toBe('1-0');
    },
  );
});
