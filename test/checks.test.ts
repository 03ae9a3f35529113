import { expect, test } from 'vitest';
import { checkAt } from '../src/chess/evaluation.ts';
import { reviewGame } from '../src/explain/review.ts';
import { annotatedPgn } from '../src/export/annotated-pgn.ts';
import { adviceOn } from '../src/history/advice.ts';
import { showMove } from '../src/history/moments.ts';
import { analyseGames, checkGames, parseGames } from '../src/index.ts';
import { startApp } from './support/app.ts';
import { command, printed, result } from './support/command.ts';
import { pgnOf } from './support/games.ts';
import { searchBriefly } from './support/practice.ts';
import { newFile, newFolder } from './support/program.ts';

searchBriefly();

const PGN = pgnOf({ White: 'Me', Black: 'Rival', Result: '0-1' }, '1. e4 e5 2. Ba6 bxa6 3. f3 Ba3 4. g4 Qh4+ 0-1');
const FILE = newFile('game.pgn', PGN);

const pliesWhere = ({ moves }, isChecked) =>
  moves.flatMap(({ explanation }, ply) => (explanation?.isChecked === isChecked ? ply : []));
const labelsOf = ({ moves, accuracy }) => [moves.map(({ label }) => label), accuracy];
const figureIn = (text) => Number(/(\d+) errors?\b/.exec(text)?.[1]);

test('`review` checks every error, or the key moments, or none, and the labels are the same', async () => {
  const reviewWith = async (...flags) => {
    const { stdout, stderr } = await command(['review', FILE, '--effort', 'quick', '--json', ...flags]);
    return { ...JSON.parse(stdout).games[0], stderr };
  };
  const [all, key, none] = [await reviewWith(), await reviewWith('--check', 'key'), await reviewWith('--no-reasons')];
  expect([pliesWhere(all, false), pliesWhere(none, true)]).toEqual([[], []]);
  expect(pliesWhere(key, true)).toEqual(expect.arrayContaining([key.story.moments[0].ply]));
  expect(pliesWhere(key, false)).toContain(5);
  expect([labelsOf(key), labelsOf(none)]).toEqual([labelsOf(all), labelsOf(all)]);
  expect(figureIn(none.stderr)).toBe(pliesWhere(all, true).length);
});

test('an export counts what is unchecked, and keeps what it or a printed example has checked', async () => {
  const data = ['--data', newFolder()];
  await printed(['import', FILE, ...data]);
  await printed(['analyse', '--effort', 'quick', ...data]);
  const exported = async (...flags) => {
    const { stdout, stderr } = await command(['export', '--json', ...flags, ...data]);
    return { unchecked: pliesWhere(JSON.parse(stdout).games[0], false), stderr };
  };
  const before = await exported();
  expect(figureIn(before.stderr)).toBe(before.unchecked.length);
  const tree = ['openings', 'e4', 'e5', 'Ba6', '--player', 'Me', ...data];
  expect((await result(tree)).lastMove.example.isChecked).toBe(false);
  await printed(tree);
  const after = await exported();
  expect([after.unchecked, figureIn(after.stderr)]).toEqual([
    before.unchecked.filter((ply) => ply !== 2),
    before.unchecked.length - 1,
  ]);
  await exported('--check', 'all');
  expect(await exported()).toEqual({ unchecked: [], stderr: '' });
});

test('the app checks one game that is exported by itself, and counts for the others', async () => {
  const { upload, get, post, request } = await startApp();
  await upload(PGN);
  const [{ id }] = (await get('games')).games;
  await post('game/analyse', { id, effort: 'quick' });
  const bulk = await request('export?format=json&everyone=true');
  const unchecked = pliesWhere((await bulk.json()).games[0], false);
  expect(figureIn(decodeURIComponent(bulk.headers.get('Pawnprint-Notes')))).toBe(unchecked.length);
  expect(pliesWhere((await get(`export?format=json&id=${id}`)).games[0], true)).toEqual(unchecked);
});

test('the package checks at once or later, and a move that is cleared gets no better move', async () => {
  const { games } = await parseGames(PGN);
  const { analysed } = await analyseGames(games, { effort: 'quick', workers: 1, check: false });
  expect(analysed[0].analysis.checks).toBeUndefined();
  const later = await checkGames(analysed, { workers: 1 });
  expect((await analyseGames(games, { effort: 'quick', workers: 1 })).analysed).toEqual(later);

  const [{ game, analysis }] = later;
  const cleared = { ...analysis, checks: [{ ...checkAt(analysis, 2), better: 'f1a6' }] };
  expect(reviewGame(game, cleared, 'centipawn').moves[2]).toMatchObject({
    label: 'blunder',
    marks: expect.arrayContaining(['cleared']),
  });
  expect(adviceOn({ game, analysis: cleared }, 2, null)).toMatchObject({ isCleared: true, best: null });
  expect(showMove({ game, analysis: cleared }, { gameId: '', ply: 2 })).toMatchObject({ isChecked: true, best: null });
  const variationsOf = (each) => annotatedPgn(game, each, 'centipawn').match(/\(\s2\.\s/g);
  expect([variationsOf(analysis)?.length, variationsOf(cleared)]).toEqual([1, null]);
});
