// A library as the first release wrote it. Every later release must open it whole.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { rowsIn } from '../support/libraries.ts';
import { json, newFolder, serve, stopAll } from '../support/program.ts';

const LIBRARY = 'libraries/chesscom-750.format-1.sqlite';
const GAMES = 563;
/** The newest games, which one test gives their reasons. */
const EXPLAINED = 3;
const EVALUATOR = 'Stockfish 19 Lite WASM';

const data = newFolder();
let games;

beforeAll(async () => {
  const folder = process.env.PAWNPRINT_REAL_DATA;
  if (!folder) throw new Error(`Set PAWNPRINT_REAL_DATA to the folder of real games that holds ${LIBRARY}.`);
  // A plain copy would be as read-only as the original.
  writeFileSync(join(data, 'library.sqlite'), readFileSync(join(folder, LIBRARY)));
  ({ games } = await json(['export', '--no-reasons', '--data', data]));
});
afterAll(stopAll);

const searchOf = ({ eval: score, depth, wdl }) => [score?.cp, score?.mate, depth, wdl];

/** What was stored, and nothing that new grading rules or wording would change. */
const FACTS = {
  ids: ({ id }) => id,
  tags: ({ tags }) => Object.entries(tags).sort(([a], [b]) => (a < b ? -1 : 1)),
  players: ({ white, black, result, playedAt, url }) => [white, black, result, playedAt, url],
  moves: ({ fen, uci }) => [fen, uci],
  clocks: ({ moves }) => moves.map(({ clock }) => clock),
  scores: ({ start, moves }) => [start, ...moves].map(searchOf),
  lines: ({ moves }) => moves.map(({ bestLine }) => bestLine),
};

const hashOf = (facts) => createHash('sha256').update(JSON.stringify(facts)).digest('hex').slice(0, 16);

test('every game is there, with its analysis', () => {
  const analyses = games.map(({ analysed, evaluator, effort, failure }) => ({ analysed, evaluator, effort, failure }));
  expect(analyses).toEqual(Array(GAMES).fill({ analysed: true, evaluator: EVALUATOR, effort: 'quick', failure: null }));
});

test('its player hears that he misses chances', async () => {
  const { skills } = await json(['profile', '--no-reasons', '--data', data]);
  expect(skills.filter(({ standsOut, rating }) => standsOut && rating < 0)).toMatchObject([{ id: 'chances' }]);
});

test('what was stored of each game is unchanged', () => {
  const hashes = Object.entries(FACTS).map(([name, factsOf]) => [name, hashOf(games.map(factsOf))]);
  expect(Object.fromEntries(hashes)).toEqual({
    ids: 'ef0aaedd709be3b5',
    tags: 'edcfaf5a69053b3c',
    players: '6b80f090eb1a590b',
    moves: '53bc8726cf83466f',
    clocks: '763b9ef7e5703a63',
    scores: '1b2f02fa077601f0',
    lines: 'be08b4a82079a9e8',
  });
});

test('no game needs analysing again', async () => {
  expect(await json(['analyse', '--effort', 'quick', '--limit', '1', '--data', data])).toMatchObject({
    analysed: 0,
    waiting: 0,
  });
});

test('its games get their reasons when they are exported, and no label or score moves', async () => {
  const { games: explained } = await json(['export', '--last', String(EXPLAINED), '--data', data]);
  const graded = ({ moves }) => moves.map(({ label, loss, eval: score, bestLine }) => [label, loss, score, bestLine]);
  const { analyses } = rowsIn(readFileSync(join(data, 'library.sqlite')));
  expect(explained.map(graded)).toEqual(games.slice(-EXPLAINED).map(graded));
  expect(analyses.filter(({ probes }) => probes !== null)).toHaveLength(EXPLAINED);
});

test('every game has an ending, and a story from the side of its player', () => {
  expect(games.filter(({ ending }) => ending === null)).toEqual([]);
  for (const { story, white, moves } of games) {
    expect(story.side).toBe(white === 'NewPlayer' ? 'white' : 'black');
    expect(story.moments.length).toBeLessThanOrEqual(3);
    const texts = [story, ...story.moments, ...moves.flatMap(({ explanation }) => explanation ?? [])];
    expect(texts.filter(({ text }) => /undefined|null|false|NaN| {2}| [.,]/.test(text))).toEqual([]);
  }
});

test('doctor passes', async () => {
  const { checks } = await json(['doctor', '--data', data]);
  expect(checks.find(({ name }) => name === 'library')).toMatchObject({ ok: true });
});

test('patterns gives its findings, what lost its games, and the habit that has stopped', async () => {
  const report = await json(['patterns', '--no-reasons', '--data', data]);
  expect(report).toMatchObject({ player: 'NewPlayer', games: GAMES, evaluator: EVALUATOR, status: 'found' });
  expect([report.findings, report.strengths].map((list) => list.map(({ id }) => id))).toEqual([
    ['cause/missedCapture', 'earlyMoves/5', 'opening/Scotch Game/early', "opening/Petrov's Defense/early"],
    [],
  ]);
  expect(report.repeats).toHaveLength(30);
  expect(report.findings.slice(1).map(({ recent }) => recent)).toEqual(['faded', 'faded', 'unknown']);

  const { dropped, causes, families } = report.costs;
  expect([dropped, causes.reduce((sum, { points }) => sum + points, 0), families[0].cause]).toEqual([
    281,
    281,
    'hanging',
  ]);
  const causeIn = ({ story, moves }) =>
    story.moments.flatMap(({ deciding, ply }) => (deciding ? moves[ply].cause : []));
  const hung = games
    .slice(0, -EXPLAINED)
    .filter(({ id }) => causes.find(({ cause }) => cause === 'movedIntoAttack').games.includes(id));
  expect(new Set(hung.flatMap(causeIn))).toEqual(new Set(['movedIntoAttack']));
  expect(report.surroundings.find(({ id }) => id === 'winsThrown').own.count.count).toBe(114);

  const ng5 = ({ san }) => san === 'Ng5';
  expect(report.habits.filter(ng5)).toMatchObject([
    { state: 'fixed', isBeaten: true, lastPlayed: '2025-11-25', gamesSince: 41 },
  ]);
  expect(report.repeats.filter(ng5).map(({ state }) => state)).not.toContain('current');
});

test('it holds no roster, cards or settings, and gains none', async () => {
  // Without an engine, the server cannot analyse the games further.
  const server = await serve(data, { args: ['--engine', join(data, 'no-engine')] });
  expect((await server.get('status')).settings).toMatchObject({
    effort: 'standard',
    scale: 'centipawn',
    paused: false,
  });
  expect((await server.get('players')).players).toMatchObject([
    { name: 'NewPlayer', onRoster: false, accounts: [], games: GAMES, analysed: GAMES },
  ]);
  expect(await server.get('practice/today?day=2025-01-01')).toMatchObject({ due: 0, scheduled: 0 });
});
