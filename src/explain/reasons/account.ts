// What is most worth telling of one line: what its moves do, and what it leads to.

import type { Square } from 'chessops/types';
import { at } from '../../at.ts';
import { isMate, weightOf } from '../consequence.ts';
import { gainOf } from '../exchange.ts';
import type { Ply } from '../ply.ts';
import type { Purpose } from '../purpose.ts';
import { prizeSquare } from '../spoils.ts';
import type { AssetKind } from './assets.ts';
import { type Attempt, does, FORCING, isAmong } from './contrast.ts';
import type { Upshot } from './course.ts';
import type { Account, Stroke } from './reason.ts';

/** Roughly in centipawns, on the scale of the upshots. They only rank what to tell. */
const WEIGHTS: Partial<Record<Purpose['kind'], number>> = {
  traps: 150,
  runs: 120,
  promotes: 120,
  skewers: 100,
  pilesUp: 85,
  opensKing: 70,
  uncovers: 60,
  stripsKing: 60,
  endsCastling: 60,
  opensCentre: 60,
  pins: 60,
  cramps: 60,
  seventhRank: 60,
  towardCentre: 50,
  outpost: 45,
  blockades: 45,
  makesPassed: 40,
  joinsAttack: 40,
  defends: 35,
  drives: 35,
  unpins: 35,
  pushesPassed: 35,
  prepares: 35,
  storms: 25,
  strikesAt: 25,
  activates: 25,
  escapes: 25,
  openFile: 25,
  centre: 25,
  kingIn: 23,
  heads: 20,
  castles: 20,
  develops: 20,
};

function purposeWeight(purpose: Purpose, ply: Ply): number {
  switch (purpose.kind) {
    case 'threatens':
      return isMate(purpose.threat) ? 110 : weightOf(purpose.threat) > 1 ? 85 : 55;
    case 'attacks':
      return purpose.men.length > 1 || purpose.withCheck ? 75 : 30;
    case 'takes':
      return gainOf(ply) > 0 ? 60 : 20;
    case 'trades':
      return purpose.given === 'pawn' ? 0 : 25;
    case 'offersQueens':
      return purpose.motive ? 70 : 20;
    default:
      return WEIGHTS[purpose.kind] ?? 0;
  }
}

/** Of a piece that is offered and cannot be taken. */
const IMMUNE = 60;

export const strokeWeight = (stroke: Stroke | undefined): number =>
  stroke
    ? combined([stroke.failure ? IMMUNE : 0, ...stroke.purposes.map((each) => purposeWeight(each, stroke.ply))])
    : 0;

/** Two small things are less than one that is twice as big. */
export function combined(weights: readonly number[]): number {
  const most = Math.max(0, ...weights);
  return most + 0.4 * (weights.reduce((sum, weight) => sum + weight, 0) - most);
}

/** A side's second move counts for this much. Its third is hardly ever the point. */
const SECOND = 0.8;
/** A move that comes in the other line too counts for this much, and for more if it is the only good one here. */
const STALE = { any: 0.35, key: 0.7 };
/** What a line does is half as often the point if another first move would do as well. */
const REPLACEABLE = 0.55;
/** To be told: of the first move, of one thing that follows, and of a second. */
const LEAST = { first: 13, sequel: 18, second: 32 };
/** A first move that does no more than this is only the way to what follows. */
const SLIGHT = 20;

/** Later in a line, these are seldom the point of its first move. */
const ROUTINE: Purpose['kind'][] = [
  'activates',
  'heads',
  'prepares',
  'drives',
  'strikesAt',
  'storms',
  'cramps',
  'makesPassed',
  'castles',
  'develops',
  'centre',
  'openFile',
  'trades',
  'promotes',
];

const isMarch = (purpose: Purpose): boolean =>
  purpose.kind === 'threatens'
    ? purpose.threat.line.plies.some(({ move }) => move.promotion)
    : ['runs', 'pushesPassed', 'kingIn'].includes(purpose.kind);

const prizeOf = (purpose: Purpose): Square | undefined =>
  purpose.kind === 'threatens' && !isMate(purpose.threat) ? prizeSquare(purpose.threat.line) : undefined;

/** A march, or a threat to one man, is told once of a line. */
const isEcho = (purpose: Purpose, earlier: Purpose): boolean =>
  (isMarch(purpose) && isMarch(earlier)) || (prizeOf(purpose) !== undefined && prizeOf(purpose) === prizeOf(earlier));

/** The side's second move, if it does something that neither the first foretold nor the other line has. */
function secondIn({ plies, otherwise, stroke }: Attempt): Account | undefined {
  const [first, second, answer, next] = [stroke(0), stroke(1), plies[1], plies[3]];
  if (!second || !answer || isAmong(second.ply, otherwise)) return undefined;
  const { ply } = second;
  const foretold = (first?.purposes ?? []).flatMap((purpose) =>
    purpose.kind === 'prepares' ? purpose.ply : purpose.kind === 'threatens' ? at(purpose.threat.line.plies, 0) : [],
  );
  const isGain =
    gainOf(ply) > 0 &&
    !answer.captured &&
    answer.move.to !== ply.move.to &&
    !next?.captured &&
    !otherwise.some(({ move, captured }) => captured && move.to === ply.move.to);
  const told = second.purposes.filter((purpose) => !first?.purposes.some((earlier) => isEcho(purpose, earlier)));
  const purposes = told.filter(({ kind }) => !ROUTINE.includes(kind) && (kind !== 'takes' || isGain));
  const isGivenAway = !ply.captured && ply.role !== 'pawn' && gainOf(ply) < 0 && next?.move.to === ply.move.to;
  const goesBack = ply.move.from === first?.ply.move.to && ply.move.to === first.ply.move.from;
  if (purposes.length === 0 || isAmong(ply, foretold) || isGivenAway || goesBack) return undefined;
  const weight = SECOND * strokeWeight({ ply, purposes });
  return { strokes: [{ ply, purposes: told }], shown: plies.slice(0, 4), weight };
}

const SAME: Partial<Record<AssetKind, Purpose['kind'][]>> = {
  outpost: ['outpost'],
  seventhRank: ['seventhRank'],
  passedPawn: ['makesPassed', 'pushesPassed', 'runs'],
  stuckKing: ['endsCastling'],
  openKing: ['stripsKing'],
  shutIn: ['traps'],
};

/** The move that brings it about says as much. */
function repeats(upshot: Upshot, stroke: Stroke | undefined): boolean {
  if (upshot.kind === 'material') return upshot.ply === stroke?.ply && does(stroke, 'stripsKing');
  if (upshot.kind === 'trade')
    return stroke?.purposes.some((purpose) => purpose.kind === 'offersQueens' && purpose.motive) ?? false;
  return (
    upshot.kind === 'gains' &&
    (does(stroke, ...(SAME[upshot.asset] ?? [])) ||
      (stroke?.purposes.some((purpose) => purpose.kind === 'prepares' && purpose.ply === upshot.ply) ?? false))
  );
}

/** One or two things that follow the first move, the weightier first. */
function sequelsOf(attempt: Attempt, first: Stroke | undefined, trust: number): Account[] {
  const [later, upshot] = [secondIn(attempt), attempt.upshot()];
  const stroke = later?.strokes?.[0];
  const lasting = upshot &&
    !repeats(upshot, first) &&
    !repeats(upshot, stroke) && {
      upshot,
      shown: attempt.plies.slice(0, attempt.plies.indexOf(upshot.ply) + 1),
      weight: upshot.weight,
    };
  // A hunt or a gain of material takes in the moves that lead to it.
  const isTakenIn = lasting && (upshot.kind === 'hunt' || (upshot.kind === 'material' && does(stroke, 'takes')));
  const isInOrder = later && lasting && later.shown.length <= lasting.shown.length;
  return [isTakenIn ? undefined : later, lasting || undefined]
    .filter((each) => each !== undefined)
    .sort((a, b) => b.weight - a.weight)
    .filter(({ weight }, rank) =>
      rank === 0 ? trust * weight >= LEAST.sequel : isInOrder && trust * weight >= LEAST.second,
    )
    .filter((each) => each !== later || attempt.isSound());
}

/** `own` is the line's first move, as it is to be told. */
export function accountOf(attempt: Attempt, own = attempt.stroke(0)): Account {
  const { plies, otherwise } = attempt;
  const comesAnyway = isAmong(at(plies, 0), otherwise.slice(0, 1));
  const first = own && {
    ...own,
    purposes: own.purposes.filter(({ kind }) => !comesAnyway || FORCING.includes(kind)),
  };
  const isNews = !isAmong(at(plies, 0), otherwise.slice(0, 2));
  const lead = strokeWeight(first) * (isNews ? 1 : STALE[attempt.isKey() ? 'key' : 'any']);
  const trust = attempt.isKey() ? 1 : REPLACEABLE;
  const sequels = sequelsOf(attempt, first, trust);
  const upshot = sequels.find((sequel) => sequel.upshot)?.upshot;
  const isWorthAWord = sequels.length > 0 ? strokeWeight(first) > SLIGHT : trust * lead >= LEAST.first;
  const isTakenIn = upshot?.kind === 'hunt' || (upshot?.kind === 'trade' && does(first, 'trades'));
  const isLeadTold = isWorthAWord && !isTakenIn;
  return {
    strokes: [...(first && isLeadTold ? [first] : []), ...sequels.flatMap(({ strokes = [] }) => strokes)],
    upshot,
    shown: plies.slice(0, Math.max(2, ...sequels.map(({ shown }) => shown.length))),
    weight: combined([lead, ...sequels.map(({ weight }) => weight)]),
  };
}
