import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Chess } from 'chessops/chess';
import { makeUci, parseUci } from 'chessops/util';
import { beforeAll, expect, test } from 'vitest';
import * as pawnprint from '../../dist/index.js';
import { FAKE_ENGINE, newFile, newFolder, ROOT, startProcess } from '../support/program.ts';
import {
  BARE_PGN,
  FAULTY_PGN,
  legalMoves,
  PUPIL_PGN,
  SCORED_PGN,
  STUDENT_GAMES,
  STUDENT_PGN,
  UNSCORED_PGN,
} from './games.ts';
import { released } from './released.ts';

const { analyseGames, findPatterns, gradeGame, Problem, parseGames, readGames } = pawnprint;
const { expectKept } = released('library');
const MIXED_PGN = SCORED_PGN + PUPIL_PGN + BARE_PGN + FAULTY_PGN;

const progress = [];
let mixed;

beforeAll(async () => {
  const { games } = await parseGames(MIXED_PGN);
  const onProgress = (done, total) => progress.push([done, total]);
  mixed = await analyseGames(games, { effort: 'quick', workers: 1, useEvals: true, reasons: false, onProgress });
});

test('analyseGames finds the better move where a file has only scores', async () => {
  const { games } = await parseGames('1. f3 {[%eval -0.9]} 0-1');
  const [{ game, analysis }] = (await analyseGames(games, { workers: 1, useEvals: true })).analysed;
  expect(gradeGame(game, analysis).moves[0]).toMatchObject({ san: 'f3', best: expect.any(String) });
});

test('the exported values', () => expectKept('exports', { ...pawnprint }));

test('the exported types', async () => {
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  const project = join(ROOT, 'test/contract/released/tsconfig.json');
  expect(await startProcess(process.execPath, [tsc, '-p', project]).ended).toMatchObject({ stdout: '', code: 0 });
});

test('parseGames takes text or bytes', async () => {
  const read = await parseGames(MIXED_PGN);
  expectKept('parseGames', read);
  expect((await parseGames(new TextEncoder().encode(MIXED_PGN))).games).toEqual(read.games);
});

test('readGames takes several paths', async () => {
  const read = await readGames(newFile('mixed.pgn', MIXED_PGN), newFile('more.pgn', UNSCORED_PGN));
  expectKept('readGames', read);
  expect(read.games.at(-1).white).toBe('Latecomer');
});

test('analyseGames', async () => {
  const { games } = await parseGames(SCORED_PGN + BARE_PGN);
  const failingEngine = `process.env.FAKE_FAULT = 'exit'; await import(${JSON.stringify(pathToFileURL(FAKE_ENGINE))});`;
  const failing = await analyseGames(games, { workers: 1, engine: newFile('engine.mjs', failingEngine) });
  expectKept('analyseGames', mixed, failing);
  expect(mixed.analysed.map(({ analysis }) => analysis.effort)).toEqual(['file', 'quick', 'quick', 'file', 'file']);
  expect(progress.at(-1)).toEqual([5, 5]);
  expect(await analyseGames([])).toMatchObject({ analysed: [], failed: [] });
  await expect(analyseGames(games, { engine: FAKE_ENGINE, syzygy: newFolder() })).rejects.toBeInstanceOf(Problem);
});

test.each([
  ['centipawn', []],
  ['lichess', ['lichess']],
])('gradeGame on the %s scale', (scale, more) => {
  const reviews = mixed.analysed.map(({ game, analysis }) => gradeGame(game, analysis, ...more));
  expectKept(`gradeGame ${scale}`, ...reviews);
  expect(reviews[0].scale).toBe(scale);
});

/** As a caller stored it at the first release, with these fields and no others. */
function storedAnalysis({ moves, evals }) {
  const position = Chess.default();
  const positions = evals.map((score, ply) => {
    const line = [makeUci(legalMoves(position)[0])];
    if (ply < moves.length) position.play(parseUci(moves[ply]));
    return { score: score ?? { cp: 0 }, line, depth: 1, nodes: 1 };
  });
  return { evaluator: 'An engine', effort: 'standard', positions };
}

test('findPatterns, on analyses that a caller has stored', async () => {
  const { games } = await parseGames(STUDENT_PGN);
  const student = findPatterns(games.map((game) => ({ game, analysis: storedAnalysis(game) })));
  const pupil = findPatterns(mixed.analysed, { player: 'pupil', scale: 'centipawn' });
  expectKept('findPatterns', student, pupil);
  expect([student.player, student.games, student.status]).toEqual(['Student', STUDENT_GAMES, 'found']);
  expect(findPatterns(mixed.analysed, { player: 'Loner', scale: 'lichess' })).toMatchObject({
    player: 'Loner',
    scale: 'lichess',
  });
});

test('an expected failure is a Problem', async () => {
  const problem = await readGames(join(newFolder(), 'missing.pgn')).catch((error) => error);
  expect(problem).toBeInstanceOf(Problem);
  const sentence = expect.stringMatching(/\w/);
  const { name, kind, message, nextStep, notice } = problem;
  expect([name, kind, message, nextStep, notice.code]).toEqual([
    'Problem',
    'notFound',
    sentence,
    sentence,
    'noSuchFile',
  ]);
});
