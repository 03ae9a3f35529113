// A library in format 6, with games as that format read them: all analysed, and a card and a star on one copy.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { newFolder, ROOT } from '../../../test/support/program.ts';
import { gamesListed, sessionIn } from '../../../test/support/session.ts';
import { loadAccounts } from '../../store/accounts.ts';
import { loadAnalysis } from '../../store/analyses.ts';
import { loadCards } from '../../store/cards.ts';
import { loadGame } from '../../store/games.ts';
import { loadStars } from '../../store/lessons.ts';
import { resolvePlayer } from '../players/players.ts';
import { notesOnReading } from './reread.ts';

const [UNFINISHED, FINISHED] = ['a120261cbaee8546', '65dc6ea03118fbb0'];

/** `before` is what the old file's `games` held. */
async function upgraded(change = '') {
  const folder = newFolder();
  cpSync(join(ROOT, 'test/fixtures/misread-format-6'), folder, { recursive: true });
  const old = new DatabaseSync(join(folder, 'library.sqlite'));
  old.exec(change);
  const before = old.prepare('SELECT id FROM games').all();
  old.close();
  return { ...(await sessionIn(folder)), before };
}

let session;
let library;
beforeAll(async () => {
  session = await upgraded();
  library = session.library;
});
afterAll(() => library.close());

const listedAgainst = (name) => gamesListed(library).filter(({ black }) => black === name);
const gameAgainst = (name) => loadGame(library, listedAgainst(name)[0].id);

test('clocks, speeds and dates are put right', () => {
  expect(listedAgainst('time-control-minutes').map(({ speed }) => speed)).toEqual(['blitz', 'classical']);
  expect(gameAgainst('clock-hours-minutes').clocks).toEqual([5340, 5280, 5100, 4860]);
  expect(gameAgainst('elapsed-times').clocks).toEqual([595, 580, 585, 520]);
  expect(listedAgainst('study-date')).toMatchObject([{ playedAt: '2019-05-04' }]);
  expect(gameAgainst('Rook').fen).toBe('3k4/8/8/8/8/8/1r6/R5K1 w - - 0 1');
});

test('copies become one game, and every old id still opens it', () => {
  expect(listedAgainst('Brook, Tom')).toHaveLength(1);
  const opened = session.before.map(({ id }) => loadGame(library, id).id);
  expect([opened.length, new Set(opened).size, gamesListed(library).length]).toEqual([20, 16, 16]);
  expect(session.told).toContainEqual({ code: 'copiesMerged', games: 4 });
});

test("a copy's analysis, card, star and comments go to the game that stays", () => {
  const game = loadGame(library, FINISHED);
  expect(game).toMatchObject({ id: UNFINISHED, result: '0-1', text: expect.stringMatching(/First thought.*Second/s) });
  expect(loadAnalysis(library, game).positions).toHaveLength(5);
  expect(loadStars(library)).toMatchObject([{ note: 'Mind the diagonal.', source: { gameId: UNFINISHED } }]);
  const cards = loadCards(library, resolvePlayer(session, 'Student').keys);
  expect([...cards.values()]).toMatchObject([{ error: { gameId: UNFINISHED } }]);
});

test('only a game whose lines castled without the right waits to be analysed again', () => {
  expect(gamesListed(library).flatMap(({ analysed, black }) => (analysed ? [] : black))).toEqual(['Rook']);
});

test('a game whose text has an illegal move stays as it was analysed, and says so', () => {
  const game = gameAgainst('king-move-read-as-castling');
  expect(notesOnReading(game).map(({ code }) => code)).toEqual(['storedInDoubt', 'illegalMove']);
  expect(session.told).toContainEqual({ code: 'storedGamesInDoubt', games: 1, ids: [game.id] });
});

test('an account keeps to its site, and spellings with one FIDE id come together', () => {
  expect(['Anna', 'Mira Böhm'].map((name) => resolvePlayer(session, name).games)).toEqual([1, 5]);
});

test('a second opening has nothing left to do', async () => {
  const again = await sessionIn(session.folder);
  expect([again.told, again.library.revision]).toEqual([[], library.revision]);
  again.library.close();
});

test('the date that an account was fetched from comes into sight', async () => {
  const cursor = JSON.stringify({ covered: [], floor: Date.UTC(2024, 5, 1) });
  const { library } = await upgraded(`UPDATE accounts SET cursor = '${cursor}'`);
  expect(loadAccounts(library)).toMatchObject([{ user: 'rookie7', bounds: { since: '2024-06-01' } }]);
  library.close();
});
