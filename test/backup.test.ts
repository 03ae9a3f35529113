import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WEB_NEXT_STEPS } from '../src/api/failure.ts';
import { importGames } from '../src/app/intake/import.ts';
import { putInPlace, restore, withBackup } from '../src/app/library/backup.ts';
import { closeSession } from '../src/app/library/open.ts';
import { readCopy } from '../src/app/library/set-aside.ts';
import { nodeHost } from '../src/node/host.ts';
import { PAUSES_MS } from '../src/sources/http.ts';
import { inputOf } from '../src/sources/input.ts';
import { MIGRATIONS } from '../src/store/migrations.ts';
import { startApp, until } from './support/app.ts';
import { command, result } from './support/command.ts';
import { pgnOf } from './support/games.ts';
import { changedBy, firstPageOf, fixtureLibrary, folderOf, rowsIn } from './support/libraries.ts';
import { json, newFile, newFolder, SAFE } from './support/program.ts';
import { sessionIn } from './support/session.ts';
import { lichessGame, startSites } from './support/sites.ts';
import { problem } from './support/words.ts';

const NEWEST = MIGRATIONS.length;
const MINE = pgnOf({ White: 'Mine', Black: 'Before' });
const whites = async (app) => (await app.get('games?everyone=true')).games.map(({ white }) => white);

/** As it is once it has been opened in place. */
async function rowsOpened(bytes) {
  const session = await sessionIn(folderOf(bytes));
  closeSession(session);
  return rowsIn(readFileSync(session.library.path));
}

test.each(MIGRATIONS.map((_, index) => index + 1))('format %i restores with every row', async (format) => {
  const app = await startApp();
  await app.upload(MINE);
  expect(await app.send('restore', fixtureLibrary(format))).toMatchObject({ games: 3, analysed: 2 });
  expect(rowsIn(await app.bytes('backup'))).toEqual(await rowsOpened(fixtureLibrary(format)));
});

test('an older library that is set aside unopened is upgraded in full when it is put back', async () => {
  const old = changedBy(fixtureLibrary(7), "INSERT INTO deleted_games VALUES ('lichess.org/abcd1234', 'student', 'b')");
  const [host, voice] = [nodeHost({ data: folderOf(old) }, SAFE), { say: String, tell() {} }];
  const { setAside } = await restore(host, voice, { name: 'backup', bytes: new Blob([fixtureLibrary(1)]).stream() });
  await restore(host, voice, readCopy(host, setAside.label));
  expect(rowsIn(readFileSync(join(setAside.path, '../library.sqlite')))).toEqual(await rowsOpened(old));
});

test('what was there is set aside whole, and can be saved, put back and deleted', async () => {
  const app = await startApp();
  await app.upload(MINE);
  await app.post('lessons/add', { name: 'Tuesday' });
  const before = rowsIn(await app.bytes('backup'));
  const { setAside } = await app.send('restore', fixtureLibrary(NEWEST));
  expect(await whites(app)).not.toContain('Mine');
  // Its header says that it has no write-ahead log, where a full disk could have left a part of it.
  expect(readFileSync(setAside.path)[18]).toBe(1);
  expect(rowsIn(await app.bytes(`copies/file?label=${setAside.label}`))).toEqual(before);

  await app.post('copies/restore', { label: setAside.label });
  expect(rowsIn(await app.bytes('backup'))).toEqual(before);
  writeFileSync(join(app.folder, 'library.my-own.sqlite'), '');
  for (const label of ['my-own', '../library', 'replaced-1'])
    expect((await app.post('copies/remove', { label })).code).toBe('noSuchCopy');
  await app.post('copies/remove', { label: setAside.label });
  expect((await app.get('copies')).copies).toEqual([expect.objectContaining({ reason: 'replaced' })]);
  expect((await app.send('sample/restore', fixtureLibrary(NEWEST))).code).toBe('sampleIsClosed');
});

const whole = fixtureLibrary(NEWEST);
test.each([
  ['nothing', Buffer.alloc(0), 'notBackup'],
  ['games', MINE, 'notBackup'],
  ['half a backup', whole.subarray(0, whole.length / 2), 'backupDamaged'],
  ['a backup with a hole', Buffer.from(whole).fill(7, 8192, 16_384), 'backupDamaged'],
  ["another program's database", changedBy('', 'CREATE TABLE notes (text)'), 'backupDamaged'],
  ['an empty database', changedBy('', 'VACUUM'), 'backupDamaged'],
  ['a backup without a table', changedBy(whole, 'DROP TABLE lesson_stars'), 'backupDamaged'],
  ['a newer backup', changedBy(whole, 'PRAGMA user_version = 99'), 'backupTooNew'],
])('%s is refused, and changes nothing', async (_, bytes, code) => {
  const app = await startApp();
  await app.upload(MINE);
  expect((await app.send('restore', bytes)).code).toBe(code);
  expect([await whites(app), (await app.get('copies')).copies]).toEqual([['Mine'], []]);
});

test('a backup that is added as games is pointed to restoring', async () => {
  expect(await (await startApp()).upload(whole)).toMatchObject({
    code: 'isBackup',
    nextStep: WEB_NEXT_STEPS.isBackup(),
  });
});

test('the command line restores under a running app, and backs up what that has not closed', async () => {
  const app = await startApp();
  await app.upload(MINE);
  const [data, file] = [['--data', app.folder], newFile('backup.sqlite', whole)];
  const live = join(app.folder, 'library.sqlite');
  const alias = join(newFolder(), 'alias');
  symlinkSync(live, alias);
  for (const [args, code] of [
    [['restore', live], 'backupInUse'],
    [['backup', alias, ...data], 'outputIsLibrary'],
    [['backup', file], 'backupWouldBeEmpty'],
    [['backup', newFile('games.pgn', MINE), ...data], 'notOlderBackup'],
  ])
    await expect(command(args)).rejects.toThrow(problem(code));

  const { setAside } = await json(['restore', file, ...data]);
  expect(await whites(app)).toHaveLength(3);
  expect(rowsIn(readFileSync(setAside.path)).games).toMatchObject([{ white: 'Mine' }]);
  await app.upload(MINE);
  expect(await json(['backup', file, ...data])).toEqual({ file, games: 4, analysed: 2 });
  expect(rowsIn(readFileSync(file)).games).toHaveLength(4);
});

test('a library that does not open is moved aside as it is', async () => {
  const damaged = Buffer.from(whole).fill(7, 0, 4096);
  const { games, setAside } = await result(['restore', newFile('backup.sqlite', whole), '--data', folderOf(damaged)]);
  expect([games, setAside.reason, readFileSync(setAside.path).equals(damaged)]).toEqual([3, 'damaged', true]);
});

test('so is one that opens and cannot be read through, and the app goes on', async () => {
  // Nothing reads this table at the start.
  const [start, end] = firstPageOf(whole, 'sittings');
  const app = await startApp({ folder: folderOf(Buffer.from(whole).fill(7, start, end)) });
  expect(await app.send('restore', whole)).toMatchObject({ games: 3, setAside: { reason: 'damaged' } });
  expect(await whites(app)).toHaveLength(3);
  expect(readdirSync(app.folder).filter((name) => name.includes('replaced'))).toEqual([]);
});

test('a backup holds nothing of a deleted game, and neither does a copy that is set aside', async () => {
  const app = await startApp();
  await app.upload(MINE);
  const long = `1. d4 {${'SecretName '.repeat(2000)}} 1-0`;
  const { gameId } = await app.upload(
    pgnOf({ White: 'SecretName', Black: 'B', Result: '1-0', Site: 'https://lichess.org/abcd1234' }, long),
  );
  expect((await app.bytes('backup')).includes('SecretName')).toBe(true);
  await app.post('games/delete', { ids: [gameId] });
  const backup = await app.bytes('backup');
  const copy = readFileSync((await app.send('restore', backup)).setAside.path);
  for (const bytes of [backup, copy]) expect(/secretname/i.test(bytes.toString('latin1'))).toBe(false);
});

test('a copy that a restore did not finish is never offered, and the next restore clears it away', async () => {
  const app = await startApp();
  const unfinished = join(app.folder, 'library.replaced-2025-01-01T00-00-00.000Z.sqlite');
  for (const content of ['', changedBy(whole, 'UPDATE revision SET value = 0')]) {
    writeFileSync(unfinished, content);
    expect((await app.get('copies')).copies).toEqual([]);
  }
  await app.send('restore', whole);
  expect(readdirSync(app.folder).filter((name) => name.includes('2025-01-01'))).toEqual([]);
});

test('a restore is refused while a file is being read', async () => {
  const app = await startApp();
  const { readable, writable } = new TransformStream();
  const uploading = app.upload(readable);
  await until(async () => (await app.get('status')).isReceiving).toBe(true);
  expect((await app.send('restore', whole)).code).toBe('stillReading');
  await new Blob([MINE]).stream().pipeTo(writable);
  expect(await uploading).toMatchObject({ imported: 1 });
});

test("an import that another program's restore overtakes says so, and counts no games", async () => {
  const session = await sessionIn();
  const other = await sessionIn(session.folder);
  await withBackup(other.host, { name: 'backup', bytes: new Blob([whole]).stream() }, other.tell, async (backup) => {
    let restoring;
    const onGame = () => {
      restoring = putInPlace(other, backup);
    };
    const importing = importGames(session, [inputOf('mine.pgn', MINE)], { onGame });
    await expect(importing).rejects.toMatchObject({ notice: { code: 'restoredMeanwhile' } });
    expect(await restoring).toMatchObject({ games: 3, setAside: { games: 1 } });
  });
  [session, other].forEach(closeSession);
});

async function halfSynced() {
  const site = await startSites({ lichess: Array.from({ length: 10 }, (_, index) => lichessGame(30 * (index + 1))) });
  onTestFinished(site.close);
  const app = await startApp({ env: site.env });
  await app.post('players/add', { name: 'Student', lichess: ['Student'] });
  const before = await app.bytes('backup');
  site.faults.push({ after: 4, does: 'stall' });
  await app.post('sync');
  await until(() => whites(app)).toHaveLength(4);
  return { app, site, before };
}

test('a sync that a restore cut short goes on when its library is put back', async () => {
  const { app } = await halfSynced();
  const { setAside } = await app.send('restore', whole);
  expect(setAside.games).toBe(4);
  await app.post('copies/restore', { label: setAside.label });
  await until(() => whites(app)).toHaveLength(10);
});

test("a sync that goes on over another program's restore leaves no gap", async () => {
  const pause = vi.spyOn(PAUSES_MS, 'broken', 'get').mockReturnValue(0);
  onTestFinished(() => pause.mockRestore());
  const { app, site, before } = await halfSynced();
  await result(['restore', newFile('backup.sqlite', before), '--data', app.folder]);
  site.cut();
  await until(async () => (await app.get('status')).isReceiving).toBe(false);
  await app.post('sync');
  await until(() => whites(app)).toHaveLength(10);
});
