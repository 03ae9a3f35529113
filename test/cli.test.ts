import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { CLI_NEXT_STEPS } from '../src/node/cli/next-steps.ts';
import { say } from '../src/node/cli/terminal.ts';
import { wordsFor } from '../src/notices/notice.ts';
import { until } from './support/app.ts';
import { command, printed, result } from './support/command.ts';
import { gamesOf, pgnOf, shortGames, shortLosses, textOf } from './support/games.ts';
import { searchBriefly } from './support/practice.ts';
import { FAKE_ENGINE, newFile, newFolder, output, pawnprint, start } from './support/program.ts';
import { lichessGame, startSites } from './support/sites.ts';
import { problem, saying } from './support/words.ts';

const QUICK = ['--effort', 'quick'];
const MATE = pgnOf({ White: 'Fool', Black: 'Sage' });
const ILLEGAL = pgnOf({ White: 'A', Black: 'B' }, '1. e4 e5 2. Ke3 *');
const HISTORY = textOf(shortLosses(4));

searchBriefly();

describe('review', () => {
  test('prints both players, the sparkline and each error with the better line, and stores nothing', async () => {
    const data = newFolder();
    const text = await output(['review', '-', ...QUICK, '--data', data], { input: MATE });
    expect(text).toMatch(/White: Fool +\d+\.\d +\d+/);
    expect(text).toMatch(/[▁-█]{4}/);
    expect(text).toMatch(/2\.g4\?\? +blunder .*#-1.*\n .*Qh4#.*\n .*: 2\./);
    expect(text).toMatch(/0-1.*checkmate[\s\S]*Fool[\s\S]*White.*\s2\.g4/);
    expect(text).not.toContain('\u001b');
    expect(readdirSync(data)).toEqual([]);
  });

  test('gives the agreed JSON, and keeps good games beside a bad one', async () => {
    const file = newFile('games.pgn', ILLEGAL + MATE);
    const { games, skipped } = await result(['review', file, ...QUICK]);
    expect(skipped).toEqual([
      {
        file,
        line: 4,
        mark: { column: 13, length: 3 },
        code: 'illegalMove',
        reason: say({ code: 'illegalMove', move: '2.Ke3' }),
      },
    ]);
    expect(games).toMatchObject([
      { white: 'Fool', result: '0-1', opening: { eco: 'A00' }, accuracy: { black: 100 }, acpl: { black: 0 } },
    ]);
    expect(games[0]).toMatchObject({ ending: 'checkmate', story: { side: 'white', moments: [{ ply: 2 }] } });
    expect(games[0].moves.map(({ cause }) => cause).slice(1)).toEqual([null, 'allowedMate', null]);
    expect(games[0].moves[3]).toMatchObject({
      number: 2,
      color: 'black',
      san: 'Qh4#',
      label: 'best',
      loss: 0,
      eval: null,
      best: 'Qh4#',
      motifs: [],
    });
  });

  test("needs no engine with a file's scores, on either scale, and annotates as PGN", async () => {
    const args = ['review', newFile('a.pgn', '1. e4 {[%eval -0.9]} *'), '--use-evals', '--engine', 'none'];
    expect((await result(args)).games[0].moves[0]).toMatchObject({ label: 'mistake', loss: 105 });
    expect((await result([...args, '--scale', 'lichess'])).games[0].moves[0].label).toBe('inaccuracy');
    expect(await printed([...args, '--format', 'pgn'])).toMatch(
      /1\.\se4\s\$2\s\{\s\[%eval -0\.90\]\s\(Pawnprint:\sMistake\./,
    );
  });

  test("a file's scores get their better moves unless that is declined, and are told to the player named", async () => {
    const file = newFile('a.pgn', pgnOf({ White: 'Fool' }, '1. f3 {[%eval -0.9]} 0-1'));
    const reviewed = async (...flags) => (await result(['review', file, '--use-evals', ...flags])).games[0];
    const [asked, declined] = [await reviewed('--player', 'fool'), await reviewed('--no-reasons')];
    expect([asked.moves[0].best, declined.moves[0].best]).toEqual([expect.any(String), null]);
    expect([asked.story.isReader, declined.story.isReader]).toEqual([true, false]);
  });
});

describe('a library', () => {
  let data;
  beforeAll(async () => {
    data = ['--data', newFolder()];
    await printed(['patterns', newFile('games.pgn', HISTORY), ...QUICK, ...data]);
  });

  test('takes nothing twice, and has nothing left to analyse', async () => {
    expect(await result(['import', newFile('again.pgn', HISTORY), ...data])).toMatchObject({
      imported: 0,
      duplicates: 4,
      skipped: [],
    });
    expect(await result(['analyze', ...QUICK, ...data])).toEqual({ analysed: 0, failed: [], waiting: 0 });
  });

  test('lists its games, newest first', async () => {
    const { games } = await result(['games', '--last', '3', ...data]);
    expect(games.map((game) => game.analysed)).toEqual([true, true, true]);
    expect(games[0].playedAt > games[1].playedAt).toBe(true);
    expect(await printed(['games', ...data])).toMatch(/SamplePlayer[\s\S]*4 games\n$/);
  });

  test('infers the player, and shows rates by opening, colour and move number', async () => {
    const report = await result(['patterns', ...data]);
    expect(report).toMatchObject({
      player: 'SamplePlayer',
      games: 4,
      status: 'tooFewGames',
      findings: [],
      strengths: [],
    });
    const text = await printed(['patterns', '--player', 'SAMPLEPLAYER', ...data]);
    expect(text.replace(/\s+/g, ' ')).toContain(report.verdict);
    expect(text).toMatch(/Opening as[\s\S]*Colour[\s\S]*Move number/);
  });

  test.each([[['--use-evals']], [[]]])(
    'exports what imports (%j) and exports again to the same bytes',
    async (flags) => {
      const exported = await printed(['export', ...data]);
      const copy = ['--data', newFolder()];
      await printed(['import', newFile('export.pgn', exported), ...flags, ...copy]);
      await printed(['analyse', ...QUICK, ...copy]);
      expect(gamesOf(exported)).toHaveLength(4);
      expect(await printed(['export', ...copy])).toBe(exported);
    },
  );

  test('writes a report that fetches nothing, with names as text', async () => {
    await printed(['players', 'add', '<script>x</script>', '--alias', 'SamplePlayer', ...data]);
    const file = join(newFolder(), 'report.html');
    await printed(['report', '-o', file, ...data]);
    const html = readFileSync(file, 'utf8');
    expect(html).toMatch(/&lt;script&gt;[\s\S]*class="solutions"/);
    expect(html).not.toMatch(/<script|https?:\/\//);
    expect((await result(['players', 'remove', '<script>x</script>', ...data])).players).toMatchObject([
      { name: 'SamplePlayer', waiting: 0 },
    ]);
  });

  test('passes the doctor, unless the engine is wrong', async () => {
    expect(await printed(['doctor', ...data])).toMatch(/ok +Engine[\s\S]*ok +Library.* 4 .* 4 /);
    expect(await command(['doctor', '--engine', FAKE_ENGINE, ...data])).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/FAILED Engine/),
    });
  });
});

test('sync fetches an account, and alone fetches all known ones', async () => {
  const site = await startSites({ lichess: [lichessGame(1)] });
  const data = ['--data', newFolder()];
  expect(await result(['sync', 'lichess', 'Student', ...data], site.env)).toMatchObject({
    imported: 1,
    duplicates: 0,
    skipped: [],
  });
  site.lichess.push(lichessGame(2));
  expect((await result(['sync', ...data], site.env)).imported).toBe(1);
  expect(await command(['sync', 'lichess', 'nobody', ...data], site.env)).toMatchObject({
    code: 1,
    stderr: saying('noSuchAccount', { site: 'Lichess', user: 'nobody' }),
  });
  site.close();
});

test('a game that the engine fails on is marked, the run goes on, and the next run tries it again', async () => {
  const data = ['--data', newFolder()];
  await printed(['import', newFile('a.pgn', MATE + pgnOf({ White: 'C' }, '1. d4 d5 *')), ...data]);
  const args = ['analyse', '--engine', FAKE_ENGINE, ...QUICK, ...data];
  const failure = saying('engineFailed', { detail: 'it exited with code 3' });
  expect(await result(args, { FAKE_FAULT: 'exit', FAKE_WHEN: '/5P2/' })).toMatchObject({
    analysed: 1,
    waiting: 1,
    failed: [{ white: 'Fool', reason: failure }],
  });
  expect((await result(['games', '--search', 'fool', ...data])).games[0].failure).toEqual(failure);
  expect(await result(args)).toEqual({ analysed: 1, failed: [], waiting: 0 });
});

test('the first Ctrl-C finishes the games in hand', async () => {
  const data = ['--data', newFolder()];
  await printed(['import', newFile('a.pgn', textOf(shortGames(100))), ...data]);
  const log = join(newFolder(), 'log');
  const run = start(['analyse', '--engine', FAKE_ENGINE, '--json', ...data], { env: { FAKE_LOG: log } });
  await until(() => existsSync(log) && readFileSync(log, 'utf8').includes('go nodes')).toBe(true);
  const { code, stdout } = await run.stop('SIGINT');
  const { analysed, waiting, failed } = JSON.parse(stdout);
  expect([code, analysed > 0, waiting > 0, analysed + waiting, failed]).toEqual([0, true, true, 100, []]);
});

const mate = newFile('a.pgn', MATE);
const OFFERS_FOOL = { suggestions: expect.arrayContaining([expect.objectContaining({ name: 'Fool' })]) };

test.each([
  ['noSuchFile', ['import', 'no-such.pgn']],
  ['fileEmpty', ['review', newFile('a.pgn', '')]],
  ['notPgn', ['import', newFile('a.pgn', 'Dear diary')]],
  ['unknownPlayer', ['review', mate, '--player', 'Nobody'], OFFERS_FOOL],
  ['unknownPlayer', ['patterns', mate, '--player', 'Foolish'], OFFERS_FOOL],
  ['unclearPlayer', ['patterns', mate]],
  [
    'engineDidNotStart',
    ['review', mate, '--engine', 'no/such'],
    { program: 'no/such', detail: expect.stringContaining('no such file') },
  ],
  ['noTablebases', ['review', mate, '--syzygy', newFolder()]],
  ['noPlayers', ['patterns']],
])('%s ends a command (%#)', (code, args, fields = {}) => expect(command(args)).rejects.toThrow(problem(code, fields)));

test('a failure gets its cause and a next step in the words of the terminal, and no stack trace', async () => {
  const file = newFile('a', '');
  const { cause, nextStep } = wordsFor({ code: 'fileInTheWay', path: join(file, 'library.sqlite') }, CLI_NEXT_STEPS);
  expect(await pawnprint(['games', '--data', file])).toEqual({
    code: 1,
    stdout: '',
    stderr: `${cause}\n${nextStep}\n`,
  });
});

test('an illegal move is shown with its place', async () => {
  const { code, stderr } = await pawnprint(['import', newFile('a.pgn', ILLEGAL)]);
  expect([code, stderr]).toEqual([
    1,
    expect.stringContaining(`a.pgn:4: ${say({ code: 'illegalMove', move: '2.Ke3' })}`),
  ]);
});

test.each([
  [['nonsense']],
  [['review']],
  [['analyse', '--effort', 'huge']],
  [['games', '--since', '2025-02-30']],
  [['sync', 'lichess']],
])('%j is wrong usage', (args) =>
  expect(command(args)).rejects.toMatchObject({ name: 'CommanderError', exitCode: expect.toSatisfy(Boolean) }),
);

test('wrong usage exits with 2', async () =>
  expect(await pawnprint(['review'])).toMatchObject({ code: 2, stdout: '' }));

test('help has examples', async () => {
  for (const args of [['--help'], ['patterns', '--help']])
    expect(await output(args)).toMatch(/Examples:\n {2}pawnprint/);
});
