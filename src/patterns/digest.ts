import type { Chess } from 'chessops/chess';
import { at } from '../at.ts';
import type { Analysis } from '../chess/evaluation.ts';
import type { ByColor, Color, GameLine } from '../chess/game.ts';
import { PHASES, phaseOf } from '../chess/phase.ts';
import { moveOf } from '../chess/position.ts';
import { cappedCp } from '../chess/score.ts';
import { consequencesOf } from '../explain/compare.ts';
import { motifsOf } from '../explain/consequence.ts';
import { linesAt } from '../explain/lines.ts';
import { motifBits } from '../explain/motifs.ts';
import { gradeMoves } from '../grading/grade.ts';
import { isError, LABEL_RULES, LABELS, type MoveLabel, type Scale } from '../grading/labels.ts';
import { replayOf } from '../grading/steps.ts';

/** Stamps cached digests. Raise it when grading, motifs or this layout change, and they are derived again. */
export const RULES_VERSION = 2;

/** What lists and findings need of a graded game, small enough to read 50,000 at once. */
export interface Digest {
  accuracy: Record<Scale, ByColor<number | null>>;
  moves: Uint8Array;
}

const HEADER_BYTES = 4;
const MOVE_BYTES = 24;
const OFFSETS = {
  label: 0,
  lichessLabel: 1,
  lichessPenalty: 2,
  phase: 3,
  decided: 4,
  before: 6,
  loss: 8,
  motifs: 10,
  clock: 12,
  key: 16,
};

/** A 52-bit hash of a position and the move made in it. */
function moveKey({ board, turn, castles }: Chess, uci: string): number {
  const { from, to, promotion } = moveOf(uci);
  let high = from * 64 + to + (turn === 'white' ? 4096 : 0) + (promotion?.charCodeAt(0) ?? 0) * 8192;
  let low = Math.imul(high, 0x27d4eb2f);
  for (const set of [
    board.white,
    board.pawn,
    board.knight,
    board.bishop,
    board.rook,
    board.queen,
    board.king,
    castles.castlingRights,
  ]) {
    for (const half of [set.lo, set.hi]) {
      high = Math.imul(high ^ half ^ (high >>> 15), 0x9e3779b1);
      high ^= high >>> 16;
      low = Math.imul(low ^ half ^ (low >>> 13), 0x85ebca6b);
      low ^= low >>> 15;
    }
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}

const labelCode = (label: MoveLabel): number => (label === 'none' ? 0 : LABELS.indexOf(label));

export function digestOf(game: GameLine & { clocks: readonly (number | null)[] | null }, analysis: Analysis): Digest {
  const replay = replayOf(game);
  const ours = gradeMoves(game, analysis, 'centipawn', replay);
  const lichess = gradeMoves(game, analysis, 'lichess', replay);
  const view = new DataView(new ArrayBuffer(HEADER_BYTES + game.moves.length * MOVE_BYTES));
  const start = at(replay.positions, 0);
  view.setUint32(0, (start.fullmoves - 1) * 2 + (start.turn === 'white' ? 0 : 1));
  for (const [ply, move] of ours.moves.entries()) {
    const base = HEADER_BYTES + ply * MOVE_BYTES;
    const position = at(replay.positions, ply);
    const other = at(lichess.moves, ply);
    const counts = !move.decided && (isError(move.label) || isError(other.label));
    const motifs = counts ? motifsOf(consequencesOf(linesAt(replay, analysis, ply), move).allowed) : [];
    view.setUint8(base + OFFSETS.label, labelCode(move.label));
    view.setUint8(base + OFFSETS.lichessLabel, labelCode(other.label));
    view.setUint8(base + OFFSETS.lichessPenalty, Math.round(other.penalty));
    view.setUint8(base + OFFSETS.phase, PHASES.indexOf(phaseOf(position)));
    view.setUint8(base + OFFSETS.decided, Number(move.decided));
    view.setInt16(base + OFFSETS.before, cappedCp(move.before));
    view.setUint16(base + OFFSETS.loss, move.loss);
    view.setUint16(base + OFFSETS.motifs, motifBits(motifs));
    view.setFloat32(base + OFFSETS.clock, game.clocks?.[ply] ?? Number.NaN);
    view.setFloat64(base + OFFSETS.key, moveKey(position, at(game.moves, ply)));
  }
  return { accuracy: { centipawn: ours.accuracy, lichess: lichess.accuracy }, moves: new Uint8Array(view.buffer) };
}

const PENALTIES = LABELS.map((label) => LABEL_RULES[label].penalty);

/** Reads a digest's moves in place. Labels and phases are indexes into `LABELS` and `PHASES`. */
export class DigestMoves {
  readonly length: number;
  readonly #view: DataView;
  readonly #firstPly: number;
  readonly #onLichessScale: boolean;

  constructor(bytes: Uint8Array, scale: Scale) {
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    this.length = (bytes.byteLength - HEADER_BYTES) / MOVE_BYTES;
    this.#firstPly = this.#view.getUint32(0);
    this.#onLichessScale = scale === 'lichess';
  }

  number(ply: number): number {
    return ((this.#firstPly + ply) >> 1) + 1;
  }

  color(ply: number): Color {
    return (this.#firstPly + ply) % 2 === 0 ? 'white' : 'black';
  }

  label(ply: number): number {
    return this.#view.getUint8(offset(ply, this.#onLichessScale ? OFFSETS.lichessLabel : OFFSETS.label));
  }

  penalty(ply: number): number {
    return this.#onLichessScale
      ? this.#view.getUint8(offset(ply, OFFSETS.lichessPenalty))
      : (PENALTIES[this.label(ply)] ?? 0);
  }

  phase(ply: number): number {
    return this.#view.getUint8(offset(ply, OFFSETS.phase));
  }

  isDecided(ply: number): boolean {
    return this.#view.getUint8(offset(ply, OFFSETS.decided)) === 1;
  }

  /** Capped centipawns, from the mover's view. */
  before(ply: number): number {
    return this.#view.getInt16(offset(ply, OFFSETS.before));
  }

  loss(ply: number): number {
    return this.#view.getUint16(offset(ply, OFFSETS.loss));
  }

  /** As `motifBits` gives them. */
  motifs(ply: number): number {
    return this.#view.getUint16(offset(ply, OFFSETS.motifs));
  }

  /** Seconds left after the move, or NaN. */
  clock(ply: number): number {
    return ply < 0 ? Number.NaN : this.#view.getFloat32(offset(ply, OFFSETS.clock));
  }

  /** Equal for the same move in the same position. */
  key(ply: number): number {
    return this.#view.getFloat64(offset(ply, OFFSETS.key));
  }
}

const offset = (ply: number, field: number): number => HEADER_BYTES + ply * MOVE_BYTES + field;

/** Label codes from this one up are errors. */
export const FIRST_ERROR = LABELS.indexOf('inaccuracy');
