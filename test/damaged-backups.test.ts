import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { beforeAll, describe, expect, test } from 'vitest';
import { backupOf } from '../src/app/library/backup.ts';
import { startApp } from './support/app.ts';
import { DAMAGES, damaged, restoredFrom } from './support/damage.ts';
import { changedBy, fixtureLibrary, folderOf } from './support/libraries.ts';
import { ROOT } from './support/program.ts';
import { sessionIn } from './support/session.ts';

const SEEDS = Array.from({ length: Number(process.env.DAMAGE_RUNS ?? 5) }, (_, index) => index + 1);
const OLD = fixtureLibrary(7);

let backup;
beforeAll(async () => {
  const session = await sessionIn(folderOf(OLD));
  backup = await buffer(backupOf(session));
  session.library.close();
});

async function expectRefusedOrSame(bytes, kind) {
  const whole = await restoredFrom(bytes);
  expect(whole.stars).toHaveLength(1);
  for (const seed of SEEDS) {
    const outcome = await restoredFrom(damaged(bytes, kind, seed));
    if (outcome !== 'refused') expect(outcome, `seed ${seed}`).toEqual(whole);
  }
}

test.each(Object.keys(DAMAGES))('a backup with %s is refused, or restores the same', (kind) =>
  expectRefusedOrSame(backup, kind),
);

test('a backup that became a library and was used still restores', async () => {
  const app = await startApp({ folder: folderOf(backup) });
  await app.post('lessons/add', { name: 'Tuesday' });
  app.close();
  const { lessons } = await restoredFrom(readFileSync(join(app.folder, 'library.sqlite')));
  expect(lessons.at(-1).name).toBe('Tuesday');
});

test('a library that a restore set aside has a checksum too', async () => {
  const app = await startApp({ folder: folderOf(backup) });
  const copy = readFileSync((await app.send('restore', backup)).setAside.path);
  expect(await restoredFrom(copy)).toEqual(await restoredFrom(backup));
  expect(await restoredFrom(changedBy(copy, "UPDATE stars SET json = replace(json, 'Mind', 'Find')"))).toBe('refused');
});

describe('without a checksum', () => {
  test.each(['a zeroed page', 'a cut'])('a backup with %s is refused, or restores the same', (kind) =>
    expectRefusedOrSame(OLD, kind),
  );

  const inBodies = (from, to) => `UPDATE bodies SET json = replace(json, '${from}', ${to})`;
  test.each([
    ['a game that is no JSON', inBodies('"moves":', '\'"moves";\'')],
    ['a move that is not in its text', inBodies('"g2g4"', '\'"g2g3"\'')],
    ['a text with another move', inBodies('g4 ', "'h4 '")],
    ['a tag that is not in its text', inBodies('"White":"Student"', '\'"White":"Studint"\'')],
    ['a name that is not in its tags', "UPDATE games SET white = 'Studint' WHERE white = 'Student'"],
    ['a byte that is no UTF-8', inBodies('own note', "CAST(x'6fff6e' AS TEXT)")],
    ['a game without its moves', 'DELETE FROM bodies WHERE game = 1'],
    ['an analysis that does not unpack', 'UPDATE analyses SET positions = zeroblob(40)'],
    ['an analysis that has gone', 'DELETE FROM analyses WHERE game = 1'],
    ['a star that is no JSON', 'UPDATE stars SET json = substr(json, 2)'],
    ['an account of nobody', 'PRAGMA foreign_keys = OFF; DELETE FROM players'],
    ['the number of another format', 'PRAGMA user_version = 6'],
  ])('a backup with %s is refused', async (_, change) => {
    expect(await restoredFrom(changedBy(OLD, change))).toBe('refused');
  });

  test('what is derived is made again', async () => {
    const changed = changedBy(
      OLD,
      "UPDATE digests SET accuracy = replace(accuracy, '1', '2'); UPDATE games SET white_rating = 7",
    );
    expect(await restoredFrom(changed)).toEqual(await restoredFrom(OLD));
  });

  test('games that an earlier format misread are no damage', async () => {
    const misread = readFileSync(join(ROOT, 'test/fixtures/misread-format-6/library.sqlite'));
    expect((await restoredFrom(misread)).text).toContain('king-move-read-as-castling');
  });
});
