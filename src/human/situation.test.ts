import { expect, test } from 'vitest';
import { analysisOf, gameOf } from '../../test/support/games.ts';
import { replayOf, stepAt } from '../grading/steps.ts';
import { SITUATIONS, sizeUp } from './situation.ts';
import table from './usual-loss.json' with { type: 'json' };
import { lossesAtGap, usualLossOf } from './usual-loss.ts';

/** The position before the last move. `scores` are White's, before the opponent's move, before that one, and after it. */
function sized(moves, scores = [0, 0, 0], fen = undefined) {
  const game = gameOf(moves, fen && `${fen} - - 0 30`);
  const all = [...Array(game.moves.length).fill(0), ...scores].slice(-game.moves.length - 1);
  const [replay, { positions }] = [replayOf(game), analysisOf(all)];
  const steps = game.moves.map((_, ply) => stepAt(replay, positions, ply));
  return sizeUp(replay, steps, steps.length - 1);
}

const ARMIES = (white, black) => `${black}/pppp1ppp/8/8/8/8/PPPP1PPP/${white} w`;

const CASES = [
  ['opening', 'e4 e5 Nf3'],
  ['freePiece', 'e4 d5 Qg4 Bxg4', [0, -900, -900]],
  ['mate', 'f3 e5 g4 Nc6', [-40, '#-1', -100]],
  ['tactic', 'e4 e5 Nf3 d6 Bc4 h6 d4', [30, 250, 250]],
  ['check', 'e4 d5 Bb5+ c6'],
  ['pieceAttacked', 'e4 Nf6 e5 Nd5'],
  ['pawnAttacked', 'e4 e5 Nf3 Nc6'],
  ['tacticThreatened', 'e3 a6 Qf3 a5 Bc4 e6'],
  ['withQueens', 'a3', undefined, ARMIES('RN1Q1RK1', 'rn1q1rk1')],
  ['withoutQueens', 'a3', undefined, ARMIES('RNB2RK1', 'rnb2rk1')],
  ['queenEnding', 'a3', undefined, ARMIES('3Q2K1', '3q2k1')],
  ['mixedEnding', 'a3', undefined, ARMIES('RN4K1', 'rn4k1')],
  ['rookEnding', 'a3', undefined, ARMIES('R5K1', 'r5k1')],
  ['minorEnding', 'a3', undefined, ARMIES('1N4K1', '2b3k1')],
  ['pawnEnding', 'a3', undefined, ARMIES('6K1', '6k1')],
];

test.each(CASES)('%s is recognised, and the table has a factor for each of its signs', (kind, ...position) => {
  const { situation, signs } = sized(...position);
  expect(situation).toBe(kind);
  for (const [sign, value] of Object.entries(signs)) expect(table.factors[sign]).toHaveProperty([value]);
});

test('every situation has a case', () => {
  expect(CASES.map(([kind]) => kind).sort()).toEqual(Object.keys(SITUATIONS).sort());
});

test('the move that was played changes nothing', () => {
  expect(sized('e4 d5 Qg4 a6', [0, -900, 30])).toEqual(sized('e4 d5 Qg4 Bxg4', [0, -900, -900]));
});

test('a piece that the opponent failed to take is still under threat, and is no chance', () => {
  expect(sized('e4 d5 Qg4 a6 Qf3', [-900, 30, 30]).situation).toBe('pieceAttacked');
});

test('people lose more with a chance to take than with a recapture, and stronger ones lose less', () => {
  const [chance, recapture] = [sized('e4 d5 Qg4 Bxg4', [0, -900, -900]), sized('e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6')];
  expect(usualLossOf(chance.signs)).toBeGreaterThan(4 * usualLossOf(recapture.signs));
  expect([lossesAtGap('quiet', 0), lossesAtGap('quiet', 200) < 0.95]).toEqual([1, true]);
});
