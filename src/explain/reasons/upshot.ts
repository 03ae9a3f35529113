// All that one line leads to and the other does not, the most telling first.

import type { Chess } from 'chessops/chess';
import { opposite } from 'chessops/util';
import { at } from '../../at.ts';
import { manAt, piecesOf, VALUES } from '../board.ts';
import { isRecapture, type Ply, worthOf } from '../ply.ts';
import { tradeMotive } from '../purpose.ts';

import { type Course, faded, HORIZON, type Upshot } from './course.ts';

import { assetUpshots } from './lasting.ts';
import { materialUpshot } from './late-material.ts';

const LEAST_WEIGHT = 30;

/** In plies. */
const TRADED_BY = 6;

/** Pieces come off, and the side has a reason to want that. */
function tradeUpshot({ side, line, other }: Course): Upshot | undefined {
  const index = line.slice(0, TRADED_BY).findIndex((ply, each) => {
    const first = line[each - 1];
    return ply.captured !== 'pawn' && isRecapture(ply, first) && worthOf(ply) === worthOf(first);
  });
  const [ply, otherEnd] = [line[index], other.slice(0, HORIZON.assets).at(-1)?.after];
  if (!ply?.captured || !otherEnd || other.length < TRADED_BY) return undefined;
  const role = ply.captured;
  const left = (position: Chess) =>
    (role === 'queen' ? position.board.queen : piecesOf(position, opposite(side))).size();
  const motive = tradeMotive(line.slice(0, index + 2), side, role);
  if (!motive || left(otherEnd) <= left(ply.after)) return undefined;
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

export const upshotsOf = (course: Course): Upshot[] =>
  [materialUpshot(course), tradeUpshot(course), huntUpshot(course), ...assetUpshots(course)]
    .flatMap((upshot) => (upshot && upshot.weight >= LEAST_WEIGHT ? upshot : []))
    .sort((a, b) => rankOf(b) - rankOf(a));
