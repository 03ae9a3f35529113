import { makeUci } from 'chessops/util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { movesInChessJs } from '../../../test/support/chess-js.ts';
import { oddText, RUNS } from '../../../test/support/odd-games.ts';
import { sessionIn } from '../../../test/support/session.ts';
import { whose } from '../../../test/support/trees.ts';
import { loadRepertoire } from '../../app/openings/repertoire.ts';
import { importRepertoire } from '../../app/openings/repertoire-files.ts';
import { makePath, Path } from '../../chess/path.ts';
import { epdOf, legalMoves, positionAt, startPosition } from '../../chess/position.ts';
import { repertoirePgn } from '../../export/repertoire-pgn.ts';
import { asNote } from '../../pgn/tree.ts';
import { parseTypedLine } from '../../pgn/typed-line.ts';
import { inputOf } from '../../sources/input.ts';
import { departureIn } from './departures.ts';
import { Draft } from './draft.ts';
import { outlineOf } from './outline.ts';
import { merged, Repertoire } from './repertoire.ts';

const NOW = '2025-01-01T00:00:00.000Z';

/** Of a few moves only, so that lines transpose and repeat. */
const COMMON = 'g1f3 f3g1 b1c3 e2e3 f1e2 d2d4 e1h1 d4e5 g8f6 f6g8 b8c6 e7e6 e7e5 f8e7 d7d5 e8h8'.split(' ');
const randomLine = fc.array(fc.nat(), { minLength: 1, maxLength: 12, size: 'max' }).map((choices) => {
  const position = startPosition(null);
  return choices.flatMap((choice) => {
    const moves = legalMoves(position).filter((move) => COMMON.includes(makeUci(move)));
    const move = moves[choice % moves.length];
    if (move) position.play(move);
    return move ? [makeUci(move)] : [];
  });
});
const randomLines = fc.array(randomLine, { minLength: 1, maxLength: 15, size: 'max' });
const color = fc.constantFrom('white', 'black');

function draftOf(side, lines) {
  const draft = new Draft(side, new Map(), NOW);
  for (const line of lines) draft.addLine(typeof line === 'string' ? parseTypedLine(line) : line);
  return draft;
}

const contentOf = ({ places }) => Object.fromEntries(places.map(({ epd, moves, note }) => [epd, [moves, note]]));
const pathOf = (moves) => new Path(makePath({ fen: null, moves, bookPlies: 0 }));
const after = (line) => positionAt({ fen: null, moves: parseTypedLine(line) }, Infinity);

test('an export imports as the same repertoire, with its order of moves and its notes', async () => {
  const [session, player] = [await sessionIn(), whose('Me')];
  const notes = fc.array(fc.tuple(fc.nat(), fc.array(oddText, { maxLength: 3 })), { maxLength: 4 });
  const property = fc.asyncProperty(color, randomLines, notes, async (side, lines, written) => {
    const draft = draftOf(side, lines);
    const { places } = draft.repertoire;
    for (const [index, texts] of written)
      draft.setNote(places[index % places.length].position, asNote(texts.join('\n\n')));
    const pgn = repertoirePgn(draft.repertoire, 'Me');
    await importRepertoire(session, { player, color: side }, [inputOf('mine.pgn', pgn)], { replaces: true });
    const read = loadRepertoire(session.library, player, side);
    expect(contentOf(read)).toEqual(contentOf(draft.repertoire));
    expect(repertoirePgn(read, 'Me')).toBe(pgn);
    expect(movesInChessJs(pgn).length).toBeGreaterThan(0);
  });
  await fc.assert(property, RUNS);
});

/** With two moves of one side changed round, if that is legal and ends in the same position. */
function reordered(line, first, second) {
  const [a, b] = [first % line.length, second % line.length];
  const other = line.with(a, line[b]).with(b, line[a]);
  try {
    const end = (moves) => epdOf(after(moves.join(' ')));
    return line[a] !== line[b] && end(other) === end(line) ? other : undefined;
  } catch {
    return undefined;
  }
}

test('a departure does not depend on the order of the moves before it', () => {
  let compared = 0;
  const swaps = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 20, maxLength: 20 });
  const property = fc.property(color, randomLines, fc.nat(), fc.nat(), swaps, (side, lines, stop, choice, pairs) => {
    const { repertoire } = draftOf(side, lines);
    const way = lines[0].slice(0, 1 + (stop % lines[0].length));
    const moves = legalMoves(positionAt({ fen: null, moves: way }, Infinity));
    const last = makeUci(moves[choice % moves.length]);
    const expected = departureIn(repertoire, pathOf([...way, last]));
    for (const other of pairs.map(([a, b]) => reordered(way, a, b)).filter(Boolean)) {
      compared += Number(expected !== undefined);
      expect(departureIn(repertoire, pathOf([...other, last]))).toEqual(expected);
    }
  });
  fc.assert(property, { ...RUNS, numRuns: Math.max(200, RUNS.numRuns) });
  expect(compared).toBeGreaterThan(10);
});

const NIMZO = draftOf('white', ['d4 Nf6 c4 e6 Nc3 Bb4 e3', 'd4 d5 c4']).repertoire;

test.each([
  ['e4 e5', { ply: 0, by: 'player', san: 'e4', expected: ['d4'] }],
  ['d4 f5 c4', { ply: 1, by: 'opponent', san: 'f5', line: ['d4'], expected: ['Nf6', 'd5'] }],
  ['c4 e6 d4 Nf6 Nf3', { ply: 4, by: 'player', san: 'Nf3', line: ['d4', 'Nf6', 'c4', 'e6'] }],
  ['c4 e6 Nc3 Nf6 d4 d5', { ply: 5, by: 'opponent', san: 'd5' }],
  ['c4 e6 Nc3 Nf6 d4 Bb4 e3 O-O a3', undefined],
  ['d4 d5 c4 e6', undefined],
  ['d4 Nf6 c4', undefined],
])('the game %s leaves at %o', (moves, departure) => {
  const found = departureIn(NIMZO, pathOf(parseTypedLine(moves)));
  expect(found).toEqual(departure && expect.objectContaining(departure));
});

test('no game leaves an empty repertoire', () =>
  expect(departureIn(draftOf('white', []).repertoire, pathOf(['e2e4']))).toBeUndefined());

test('a dropped move takes along only what no other line leads to', () => {
  const stored = draftOf('white', ['d4 Nf6 c4 e6 Nc3', 'd4 e6 c4 Nf6', 'd4 Nf6 c4 g6 g3']).repertoire.entries;
  const draft = new Draft('white', stored, NOW);
  draft.drop(after('d4'), 'g8f6');
  const deleted = [...draft.changes()].flatMap(([epd, entry]) => (entry ? [] : epd));
  expect(deleted.sort()).toEqual(['d4 Nf6', 'd4 Nf6 c4', 'd4 Nf6 c4 g6'].map((line) => epdOf(after(line))).sort());
  expect(outlineOf(draft.repertoire).map(({ line }) => line.join(' '))).toEqual(['d4 e6 c4 Nf6 Nc3']);
});

test('a switch drops a move that was only proposed, but none that has a note', () => {
  const choose = (note) => {
    const draft = draftOf('white', []);
    draft.add(after(''), 'e2e4', true);
    draft.add(draft.addLine(['e2e4', 'e7e5']), 'g1f3', true);
    draft.setNote(after('e4 e5 Nf3'), note);
    draft.dropProposed(after(''));
    draft.choose(after(''), 'd2d4');
    return draft.repertoire.start.moves;
  };
  expect([choose(''), choose('Mine.')]).toEqual([['d2d4'], ['d2d4', 'e2e4']]);
});

test("of two owners' entries the newer comes first, and hides what it has dropped", () => {
  const entry = (moves, dropped, note, since) => ({ epd: epdOf(after('')), entry: { moves, dropped, note, since } });
  const rows = [entry(['e2e4'], ['c2c4'], 'A', '2025'), entry(['c2c4', 'd2d4'], [], 'B\n\nA', '2024')];
  for (const order of [rows, rows.toReversed()])
    expect(new Repertoire('white', merged(order)).start).toMatchObject({ moves: ['e2e4', 'd2d4'], note: 'A\n\nB' });
});
