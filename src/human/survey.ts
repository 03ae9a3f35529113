// What a player sees at a glance: who attacks each square, what can be won there, and what is pinned.
// It is made again after every legal move, so it works on small numbers and not on chessops' sets.

import type { Chess } from 'chessops/chess';
import type { Role } from 'chessops/types';

/** A man is his role, plus `THEIRS` for the side that is not to move. 0 is an empty square. */
export const [PAWN, ROOK, KING] = [1, 4, 6];
const [KNIGHT, BISHOP, QUEEN] = [2, 3, 5];
export const ROLES: Record<Role, number> = {
  pawn: PAWN,
  knight: KNIGHT,
  bishop: BISHOP,
  rook: ROOK,
  queen: QUEEN,
  king: KING,
};
export const THEIRS = 8;
export const roleOf = (man: number): number => man & 7;
/** 0 for the side to move, whose pawns go up the board. */
export const sideOf = (man: number): number => man >> 3;

const VALUES = Uint8Array.of(0, 1, 3, 3, 5, 9, 20);
export const worth = (man: number): number => VALUES[man & 7] ?? 0;

/** Four straight, four diagonal with the two that go up first, and the knight's eight. */
const FILE_STEPS = [0, 1, 0, -1, -1, 1, -1, 1, 1, 2, 2, 1, -1, -2, -2, -1];
const RANK_STEPS = [1, 0, -1, 0, 1, 1, -1, -1, 2, 1, -1, -2, -2, -1, 1, 2];
const NEXT = Int8Array.from({ length: 64 * 16 }, (_, index) => {
  const file = ((index >> 4) & 7) + (FILE_STEPS[index & 15] ?? 0);
  const rank = (index >> 7) + (RANK_STEPS[index & 15] ?? 0);
  return file >= 0 && file < 8 && rank >= 0 && rank < 8 ? 8 * rank + file : -1;
});

/** Negative off the board. */
export const step = (square: number, direction: number): number => NEXT[16 * square + direction] ?? -1;

/** By man: he moves in the directions from the first up to the last. */
const FIRST = Uint8Array.of(0, 4, 8, 4, 0, 0, 0, 0, 0, 6, 8, 4, 0, 0, 0);
const LAST = Uint8Array.of(0, 6, 16, 8, 4, 8, 8, 0, 0, 8, 16, 8, 4, 8, 8);
const slides = (role: number): boolean => role >= BISHOP && role <= QUEEN;

/** A side's attackers of one square are counted in four bits for each role, the pawns lowest. */
const unit = (role: number): number => 1 << (4 * role - 4);
export const cheapest = (attackers: number): number => (35 - Math.clz32(attackers & -attackers)) >> 2;
export const countOf = (attackers: number): number => (Math.imul(attackers, 0x111111) >> 20) & 15;
const includes = (attackers: number, role: number): boolean => (attackers & (15 * unit(role))) !== 0;

/** In pawns: what the attackers win of a man of this value, if both sides stop when it suits them. */
function exchange(value: number, attackers: number, defenders: number): number {
  if (attackers === 0) return 0;
  const role = cheapest(attackers);
  if (role === KING && defenders !== 0) return 0;
  return Math.max(0, value - exchange(worth(role), defenders, attackers - unit(role)));
}

/** Black's boards are turned over, so that the side to move always plays up the board. */
export const flipOf = ({ turn }: Chess): number => (turn === 'white' ? 0 : 56);

export class Survey {
  readonly men = new Uint8Array(64);
  /** Those behind another in a battery count too. */
  private readonly attackers = new Int32Array(128);
  /** A bit for each role that attacks the square with nothing in between. */
  private readonly direct = new Uint8Array(128);
  private readonly dangers = new Uint8Array(64);
  private readonly shielded = new Uint8Array(64);
  private readonly kings = new Uint8Array(2);
  private readonly mobilities = new Int32Array(2);

  manOn(square: number): number {
    return this.men[square] ?? 0;
  }

  attackersOf(square: number, side: number): number {
    return this.attackers[64 * side + square] ?? 0;
  }

  /** What the other side wins by taking the man on a square. */
  dangerOn(square: number): number {
    return this.dangers[square] ?? 0;
  }

  /** The role of the dearer man that this one is pinned to, or 0. */
  pinOn(square: number): number {
    return this.shielded[square] ?? 0;
  }

  kingOf(side: number): number {
    return this.kings[side] ?? 0;
  }

  mobilityOf(side: number): number {
    return this.mobilities[side] ?? 0;
  }

  setUp(position: Chess): void {
    const flip = flipOf(position);
    this.men.fill(0);
    for (const [square, { color, role }] of position.board)
      this.men[square ^ flip] = ROLES[role] + (color === position.turn ? 0 : THEIRS);
    this.update();
  }

  /** Call it after `men` has changed. */
  update(): void {
    const { men } = this;
    this.attackers.fill(0);
    this.direct.fill(0);
    this.shielded.fill(0);
    this.mobilities.fill(0);
    for (let square = 0; square < 64; square++) if (men[square] !== 0) this.spread(square);
    for (let square = 0; square < 64; square++) {
      const man = men[square] ?? 0;
      if (roleOf(man) === KING) this.kings[sideOf(man)] = square;
      this.dangers[square] =
        man === 0 || roleOf(man) === KING
          ? 0
          : exchange(worth(man), this.attackersOf(square, 1 - sideOf(man)), this.attackersOf(square, sideOf(man)));
    }
  }

  private spread(from: number): void {
    const { men, attackers, direct } = this;
    const man = men[from] ?? 0;
    const role = roleOf(man);
    const side = sideOf(man);
    let free = 0;
    for (let direction = FIRST[man] ?? 0; direction < (LAST[man] ?? 0); direction++) {
      let bit = 1 << role;
      for (let to = step(from, direction); to >= 0; to = step(to, direction)) {
        const index = 64 * side + to;
        attackers[index] = (attackers[index] ?? 0) + unit(role);
        direct[index] = (direct[index] ?? 0) | bit;
        const met = men[to] ?? 0;
        if (met === 0 && bit !== 0 && role !== PAWN) free++;
        if (!slides(role)) break;
        if (met === 0) continue;
        const isOwn = sideOf(met) === side;
        if (!isOwn) this.lookBehind(to, direction);
        const isBattery = roleOf(met) === QUEEN || roleOf(met) === (direction < 4 ? ROOK : BISHOP);
        if (isOwn ? !isBattery : roleOf(met) !== KING) break;
        bit = 0;
      }
    }
    this.mobilities[side] = this.mobilityOf(side) + free;
  }

  private lookBehind(square: number, direction: number): void {
    let next = step(square, direction);
    while (next >= 0 && this.men[next] === 0) next = step(next, direction);
    if (next < 0) return;
    const [front, back] = [this.manOn(square), this.manOn(next)];
    if (sideOf(back) === sideOf(front) && worth(back) > worth(front)) this.shielded[square] = roleOf(back);
  }

  /** The squares that a man would attack from a square. */
  reach(man: number, from: number): number[] {
    const squares: number[] = [];
    for (let direction = FIRST[man] ?? 0; direction < (LAST[man] ?? 0); direction++)
      for (let to = step(from, direction); to >= 0; to = step(to, direction)) {
        squares.push(to);
        if (!slides(roleOf(man)) || this.men[to] !== 0) break;
      }
    return squares;
  }

  /** Whether a man who attacks a square could go there without being lost for less. */
  isSafe(man: number, to: number): boolean {
    const [side, met] = [sideOf(man), this.manOn(to)];
    if (met !== 0 && sideOf(met) === side) return false;
    const attackers = this.attackersOf(to, 1 - side);
    if (roleOf(man) === KING) return attackers === 0;
    return exchange(worth(man), attackers, this.attackersOf(to, side) - unit(roleOf(man))) <= worth(met);
  }

  safeSquaresOf(square: number): number {
    const man = this.manOn(square);
    let count = 0;
    for (const to of this.reach(man, square)) if (this.isSafe(man, to)) count++;
    return count;
  }

  /** A bit for each of knight, bishop, rook and queen with which a side has a safe check. */
  safeChecksBy(side: number): number {
    const king = this.kingOf(1 - side);
    let checks = 0;
    for (let direction = 0; direction < 16; direction++) {
      const role = direction < 4 ? ROOK : direction < 8 ? BISHOP : KNIGHT;
      for (let to = step(king, direction); to >= 0; to = step(to, direction)) {
        const roles = this.direct[64 * side + to] ?? 0;
        if (roles & (1 << role) && this.isSafe(THEIRS * side + role, to)) checks |= 1 << role;
        if (role !== KNIGHT && roles & (1 << QUEEN) && this.isSafe(THEIRS * side + QUEEN, to)) checks |= 1 << QUEEN;
        if (role === KNIGHT || this.men[to] !== 0) break;
      }
    }
    return checks >> KNIGHT;
  }

  /** How many attacks a side has on the squares around the other king. */
  pressureBy(side: number): number {
    let count = 0;
    for (let direction = 0; direction < 8; direction++) {
      const square = step(this.kingOf(1 - side), direction);
      if (square >= 0) count += countOf(this.attackersOf(square, side));
    }
    return count;
  }

  /** Whether a side's queen could safely stand next to the other king, which is how most mates look. */
  hasContactCheck(side: number): boolean {
    for (let direction = 0; direction < 8; direction++) {
      const square = step(this.kingOf(1 - side), direction);
      if (square >= 0 && includes(this.attackersOf(square, side), QUEEN) && this.isSafe(THEIRS * side + QUEEN, square))
        return true;
    }
    return false;
  }

  hasKnightFork(side: number): boolean {
    const knight = THEIRS * side + KNIGHT;
    for (let from = 0; from < 64; from++) {
      if (this.men[from] !== knight) continue;
      for (let jump = 8; jump < 16; jump++) {
        const to = step(from, jump);
        if (to < 0 || !this.isSafe(knight, to)) continue;
        let targets = 0;
        for (let direction = 8; direction < 16; direction++) {
          const target = step(to, direction);
          if (target >= 0 && sideOf(this.manOn(target)) !== side && roleOf(this.manOn(target)) >= ROOK) targets++;
        }
        if (targets > 1) return true;
      }
    }
    return false;
  }

  /** Whether one of a side's pawns is behind a square on the next file, and so could come to attack it. */
  canPawnReach(square: number, side: number): boolean {
    const file = square & 7;
    return (file > 0 && this.hasPawnBehind(square - 1, side)) || (file < 7 && this.hasPawnBehind(square + 1, side));
  }

  hasPawnBehind(square: number, side: number): boolean {
    const back = side === 0 ? -8 : 8;
    for (let next = square + back; next >= 0 && next < 64; next += back)
      if (this.men[next] === THEIRS * side + PAWN) return true;
    return false;
  }

  isPassedPawn(square: number): boolean {
    const man = this.manOn(square);
    const other = 1 - sideOf(man);
    return roleOf(man) === PAWN && !this.hasPawnBehind(square, other) && !this.canPawnReach(square, other);
  }
}
