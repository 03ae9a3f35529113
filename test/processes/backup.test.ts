import { execFileSync } from 'node:child_process';
import { chmodSync, createWriteStream, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { shortGames } from '../support/games.ts';
import { changedBy, fixtureLibrary, folderOf } from '../support/libraries.ts';
import { json, MAIN, newFile, newFolder, output, pawnprint, serve, start, startProcess } from '../support/program.ts';
import { countsIn, folderWith, sessionIn } from '../support/session.ts';
import { lichessGame, startSites } from '../support/sites.ts';

const GAMES = 20;

let library;
let backup;
beforeAll(async () => {
  const [data, file] = [await folderWith(shortGames(GAMES)), join(newFolder(), 'backup.sqlite')];
  await output(['backup', file, '--data', data]);
  [library, backup] = [join(data, 'library.sqlite'), file].map((path) => readFileSync(path));
});

/** So that the server analyses nothing behind a test. */
const WITHOUT_ENGINE = { args: ['--engine', join(newFolder(), 'missing')] };

const backupFile = () => newFile('backup.sqlite', backup);

describe.concurrent('a backup leaves alone', () => {
  async function expectLeftAlone(file, message, data = folderOf(library)) {
    const before = readFileSync(file);
    const { code, stderr } = await pawnprint(['backup', file, '--data', data]);
    expect([code, stderr]).toEqual([1, expect.stringMatching(message)]);
    expect(readFileSync(file).equals(before)).toBe(true);
    expect(readdirSync(dirname(file))).toHaveLength(1);
  }

  test("another program's database", () =>
    expectLeftAlone(newFile('accounts.db', changedBy('', 'CREATE TABLE accounts (name)')), /not an older backup/));

  test('a backup of a newer format', () =>
    expectLeftAlone(newFile('newer.sqlite', changedBy(backup, 'PRAGMA user_version = 99')), /newer Pawnprint/));

  test("another folder's library, under any name", () => {
    const link = join(newFolder(), 'link.sqlite');
    symlinkSync(join(folderOf(library), 'library.sqlite'), link);
    return expectLeftAlone(link, /never written over/);
  });

  test('a good backup, when the library is damaged', () => {
    const data = folderOf(changedBy(library, "UPDATE bodies SET json = replace(json, 'e4', 'e3') WHERE game = 5"));
    return expectLeftAlone(backupFile(), /stored game .* damaged/, data);
  });
});

test('a library that is damaged under a running app is not moved from under it', async () => {
  const data = folderOf(library);
  const server = await serve(data, WITHOUT_ENGINE);
  onTestFinished(() => server.stop());
  writeFileSync(join(data, 'library.sqlite'), Buffer.alloc(4096, 7), { flag: 'r+' });
  const restore = ['restore', backupFile(), '--data', data];
  expect(await pawnprint(restore)).toMatchObject({ code: 1, stderr: expect.stringMatching(/has it open/) });
  await server.stop();
  expect(await json(restore)).toMatchObject({ games: GAMES });
});

describe('nothing is left behind', () => {
  function places() {
    const [data, file, TMPDIR] = [folderOf(library), backupFile(), newFolder()];
    const expectNothingLeft = () => {
      const names = [data, dirname(file), TMPDIR].map((folder) => readdirSync(folder));
      // The library's own logs stay until it is next opened.
      names[0] = names[0].filter((name) => !/^library\.sqlite-/.test(name));
      expect(names).toEqual([['library.sqlite'], ['backup.sqlite'], []]);
      expect([readFileSync(file).equals(backup), readFileSync(join(data, names[0][0])).equals(library)]).toEqual([
        true,
        true,
      ]);
    };
    return { data, file, env: { TMPDIR }, expectNothingLeft };
  }

  test.each(['backup', 'restore'])('by a %s that runs out of room', async (command) => {
    const { data, file, env, expectNothingLeft } = places();
    // In blocks of 512 bytes, so room for half.
    const limited = ['-c', `ulimit -f ${backup.length / 1024}; exec "$@"`, 'sh', process.execPath, MAIN];
    const { code, stderr } = await startProcess('sh', [...limited, command, file, '--data', data], { env }).ended;
    expect([code, stderr]).toEqual([1, expect.stringMatching(/free space/)]);
    expectNothingLeft();
  });

  // A pipe holds each at a moment when its temporary copy is there.
  test.each([
    ['backup', 'SIGINT'],
    ['restore', 'SIGINT'],
    ['restore', 'SIGHUP'],
  ])('by a %s that gets %s', async (command, signal) => {
    const { data, env, expectNothingLeft } = places();
    const pipe = join(newFolder(), 'pipe');
    execFileSync('mkfifo', [pipe]);
    const end = createWriteStream(pipe, { flags: 'r+' });
    if (command === 'restore') end.write(backup.subarray(0, 8192));
    const run = start([command, pipe, '--data', data], { env });
    const holdsCopy = (name) => statSync(join(env.TMPDIR, name, 'library.sqlite'), { throwIfNoEntry: false })?.size;
    await expect.poll(() => readdirSync(env.TMPDIR).some(holdsCopy)).toBe(true);
    const ended = run.stop(signal);
    await expect.poll(() => readdirSync(env.TMPDIR)).toEqual([]);
    end.destroy();
    expect((await ended).code).toBe(130);
    expectNothingLeft();
  });
});

// The tests after it run while the sync waits to try again.
test.concurrent('a sync that a restore overtakes says so, and counts no games', async ({ expect, onTestFinished }) => {
  const site = await startSites({ lichess: Array.from({ length: 10 }, (_, index) => lichessGame(30 * (index + 1))) });
  onTestFinished(site.close);
  site.faults.push({ after: 4, does: 'stall' });
  const { library: open, folder: data } = await sessionIn();
  onTestFinished(() => open.close());
  const sync = start(['sync', 'lichess', 'Student', '--data', data], { env: site.env });
  await expect.poll(() => countsIn(open).games).toBe(4);
  await output(['restore', backupFile(), '--data', data]);
  site.cut();
  expect(await sync.ended).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/restored/),
  });
  expect(countsIn(open).games).toBe(GAMES);
});

describe.concurrent('other users', () => {
  const modeOf = (path) => statSync(path).mode & 0o777;
  /** A folder's own mode also lets its owner in. */
  const modesIn = (folder) => [
    ...new Set(readdirSync(folder, { recursive: true }).map((name) => modeOf(join(folder, name)) & ~0o100)),
  ];

  function olderLibrary() {
    const data = folderOf(fixtureLibrary(7));
    writeFileSync(join(data, 'library.format-6.backup.sqlite'), fixtureLibrary(6));
    for (const name of readdirSync(data)) chmodSync(join(data, name), 0o644);
    chmodSync(data, 0o755);
    return data;
  }

  test.each([
    ['a new library', () => join(newFolder(), 'data')],
    ['one that an older release made', olderLibrary],
  ])('cannot read %s, its logs, copies or backups', async (_, make) => {
    const [data, file] = [make(), backupFile()];
    chmodSync(file, 0o644);
    const server = await serve(data, WITHOUT_ENGINE);
    await server.post('lessons/add', { name: 'Tuesday' });
    await output(['restore', file, '--data', data]);
    await output(['backup', file, '--data', data]);
    expect(readdirSync(data).join()).toMatch(/replaced.*-wal/);
    expect([modeOf(data), modesIn(data), modeOf(file)]).toEqual([0o700, [0o600], 0o600]);
    await server.stop();
  });

  test('keep their way into a folder that holds other things', async () => {
    const [data, notes] = [olderLibrary(), 'notes.txt'];
    writeFileSync(join(data, notes), '');
    chmodSync(join(data, notes), 0o644);
    await output(['games', '--data', data]);
    expect(['', notes, 'library.sqlite'].map((name) => modeOf(join(data, name)))).toEqual([0o755, 0o644, 0o600]);
  });
});
