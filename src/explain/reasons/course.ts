import type { Color, Role } from 'chessops/types';
import type { Man } from '../board.ts';
import { isEnPrise, newTargets } from '../exchange.ts';
import { isPassed } from '../pawns.ts';
import { isForcing, type Ply, worthOf } from '../ply.ts';
import type { Motive } from '../purpose.ts';
import type { AssetKind } from './assets.ts';

/** These are worth telling of when they come to an end. */
export const ENDING_KINDS = ['passedPawn', 'weakPawns', 'outpost', 'shutIn'] as const;
export type EndingKind = (typeof ENDING_KINDS)[number];

type Point =
  /** The side gets an asset, or takes one from the other side. */
  | { kind: 'gains'; asset: AssetKind; men: Man[] }
  | { kind: 'ends'; asset: EndingKind; men: Man[] }
  /** `prize` is not lost in the other line, and stands where it stood before the error. `isPlain` if no more of its kind are taken. */
  | { kind: 'material'; prize: Man; won: Role[]; paid: Role[]; isPlain: boolean; isRegained: boolean }
  | { kind: 'promotion' }
  | { kind: 'trade'; role: Role; motive: Motive; isLast: boolean }
  | { kind: 'hunt'; king: Man };

/** It is so after `ply`. */
export type Upshot = Point & { side: Color; ply: Ply; weight: number };

/** Both lines start in the position before the error. */
export interface Course {
  side: Color;
  line: readonly Ply[];
  other: readonly Ply[];
  previous: Ply | undefined;
  /** In centipawns. */
  loss: number;
}

/** In plies. Further on, a line says little of its first move. */
export const HORIZON = { assets: 10, material: 14 };

/** A move that neither takes, attacks nor flees is a matter of the engine's taste, and what follows it counts for less. */
export function faded(weight: number, plies: readonly Ply[], each: number): number {
  const isFree = (ply: Ply) =>
    !isForcing(ply) &&
    !ply.before.isCheck() &&
    newTargets(ply).length === 0 &&
    !isEnPrise(ply.before, ply.move.from) &&
    !isPassed(ply.after.board, ply.move.to);
  const later = plies.slice(2);
  return weight * each ** (later.filter(isFree).length + later.length / 3);
}

/** In pawns. Finer than `VALUES`, so that two pieces beat a rook and a pawn. */
const WORTH: Record<Role, number> = { pawn: 1, knight: 3.25, bishop: 3.25, rook: 4.75, queen: 10, king: 0 };

export const balanceFor = (plies: readonly Ply[], side: Color): number =>
  plies.reduce(
    (sum, { before, captured, move }) =>
      sum +
      (before.turn === side ? 1 : -1) * (WORTH[captured ?? 'king'] + (move.promotion ? WORTH[move.promotion] - 1 : 0)),
    0,
  );

/** The plies after which nothing is being taken. */
export const calmIn = (plies: readonly Ply[], horizon: number, quiet: number): number[] =>
  plies.slice(0, horizon).flatMap(({ after }, index) => {
    const isCalm = !after.isCheck() && plies.slice(index + 1, index + 1 + quiet).every((ply) => worthOf(ply) === 0);
    return isCalm ? index : [];
  });
