// Explaining errors is nearly all the cost of a digest, so a simulation does it once for each move list.
import { at } from '../src/at.ts';
import type { Analysis } from '../src/chess/evaluation.ts';
import type { Game } from '../src/chess/game.ts';
import { cappedCp } from '../src/chess/score.ts';
import { LABELS, labelOf } from '../src/grading/labels.ts';
import { isDecided } from '../src/grading/loss.ts';
import { digestOf } from '../src/history/digest.ts';
import { BLUNDER, FIRST_ERROR, FLAGS, HEADER, OFFSETS, offset } from '../src/history/digest-moves.ts';

/** A move list to draw, with the best line in each position if its errors are to have motifs and causes. */
export interface PoolGame extends Game {
  lines?: string[][];
}

/** Takes the score of each position, from White's view. */
export const inventedAnalysis = (game: PoolGame, scores: readonly number[]): Analysis => ({
  evaluator: 'invented',
  effort: 'quick',
  positions: scores.map((cp, index) => ({ score: { cp }, line: game.lines?.[index] ?? [], depth: 0, nodes: 0 })),
});

const SWING = 150;
const explained = new WeakMap<object, Uint8Array>();

/** The digest of the game if every move that can be a blunder were one. */
export function allBlunders(game: PoolGame): Uint8Array {
  const key = game.lines ?? game.moves;
  const scores = () => Array.from({ length: game.moves.length + 1 }, (_, ply) => (ply % 2 === 0 ? SWING : -SWING));
  const digest = explained.get(key) ?? digestOf(game, inventedAnalysis(game, scores())).moves;
  explained.set(key, digest);
  return digest;
}

/** On the centipawn scale only. An error has the motifs and the cause that a blunder there would have. */
export function inventedDigest(game: PoolGame, scores: readonly number[]): Uint8Array {
  const digest = allBlunders(game).slice();
  const view = new DataView(digest.buffer);
  view.setInt16(HEADER.lastScore, cappedCp({ cp: at(scores, game.moves.length) }));
  for (let ply = 0; ply < game.moves.length; ply++) {
    const [base, sign] = [offset(ply, 0), ply % 2 === 0 ? 1 : -1];
    const [before, after] = [{ cp: sign * at(scores, ply) }, { cp: sign * at(scores, ply + 1) }];
    const canErr = view.getUint8(base + OFFSETS.label) === BLUNDER;
    const loss = canErr ? Math.max(0, cappedCp(before) - cappedCp(after)) : 0;
    const [label, decided] = [LABELS.indexOf(labelOf(loss)), isDecided(before, after)];
    view.setUint8(base + OFFSETS.label, label);
    view.setInt16(base + OFFSETS.before, cappedCp(before));
    view.setUint16(base + OFFSETS.loss, loss);
    view.setFloat32(base + OFFSETS.clock, game.clocks?.[ply] ?? Number.NaN);
    if (label >= FIRST_ERROR && !decided) continue;
    view.setUint8(base + OFFSETS.flags, decided ? FLAGS.decided : 0);
    view.setUint8(base + OFFSETS.cause, 0);
    view.setUint16(base + OFFSETS.motifs, 0);
  }
  return digest;
}
