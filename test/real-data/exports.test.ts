import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gamesIn } from '../../bench/data.ts';
import { annotatedPgn } from '../../src/export/annotated-pgn.ts';
import { eachGameIn, movesInChessJs } from '../support/chess-js.ts';
import { gamesOf, textOf } from '../support/games.ts';
import { oddGame, RUNS } from '../support/odd-games.ts';
import { json, newFile, newFolder, output } from '../support/program.ts';

/** How many plies it finds in each game. It must have nothing to complain of. */
function pliesInPgnExtract(pgn) {
  const args = ['--quiet', '-s', '--plycount', newFile('export.pgn', pgn)];
  const { stdout, stderr, error } = spawnSync('pgn-extract', args, { encoding: 'latin1', maxBuffer: 1e9 });
  expect([error, stderr]).toEqual([undefined, '']);
  return Array.from(stdout.matchAll(/^\[PlyCount "(\d+)"/gm), ([, plies]) => Number(plies));
}

const pliesOf = ({ moves }) => moves.length;
const factsOf = ({ fen, moves, clocks, result, tags }) => ({ fen, moves, clocks, result, tags });
const keyOf = ({ tags, moves }) => [tags.Link ?? tags.Site, ...moves].join();
const flat = (text) => text.replace(/\[%[^\]]*\]/g, '').replace(/\s+/g, ' ');

async function expectToTravel(data, originals) {
  const exportOf = (folder) => output(['export', '--no-reasons', '--data', folder]);
  const pgn = await exportOf(data);
  const games = gamesOf(pgn);
  expect(games.filter(({ tags }) => tags.PawnprintAnalysis)).toHaveLength(originals.length);
  expect(eachGameIn(pgn).map((text) => movesInChessJs(text).length)).toEqual(games.map(pliesOf));
  expect(pliesInPgnExtract(pgn)).toEqual(games.map(pliesOf));

  const byKey = new Map(games.map((game) => [keyOf(game), game]));
  for (const original of originals) {
    const game = byKey.get(keyOf(original));
    expect(game).toMatchObject(factsOf(original));
    for (const [, comment] of original.text.matchAll(/\{([^}]*)\}/g))
      expect(flat(game.text)).toContain(flat(comment).trim());
  }

  const [file, elsewhere] = [newFile('export.pgn', pgn), newFolder()];
  expect(await json(['import', file, '--data', data])).toMatchObject({ imported: 0, duplicates: games.length });
  await output(['import', file, '--use-evals', '--data', elsewhere]);
  for (const folder of [data, elsewhere]) expect(eachGameIn(await exportOf(folder))).toEqual(eachGameIn(pgn));
}

test('an analysed export of each history loads in chess.js and pgn-extract, and comes back unchanged', async () => {
  const histories = ['chesscom-750', 'chesscom-blitz', 'lichess-1150', 'lichess-1800'];
  const games = [...histories.map((name) => `histories/${name}`), 'analysed/amateur-2025'].flatMap((name) =>
    gamesIn(`${name}.pgn`).slice(0, 4),
  );
  const data = newFolder();
  await output(['import', newFile('games.pgn', textOf(games)), '--data', data]);
  await output(['analyse', '--effort', 'quick', '--no-settle', '--data', data]);
  await expectToTravel(data, games);
});

test('pgn-extract loads what we write of odd games', () => {
  const games = fc.sample(oddGame, RUNS).flatMap(gamesOf);
  const pgn = games.map((game) => annotatedPgn(game, undefined, 'centipawn')).join('');
  expect(pliesInPgnExtract(pgn)).toEqual(games.map(pliesOf));
});
