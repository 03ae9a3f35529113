import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { FAKE_ENGINE, json, newFile, newFolder, output, pawnprint, start, stopAll } from '../support/program.ts';
import { chesscomGame, lichessGame, startSites } from '../support/sites.ts';
import { csvShapeOf } from './csv.ts';
import { BARE_PGN, FAULTY_PGN, PUPIL_PGN, SCORED_PGN, STUDENT_GAMES, STUDENT_PGN, UNSCORED_PGN } from './games.ts';
import { released } from './released.ts';

const { expectKept, expectShapeKept } = released('commands');
const data = newFolder();
const inLibrary = (command: string, ...more: string[]) => [...command.split(' '), ...more, '--data', data];

let imported, analysed, failed, synced;

async function syncBothSites() {
  const sites = await startSites({
    lichess: [lichessGame(1, { variant: 'atomic' }), lichessGame(2)],
    months: { '2022-01': [chesscomGame(1, '2022-01')] },
  });
  await output(inLibrary('players add Student --lichess Student --lichess Unknown --chesscom Student'));
  return json(inLibrary('sync'), { env: sites.env }).finally(sites.close);
}

beforeAll(async () => {
  const file = newFile('games.pgn', STUDENT_PGN + PUPIL_PGN + BARE_PGN + FAULTY_PGN + UNSCORED_PGN);
  imported = await json(inLibrary('import --use-evals', file));
  const failing = inLibrary('analyse --player Latecomer --json --engine', FAKE_ENGINE);
  [analysed, failed, synced] = await Promise.all([
    json(inLibrary('analyze --player Pupil --effort quick --workers 1 --no-settle')),
    pawnprint(failing, { env: { FAKE_FAULT: 'exit' } }),
    syncBothSites(),
  ]);
});
afterAll(stopAll);

describe.concurrent('--json', () => {
  test.each(['centipawn', 'lichess'])('review on the %s scale', async (scale) => {
    const file = newFile('games.pgn', SCORED_PGN + PUPIL_PGN + BARE_PGN + FAULTY_PGN);
    const reply = await json([
      'review',
      file,
      ...'--use-evals --no-reasons --effort quick --workers 1 --scale'.split(' '),
      scale,
    ]);
    expectKept(`review --scale ${scale}`, reply);
    expect(reply.games[0]).toMatchObject({ scale, effort: 'file', result: '1-0' });
  });

  test('import, which succeeds although a game is skipped', () => expectKept('import', imported));

  test('sync, which succeeds although an account fails', () => {
    expectKept('sync', synced);
    expect(synced).toMatchObject({ imported: 2, failed: [{ site: 'lichess', user: 'Unknown', kind: 'notFound' }] });
  });

  test('analyse, which exits with 1 if every game fails', () => {
    expectKept('analyse', analysed, JSON.parse(failed.stdout));
    expect([analysed.analysed, failed.code]).toEqual([2, 1]);
  });

  test('games', async () => {
    const everySpeed = '--speed bullet,blitz,rapid,classical,daily,unknown';
    expectKept('games', await json(inLibrary('games')), await json(inLibrary(`games --player Student ${everySpeed}`)));
  });

  test('patterns', async () => {
    // Student's errors are many, so only Pupil's get their reasons.
    const student = await json(
      inLibrary('patterns --use-evals --no-reasons --no-settle', newFile('games.pgn', STUDENT_PGN + FAULTY_PGN)),
    );
    const pupil = await json(inLibrary('patterns --player Pupil'));
    expectKept('patterns', student, pupil);
    expect([student.status, student.games, pupil.status]).toEqual(['found', STUDENT_GAMES, 'tooFewGames']);
  });

  test('export', async () => {
    expectKept('export', await json(inLibrary('export --no-reasons')));
  });

  test('report', async () => {
    const file = join(newFolder(), 'report.html');
    const reply = await json(inLibrary('report --player Pupil -o', file));
    expectKept('report', reply);
    expect(reply).toMatchObject({ player: 'Pupil', file });
    expect(readFileSync(file, 'utf8')).toMatch(/^<!doctype html>/i);
  });

  test('players', async () => {
    const namesIn = ({ players }) => players.flatMap(({ names }) => names);
    const added = await json(inLibrary('players add Pupil --alias Nickname'));
    const listed = await json(inLibrary('players'));
    const removed = await json(inLibrary('players remove Nickname'));
    for (const [name, reply] of Object.entries({ add: added, list: listed, remove: removed })) {
      expectKept(`players ${name}`, reply);
    }
    expect([added, listed, removed].map((reply) => namesIn(reply).includes('Nickname'))).toEqual([true, true, false]);
  });

  test('doctor, which exits with 1 if a check fails', async () => {
    const { code, stdout } = await pawnprint(['doctor', '--json', '--engine', join(newFolder(), 'missing')]);
    const reply = JSON.parse(stdout);
    expectKept('doctor', reply);
    expect(code).toBe(1);
    expect(Object.fromEntries(reply.checks.map(({ name, ok }) => [name, ok]))).toMatchObject({
      engine: false,
      library: true,
    });
  });

  test('serve, which is the default command', async () => {
    const server = start(['--port', '0', '--no-open', '--json']);
    await server.printed(/\}\n/);
    const reply = JSON.parse((await server.stop()).stdout);
    expectKept('serve', reply);
    expect(reply.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  });
});

test.concurrent.each(['csv', 'moves-csv'])('the columns of --format %s', async (format) => {
  const command = `export --format ${format}`;
  expectShapeKept(command, csvShapeOf(await output(inLibrary(command, '--no-reasons'))));
});
