import type { GameEnding } from '../chess/ending.ts';
import type { Color } from '../chess/game.ts';
import { ENDING_WORDS } from '../chess/game-ending.ts';
import { CAUSE_ENTRIES, type Cause } from '../explain/causes.ts';
import { LABEL_RULES, LABELS, type Scale } from '../grading/labels.ts';
import { DECIDED_CP } from '../grading/loss.ts';
import { type BoardSkill, SITUATIONS, type Situation } from '../human/situation.ts';

const HEADER_BYTES = 8;
export const HEADER = { firstPly: 0, lastScore: 4, ending: 6, hasReasons: 7 };

const MOVE_BYTES = 26;
export const OFFSETS = {
  label: 0,
  lichessLabel: 1,
  lichessPenalty: 2,
  phase: 3,
  flags: 4,
  cause: 5,
  before: 6,
  loss: 8,
  motifs: 10,
  clock: 12,
  positionLow: 16,
  positionHigh: 20,
  move: 22,
  situation: 24,
  usualLoss: 25,
};
export const FLAGS = { decided: 1, hangsPiece: 2, settled: 4, hasMate: 8, missesMate: 16 };

export const offset = (ply: number, field: number): number => HEADER_BYTES + ply * MOVE_BYTES + field;

/** Each is stored as its index. */
export const STORED_CAUSES: readonly (Cause | null)[] = [null, ...CAUSE_ENTRIES.map(({ name }) => name)];
export const STORED_ENDINGS: readonly (GameEnding | null)[] = [null, ...(Object.keys(ENDING_WORDS) as GameEnding[])];
export const STORED_SITUATIONS = Object.keys(SITUATIONS) as Situation[];
const STORED_SKILLS = Object.values(SITUATIONS);

/** The root keeps small losses apart in one byte. */
const USUAL_STEPS = 400;
export const storedUsualLoss = (loss: number): number => Math.min(255, Math.round(USUAL_STEPS * Math.sqrt(loss)));

/** Label codes from this one up are errors. */
export const FIRST_ERROR = LABELS.indexOf('inaccuracy');
export const MISTAKE = LABELS.indexOf('mistake');
export const BLUNDER = LABELS.indexOf('blunder');

/** Equal for the same move in the same position. Goals store it, so it must not change. */
export const moveKey = (position: number, move: number): number => position + move * 2 ** 37;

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
    this.#firstPly = this.#view.getUint32(HEADER.firstPly);
    this.#onLichessScale = scale === 'lichess';
  }

  get ending(): GameEnding | null {
    return STORED_ENDINGS[this.#view.getUint8(HEADER.ending)] ?? null;
  }

  /** Without the engine's answers about its errors, a game shows fewer tactics. */
  get hasReasons(): boolean {
    return this.#view.getUint8(HEADER.hasReasons) === 1;
  }

  firstPlyOf(color: Color): number {
    return this.color(0) === color ? 0 : 1;
  }

  /** Capped centipawns from one side's view, after so many moves. */
  score(plies: number, color: Color): number {
    const isLast = plies === this.length;
    const cp = isLast ? this.#view.getInt16(HEADER.lastScore) : this.before(plies);
    return (isLast ? 'white' : this.color(plies)) === color ? cp : 0 - cp;
  }

  /** The highest that `score` gives. */
  bestScore(color: Color): number {
    let best = this.score(this.length, color);
    for (let ply = 0, sign = this.color(0) === color ? 1 : -1; ply < this.length; ply++, sign = -sign)
      best = Math.max(best, sign * this.before(ply));
    return best;
  }

  /** For each position, the start first, from White's view. */
  scores(): number[] {
    const scores: number[] = [];
    for (let ply = 0; ply < this.length; ply++)
      scores.push((this.#firstPly + ply) % 2 === 0 ? this.before(ply) : 0 - this.before(ply));
    scores.push(this.#view.getInt16(HEADER.lastScore));
    return scores;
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
    return (this.#view.getUint8(offset(ply, OFFSETS.flags)) & FLAGS.decided) !== 0;
  }

  /** Whether the mover still had something to lose. Unlike `isDecided`, it does not depend on the move. */
  isAlive(ply: number): boolean {
    return this.before(ply) > -DECIDED_CP;
  }

  hangsPiece(ply: number): boolean {
    return (this.#view.getUint8(offset(ply, OFFSETS.flags)) & FLAGS.hangsPiece) !== 0;
  }

  /** Whether it has the verdict that it has in every game. */
  isSettled(ply: number): boolean {
    return (this.#view.getUint8(offset(ply, OFFSETS.flags)) & FLAGS.settled) !== 0;
  }

  /** Whether the mover had a short mate, and whether the move let it go. */
  hasMate(ply: number): boolean {
    return (this.#view.getUint8(offset(ply, OFFSETS.flags)) & FLAGS.hasMate) !== 0;
  }

  missesMate(ply: number): boolean {
    return (this.#view.getUint8(offset(ply, OFFSETS.flags)) & FLAGS.missesMate) !== 0;
  }

  /** Of an undecided error. */
  cause(ply: number): Cause | null {
    return STORED_CAUSES[this.causeCode(ply)] ?? null;
  }

  /** An index into `STORED_CAUSES`. */
  causeCode(ply: number): number {
    return this.#view.getUint8(offset(ply, OFFSETS.cause));
  }

  /** Capped centipawns, from the mover's view. */
  before(ply: number): number {
    return this.#view.getInt16(offset(ply, OFFSETS.before));
  }

  loss(ply: number): number {
    return this.#view.getUint16(offset(ply, OFFSETS.loss));
  }

  /** What the position before the move asked of the mover. */
  situation(ply: number): Situation {
    return STORED_SITUATIONS[this.#view.getUint8(offset(ply, OFFSETS.situation))] ?? 'withQueens';
  }

  skill(ply: number): BoardSkill {
    return STORED_SKILLS[this.#view.getUint8(offset(ply, OFFSETS.situation))] ?? 'quiet';
  }

  /** In points of the result: what players of all levels lose in such a position. */
  usualLoss(ply: number): number {
    const root = this.#view.getUint8(offset(ply, OFFSETS.usualLoss)) / USUAL_STEPS;
    return root * root;
  }

  /** As `motifBits` gives them. */
  motifs(ply: number): number {
    return this.#view.getUint16(offset(ply, OFFSETS.motifs));
  }

  /** Seconds left after the move, or NaN. */
  clock(ply: number): number {
    return ply < 0 ? Number.NaN : this.#view.getFloat32(offset(ply, OFFSETS.clock));
  }

  /** A 48-bit hash of the position before the move. */
  position(ply: number): number {
    return this.positionHigh(ply) * 2 ** 32 + this.#view.getUint32(offset(ply, OFFSETS.positionLow));
  }

  /** Its first 16 bits. */
  positionHigh(ply: number): number {
    return this.#view.getUint16(offset(ply, OFFSETS.positionHigh));
  }

  /** Equal for moves between the same two squares. */
  move(ply: number): number {
    return this.#view.getUint16(offset(ply, OFFSETS.move));
  }

  key(ply: number): number {
    return moveKey(this.position(ply), this.move(ply));
  }
}
