// What is most worth telling of one line: what its moves do, and what it leads to.

import { at } from '../../at.ts';
import { isMate, weightOf } from '../consequence.ts';
import { gainOf } from '../exchange.ts';
import type { Ply } from '../ply.ts';
import type { Purpose } from '../purpose.ts';
import type { AssetKind } from './assets.ts';
import { type Attempt, does, isAmong } from './contrast.ts';
import type { Account, Stroke } from './reason.ts';
import type { Upshot } from './upshot.ts';

/** Roughly in centipawns, on the scale of the upshots. They only rank what to tell. */
const WEIGHTS: Partial<Record<Purpose['kind'], number>> = {
  traps: 150,
  runs: 120,
  promotes: 120,
  pilesUp: 85,
  uncovers: 70,
  stripsKing: 70,
  endsCastling: 70,
  opensKing: 60,
  opensCentre: 60,
  pins: 55,
  makesPassed: 50,
  cramps: 50,
  outpost: 45,
  seventhRank: 45,
  storms: 45,
  blockades: 45,
  pushesPassed: 40,
  joinsAttack: 40,
  drives: 35,
  strikesAt: 35,
  unpins: 35,

  prepares: 30,
  kingIn: 30,
  towardCentre: 30,
  activates: 25,
  defends: 25,
  escapes: 25,
  castles: 20,
  openFile: 20,
  centre: 20,
  develops: 15,
  checks: 10,
  chasesKing: 15,
};

function purposeWeight(purpose: Purpose, ply: Ply): number {
  switch (purpose.kind) {
    case 'threatens':
      return isMate(purpose.threat) ? 110 : weightOf(purpose.threat) > 1 ? 85 : 55;
    case 'attacks':
      return purpose.men.length > 1 || purpose.withCheck ? 75 : 30;
    case 'takes':
      return gainOf(ply) > 0 ? 60 : 20;
    case 'offersQueens':
      return purpose.motive ? 70 : 20;
    default:
      return WEIGHTS[purpose.kind] ?? 0;
  }
}

export const strokeWeight = (stroke: Stroke | undefined): number =>
  combined(stroke?.purposes.map((purpose) => purposeWeight(purpose, stroke.ply)) ?? []);

/** Two small things are less than one that is twice as big. */
export function combined(weights: readonly number[]): number {
  const most = Math.max(0, ...weights);
  return most + 0.4 * (weights.reduce((sum, weight) => sum + weight, 0) - most);
}

/** For a side's first three moves. */
const FADING = [1, 0.6, 0.35];
/** A move that comes in the other line too counts for this much, and for more if it is the only good one here. */
const STALE = { any: 0.25, key: 0.55 };
/** A later threat is usually met, so what lasts is told unless the threat weighs this many times as much. */
const LATER_OUTWEIGHS = 1.5;
const LEAST = { first: 15, later: 30, followUp: 17, strong: 55 };

function laterWeight({ plies, otherwise, stroke }: Attempt, move: number): number {
  const later = stroke(move);
  const previous = plies[2 * move - 1];
  if (!later || !previous || previous.after.isCheck() || isAmong(later.ply, otherwise)) return 0;
  const foretold = (stroke(0)?.purposes ?? []).flatMap((purpose) =>
    purpose.kind === 'prepares' ? purpose.ply : purpose.kind === 'threatens' ? at(purpose.threat.line.plies, 0) : [],
  );
  // What a later move wins is a matter for the upshot.
  const purposes = later.purposes.filter(
    ({ kind }) =>
      !['takes', 'promotes', 'activates', 'kingIn', 'prepares'].includes(kind) &&
      !(kind === 'runs' && does(stroke(0), kind)),
  );
  return isAmong(later.ply, foretold) ? 0 : at(FADING, move) * strokeWeight({ ...later, purposes });
}

const SAME: Partial<Record<AssetKind, Purpose['kind'][]>> = {
  outpost: ['outpost'],
  seventhRank: ['seventhRank'],
  openFile: ['openFile'],
  wedge: ['cramps'],
  centre: ['centre'],
  passedPawn: ['makesPassed', 'pushesPassed', 'runs'],
  stuckKing: ['endsCastling'],
  openKing: ['stripsKing'],

  shutIn: ['traps'],
  activeKing: ['kingIn'],
};

/** The move that brings it about has said as much. */
const repeats = (upshot: Upshot, stroke: Stroke | undefined): boolean =>
  upshot.kind === 'trade'
    ? (stroke?.purposes.some((purpose) => purpose.kind === 'offersQueens' && purpose.motive !== undefined) ?? false)
    : upshot.kind === 'gains' &&
      (does(stroke, ...(SAME[upshot.asset] ?? [])) ||
        (stroke?.purposes.some((purpose) => purpose.kind === 'prepares' && purpose.ply === upshot.ply) ?? false));

/** `own` is the line's first move, as it is to be told. */
export function accountOf(attempt: Attempt, own = attempt.stroke(0)): Account {
  const { plies, otherwise } = attempt;
  const isTakenAnyway = isAmong(at(plies, 0), otherwise.slice(0, 1));
  const first = own && {
    ply: own.ply,
    purposes: own.purposes.filter(({ kind }) => !(isTakenAnyway && kind === 'takes')),
  };
  const isNews = !isAmong(at(plies, 0), otherwise.slice(0, 2));
  const lead = strokeWeight(first) * (isNews ? 1 : STALE[attempt.isKey() ? 'key' : 'any']);
  const found = attempt.upshot();
  const upshot = found && !repeats(found, first) ? found : undefined;
  const end = upshot ? plies.indexOf(upshot.ply) : -1;
  const [second, third] = [laterWeight(attempt, 1), (upshot?.weight ?? 0) < LEAST.later ? laterWeight(attempt, 2) : 0];
  const [move, later] = third > second ? [2, third] : [1, second];
  // There is room for two things. A later move may stand in for a first that says nothing.
  const hasRoom = !upshot || (strokeWeight(first) < LEAST.later && 2 * move < end && upshot.kind !== 'hunt');
  // A plain attack says little without what follows it.
  const isLaterTold =
    later >= (!upshot && lead < LEAST.strong ? LEAST.followUp : LEAST.later) &&
    (hasRoom || later > LATER_OUTWEIGHS * (upshot?.weight ?? 0));
  const told = isLaterTold && (!hasRoom || (upshot && repeats(upshot, attempt.stroke(move)))) ? undefined : upshot;
  // A slight first move is only the way to what follows.
  const isLeadTold =
    told || isLaterTold ? strokeWeight(first) >= LEAST.later && told?.kind !== 'hunt' : lead >= LEAST.first;
  const strokes = [isLeadTold ? first : undefined, isLaterTold ? attempt.stroke(move) : undefined];
  return {
    strokes: strokes.filter((stroke) => stroke !== undefined),
    upshot: told,
    shown: plies.slice(0, Math.max(isLaterTold ? 2 * move + 2 : 2, told ? end + 1 : 0)),
    weight: combined([lead, isLaterTold ? later : 0, told?.weight ?? 0]),
  };
}
