import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, test } from 'vitest';
import { overviewOf } from '../src/app/players/overview.ts';
import { resolvePlayer } from '../src/app/players/players.ts';
import { loadAnalysis } from '../src/store/analyses.ts';
import { isCleared, loadCards } from '../src/store/cards.ts';
import { loadGame } from '../src/store/games.ts';
import { MIGRATIONS } from '../src/store/migrations.ts';
import { startApp } from './support/app.ts';
import { result } from './support/command.ts';
import { newFolder } from './support/program.ts';
import { gamesListed, sessionIn } from './support/session.ts';

const FIXTURES = join(import.meta.dirname, 'fixtures');
const FORMATS = MIGRATIONS.map((_, index) => `format-${index + 1}`);

function copyOf(fixture) {
  const copy = newFolder();
  cpSync(join(FIXTURES, fixture), copy, { recursive: true });
  return copy;
}

test('every format has a fixture', () => expect(readdirSync(FIXTURES)).toEqual(expect.arrayContaining(FORMATS)));

test.each(FORMATS)('a library in %s opens whole', async (format) => {
  const data = copyOf(format);
  const { games } = await result(['export', '--no-reasons', '--data', data]);
  expect(games.map(({ white, effort, moves }) => [white, effort, moves.length])).toEqual([
    ['Student', 'quick', 4],
    ['Surname, First', 'file', 2],
    ['Student', null, 0],
  ]);
  expect(games[0].moves[2]).toMatchObject({ san: 'g4', label: 'blunder', eval: { mate: -1 }, clock: 170 });
  expect(existsSync(join(data, `library.${format}.backup.sqlite`))).toBe(format !== FORMATS.at(-1));
  const server = await startApp({ folder: data, isPaused: false });
  const { library } = await server.service.workspace('own');
  expect(games.map(({ id }) => loadGame(library, id).text).join()).toMatch(/My own note[\s\S]*1\. d4/);
  expect((await server.get('players')).players).toMatchObject([
    { name: 'Student', games: 3, accounts: [{ site: 'lichess' }] },
  ]);
  expect((await server.get('status')).settings).toMatchObject({ effort: 'deep', paused: true });
  const { due, scheduled } = await server.get('practice/today?day=2025-01-01');
  expect(due + scheduled).toBe(1);
  const { goals } = await server.get('goals');
  expect(goals.map(({ id, setOn }) => [id, setOn])).toEqual(
    FORMATS.indexOf(format) + 1 < 4 ? [] : [['kingSafety', '2025-03-31']],
  );
  const [{ stars }, { tried }] = [await server.get('lessons'), await server.get('practice/record')];
  expect([stars.map(({ note }) => note), tried]).toEqual(
    FORMATS.indexOf(format) + 1 < 6 ? [[], 0] : [['Mind the diagonal.'], 1],
  );
  expect((await server.get('repertoire?color=white')).lines.map(({ notes }) => notes)).toEqual(
    FORMATS.indexOf(format) + 1 < 11 ? [] : [['Open games.'], [], []],
  );
});

test("format 1's cleared moves, failures and analyses take their new forms", async () => {
  const data = copyOf('format-1');
  const cleared = [
    { epd: 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3', uci: 'b8a6', scale: 'centipawn' },
    { epd: '8/3q1P1k/7p/8/8/6P1/PP6/6K1 w - -', uci: 'f7f8q', scale: 'centipawn' },
  ];
  const old = new DatabaseSync(join(data, 'library.sqlite'));
  for (const { epd, uci } of cleared)
    old.prepare("INSERT INTO cards VALUES ('student', ?, NULL, NULL)").run(`${epd} ${uci}`);
  old.exec(`UPDATE games SET failure = 'It said "no".' WHERE effort IS NULL; UPDATE accounts SET failure = 'Offline.'`);
  old.close();

  const session = await sessionIn(data);
  const { library, say } = session;
  expect(cleared.map((move) => isCleared(library, ['student'], move))).toEqual([true, true]);
  expect(isCleared(library, ['student'], { ...cleared[0], scale: 'lichess' })).toBe(false);
  expect([...loadCards(library, resolvePlayer(session, 'Student').keys).values()]).toMatchObject([
    { error: { scale: 'centipawn' } },
  ]);
  const games = gamesListed(library).toReversed();
  expect(games.map(({ failure }) => failure && say(failure))).toEqual([null, null, 'It said "no".']);
  expect(games.map(({ id }) => loadAnalysis(library, loadGame(library, id))?.recipe)).toEqual([
    1,
    undefined,
    undefined,
  ]);
  expect((await overviewOf(session, 'centipawn'))[0].accounts).toMatchObject([{ failure: 'Offline.' }]);
});
