import { chmodSync, cpSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { writeTo } from '../../src/node/cli/output.ts';
import { pgnOf, SAMPLE, textOf } from '../support/games.ts';
import { json, MAIN, newFile, newFolder, output, pawnprint, ROOT, start, startProcess } from '../support/program.ts';
import { folderWithScores } from '../support/scored.ts';
import { countsIn, libraryIn } from '../support/session.ts';

const scored = (White, comment = '') => pgnOf({ White, Black: '?' }, `1. e4 {[%eval 0.2] ${comment}} *`);

const data = await folderWithScores(textOf(SAMPLE) + scored('Me'));

describe('an old file survives', () => {
  async function expectSurvival(run, message) {
    const file = newFile('mine.pgn', 'My own work');
    expect(await run(file)).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
    expect(readFileSync(file, 'utf8')).toBe('My own work');
    expect(readdirSync(dirname(file))).toEqual(['mine.pgn']);
  }

  test.each([
    ['an empty library', ['--data', newFolder()], /no games to export/],
    ['a filter that leaves nothing', ['--data', data, '--format', 'csv', '--since', '2099'], /no games to export/],
    ['a study without positions', ['--data', data, '--format', 'study', '--player', 'Me'], /no positions/],
  ])('%s', (_, flags, message) => expectSurvival((file) => pawnprint(['export', '-o', file, ...flags]), message));

  test.each([['export --format moves-csv --player SamplePlayer'], ['report --player Me --since 2099']])(
    '`%s`, with no analysed game',
    (command) =>
      expectSurvival((file) => pawnprint([...command.split(' '), '-o', file, '--data', data]), /None of these games/),
  );

  test('a write that fails half-way', () =>
    expectSurvival((file) => {
      const limited = ['-c', 'ulimit -f 150; exec "$@"', 'sh', process.execPath, MAIN];
      return startProcess('sh', [...limited, 'export', '-o', file, '--data', data]).ended;
    }, /mine\.pgn.*file too large/));
});

test('an export replaces a file through its link, and keeps its permissions', async () => {
  const [file, link] = [newFile('mine.pgn', 'Old'), join(newFolder(), 'link.pgn')];
  chmodSync(file, 0o640);
  symlinkSync(file, link);
  await output(['export', '-o', link, '--player', 'Me', '--data', data]);
  expect(readFileSync(file, 'utf8')).toContain('[White "Me"]');
  expect([lstatSync(link).isSymbolicLink(), statSync(file).mode & 0o777]).toEqual([true, 0o640]);
});

describe('a file of games that Pawnprint did not write', () => {
  const FILES = {
    'games.pgn': scored('Me', 'My own note'),
    'games.pgn.gz': gzipSync(scored('Me', 'My own note')),
    'latin.pgn': Buffer.from(pgnOf({ White: 'Èâàíîâ' }), 'latin1'),
  };

  test.each(Object.entries(FILES))('is never written over: %s', async (name, content) => {
    const file = newFile(name, content);
    await expect(writeTo(file, ['New'])).rejects.toMatchObject({ notice: { code: 'outputHoldsGames' } });
    expect(readFileSync(file).equals(Buffer.from(content))).toBe(true);
  });

  test('is not what any command wrote before', async () => {
    const file = newFile('out.txt', '');
    const commands = ['export --player SamplePlayer', 'export --json', 'openings --format pgn', 'export --player Me'];
    let before = '';
    for (const command of [...commands, commands[0]]) {
      await output([...command.split(' '), '--last', '3', '-o', file, '--data', data]);
      expect(['', before], command).not.toContain(readFileSync(file, 'utf8'));
      before = readFileSync(file, 'utf8');
    }
  });
});

test('no output is written over a library, under any name', async () => {
  const library = join(data, 'library.sqlite');
  const [link, backup] = ['games.pgn', 'backup'].map((name) => join(newFolder(), name));
  symlinkSync(library, link);
  cpSync(library, backup);
  for (const path of [library, `${library}-wal`, link, backup])
    await expect(writeTo(path, ['New']), path).rejects.toMatchObject({ notice: { code: 'outputIsLibrary' } });
  for (const command of ['export', 'report'])
    expect(await pawnprint([command, '-o', library, '--player', 'Me', '--data', data]), command).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('is a library'),
    });
  expect(readFileSync(library).equals(readFileSync(backup))).toBe(true);
});

test.concurrent('an import finishes although nobody reads its progress or its result', async () => {
  // A log gets a line of progress only every five seconds, so the program's clock is made to race.
  const racing = newFile('clock.cjs', 'let now = 0; performance.now = () => (now += 10_000);');
  const input = Array.from({ length: 300 }, (_, index) => pgnOf({ White: 'Me', Black: `Board ${index}` })).join('');
  const options = { input, env: { NODE_OPTIONS: `--require ${racing}` } };
  expect((await pawnprint(['import', '-'], options)).stderr).toContain('200');

  const folder = newFolder();
  const run = start(['import', '-', '--data', folder], options);
  run.child.stdout.destroy();
  run.child.stderr.destroy();
  expect((await run.ended).code).toBe(0);
  const library = libraryIn(folder);
  expect(countsIn(library).games).toBe(300);
  library.close();
});

test.concurrent('an export stops quietly when its reader has seen enough', async () => {
  const run = start(['export', '--data', data]);
  run.child.stdout.destroy();
  expect(await run.ended).toMatchObject({ code: 0, stderr: expect.not.stringMatching(/EPIPE/) });
});

test.concurrent('escape codes in comments and names do not reach the terminal', async () => {
  const steering = '\u001b[2J\u009b31m\u0007';
  const pgn = scored('Me\u001b[2J', `note${steering}`);
  const flags = ['--data', await folderWithScores(pgn)];
  for (const args of [
    ['players', 'add', `Pupil${steering}`, '--alias', `Other${steering}`],
    ['players', '--json'],
    ['export'],
    ['review', newFile(`a${steering}.pgn`, `Title\n\n${pgn}`), '--use-evals', '--no-reasons', '--format', 'pgn'],
    ['games', '--player', `nobody${steering}`],
    ['games', `--${steering}`],
  ]) {
    const { stdout, stderr } = await pawnprint([...args, ...flags]);
    expect(stdout + stderr, args[0]).toMatch(/2J/);
    expect(stdout + stderr, args[0]).not.toMatch(/[^\P{Cc}\n]/u);
  }
});

test.concurrent('a log given by mistake gets a count and the first few, and the JSON has all', async () => {
  const log = newFile('log.json', Array.from({ length: 2000 }, (_, id) => `{"level":"info","id":${id}}\n`).join(''));
  const { code, stdout, stderr } = await pawnprint(['import', log, '--json']);
  expect([code, JSON.parse(stdout).skipped.length]).toEqual([1, 2000]);
  expect(stderr.trim().split('\n')).toHaveLength(6);
  expect(stderr).toContain('1,995');
});

test.concurrent('a pattern that the shell left alone is expanded, and a code page can be named', async () => {
  const cwd = newFolder();
  writeFileSync(join(cwd, 'a.pgn'), pgnOf({ White: 'Èâàíîâ' }), 'latin1');
  expect((await pawnprint(['import', '*.pgn'], { cwd })).stderr).toMatch(/a\.pgn .*Иванов.*--encoding windows-1251/s);
  const folder = ['--data', newFolder()];
  expect((await json(['import', '*.pgn', '--encoding', 'CP1251', ...folder], { cwd })).notes).toEqual([]);
  expect((await json(['games', ...folder])).games).toMatchObject([{ white: 'Иванов' }]);
  expect((await pawnprint(['import', '*.pgn', '--encoding', 'klingon'], { cwd })).code).toBe(2);
});

/** Permissions mean nothing to root, so the program drops to another user once its code is loaded. */
async function listAndImportIn(folder) {
  const imported = (path) => `await import('${new URL(`../../src/${path}.ts`, import.meta.url)}')`;
  const script = `const [{ withSession }, { gameCounts }, { importGames }, { inputOf }] =
      [${['node/cli/with-session', 'app/library/games', 'app/intake/import', 'sources/input'].map(imported)}];
    if (process.getuid() === 0) process.setuid(65534);
    await withSession({ data: process.argv[1] }, (session) => {
      console.log(gameCounts(session, { player: null, filter: {} }).games, 'games');
      return importGames(session, [inputOf('a', '1. e4 e5 *')]);
    }).catch((error) => console.log(error.notice?.code ?? error));`;
  return (await startProcess(process.execPath, ['--import=tsx', '--input-type=module', '-e', script, folder]).ended)
    .stdout;
}

test.concurrent('a read-only folder is refused and left alone', async () => {
  const folder = newFolder();
  chmodSync(folder, 0o555);
  expect(await listAndImportIn(folder)).toBe('libraryUnwritable\n');
  expect(readdirSync(folder)).toEqual([]);
});

test.concurrent.each(['format-1', 'format-3'])(
  'a read-only library in %s is read, and refuses an import',
  async (format) => {
    const [folder, original] = [newFolder(), join(ROOT, 'test/fixtures', format, 'library.sqlite')];
    const file = join(folder, 'library.sqlite');
    cpSync(original, file);
    chmodSync(file, 0o444);
    chmodSync(folder, 0o777);
    expect(await listAndImportIn(folder)).toBe('3 games\nlibraryUnwritable\n');
    expect(readFileSync(file).equals(readFileSync(original))).toBe(true);
    expect(readdirSync(folder).filter((name) => name.includes('backup'))).toEqual([]);
  },
);
