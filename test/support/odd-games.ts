// Seeded games with everything in them that a writer of PGN can trip over.
import { makeSan } from 'chessops/san';
import fc from 'fast-check';
import { afterMove, legalMoves, passed, startPosition } from '../../src/chess/position.ts';

// A longer fuzz: FUZZ_RUNS=100000 FUZZ_SEED=7 npm test -- properties --testTimeout 0
export const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 100) };

const textFrom = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 6 });
const WORDS = ['a', 'Plan', ' ', ' ', 'é', 'Иван', '𝄞', '(', ')', ';', '%', '$1', '1-0', '\\', "'", '\u001b'];

export const oddText = textFrom(...WORDS, '"', '{', '}', '[', ']', '\n', '\n\n', '[%cal Ge2e4]', '[Event "x"]');

const tag = fc
  .tuple(
    fc.constantFrom('White', 'Black', 'Site', 'Note', 'White Team', 'WhiteType:', 'black-elo', 'Équipe', 'Тур', 'a+#='),
    textFrom(...WORDS, '"', '{', '}', '“'),
  )
  .map(([name, value]) => [name, `[${name} "x${value.replace(/["\\]/g, '\\$&')}"]\n`]);

const comment = fc.oneof(
  textFrom(...WORDS, '"', '\n\n', '{b}', '[x]', 'long '.repeat(9), ' [%cal Ge2e4] ').map((text) => `{${text}}`),
  fc.constantFrom('; to the end } of the line {}\n', '{[%clk 0:03:00]}', '{[%eval 0.30] so}', '{}'),
);
const remarks = fc
  .array(fc.oneof(comment, fc.constantFrom('!', '?!', '$14', '$142', '±')), { maxLength: 3 })
  .map((all) => all.join(' '));

const { line } = fc.letrec((tie) => ({
  line: fc.record({ opening: remarks, moves: fc.array(tie('move'), { minLength: 1, maxLength: 5 }) }),
  move: fc.record({
    choice: fc.nat(),
    remarks,
    variation: fc.oneof({ maxDepth: 2 }, fc.constant(null), tie('line')),
    goesOn: fc.boolean(),
  }),
}));

function textOfLine({ opening, moves }, start, isMain) {
  const words = [opening];
  let position = start;
  for (const { choice, remarks, variation, goesOn } of moves) {
    const [before, legal] = [position, legalMoves(position)];
    if (legal.length === 0) break;
    const move = !isMain && choice % 5 === 0 && !position.isCheck() ? undefined : legal[choice % legal.length];
    position = move ? afterMove(before, move) : passed(before);
    words.push(`${before.fullmoves}${before.turn === 'white' ? '.' : '...'}`, move ? makeSan(before, move) : '--');
    words.push(remarks, variation ? `(${textOfLine(variation, goesOn ? position : before, false)})` : '');
  }
  return words.join(' ');
}

const fen = fc.constantFrom(
  null,
  'r3k2r/1P4P1/8/8/3pP3/8/1p4p1/R3K2R b KQkq e3 0 25',
  '6k1/5ppp/8/8/8/8/8/R3K3 w Q - 12 1',
);

/** The text of a legal game. */
export const oddGame = fc.tuple(fc.array(tag, { maxLength: 5 }), fen, line).map(([tags, start, moves]) => {
  const header = [...new Map(tags).values(), start ? `[FEN "${start}"]\n` : ''].join('');
  return `[Event "Odd"]\n${header}\n${textOfLine(moves, startPosition(start), true)} *\n`;
});
