import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { analysisOf } from '../../test/support/games.ts';
import { MOTIFS, motifBits } from '../explain/motifs.ts';
import { digestOf, RULES_VERSION } from './digest.ts';
import { DigestMoves } from './digest-moves.ts';

// Libraries cache digests under RULES_VERSION. If the hash changes, raise the version, and only then record both here.
const FINGERPRINT = { rulesVersion: 9, hash: '36a1216ac5cb4415' };

// Moves of the sample's games with what the engine once said of them, and set-up positions. Some scores are invented.
const { games, errors } = JSON.parse(
  readFileSync(new URL('../../test/fixtures/fingerprint.json', import.meta.url), 'utf8'),
);

const oneMove = (fen, move, before, after) =>
  digestOf({ fen, moves: [move], result: '*', clocks: null, tags: {}, text: '' }, analysisOf([before, after]));

/** Takes "40 e2e4 e7e5", "#2 d1d8", or "-" for a finished position. */
function scoreAndLine(text) {
  if (text === '-') return null;
  const [score, ...line] = text.split(' ');
  return [score.startsWith('#') ? score : Number(score), line.join(' ')];
}

/** Whole games, for accuracy, phases, keys and clocks. */
const ofGames = () =>
  games.map(({ moves, scores, ...game }) =>
    digestOf(
      { ...game, tags: {}, text: '', fen: null, moves: moves.split(' ') },
      analysisOf(scores.split(' ').map(scoreAndLine)),
    ),
  );

/** Single errors with their lines, chosen so that the conditions of the detectors decide some of them. */
const ofErrors = () =>
  errors.map((row) => {
    const [fen, move, before, after] = row.split(' | ');
    return oneMove(fen, move, scoreAndLine(before), scoreAndLine(after));
  });

/** One quiet move, with every score in range on one side of it, so that no threshold can move unseen. */
function ofScores() {
  const range = (limit) => Array.from({ length: 2 * limit + 1 }, (_, index) => index - limit);
  const mates = range(7).flatMap((moves) => (moves === 0 ? [] : [`#${moves}`]));
  const pairs = [...range(1010), ...mates].flatMap((score) =>
    [0, 600, '#3', '#6', '#-3', '#-6'].flatMap((other) => [
      [score, other],
      [other, score],
    ]),
  );
  return pairs.map(([before, after]) => oneMove('4k3/p7/8/8/8/8/P7/4K3 w - - 0 40', 'a2a3', before, after));
}

test('digests change only with the rules version', () => {
  const hash = createHash('sha256');
  for (const { accuracy, moves } of [...ofGames(), ...ofErrors(), ...ofScores()]) {
    // Rounded, since the last digits of `Math.exp` may differ between JavaScript engines.
    hash.update(JSON.stringify(accuracy, (_, value) => (typeof value === 'number' ? value.toFixed(6) : value)));
    hash.update(moves);
  }
  expect({ rulesVersion: RULES_VERSION, hash: hash.digest('hex').slice(0, 16) }).toEqual(FINGERPRINT);
});

test('the fingerprint covers every motif', () => {
  const seen = ofErrors().reduce((bits, { moves }) => bits | new DigestMoves(moves, 'centipawn').motifs(0), 0);
  expect(MOTIFS.filter((motif) => (seen & motifBits([motif])) === 0)).toEqual([]);
});

test('the key that a goal stores for a move stays the same', () => {
  const { moves } = oneMove(null, 'e2e4', 0, 0);
  expect(new DigestMoves(moves, 'centipawn').key(0).toString(36)).toBe('2q80794v8s');
});
