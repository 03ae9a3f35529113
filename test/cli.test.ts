import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { gamesOf, pgnOf, shortGames, shortLosses, textOf } from './support/games.ts';
import { FAKE_ENGINE, json, newFile, newFolder, output, pawnprint, start } from './support/program.ts';
import { lichessGame, startSites } from './support/sites.ts';

const QUICK = ['--effort', 'quick'];
const MATE = pgnOf({ White: 'Fool', Black: 'Sage' });
const ILLEGAL = pgnOf({ White: 'A', Black: 'B' }, '1. e4 e5 2. Ke3 *');
const HISTORY = textOf(shortLosses(4));

describe('review', () => {
  test('prints both players, the sparkline and each error with the better line, and stores nothing', async () => {
    const data = newFolder();
    const text = await output(['review', '-', ...QUICK, '--data', data], { input: MATE });
    expect(text).toMatch(/White: Fool +\d+\.\d +\d+/);
    expect(text).toMatch(/[▁-█]{4}/);
    expect(text).toMatch(/2\.g4\?\? +blunder .*#-1.*\n +This allows mate in 1: Qh4#.*\n +Best line: 2\./);
    expect(text).toMatch(/0-1, by checkmate[\s\S]*From the side of Fool[\s\S]*The deciding move was White's 2\.g4/);
    expect(text).not.toContain('\u001b');
    expect(readdirSync(data)).toEqual([]);
  });

  test('gives the agreed JSON, and keeps good games beside a bad one', async () => {
    const file = newFile('games.pgn', ILLEGAL + MATE);
    const { games, skipped } = await json(['review', file, ...QUICK]);
    expect(skipped).toEqual([
      {
        file,
        line: 4,
        mark: { column: 13, length: 3 },
        code: 'illegalMove',
        reason: expect.stringMatching(/2\.Ke3.*illegal.*Correct/),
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
    expect((await json(args)).games[0].moves[0]).toMatchObject({ label: 'mistake', loss: 105 });
    expect((await json([...args, '--scale', 'lichess'])).games[0].moves[0].label).toBe('inaccuracy');
    expect(await output([...args, '--format', 'pgn'])).toContain('1. e4 $2 { [%eval -0.90] (Pawnprint: Mistake.');
  });

  test("a file's scores get their better moves unless that is declined, and are told to the player named", async () => {
    const file = newFile('a.pgn', pgnOf({ White: 'Fool' }, '1. f3 {[%eval -0.9]} 0-1'));
    const reviewed = async (...flags) => (await json(['review', file, '--use-evals', ...flags])).games[0];
    const [asked, declined] = await Promise.all([reviewed('--player', 'fool'), reviewed('--no-reasons')]);
    expect([asked.moves[0].best, declined.moves[0].best]).toEqual([expect.any(String), null]);
    expect([asked.story.text, declined.story.text]).toEqual([
      expect.stringContaining('You lost'),
      expect.stringContaining('White lost'),
    ]);
  });
});

describe('a library', () => {
  let data;
  beforeAll(async () => {
    data = ['--data', newFolder()];
    await output(['patterns', newFile('games.pgn', HISTORY), ...QUICK, ...data]);
  });

  test('takes nothing twice, and has nothing left to analyse', async () => {
    expect(await json(['import', newFile('again.pgn', HISTORY), ...data])).toMatchObject({
      imported: 0,
      duplicates: 4,
      skipped: [],
    });
    expect(await json(['analyze', ...QUICK, ...data])).toEqual({ analysed: 0, failed: [], waiting: 0 });
  });

  test('lists its games, newest first', async () => {
    const { games } = await json(['games', '--last', '3', ...data]);
    expect(games.map((game) => game.analysed)).toEqual([true, true, true]);
    expect(games[0].playedAt > games[1].playedAt).toBe(true);
    expect(await output(['games', ...data])).toMatch(/SamplePlayer[\s\S]*4 games\n$/);
  });

  test('infers the player, and shows rates by opening, colour and move number', async () => {
    expect(await json(['patterns', ...data])).toMatchObject({
      player: 'SamplePlayer',
      games: 4,
      findings: [],
      strengths: [],
    });
    expect(await output(['patterns', '--player', 'SAMPLEPLAYER', ...data])).toMatch(
      /Too few games[\s\S]*Opening as[\s\S]*Colour[\s\S]*Move number/,
    );
  });

  test.each([[['--use-evals']], [[]]])(
    'exports what imports (%j) and exports again to the same bytes',
    async (flags) => {
      const exported = await output(['export', ...data]);
      const copy = ['--data', newFolder()];
      await output(['import', newFile('export.pgn', exported), ...flags, ...copy]);
      await output(['analyse', ...QUICK, ...copy]);
      expect(gamesOf(exported)).toHaveLength(4);
      expect(await output(['export', ...copy])).toBe(exported);
    },
  );

  test('writes a report that fetches nothing, with names as text', async () => {
    await output(['players', 'add', '<script>x</script>', '--alias', 'SamplePlayer', ...data]);
    const file = join(newFolder(), 'report.html');
    await output(['report', '-o', file, ...data]);
    const html = readFileSync(file, 'utf8');
    expect(html).toMatch(/&lt;script&gt;[\s\S]*Positions to practise/);
    expect(html).not.toMatch(/<script|https?:\/\//);
    expect((await json(['players', 'remove', '<script>x</script>', ...data])).players).toMatchObject([
      { name: 'SamplePlayer', waiting: 0 },
    ]);
  });

  test('passes the doctor, unless the engine is wrong', async () => {
    expect(await output(['doctor', ...data])).toMatch(/ok +Engine[\s\S]*ok +Library.*4 games, 4 analysed/);
    expect(await pawnprint(['doctor', '--engine', FAKE_ENGINE, ...data])).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/FAILED Engine/),
    });
  });
});

test('sync fetches an account, and alone fetches all known ones', async () => {
  const site = await startSites({ lichess: [lichessGame(1)] });
  const [data, options] = [['--data', newFolder()], { env: site.env }];
  expect(await json(['sync', 'lichess', 'Student', ...data], options)).toMatchObject({
    imported: 1,
    duplicates: 0,
    skipped: [],
  });
  site.lichess.push(lichessGame(2));
  expect((await json(['sync', ...data], options)).imported).toBe(1);
  expect(await pawnprint(['sync', 'lichess', 'nobody', ...data], options)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/no user "nobody"/),
  });
  site.close();
});

test('a game that the engine fails on is marked, the run goes on, and the next run tries it again', async () => {
  const data = ['--data', newFolder()];
  await output(['import', newFile('a.pgn', MATE + pgnOf({ White: 'C' }, '1. d4 d5 *')), ...data]);
  const args = ['analyse', '--engine', FAKE_ENGINE, ...QUICK, ...data];
  const result = await json(args, { env: { FAKE_FAULT: 'exit', FAKE_WHEN: '/5P2/' } });
  expect(result).toMatchObject({
    analysed: 1,
    waiting: 1,
    failed: [{ white: 'Fool', reason: expect.stringMatching(/exited/) }],
  });
  expect((await json(['games', '--search', 'fool', ...data])).games[0].failure).toMatch(/exited/);
  expect(await json(args)).toEqual({ analysed: 1, failed: [], waiting: 0 });
});

test('the first Ctrl-C finishes the games in hand', async () => {
  const data = ['--data', newFolder()];
  await output(['import', newFile('a.pgn', textOf(shortGames(100))), ...data]);
  const log = join(newFolder(), 'log');
  const run = start(['analyse', '--engine', FAKE_ENGINE, '--json', ...data], { env: { FAKE_LOG: log } });
  await expect
    .poll(() => existsSync(log) && readFileSync(log, 'utf8').includes('go nodes'), { interval: 5 })
    .toBe(true);
  const { code, stdout } = await run.stop('SIGINT');
  const { analysed, waiting, failed } = JSON.parse(stdout);
  expect([code, analysed > 0, waiting > 0, analysed + waiting, failed]).toEqual([0, true, true, 100, []]);
});

test.each([
  ['a missing file', () => ['import', 'no-such.pgn'], /no file or folder no-such\.pgn\.\nCheck the path/],
  [
    'a player who is not in the file',
    () => ['review', newFile('a.pgn', MATE), '--player', 'Nobody'],
    /Nobody[\s\S]*Fool/,
  ],
  ['an empty file', () => ['review', newFile('a.pgn', '')], /is empty\.\nGive a PGN/],
  ['a file that is not PGN', () => ['import', newFile('a.pgn', 'Dear diary')], /is not PGN.*\nGive a PGN/],
  ['an illegal move', () => ['import', newFile('a.pgn', ILLEGAL)], /a\.pgn:4: .*illegal.*Correct/],
  [
    'an unknown player',
    () => ['patterns', newFile('a.pgn', MATE), '--player', 'Foolish'],
    /"Foolish"\.\n.*such as Fool/,
  ],
  ['an unclear player', () => ['patterns', newFile('a.pgn', MATE)], /not clear whose.*\nName one with --player/],
  [
    'a wrong engine path',
    () => ['review', newFile('a.pgn', MATE), '--engine', 'no/such'],
    /no such file\.\nGive --engine/,
  ],
  [
    'no tablebases',
    () => ['review', newFile('a.pgn', MATE), '--syzygy', newFolder()],
    /no tablebases.*\nGive --syzygy/,
  ],
  ['an empty library', () => ['patterns'], /no games.*\nAdd some/],
  ['a file as the library folder', () => ['games', '--data', newFile('a', '')], /a file is in the way\.\nMove it/],
])('%s gets a cause and a next step', async (_, args, message) => {
  const { code, stderr } = await pawnprint(args());
  expect(code).toBe(1);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n +at /);
});

test.each([
  [['nonsense']],
  [['review']],
  [['analyse', '--effort', 'huge']],
  [['games', '--since', '2025-02-30']],
  [['sync', 'lichess']],
])('%j is wrong usage', async (args) => expect(await pawnprint(args)).toMatchObject({ code: 2, stdout: '' }));

test('help has examples', async () => {
  for (const args of [['--help'], ['patterns', '--help']])
    expect(await output(args)).toMatch(/Examples:\n {2}pawnprint/);
});
