import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { dataPath, gamesIn } from '../../bench/data.ts';
import { findPatterns } from '../../src/app/coaching/patterns.ts';
import { importGames } from '../../src/app/intake/import.ts';
import { syncAccounts } from '../../src/app/intake/sync.ts';
import { resolvePlayer } from '../../src/app/players/players.ts';
import { sanLine } from '../../src/chess/notation.ts';
import { gameUrl } from '../../src/chess/origin.ts';
import { startPosition } from '../../src/chess/position.ts';
import { readGames } from '../../src/index.ts';
import { inputsAt } from '../../src/node/files.ts';
import { idsAt } from '../../src/store/games.ts';
import { json, newFile, newFolder, output } from '../support/program.ts';
import { countsIn, gamesListed, sessionIn, sessionWith } from '../support/session.ts';
import { startSites } from '../support/sites.ts';

const filesIn = (folder) => readdirSync(dataPath(folder)).map((name) => `${folder}/${name}`);
const PGN_FILES = ['histories', 'analysed', 'pgn-samples'].flatMap(filesIn).filter((file) => file.endsWith('.pgn'));
const GAME_FILES = readdirSync(dataPath('.'), { recursive: true }).filter((file) =>
  /(?<!reference)\.(?:pgn|json|ndjson)$/.test(file),
);
const textIn = (file) => readFileSync(dataPath(file), 'latin1');
const linesIn = (file) => textIn(file).trim().split('\n');

function pgnExtract(...args) {
  const { stdout, stderr, error } = spawnSync('pgn-extract', ['--quiet', '-s', ...args], {
    encoding: 'latin1',
    maxBuffer: 1e9,
  });
  if (error) throw error;
  return { stdout, stderr };
}

function gamesInFile(file) {
  if (file.endsWith('.ndjson')) return linesIn(file).length;
  return file.endsWith('.json') ? JSON.parse(textIn(file)).games.length : textIn(file).match(/\[White "/g).length;
}

const optionsFor = (file) => (file.endsWith('code-page.pgn') ? { encoding: 'windows-1251' } : {});

const read = new Map();
function readOnce(file) {
  if (!read.has(file)) read.set(file, readGames(dataPath(file), optionsFor(file)));
  return read.get(file);
}

describe('into one library, imported, duplicates and skipped add up to the games in', async () => {
  const session = await sessionIn();
  const importOf = async (file) => {
    const { imported, duplicates, skipped } = await importGames(session, inputsAt([dataPath(file)]), optionsFor(file));
    return { imported, total: imported + duplicates + skipped.length };
  };

  test.each(GAME_FILES)('%s, and again with nothing new', async (file) => {
    const [before, total] = [countsIn(session.library).games, gamesInFile(file)];
    expect(await importOf(file)).toEqual({ imported: countsIn(session.library).games - before, total });
    expect(await importOf(file)).toEqual({ imported: 0, total });
  });

  test('all files together, where only copies of one game merge', async () => {
    const games = (await Promise.all(GAME_FILES.map(readOnce))).flatMap((each) => each.games);
    const addresses = new Set(games.map(({ tags }) => gameUrl(tags)).filter(Boolean));
    expect(addresses.size).toBeGreaterThan(7000);
    expect([...addresses].filter((url) => idsAt(session.library, url).length !== 1)).toEqual([]);
  });
});

test.each([
  ['time-control-minutes-40-games', 'classical', 'clock/short of time'],
  ['berserk', 'blitz', 'fastMoves/fast'],
])('the games of %s are %s, and give the finding %s', async (name, speed, id) => {
  const session = await sessionWith(textIn(`faults/${name}.pgn`), { useEvals: true });
  expect(gamesListed(session.library).map((game) => game.speed)).toEqual(Array(40).fill(speed));
  const { findings } = await findPatterns(session, { player: resolvePlayer(session), filter: {}, scale: 'centipawn' });
  expect(findings.map((finding) => finding.id)).toContain(id);
});

test('moves agree with pgn-extract wherever it reads a game', async () => {
  let compared = 0;
  for (const file of PGN_FILES.filter((name) => !name.includes('crazyhouse'))) {
    const { games, skipped } = await readOnce(file);
    const plain = (sans) => sans.join(' ').replace(/[+#]/g, '');
    const ours = new Set(games.map((game) => plain(sanLine(startPosition(game.fen), game.moves))));
    const { stdout } = pgnExtract(
      '-C',
      '-N',
      '-V',
      '--notags',
      '--nomovenumbers',
      '--noresults',
      '-w',
      '100000',
      dataPath(file),
    );
    const theirs = stdout
      .split('\n')
      .filter((line) => line.trim())
      .map((line) => plain(line.trim().split(' ')));
    // It reads some variants as if they were chess, and those we skip.
    expect(theirs.filter((line) => !ours.has(line)).length, file).toBeLessThanOrEqual(skipped.length);
    compared += theirs.filter((line) => ours.has(line)).length;
  }
  expect(compared).toBeGreaterThan(6500);
});

test('pgn-extract reads our export without complaint, and it imports to the same export', async () => {
  const [first, second] = [newFolder(), newFolder()];
  const paths = [
    'pgn-samples',
    'chesscom-api/2025-01.json',
    'analysed/amateur-2025.pgn',
    'lichess-api/analysed-100.ndjson',
  ].map(dataPath);
  const { imported } = await json(['import', ...paths, '--use-evals', '--data', first]);
  const exported = await output(['export', '--no-reasons', '--data', first]);
  const file = newFile('export.pgn', exported);
  const { stdout, stderr } = pgnExtract(file);
  expect(stderr).toBe('');
  expect(stdout.match(/^\[Event /gm)).toHaveLength(imported);
  expect(await json(['import', file, '--data', first])).toMatchObject({ imported: 0, duplicates: imported });
  await output(['import', file, '--use-evals', '--data', second]);
  expect(await output(['export', '--no-reasons', '--data', second])).toBe(exported);
});

describe("the sites' real replies", () => {
  async function syncFrom(replies, site, folder) {
    const server = await startSites(replies);
    server.faults.push(...(site === 'lichess' ? [{ after: 400, does: 'cut' }] : [429]));
    const pauses = { tooMany: 1, unavailable: 1, broken: 1, stall: 60_000 };
    return syncAccounts(await sessionIn(folder, server.env), [{ site, user: replies.user }], { pauses }).finally(
      server.close,
    );
  }

  test("Lichess's give the same games as the PGN file, with or without their own PGN", async () => {
    const data = newFolder();
    const lichess = linesIn('lichess-api/casualplayer.ndjson').map((line) => ({ ...JSON.parse(line), pgn: undefined }));
    // Only the API says that these never started. In the file they are games of one move.
    const aborted = lichess.filter(({ status, moves }) => status === 'noStart' && moves).length;
    const games = gamesIn('histories/lichess-1150.pgn').length - aborted;
    expect(await syncFrom({ user: 'CasualPlayer', lichess }, 'lichess', data)).toMatchObject({
      imported: games,
      failed: [],
    });
    const paths = ['histories/lichess-1150.pgn', 'lichess-api/casualplayer.ndjson'].map(dataPath);
    expect(await json(['import', ...paths, '--data', data])).toMatchObject({
      imported: aborted,
      duplicates: 2 * games,
    });
  });

  test("Chess.com's give the same games as the saved months", async () => {
    const data = newFolder();
    const months = Object.fromEntries(
      filesIn('chesscom-api').map((file) => [file.slice(-12, -5), JSON.parse(textIn(file)).games]),
    );
    const { imported, skipped } = await syncFrom({ user: 'BlitzPlayer', months }, 'chesscom', data);
    expect(imported + skipped.length).toBe(Object.values(months).flat().length);
    expect(await json(['import', dataPath('chesscom-api'), '--data', data])).toMatchObject({
      imported: 0,
      duplicates: imported,
    });
  });
});
