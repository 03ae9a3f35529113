import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { dataPath } from '../../bench/data.ts';
import { readGames } from '../../dist/index.js';
import { findPatterns } from '../../src/app/coaching/patterns.ts';
import { importGames, storeGame } from '../../src/app/intake/import.ts';
import { syncAccounts } from '../../src/app/intake/sync.ts';
import { resolvePlayer } from '../../src/app/players/players.ts';
import { sanLine } from '../../src/chess/notation.ts';
import { gameUrl } from '../../src/chess/origin.ts';
import { startPosition } from '../../src/chess/position.ts';
import { inputsAt } from '../../src/node/files.ts';
import { idsAt } from '../../src/store/games.ts';
import { textOf } from '../support/games.ts';
import { newFile, newFolder } from '../support/program.ts';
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

/** Evenly spread. */
const atMost = (count, items) => items.filter((_, index) => index % Math.ceil(items.length / count) === 0);

const read = new Map();
function readOnce(file) {
  if (!read.has(file)) read.set(file, readGames(dataPath(file), optionsFor(file)));
  return read.get(file);
}

describe('into one library', async () => {
  const { library } = await sessionIn();
  const store = (games) => library.write(() => games.filter((game) => storeGame(library, game).isNew).length);

  test.each(GAME_FILES)('every game of %s is read or skipped, and none is stored twice', async (file) => {
    const [{ games, skipped }, before] = [await readOnce(file), countsIn(library).games];
    expect(games.length + skipped.length).toBe(gamesInFile(file));
    expect(await store(games)).toBe(countsIn(library).games - before);
    expect(await store(atMost(100, games))).toBe(0);
  });

  test('only copies of one game merge', async () => {
    const games = (await Promise.all(GAME_FILES.map(readOnce))).flatMap((each) => each.games);
    const addresses = new Set(games.map(({ tags }) => gameUrl(tags)).filter(Boolean));
    expect(addresses.size).toBeGreaterThan(7000);
    expect([...addresses].filter((url) => idsAt(library, url).length !== 1)).toEqual([]);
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

describe("the sites' real replies", () => {
  async function syncFrom(replies, site, fault) {
    const server = await startSites(replies);
    onTestFinished(server.close);
    server.faults.push(fault);
    const [session, pauses] = [
      await sessionIn(newFolder(), server.env),
      { tooMany: 1, broken: 1, unavailable: 1, stall: 60_000 },
    ];
    const synced = await syncAccounts(session, [{ site, user: replies.user }], { pauses });
    return { ...synced, importOf: (...paths) => importGames(session, inputsAt(paths)) };
  }

  test("Lichess's give the same games as the PGN file, with or without their own PGN", async () => {
    const all = linesIn('lichess-api/casualplayer.ndjson').map((line) => JSON.parse(line));
    // Only the API says that these never started. In the file they are games of one move.
    const aborted = all.filter(({ status, moves }) => status === 'noStart' && moves);
    const oneOfEachKind = new Map(all.map((game) => [`${game.status} ${game.variant} ${game.speed}`, game]));
    const records = [...new Set([...atMost(100, all), ...oneOfEachKind.values(), ...aborted])];
    const isTaken = ({ tags }) => records.some(({ id }) => tags.Site.endsWith(id));
    const inFile = (await readOnce('histories/lichess-1150.pgn')).games.filter(isTaken);
    const games = inFile.length - aborted.length;

    const lichess = records.map((record) => ({ ...record, pgn: undefined }));
    const synced = await syncFrom({ user: 'CasualPlayer', lichess }, 'lichess', { after: 40, does: 'cut' });
    expect(synced).toMatchObject({ imported: games, failed: [] });
    const lines = records.map((record) => JSON.stringify(record)).join('\n');
    expect(await synced.importOf(newFile('games.pgn', textOf(inFile)), newFile('games.ndjson', lines))).toMatchObject({
      imported: aborted.length,
      duplicates: 2 * games,
    });
  });

  test("Chess.com's give the same games as the saved months", async () => {
    const months = Object.fromEntries(
      filesIn('chesscom-api').map((file) => [file.slice(-12, -5), JSON.parse(textIn(file)).games]),
    );
    const { imported, skipped, importOf } = await syncFrom({ user: 'BlitzPlayer', months }, 'chesscom', 429);
    expect(imported + skipped.length).toBe(Object.values(months).flat().length);
    expect(await importOf(dataPath('chesscom-api'))).toMatchObject({ imported: 0, duplicates: imported });
  });
});
