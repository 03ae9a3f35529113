import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { analysisOf, gamesOf, pgnOf, SAMPLE } from '../../test/support/games.ts';
import { newFolder } from '../../test/support/program.ts';
import { storeGame } from '../app/import.ts';
import { loadAnalysis, refreshStaleDigests, saveAnalysis } from './analyses.ts';
import { loadGame } from './games.ts';
import { Library, query } from './library.ts';
import { countGames, listGames } from './listing.ts';
import { MIGRATIONS } from './migrations.ts';

function libraryOf(...texts) {
  const library = new Library(newFolder());
  for (const game of gamesOf(texts.join(''))) library.transaction(() => storeGame(library, game));
  return library;
}
const firstGame = (library) => loadGame(library, listGames(library, {})[0].id);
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
  ])('the same moves, %s', (_, first, second, games) => {
    const texts = [pgnOf({ ...PLAYERS, ...first }), pgnOf({ ...PLAYERS, ...second })];
    expect(countGames(libraryOf(...texts, ...texts)).games).toBe(games);
  });

  test('other moves under the same tags', () => {
    const tags = { ...PLAYERS, ...at('aaaaaaaa') };
    expect(countGames(libraryOf(pgnOf(tags, '1. e4 e5 0-1'), pgnOf(tags, '1. d4 d5 0-1'))).games).toBe(2);
  });

  test('a finished game replaces its unfinished form, and waits for analysis again', () => {
    const tags = { ...PLAYERS, ...at('aaaaaaaa') };
    const library = libraryOf(pgnOf(tags, '1. f3 e5 *'));
    saveAnalysis(library, firstGame(library).id, analysisOf([0, 0, 0]));
    storeGame(library, gamesOf(pgnOf(tags))[0]);
    expect(listGames(library, {})).toMatchObject([{ plies: 4, result: '0-1', analysed: false }]);
  });

  test('the notes of every copy survive, once, and a real date beats a placeholder', () => {
    const tags = { ...PLAYERS, ...at('aaaaaaaa') };
    const copies = [
      pgnOf(tags, '1. f3 {mine} (1. e4) *'),
      pgnOf({ ...tags, Date: '????.??.??' }),
      pgnOf(tags, '1. f3? {the coach} (1. e4 e5) e5 2. g4 Qh4# 0-1'),
    ];
    const game = firstGame(libraryOf(...copies, ...copies));
    expect(game.text).toContain('1. f3 $2 { mine } { the coach } ( 1. e4 e5 ) 1... e5');
    expect(game.tags.Date).toBe('2025.01.01');
  });

  test("a second copy adds its clocks and the user's notes, and takes none away", () => {
    const copies = ['1. e4 e5 *', '1. e4 {my idea} e5 *', '1. e4 {[%clk 0:01:00]} e5 *'];
    const game = firstGame(libraryOf(...copies.map((moves) => pgnOf(PLAYERS, moves))));
    expect(game).toMatchObject({ clocks: [60, null], text: expect.stringContaining('my idea') });
  });
});

test('a higher effort replaces a lower one, never the reverse, and another evaluator is kept beside it', () => {
  const library = libraryOf(pgnOf(PLAYERS, '1. e4 *'));
  const game = firstGame(library);
  const saved = [['quick'], ['deep'], ['standard'], ['quick', 'Other']].map((how) =>
    saveAnalysis(library, game.id, analysisOf([0, 0], ...how)),
  );
  expect(saved).toEqual([true, true, false, true]);
  expect(loadAnalysis(library, game).effort).toBe('deep');
  expect(loadAnalysis(library, game, 'Other').effort).toBe('quick');
});

test('figures from older rules are derived again without the engine', () => {
  const library = libraryOf(pgnOf(PLAYERS, '1. e4 *'));
  saveAnalysis(library, firstGame(library).id, analysisOf([0, -60]));
  library.run(query.updateTable('digests').set({ rules_version: 0 }));
  library.run(query.updateTable('games').set({ white_centipawn: 1 }));
  refreshStaleDigests(library);
  expect(listGames(library, {})[0].accuracy.white).toBe(75);
});

test.each([
  [{ since: '2025-02', until: '2025-02' }, 14],
  [{ color: 'black', opening: 'french defence' }, 24],
  [{ color: 'black', opening: 'C0', last: 5 }, 5],
  [{ speed: ['blitz'] }, 0],
  [{ speed: ['blitz', 'rapid'] }, 120],
  [{ search: "%' OR 1=1 --" }, 0],
  [{ search: 'SAMPLEP' }, 120],
])('the filter %j leaves %i sample games', (filter, games) => {
  const library = libraryOf(...SAMPLE.map((game) => `${game.text}\n\n`));
  expect(listGames(library, { ...filter, keys: ['sampleplayer'] })).toHaveLength(games);
});

describe('the file', () => {
  const closed = () => {
    const library = libraryOf(pgnOf(PLAYERS));
    library.close();
    return library;
  };

  test('is whole by itself once closed', () => {
    const copy = newFolder();
    copyFileSync(closed().path, join(copy, 'library.sqlite'));
    expect(countGames(new Library(copy)).games).toBe(1);
  });

  test('is backed up before a migration', () => {
    const { folder } = closed();
    const migrated = new Library(folder, [...MIGRATIONS, 'ALTER TABLE games ADD COLUMN extra TEXT']);
    expect([migrated.format, countGames(migrated).games]).toEqual([MIGRATIONS.length + 1, 1]);
    const backup = new DatabaseSync(join(folder, `library.format-${MIGRATIONS.length}.backup.sqlite`));
    expect(
      backup
        .prepare('SELECT * FROM games')
        .all()
        .map((row) => 'extra' in row),
    ).toEqual([false]);
  });

  test('is unchanged by a migration that fails', () => {
    const { folder } = closed();
    expect(() => new Library(folder, [...MIGRATIONS, 'DELETE FROM games; NONSENSE'])).toThrow();
    expect(countGames(new Library(folder)).games).toBe(1);
  });

  test.each([
    ['from a newer version', /newer Pawnprint/, (path) => new DatabaseSync(path), 'PRAGMA user_version = 999'],
    ["another program's", /not a Pawnprint library/, (path) => new DatabaseSync(path), 'PRAGMA application_id = 7'],
    ['damaged', /is damaged/, (path) => writeFileSync(path, readFileSync(path).fill(7, 0, 5000))],
  ])('is refused and left untouched if it is %s', (_, message, spoil, statement) => {
    const { folder, path } = closed();
    const database = spoil(path);
    database?.exec(`${statement}; PRAGMA wal_checkpoint(TRUNCATE)`);
    database?.close();
    const before = readFileSync(path);
    expect(() => new Library(folder)).toThrow(message);
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  test('keeps what it had when the disk is full', () => {
    const library = libraryOf(pgnOf(PLAYERS));
    library.all({ compile: () => sql`PRAGMA max_page_count = 30`.compile(query) });
    expect(() => library.transaction(() => SAMPLE.map((game) => storeGame(library, game)))).toThrow(/is full/);
    expect(countGames(library).games).toBe(1);
    library.checkIntegrity();
  });
});
