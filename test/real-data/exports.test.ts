import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dataPath } from '../../bench/data.ts';
import { annotatedPgn } from '../../src/export/annotated-pgn.ts';
import { eachGameIn, movesInChessJs } from '../support/chess-js.ts';
import { runs } from '../support/copies.ts';
import { gamesOf } from '../support/games.ts';
import { oddGame } from '../support/odd-games.ts';
import { json, newFile, newFolder, output } from '../support/program.ts';
import { folderWith } from '../support/session.ts';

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

/** Enough for a few games. */
const headOf = (file) => readFileSync(dataPath(file), 'utf8').slice(0, 60_000);
const exportOf = (data) => output(['export', '--no-reasons', '--data', data]);

test('real games, analysed or with their own scores, load in other programs and come back unchanged', async () => {
  const originals = ['histories/chesscom-750', 'histories/lichess-1150', 'analysed/amateur-2025'].map((name) =>
    gamesOf(headOf(`${name}.pgn`)).find(({ moves }) => moves.length >= 30 && moves.length <= 60),
  );
  const data = await folderWith(originals);
  await output(['analyse', '--effort', 'quick', '--no-settle', '--workers', '1', '--data', data]);
  const scored = newFile('scored.ndjson', headOf('lichess-api/analysed-100.ndjson').split('\n', 4).join('\n'));
  const others = [dataPath('pgn-samples'), dataPath('chesscom-api/2024-12.json'), scored];
  const { imported } = await json(['import', ...others, '--use-evals', '--data', data]);

  const pgn = await exportOf(data);
  const games = gamesOf(pgn);
  expect(games).toHaveLength(imported + originals.length);
  expect(pliesInPgnExtract(pgn)).toEqual(games.map(pliesOf));

  const byKey = new Map(games.map((game) => [keyOf(game), game]));
  for (const original of originals) {
    const game = byKey.get(keyOf(original));
    expect(game).toMatchObject(factsOf(original));
    expect(game.tags).toHaveProperty('PawnprintAnalysis');
    expect(movesInChessJs(game.text)).toHaveLength(pliesOf(original));
    for (const [, comment] of original.text.matchAll(/\{([^}]*)\}/g))
      expect(flat(game.text)).toContain(flat(comment).trim());
  }

  const [file, elsewhere] = [newFile('export.pgn', pgn), newFolder()];
  const again = await json(['import', file, '--data', data]);
  expect(again).toMatchObject({ imported: 0, duplicates: games.length });
  await output(['import', file, '--use-evals', '--data', elsewhere]);
  for (const folder of [data, elsewhere]) expect(eachGameIn(await exportOf(folder))).toEqual(eachGameIn(pgn));
});

test('pgn-extract loads what we write of odd games', () => {
  const games = fc.sample(oddGame, runs(150)).flatMap(gamesOf);
  const pgn = games.map((game) => annotatedPgn(game, undefined, 'centipawn')).join('');
  expect(pliesInPgnExtract(pgn)).toEqual(games.map(pliesOf));
});
