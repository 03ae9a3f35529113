// What one line leads to that the other does not, once both have settled.

import type { Chess } from 'chessops/chess';
import type { Color, Role, Square } from 'chessops/types';
import { opposite, squareFile } from 'chessops/util';
import { at } from '../../at.ts';
import { type Man, manAt, materialOf, targetsOf, VALUES } from '../board.ts';
import { gainOf, isEnPrise, newTargets, withExchangeFinished } from '../exchange.ts';
import { isShelter } from '../king.ts';
import { filesApart, isPassed } from '../pawns.ts';
import { LEAST_PIECE_GAIN } from '../play-out.ts';
import { isCastling, isForcing, isRecapture, originOf, type Ply, victimOf, worthOf } from '../ply.ts';
import { type Motive, tradeMotive } from '../purpose.ts';
import { AGAINST_KING, ASSET_KINDS, type AssetKind, assetsIn } from './assets.ts';

type Point =
  /** The side gets an asset, or takes one from the other side. */
  | { kind: 'gains'; asset: AssetKind; men: Man[] }
  | { kind: 'ends'; asset: (typeof ENDING_KINDS)[number]; men: Man[] }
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
const HORIZON = { assets: 10, material: 14 };

/** A move that neither takes, attacks nor flees is a matter of the engine's taste, and what follows it counts for less. */
function faded(weight: number, plies: readonly Ply[], each: number): number {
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

const gainIn = (plies: readonly Ply[], side: Color): number =>
  plies.reduce(
    (sum, { before, captured, move }) =>
      sum +
      (before.turn === side ? 1 : -1) * (WORTH[captured ?? 'king'] + (move.promotion ? WORTH[move.promotion] - 1 : 0)),
    0,
  );

/** The plies after which nothing is being taken. */
const calmIn = (plies: readonly Ply[], horizon: number, quiet: number): number[] =>
  plies.slice(0, horizon).flatMap(({ after }, index) => {
    const isCalm = !after.isCheck() && plies.slice(index + 1, index + 1 + quiet).every((ply) => worthOf(ply) === 0);
    return isCalm ? index : [];
  });

const sumOf = (found: readonly { worth: number }[]): number => found.reduce((sum, { worth }) => sum + worth, 0);

/** The men of the asset that has grown the most between two positions. */
function grown(kind: AssetKind, owner: Color, from: Chess, to: Chess): Man[] {
  const old = assetsIn(kind, from, owner);
  const growth = ({ worth, men: [man] }: (typeof old)[number]) =>
    worth - sumOf(old.filter(({ men: [was] }) => !man || !was || filesApart(man.square, was.square) === 0));
  return assetsIn(kind, to, owner).toSorted((a, b) => growth(b) - growth(a))[0]?.men ?? [];
}

const [LEAST_WORTH, LEAST_WEIGHT] = [25, 30];

/** These are worth telling of when they come to an end. */
export const ENDING_KINDS = ['passedPawn', 'weakPawns', 'outpost', 'shutIn'] as const;

function assetUpshots({ side, line, other }: Course): Upshot[] {
  const start = at(line, 0).before;
  const [here, there] = [calmIn(line, HORIZON.assets, 1), calmIn(other, HORIZON.assets, 1)];
  const [last, otherLast] = [here.at(-1), there.at(-1)];
  if (last === undefined || otherLast === undefined) return [];
  // What has been paid for with material is no gain by itself.
  const otherGain = Math.min(0, gainIn(other.slice(0, otherLast + 1), side));
  const isPaidFor = gainIn(line.slice(0, last + 1), side) < otherGain - 1;
  const changeOf = (asset: AssetKind, owner: Color) => {
    const was = sumOf(assetsIn(asset, start, owner));
    const change = ({ after }: Ply) => (owner === side ? 1 : -1) * (sumOf(assetsIn(asset, after, owner)) - was);
    const gained = change(at(line, last));
    const worth = gained < LEAST_WORTH ? 0 : gained - Math.max(0, ...there.map((index) => change(at(other, index))));
    if (worth < LEAST_WORTH) return undefined;
    // From the first ply after which it lasts.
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
    return { men, side, index, ply: at(line, index), weight: faded(worth, line.slice(0, index + 1), 0.75) };
  };
  // Pawns are weakened in most lines. It is the point only where their owner soon has to take with one.
  const isWrecked = ({ ply, index, men }: { ply: Ply; index: number; men: Man[] }) => {
    const isCover = men.some(({ square }) => isShelter(ply.after, square));
    const [isOwn, isDoubled] = [ply.before.turn !== side && ply.role === 'pawn', men.length > 1];
    if (isCover) return isOwn && index <= 5;
    return isDoubled ? isOwn && index <= 3 : index <= 3 && men.some(({ square }) => squareFile(square) === 3);
  };
  const hasCastled = line.slice(0, last + 1).some((ply) => ply.before.turn !== side && isCastling(ply));
  // A king's owner who loosens it later, and freely, has a reason.
  const isForcedOnKing = ({ ply, index }: { ply: Ply; index: number }) =>
    index === 0
      ? ply.before.turn !== side || isForcing(ply)
      : index <= 4 && !hasCastled && (isForcing(ply) || ply.before.isCheck());
  const isNewPasser = ({ men }: { men: Man[] }) =>
    men.some(({ square }) => !start.board.pieces(side, 'pawn').has(square) || !isPassed(start.board, square));
  const gains = ASSET_KINDS.flatMap((asset): Upshot[] => {
    const change = isPaidFor && !AGAINST_KING.includes(asset) ? undefined : changeOf(asset, side);
    const isSo =
      asset === 'weakPawns'
        ? isWrecked
        : AGAINST_KING.includes(asset)
          ? isForcedOnKing
          : asset === 'passedPawn'
            ? isNewPasser
            : Boolean;
    return change && isSo(change) ? [{ kind: 'gains', asset, ...change }] : [];
  });
  const ends = ENDING_KINDS.flatMap((asset): Upshot[] => {
    const change = isPaidFor ? undefined : changeOf(asset, opposite(side));
    const isGone = change?.men.some(
      ({ square }) => !change.ply.after.board.has(square) || square === change.ply.move.to,
    );
    const isMended = asset !== 'weakPawns' || (change?.ply.role === 'pawn' && change.ply.before.turn === side);
    if (asset === 'shutIn')
      return change && !change.ply.captured && change.ply.move.from === change.men[0]?.square
        ? [{ kind: 'ends', asset, ...change }]
        : [];
    return change?.ply.captured && isMended && isGone ? [{ kind: 'ends', asset, ...change }] : [];
  });
  return [...gains, ...ends];
}

/** What each side has taken, with the even trades struck out. The dearest come first. */
function tally(plies: readonly Ply[], side: Color): { won: Ply[]; paid: Role[] } {
  const dearness = ({ captured }: Ply) => VALUES[captured ?? 'pawn'];
  const captures = plies.filter(({ captured }) => captured).sort((a, b) => dearness(b) - dearness(a));
  const [won, paid]: [Ply[], Role[]] = [captures.filter(({ before }) => before.turn === side), []];
  for (const lost of captures.filter(({ before }) => before.turn !== side)) {
    const equals = won.filter((ply) => dearness(ply) === dearness(lost));
    const traded = equals.find(({ move }) => move.to === lost.move.to) ?? equals[0];
    if (traded) won.splice(won.indexOf(traded), 1);
    else paid.push(lost.captured ?? 'pawn');
  }
  return { won, paid };
}

/** In centipawns. Material that hardly moves the score has been paid for in some other way. */
const A_PAWN = { weight: 85, leastLoss: 35 };
const LEAST_GAIN = 0.75;
/** In plies. A piece that is given up later than this is as likely a sacrifice as a loss. */
const LATE = 5;

function materialUpshot({ side, previous, loss, ...lines }: Course): Upshot | undefined {
  const [line, other] = [withExchangeFinished(lines.line), withExchangeFinished(lines.other)];
  // Taking back is no gain.
  const recapture = [line, other].map((plies) => at(plies, 0)).find((ply) => isRecapture(ply, previous));
  const owed = recapture ? gainIn([recapture], side) : 0;
  const balances = (plies: readonly Ply[]) =>
    calmIn(plies, HORIZON.material, 2).map((index) => ({
      index,
      gain: gainIn(plies.slice(0, index + 1), side) - owed,
    }));
  const [here, there] = [balances(line), balances(other)];
  const lasting = here.map(({ index }, step) => ({
    index,
    gain: Math.min(...here.slice(step).map(({ gain }) => gain)),
  }));
  const otherwise = Math.max(0, there.at(-1)?.gain ?? Number.POSITIVE_INFINITY);
  const first = lasting.find(({ gain }) => gain - otherwise >= LEAST_GAIN);
  const point =
    first && (lasting.find(({ gain, index }) => gain > first.gain + 1 && index <= first.index + 4) ?? first);
  if (!point || point.gain !== here.find(({ index }) => index === point.index)?.gain) return undefined;
  const gain = point.gain - otherwise;
  const plies = line.slice(0, line.slice(0, point.index + 1).findLastIndex((ply) => worthOf(ply) > 0) + 1);
  const [ply, start] = [plies.at(-1), at(line, 0).before];
  const given = plies.findLastIndex(
    (each, index) => index > 0 && each.before.turn !== side && gainOf(each) <= -LEAST_PIECE_GAIN,
  );
  if (!ply || given >= LATE || gain * A_PAWN.leastLoss * (given > 0 ? 1.5 : 1) > loss) return undefined;
  const told = { side, ply, weight: faded(A_PAWN.weight * Math.min(Math.max(1, gain), 2.5), plies, 0.88) };
  const queens = plies.find(
    ({ move, before }, index) => move.promotion && before.turn === side && line[index + 1]?.move.to !== move.to,
  );
  if (queens) return { ...told, kind: 'promotion', ply: queens };
  const { won, paid } = tally(plies.slice(Number(isRecapture(at(line, 0), previous))), side);
  const lostToo = other
    .slice(0, HORIZON.material)
    .flatMap(({ captured }, index) => (captured ? originOf(other, index, -1) : []));
  const originIn = (capture: Ply) => originOf(plies, plies.indexOf(capture), -1);
  const isNews = (origin: Square) => !(otherwise > 0 ? lostToo : lostToo.slice(0, 1)).includes(origin);
  const extra = won.find((each) => isNews(originIn(each)));
  if (!extra || plies.some(({ move }) => move.promotion)) return undefined;
  // A pawn that falls late, and that neither first move went for, is one of many things that might happen.
  const isAimedAt = plies
    .slice(0, 4)
    .some(
      ({ before, after, move }, index) =>
        before.turn === side && targetsOf(after, move.to).has(originOf(plies, plies.indexOf(extra), index)),
    );
  const isOffered = plies.indexOf(extra) > 1 && plies[plies.indexOf(extra) - 1]?.move.to === extra.move.to;
  if (
    extra.captured === 'pawn' &&
    ((plies.indexOf(extra) > 4 && !isAimedAt) || (isOffered && !plies[plies.indexOf(extra) - 1]?.captured))
  )
    return undefined;
  return {
    ...told,
    kind: 'material',
    prize: start.board.has(originIn(extra)) ? manAt(start, originIn(extra)) : manAt(extra.before, victimOf(extra)),
    won: won.map(({ captured }) => captured ?? 'pawn'),
    paid,
    isPlain:
      filesApart(originIn(extra), extra.move.to) === 0 &&
      plies.filter(({ captured, before }) => captured === extra.captured && before.turn === side).length === 1,
    isRegained: paid.length === 0 && materialOf(ply.after, side) === materialOf(ply.after, opposite(side)),
  };
}

/** In plies. */
const TRADED_BY = 6;

/** Pieces come off, and the side has a reason to want that. */
function tradeUpshot({ side, line, other }: Course): Upshot | undefined {
  const piecesOf = ({ board }: Chess, color: Color) => board[color].diff(board.pawn).diff(board.king);
  const start = at(line, 0).before;
  const index = line.slice(0, TRADED_BY).findIndex((ply, each) => {
    const first = line[each - 1];
    return ply.captured !== 'pawn' && isRecapture(ply, first) && worthOf(ply) === worthOf(first);
  });
  const [ply, otherEnd] = [line[index], other.slice(0, HORIZON.assets).at(-1)?.after];
  if (!ply?.captured || !otherEnd || other.length < TRADED_BY) return undefined;
  const role = ply.captured;
  const left = (position: Chess) =>
    (role === 'queen' ? position.board.queen : piecesOf(position, opposite(side))).size();
  const motive = tradeMotive(start, side, role);
  const isKept = motive !== 'ahead' || tradeMotive(ply.after, side, role) === 'ahead';
  if (!motive || !isKept || left(otherEnd) <= left(ply.after)) return undefined;
  const remaining = piecesOf(ply.after, opposite(side)).size();
  const isBig = role === 'queen' || remaining <= 1;
  return {
    kind: 'trade',
    role,
    motive,
    isLast: remaining === 0,
    side,
    ply,
    weight: faded(isBig ? 85 : 45, line.slice(0, index + 1), 0.75),
  };
}

/** One check after another drives the king on. */
function huntUpshot({ side, line, other }: Course): Upshot | undefined {
  const isFlight = ({ role, before }: Ply) => role === 'king' && before.turn !== side && before.isCheck();
  const flightsIn = (plies: readonly Ply[]) => {
    const own = plies.slice(at(plies, 0).before.turn === side ? 0 : 1).slice(0, 6);
    const quiet = own.findIndex(({ after }, index) => index % 2 === 0 && !after.isCheck());
    return own.slice(0, quiet < 0 ? undefined : quiet).filter(isFlight);
  };
  const flights = flightsIn(line);
  const ply = flights.at(-1);
  // Without a queen, checks are only the way to something else.
  return ply?.after.board.pieces(side, 'queen').nonEmpty() &&
    flights.length > Math.max(1, other.slice(0, HORIZON.assets).filter(isFlight).length)
    ? { kind: 'hunt', king: manAt(ply.after, ply.move.to), side, ply, weight: 40 * flights.length }
    : undefined;
}

/** Material that is won comes before anything that is not far weightier. */
const rankOf = ({ kind, weight }: Upshot): number =>
  kind === 'material' || kind === 'promotion' ? 1.5 * weight : weight;

export function isAlike(one: Upshot, other: Upshot): boolean {
  const keyOf = (upshot: Upshot) =>
    [upshot.kind, 'asset' in upshot && upshot.asset, 'won' in upshot && VALUES[upshot.prize.role]].join();
  return keyOf(one) === keyOf(other);
}

/** The most telling first. */
export const upshotsOf = (course: Course): Upshot[] =>
  [materialUpshot(course), tradeUpshot(course), huntUpshot(course), ...assetUpshots(course)]
    .flatMap((upshot) => (upshot && upshot.weight >= LEAST_WEIGHT ? upshot : []))
    .sort((a, b) => rankOf(b) - rankOf(a));
