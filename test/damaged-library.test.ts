import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { analyseWaiting } from '../src/app/analysis/analyse-stored.ts';
import { settleSharedMoves } from '../src/app/analysis/settle.ts';
import { restore } from '../src/app/library/backup.ts';
import { runChecks } from '../src/app/library/doctor.ts';
import { EVERY_GAME } from '../src/choices/view.ts';
import { discard, discardAtExit } from '../src/node/temporary.ts';
import { sayWith } from '../src/notices/notice.ts';
import { startApp } from './support/app.ts';
import { overflowPagesOf, restoredFrom } from './support/damage.ts';
import { sharedAnalyst } from './support/engine.ts';
import { gamesOf, pgnOf } from './support/games.ts';
import { changedBy, fixtureLibrary, folderOf } from './support/libraries.ts';
import { searchBriefly } from './support/practice.ts';
import { newFile } from './support/program.ts';
import { gamesListed, hostIn, sessionIn, sessionWith } from './support/session.ts';
import { saying } from './support/words.ts';

searchBriefly();

const PAGES = [
  'home',
  'games',
  'patterns',
  'coaching',
  'grades',
  'openings',
  'players',
  'goals',
  'practice/today?day=2025-01-01',
];
const say = sayWith({});
const analyse = (session) => analyseWaiting(session, EVERY_GAME, { effort: 'quick', startAnalyst: sharedAnalyst });

const gameAgainst = (Black, day, comment = '') =>
  pgnOf({ White: 'Me', Black, Date: day, Result: '0-1' }, `1. f3 {${comment}} e5 2. g4 Qh4# 0-1`);

/** Three games with the same blunder. Harmed's is long enough for pages of its own. */
const libraries = {};
let harmed;
beforeAll(async () => {
  const games = [
    ['Harmed', '2025.01.01', 'Marker. '.repeat(1500)],
    ['B', '2025.01.02'],
    ['C', '2025.01.03'],
  ];
  const session = await sessionWith(games.map((each) => gameAgainst(...each)).join('\n'));
  harmed = gamesListed(session.library).at(-1).id;
  session.library.close();
  libraries.waiting = readFileSync(session.library.path);
  const again = await sessionIn(session.folder);
  await analyse(again);
  again.library.close();
  libraries.analysed = readFileSync(session.library.path);
});

describe.each([
  ['a changed letter', (bytes) => changedBy(bytes, "UPDATE bodies SET json = replace(json, 'Marker', 'Market')")],
  ['its last page zeroed', (bytes) => Buffer.from(bytes).fill(0, ...overflowPagesOf(bytes).at(-1))],
  ['its first page zeroed', (bytes) => Buffer.from(bytes).fill(0, ...overflowPagesOf(bytes)[0])],
])('a game with %s', (_, spoil) => {
  test('is named by the doctor', async () => {
    const [, check] = await runChecks(hostIn(folderOf(spoil(libraries.analysed))), say);
    expect(check).toMatchObject({
      ok: false,
      detail: saying('gameDamaged', { id: harmed, white: 'Me', black: 'Harmed' }),
    });
  });

  test('is not restored', async () => expect(await restoredFrom(spoil(libraries.analysed))).toBe('refused'));

  test('holds up no analysis', async () => {
    const session = await sessionIn(folderOf(spoil(libraries.waiting)));
    onTestFinished(() => session.library.close());
    const { analysed, failed } = await analyse(session);
    expect([analysed, failed, session.told]).toMatchObject([2, [{ failure: { code: 'gameDamaged', id: harmed } }], []]);
  });

  test('holds up no page, stops a backup, and is put right by a restore', async () => {
    const app = await startApp({ folder: folderOf(spoil(libraries.analysed)) });
    for (const page of PAGES) expect((await app.get(page)).code, page).toBeUndefined();
    expect((await app.get(`game?id=${harmed}`)).code).toBe('gameDamaged');
    expect(gamesOf(String(await app.bytes('export?format=pgn'))).map(({ black }) => black)).toEqual(['B', 'C']);
    expect((await app.get('backup')).code).toMatch(/^(?:backupWouldBeDamaged|libraryDamaged)$/);
    expect(await app.send('restore', libraries.analysed)).toMatchObject({ games: 3, setAside: expect.anything() });
    expect((await app.get(`game?id=${harmed}`)).summary.id).toBe(harmed);
  });
});

describe('a library of format 7', () => {
  const lengthened = () =>
    changedBy(
      fixtureLibrary(7),
      "UPDATE bodies SET json = json_set(json, '$.pad', printf('%.12000c', 'x')) WHERE game = 3",
    );

  test.each([
    [
      'a changed letter',
      () =>
        changedBy(fixtureLibrary(7), `UPDATE bodies SET json = replace(json, '"Black":"Other"', '"Black":"Otter"')`),
    ],
    ['its first page zeroed', () => lengthened().fill(0, ...overflowPagesOf(lengthened())[0])],
  ])('opens though a game has %s, which is named and gets into no backup', async (_, spoilt) => {
    const folder = folderOf(spoilt());
    const [, check] = await runChecks(hostIn(folder), say);
    expect(check).toMatchObject({ ok: false, detail: expect.stringContaining('Student – Other') });
    const app = await startApp({ folder });
    expect(gamesOf(String(await app.bytes('export?format=pgn')))).toHaveLength(2);
    expect((await app.get('backup')).code).toMatch(/^(?:backupWouldBeDamaged|libraryDamaged)$/);
  });
});

test('a move that a damaged game shares is still settled for the others', async () => {
  const session = await sessionIn(
    folderOf(changedBy(libraries.analysed, "UPDATE bodies SET json = '' WHERE game = 1")),
  );
  onTestFinished(() => session.library.close());
  await settleSharedMoves(session, { workers: 1 });
  const settled = session.library.reader.all('SELECT game FROM settlements ORDER BY game', []);
  expect([session.told, settled]).toEqual([[], [{ game: 2 }, { game: 3 }]]);
});

test('a damaged analysis stops a backup until the doctor has set it aside', async () => {
  const app = await startApp({
    folder: folderOf(changedBy(libraries.analysed, "UPDATE analyses SET positions = x'00'")),
  });
  expect((await app.get('backup')).code).toBe('backupWouldBeDamaged');
  await runChecks(hostIn(app.folder), say);
  expect(await app.send('restore', await app.bytes('backup'))).toMatchObject({ games: 3, analysed: 0 });
});

const unreadable = () => Buffer.from(libraries.waiting).fill(0, ...overflowPagesOf(libraries.waiting)[0]);

test('a damaged library is not moved from under a running app, which can restore it itself', async () => {
  const app = await startApp({ folder: folderOf(unreadable()) });
  const file = { name: 'backup', bytes: new Blob([libraries.analysed]).stream() };
  await expect(restore(hostIn(app.folder), { say, tell() {} }, file)).rejects.toMatchObject({
    notice: { code: 'damagedInUse' },
  });
  expect((await app.get('copies')).copies).toEqual([]);
  expect((await app.send('restore', libraries.analysed)).setAside.reason).toBe('damaged');
  await app.post('lessons/add', { name: 'Tuesday' });
  app.close();
  expect((await (await startApp({ folder: app.folder })).get('lessons')).lessons).toMatchObject([{ name: 'Tuesday' }]);
});

test.runIf(process.platform === 'linux')('no file stays open once it is closed, as Windows requires', async () => {
  const openFiles = () =>
    readdirSync('/proc/self/fd', { withFileTypes: true })
      .flatMap(({ name }) =>
        lstatSync(`/proc/self/fd/${name}`, { throwIfNoEntry: false }) ? readlinkSync(`/proc/self/fd/${name}`) : [],
      )
      .filter((path) => path.includes('.sqlite'));
  const before = openFiles();
  const opened = () => openFiles().filter((path) => !before.includes(path));
  const othersOpen = ({ folder }) => opened().filter((path) => !path.startsWith(join(folder, 'library.sqlite')));
  const app = await startApp({ folder: folderOf(fixtureLibrary(7)) });
  await app.send('restore', await app.bytes('backup'));
  await app.send('restore', libraries.waiting.subarray(0, 9000));
  const { copies } = await app.get('copies');
  expect(copies).toHaveLength(2);
  expect(await app.post('copies/remove', { label: copies[0].label })).toEqual({});
  expect(othersOpen(app)).toEqual([]);
  app.close();
  expect(opened()).toEqual([]);

  const damaged = await startApp({ folder: folderOf(unreadable()) });
  expect((await damaged.send('restore', libraries.analysed)).setAside.reason).toBe('damaged');
  expect(othersOpen(damaged)).toEqual([]);
  damaged.close();
  expect(opened()).toEqual([]);
});

test('a clean-up that fails does not throw, and can be tried again', () => {
  const [path, failures] = [newFile('copy', ''), [new Error('EBUSY')]];
  discardAtExit(path, () => {
    if (failures.length > 0) throw failures.pop();
  });
  discard(path);
  expect(existsSync(path)).toBe(true);
  discard(path);
  expect(existsSync(path)).toBe(false);
});
