import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { pgnOf, SAMPLE } from '../../test/support/games.ts';
import { newFolder } from '../../test/support/program.ts';
import { countsIn, gamesListed, libraryIn, sessionWith } from '../../test/support/session.ts';
import { problem } from '../../test/support/words.ts';
import { storeGame } from '../app/intake/import.ts';
import { query } from './library.ts';
import { MIGRATIONS } from './migrations.ts';

const PLAYERS = { White: 'A', Black: 'B', Date: '2025.01.01' };

describe('the file', () => {
  const closed = async () => {
    const { library, folder } = await sessionWith(pgnOf(PLAYERS));
    library.close();
    return { folder, path: library.path };
  };

  test('is whole by itself once closed', async () => {
    const copy = newFolder();
    copyFileSync((await closed()).path, join(copy, 'library.sqlite'));
    expect(countsIn(libraryIn(copy)).games).toBe(1);
  });

  test('is backed up before a migration', async () => {
    const { folder } = await closed();
    const migrated = libraryIn(folder, [...MIGRATIONS, 'ALTER TABLE games ADD COLUMN extra TEXT']);
    expect([migrated.format, countsIn(migrated).games]).toEqual([MIGRATIONS.length + 1, 1]);
    const backup = new DatabaseSync(join(folder, `library.format-${MIGRATIONS.length}.backup.sqlite`));
    expect(
      backup
        .prepare('SELECT * FROM games')
        .all()
        .map((row) => 'extra' in row),
    ).toEqual([false]);
  });

  test('is unchanged by a migration that fails', async () => {
    const { folder } = await closed();
    expect(() => libraryIn(folder, [...MIGRATIONS, 'DELETE FROM games; NONSENSE'])).toThrow();
    expect(countsIn(libraryIn(folder)).games).toBe(1);
  });

  test.each([
    ['from a newer version', 'libraryTooNew', (path) => new DatabaseSync(path), 'PRAGMA user_version = 999'],
    ["another program's", 'libraryDamaged', (path) => new DatabaseSync(path), 'PRAGMA application_id = 7'],
    ['damaged', 'libraryDamaged', (path) => writeFileSync(path, readFileSync(path).fill(7, 0, 5000))],
  ])('is refused and left untouched if it is %s', async (_, code, spoil, statement) => {
    const { folder, path } = await closed();
    const database = spoil(path);
    database?.exec(`${statement}; PRAGMA wal_checkpoint(TRUNCATE)`);
    database?.close();
    const before = readFileSync(path);
    expect(() => libraryIn(folder)).toThrow(problem(code));
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  test('keeps what it had when the disk is full', async () => {
    const { library } = await sessionWith(pgnOf(PLAYERS));
    library.all({ compile: () => sql`PRAGMA max_page_count = 40`.compile(query) });
    await expect(library.write(() => SAMPLE.map((game) => storeGame(library, game)))).rejects.toThrow(
      problem('diskFull'),
    );
    expect(countsIn(library).games).toBe(1);
    library.checkIntegrity();
  });

  test('with a zeroed page gives the message for damage, not the driver’s error', async () => {
    const { folder, path } = await closed();
    const database = new DatabaseSync(path);
    const { rootpage } = database.prepare("SELECT rootpage FROM sqlite_master WHERE name = 'games'").get();
    database.close();
    writeFileSync(path, readFileSync(path).fill(0, (rootpage - 1) * 4096, rootpage * 4096));
    expect(() => gamesListed(libraryIn(folder))).toThrow(problem('libraryDamaged'));
  });
});

test('a write waits for another connection’s lock without blocking, and gives up in the end', async () => {
  const { library } = await sessionWith('');
  const other = new DatabaseSync(library.path);
  other.exec('BEGIN IMMEDIATE');
  const before = library.revision;
  const waiting = library.write(() => library.markChanged());
  await expect(library.write(() => library.markChanged(), 20)).rejects.toThrow(problem('libraryBusy'));
  expect(library.revision).toBe(before);
  other.exec('COMMIT');
  await waiting;
  expect(library.revision).toBe(before + 1);
});

test('nothing is changed outside a write', async () => {
  const { library } = await sessionWith('');
  expect(() => library.markChanged()).toThrow(/outside `write`/);
});
