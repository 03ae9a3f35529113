// The assets that change hands in one line and not in the other.

import type { Chess } from 'chessops/chess';
import type { Color } from 'chessops/types';
import { opposite, squareFile } from 'chessops/util';
import { at } from '../../at.ts';
import type { Man } from '../board.ts';
import { isShelter, pushesFPawn } from '../king.ts';
import { filesApart, isPassed } from '../pawns.ts';
import { isCastling, isForcing, type Ply } from '../ply.ts';
import { AGAINST_KING, ASSET_KINDS, type AssetKind, assetsIn } from './assets.ts';

import {
  balanceFor,
  type Course,
  calmIn,
  ENDING_KINDS,
  type EndingKind,
  faded,
  HORIZON,
  type Upshot,
} from './course.ts';

const sumOf = (found: readonly { worth: number }[]): number => found.reduce((sum, { worth }) => sum + worth, 0);

/** The men of the asset that has grown the most between two positions. */
function grown(kind: AssetKind, owner: Color, from: Chess, to: Chess): Man[] {
  const old = assetsIn(kind, from, owner);
  const growth = ({ worth, men: [man] }: (typeof old)[number]) =>
    worth - sumOf(old.filter(({ men: [was] }) => !man || !was || filesApart(man.square, was.square) === 0));
  return assetsIn(kind, to, owner).toSorted((a, b) => growth(b) - growth(a))[0]?.men ?? [];
}

const LEAST_WORTH = 25;

/** It is so from the ply of that index on. */
interface Change {
  men: Man[];
  index: number;
  ply: Ply;
  weight: number;
}

/** With the plies of each line at which the position has settled. */
type Settled = Course & { here: number[]; there: number[] };

/** How the side gains, by more of its own asset or by less of the other side's. */
function changeOf({ side, line, other, here, there }: Settled, asset: AssetKind, owner: Color): Change | undefined {
  const start = at(line, 0).before;
  const was = sumOf(assetsIn(asset, start, owner));
  const change = ({ after }: Ply) => (owner === side ? 1 : -1) * (sumOf(assetsIn(asset, after, owner)) - was);
  const gained = change(at(line, at(here, here.length - 1)));
  const worth = gained < LEAST_WORTH ? 0 : gained - Math.max(0, ...there.map((index) => change(at(other, index))));
  if (worth < LEAST_WORTH) return undefined;
  const holds = (index: number) => change(at(line, index)) >= Math.min(0.7 * gained, worth);
  const lastWithout = here.findLast((index) => !holds(index)) ?? -1;
  const since = here.find((index) => index > lastWithout) ?? 0;
  const menAt = (index: number) => {
    const { after } = at(line, index);
    return owner === side ? grown(asset, owner, start, after) : grown(asset, owner, after, start);
  };
  // What stands in the middle of an exchange is told only if it stays as it is.
  const men = menAt(since);
  const isSo = (index: number) =>
    holds(index) && menAt(index).every(({ square }, each) => square === men[each]?.square);
  const index = line.slice(0, since + 1).findLastIndex((_, each) => !isSo(each)) + 1;
  return { men, index, ply: at(line, index), weight: faded(worth, line.slice(0, index + 1), 0.75) };
}

/** Pawns are weakened in most lines. It is the point only where their owner soon has to take with one. */
function isWrecked({ side }: Course, { ply, index, men }: Change): boolean {
  const isOwn = ply.before.turn !== side && ply.role === 'pawn';
  if (men.some(({ square }) => isShelter(ply.after, square))) return isOwn && index <= 5;
  return index <= 3 && (men.length > 1 ? isOwn : men.some(({ square }) => squareFile(square) === 3));
}

/** A king's owner who loosens it later, and freely, has a reason. */
function isForcedOnKing({ side, line }: Course, { ply, index }: Change): boolean {
  if (index === 0) return ply.before.turn === side ? isForcing(ply) : !pushesFPawn(ply);
  const hasCastled = line.slice(0, index).some((each) => each.before.turn !== side && isCastling(each));
  return index <= 4 && !hasCastled && (isForcing(ply) || ply.before.isCheck());
}

function isGain(course: Course, asset: AssetKind, change: Change): boolean {
  if (asset === 'weakPawns') return isWrecked(course, change);
  if (AGAINST_KING.includes(asset)) return isForcedOnKing(course, change);
  const { board } = at(course.line, 0).before;
  const wasPassed = ({ square }: Man) => board.pieces(course.side, 'pawn').has(square) && isPassed(board, square);
  return asset !== 'passedPawn' || !change.men.every(wasPassed);
}

/** A piece gets out by moving. Anything else ends with a capture. */
function isEnd({ side }: Course, asset: EndingKind, { ply, men }: Change): boolean {
  if (asset === 'shutIn') return !ply.captured && ply.move.from === men[0]?.square;
  const isGone = men.some(({ square }) => !ply.after.board.has(square) || square === ply.move.to);
  const isMended = asset !== 'weakPawns' || (ply.role === 'pawn' && ply.before.turn === side);
  return ply.captured !== undefined && isGone && isMended;
}

export function assetUpshots(course: Course): Upshot[] {
  const { side, line, other } = course;
  const settled = { ...course, here: calmIn(line, HORIZON.assets, 1), there: calmIn(other, HORIZON.assets, 1) };
  const [last, otherLast] = [settled.here.at(-1), settled.there.at(-1)];
  if (last === undefined || otherLast === undefined) return [];
  // What has been paid for with material is no gain by itself.
  const otherGain = Math.min(0, balanceFor(other.slice(0, otherLast + 1), side));
  const isPaidFor = balanceFor(line.slice(0, last + 1), side) < otherGain - 1;
  const gains = (isPaidFor ? AGAINST_KING : ASSET_KINDS).flatMap((asset): Upshot[] => {
    const change = changeOf(settled, asset, side);
    return change && isGain(course, asset, change) ? [{ kind: 'gains', asset, side, ...change }] : [];
  });
  const ends = (isPaidFor ? [] : ENDING_KINDS).flatMap((asset): Upshot[] => {
    const change = changeOf(settled, asset, opposite(side));
    return change && isEnd(course, asset, change) ? [{ kind: 'ends', asset, side, ...change }] : [];
  });
  return [...gains, ...ends];
}
