import { parsePgn as parseTrees } from 'chessops/pgn';
import { expect, test } from 'vitest';
import { repeat } from '../../../test/support/histories.ts';
import { libraryOf, whose } from '../../../test/support/trees.ts';
import { problem, saying } from '../../../test/support/words.ts';
import { partOfList } from '../../openings/list-ids.ts';
import { openList } from '../coaching/lists.ts';
import { findPatterns } from '../coaching/patterns.ts';
import { leaksIn } from './leaks.ts';
import { prepareFor } from './prepare.ts';
import { loadTree, openingsAt, openingsPgn } from './tree.ts';

const viewOf = (filter = {}, scale = 'centipawn') => ({ player: whose('Me'), filter, scale });
const asWhite = (moves, scores) => ({ white: 'Me', moves, scores });

async function stepIn(session, moves, view = viewOf({ color: 'white' })) {
  return openingsAt(session, view, await loadTree(session, view), moves);
}

const bare = await libraryOf([
  asWhite('e4 e5 Nf3 Nc6 Bb5 1-0'),
  asWhite('Nf3 Nc6 e4 e5 Bb5 a6 0-1'),
  asWhite('e4 e5 Nf3 Nc6 Na3 1/2-1/2'),
  asWhite('e4 e5 Nf3 Nc6 0-1'),
  asWhite('e4 e5 Nf3 Nc6 Ng1 Nb8 Nf3 Nc6 Bc4 *'),
  { black: 'Me', moves: 'e4 e5 Nf3 Nc6 Bb5 1-0' },
  { ...asWhite('Kd2 1-0'), tags: { FEN: '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1' } },
]);

test('before any analysis, a position counts each game once, by any move order', async () => {
  const step = await stepIn(bare, '1. e4 e5 2. Nf3 Nc6');
  expect(step).toMatchObject({ games: 5, wins: 1, draws: 1, losses: 2, ended: 1, best: null });
  expect(step.fen).toBe('r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3');
  expect(step.moves).toMatchObject([
    { san: 'Bb5', games: 2, wins: 1, draws: 0, losses: 1, score: 0.5, lastPlayed: '2025-01-02', label: null },
    { san: 'Ng1', games: 1, wins: 0, draws: 0, losses: 0, score: null, afterOpening: null },
    { san: 'Na3', games: 1, draws: 1 },
  ]);
  expect(step.notes).toEqual([saying('treeLacksLabels', { games: 6, all: 6 })]);
});

test("results are the player's with either colour, and filters apply", async () => {
  const rowsIn = async (filter) => (await stepIn(bare, 'e4 e5 Nf3 Nc6', viewOf(filter))).moves;
  expect((await rowsIn({}))[0]).toMatchObject({ san: 'Bb5', games: 3, wins: 1, losses: 2 });
  expect(await rowsIn({ color: 'black' })).toMatchObject([{ san: 'Bb5', losses: 1 }]);
  expect(await rowsIn({ until: '2025-01-01' })).toMatchObject([{ san: 'Bb5', games: 1 }]);
  expect(await stepIn(bare, '')).toMatchObject({ games: 5, counts: { games: 6 } });
  expect(await stepIn(bare, 'h4')).toMatchObject({ games: 0, moves: [] });
});

test('named theory ends where no name follows', async () => {
  const { moves, theoryPlies } = await stepIn(bare, 'e4 e5 Nf3 Nc6');
  expect([theoryPlies, moves[0].opening, moves[0].isTheory, moves[2].isTheory]).toEqual([4, 'Ruy Lopez', true, false]);
  expect(await stepIn(bare, 'e4 e5 Nf3 Nc6 Na3 a6')).toMatchObject({ theoryPlies: 4, opening: { eco: 'C44' } });
});

test('a wrong move is no theory for straying back into it', async () => {
  const session = await libraryOf([
    asWhite('e4 e5 Nf3 Nf6 Ng5 Ng8 Nf3 Nc6 Bb5 1-0', [0, 0, 0, 0, 0, -150, 0, 0, 0, 0]),
  ]);
  expect((await stepIn(session, 'e4 e5 Nf3 Nf6')).moves).toMatchObject([{ san: 'Ng5', isTheory: false }]);
  expect(await stepIn(session, 'e4 e5 Nf3 Nf6 Ng5 Ng8')).toMatchObject({ theoryPlies: 4, moves: [{ isTheory: true }] });
  expect((await stepIn(session, 'e4 e5 Nf3 Nf6 Ng5')).moves).toMatchObject([{ isTheory: false }]);
});

test('every count opens as many games', async () => {
  const view = viewOf({ color: 'white', last: 5 });
  const step = await stepIn(bare, 'e4 e5 Nf3 Nc6', view);
  const opened = async (id) => (await openList(bare, view, id)).value.moments.length;
  for (const { list, games, wins, draws, losses } of [step, ...step.moves]) {
    const ids = [list, ...['win', 'draw', 'loss'].map((part) => partOfList(list, part))];
    expect(await Promise.all(ids.map(opened))).toEqual([games, wins, draws, losses]);
  }
  expect([step.games, await opened(partOfList(step.list, 'ended'))]).toEqual([4, 1]);
  expect((await openList(bare, view, partOfList(step.moves[1].list, 'draw'))).value.title).toMatch(
    /draws.* 1\.e4 e5 2\.Nf3 Nc6 3\.N/,
  );
  await expect(opened('tree/nonsense/any')).rejects.toThrow(problem('noSuchList'));
});

test('the PGN has each shared position once, with its moves as variations', async () => {
  const view = viewOf({ color: 'white' });
  const loaded = await loadTree(bare, view);
  const [{ headers, moves: root }] = parseTrees(openingsPgn(view, loaded, ''));
  const linesFrom = (node) =>
    node.children.length === 0
      ? ['']
      : node.children.flatMap((child) => linesFrom(child).map((rest) => `${child.data.san} ${rest}`.trim()));
  expect(linesFrom(root)).toEqual(['e4 e5 Nf3 Nc6 Bb5 a6', 'e4 e5 Nf3 Nc6 Ng1', 'e4 e5 Nf3 Nc6 Na3', 'Nf3']);
  expect([headers.get('White'), root.children[0].data.comments.join().replaceAll('\n', ' ')]).toEqual([
    'Me',
    expect.stringMatching(/^King's Pawn Game\D+4\D+1\D+1\D+1\D+2025-01-05/),
  ]);
  expect(() => openingsPgn(view, loaded, 'h4')).toThrow(problem('noGamesInPosition'));
});

const HUNG = asWhite('e4 d5 Qg4 Bxg4 0-1', [0, 0, [0, 'e4d5 d8d5'], [-900, 'c8g4 e4d5 d8d5 b1c3'], -900]);
const SOUND = asWhite('e4 d5 exd5 1-0', [0, 0, [0, 'e4d5'], 0]);
const SLIP = asWhite('d4 d5 h4 1-0', [0, 0, [0, 'c2c4'], -60]);

test('moves have labels, and an error its reason', async () => {
  const session = await libraryOf([HUNG, SLIP, HUNG, SLIP, SOUND]);
  const step = await stepIn(session, 'e4 d5');
  expect(step.moves).toMatchObject([
    { san: 'Qg4', label: 'blunder', afterOpening: -900 },
    { san: 'exd5', label: 'best' },
  ]);
  expect((await stepIn(session, 'e4 d5 Qg4')).lastMove.why).toMatch(/Bxg4/);
  expect((await stepIn(session, 'e4 d5', viewOf({}, 'lichess'))).moves.map(({ label }) => label)).toEqual([
    'blunder',
    'none',
  ]);
  expect((await leaksIn(session, viewOf())).leaks).toMatchObject([
    { line: ['d4', 'd5'], games: 2, move: { san: 'h4', label: 'inaccuracy' }, best: { san: 'c4' }, isCurrent: true },
  ]);
});

const AS_BLACK = { black: 'Me', moves: 'c4 e5 0-1', scores: [0, 0, 0] };

test.each([
  ['just played', [HUNG, HUNG], 'current'],
  ['played well since', [HUNG, HUNG, SOUND], 'fixed'],
  ['not met for long', [HUNG, HUNG, ...repeat(10, asWhite('c4 1-0', [0, 0]))], 'notMet'],
  ['followed only by games with the other colour', [HUNG, HUNG, ...repeat(10, AS_BLACK)], 'current'],
])('patterns, the leaks and preparing agree on a repeated move that is %s', async (_, games, state) => {
  const session = await libraryOf(games);
  const { repeats } = await findPatterns(session, viewOf());
  const { leaks } = await leaksIn(session, viewOf());
  const { colors } = await prepareFor(session, { opponent: whose('Me'), player: null, filter: {}, scale: 'centipawn' });
  expect(repeats).toMatchObject([{ san: 'Qg4', state }]);
  expect([colors[0].targets[0].isCurrent, leaks.length > 0]).toEqual([state === 'current', state === 'current']);
});

test("the score after the opening is the median at the end of move 12, from the player's side", async () => {
  const moves = `${'Nf3 Nf6 Ng1 Ng8 '.repeat(6)}e4 e5 1-0`;
  const scored = (cp) => ({ black: 'Me', moves, scores: [...Array(24).fill(0), cp, 500, 500] });
  const step = await stepIn(await libraryOf([40, -900, 20].map(scored)), '', viewOf());
  expect(step.moves[0].afterOpening).toBe(-20);
});

test('an analysed game that was set up after the opening is in the tree like any other', async () => {
  const late = { ...asWhite('40. Kd2 1-0', [300, 300]), tags: { FEN: '4k3/8/8/8/8/8/4P3/4K3 w - - 0 40' } };
  expect(await stepIn(await libraryOf([late, asWhite('e4 1-0', [0, 0])]), '')).toMatchObject({ games: 1 });
});
