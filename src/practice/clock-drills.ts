// Which clock drill a player needs, and the positions of their games that it is made from.

import { secondsOf } from '../chess/time/speed.ts';
import { RECENT_GAMES } from '../coaching/aims.ts';
import { casesOf } from '../coaching/beside-opponents.ts';
import { endingOnClock, isEasy, isHard, paceOf, secondsSpent } from '../coaching/clock.ts';
import { WON_CP } from '../explain/standing.ts';
import { FIRST_ERROR } from '../history/digest-moves.ts';
import { ownPlies, type Played, type Side } from '../history/sides.ts';
import type { Situation } from '../human/situation.ts';
import type { Candidate } from './session.ts';

/** `pace` is for a slow player, and `moments` for a hasty one. */
export const CLOCK_DRILLS = ['pace', 'moments'] as const;
export type ClockDrill = (typeof CLOCK_DRILLS)[number];

/** So many times the opponents' count is a difference worth a drill. `SPARE` keeps a few cases from being one. */
const [TIMES_AS_OFTEN, SPARE] = [1.25, 5];

/** How many times as often as their opponents the player is slow, and hasty. */
function clockRatios({ own, opponents }: Played): Record<ClockDrill, number> {
  const ratioOf = (casesIn: (side: Side) => number) => {
    const [ours = 0, theirs = 0] = [own, opponents].map((sides) =>
      sides.slice(-RECENT_GAMES).reduce((sum, side) => sum + casesIn(side), SPARE),
    );
    return ours / theirs;
  };
  const flagged = (side: Side) => {
    const ending = endingOnClock(side);
    return Number(ending?.how === 'clock' && ending.by === side.color);
  };
  const [flags, inTrouble] = [ratioOf(flagged), ratioOf((side) => casesOf('timeTroubleErrors', side).counted.length)];
  return {
    // Whoever runs out of time less often than their opponents is not slow.
    pace: flags < 1 ? flags : Math.max(flags, inTrouble),
    moments: ratioOf((side) => casesOf('hastyMoves', side).counted.length),
  };
}

export function clockNeedOf(played: Played): ClockDrill | null {
  const { pace, moments } = clockRatios(played);
  return Math.max(pace, moments) < TIMES_AS_OFTEN ? null : pace >= moments ? 'pace' : 'moments';
}

/** Earlier moves are known by heart. */
const FIRST_MOVE = 7;
const MOST = 500;
const CALM: readonly Situation[] = ['opening', 'withQueens', 'withoutQueens'];
const SHARP: readonly Situation[] = ['mate', 'freePiece', 'tactic', 'pieceAttacked', 'tacticThreatened'];
/** More than a game allows, since the position is seen for the first time. */
const SECONDS = { blitz: 10, slower: 15, blitzUpTo: 480 };

function candidateOf(side: Side, ply: number, task: NonNullable<Candidate['clock']>['task']): Candidate {
  const [{ game, moves, clock }, spent] = [side, secondsSpent(side, ply)];
  const seconds = clock && secondsOf(clock) <= SECONDS.blitzUpTo ? SECONDS.blitz : SECONDS.slower;
  return {
    gameId: game.id,
    ply,
    position: moves.position(ply),
    isEarly: false,
    theme: 'clock',
    why: { code: task === 'quick' ? 'pace' : 'moments' },
    clock: { task, seconds, spent: Number.isNaN(spent) ? null : Math.round(spent) },
  };
}

const easyPlies = (side: Side): number[] =>
  ownPlies(side, (ply) => {
    const { moves } = side;
    const isOpen = moves.number(ply) >= FIRST_MOVE && Math.abs(moves.before(ply)) < WON_CP;
    return isOpen && isEasy(side, ply) && moves.label(ply) < FIRST_ERROR;
  });

/** The easy moves that took longest. */
function slowMoves(sides: readonly Side[]): Candidate[] {
  const all = sides.flatMap((side) => easyPlies(side).map((ply) => candidateOf(side, ply, 'quick')));
  return all.sort((a, b) => (b.clock?.spent ?? 0) - (a.clock?.spent ?? 0));
}

/** Errors in sharp positions, the hasty ones first, and as many calm positions, in no order that could be learnt. */
function moments(sides: readonly Side[]): Candidate[] {
  const critical = sides
    .flatMap((side) => side.errors.map(({ ply }) => ({ side, ply })))
    .filter(({ side, ply }) => isHard(side, ply) && SHARP.includes(side.moves.situation(ply)))
    .sort((a, b) => Number(paceOf(b.side, b.ply) === 'fast') - Number(paceOf(a.side, a.ply) === 'fast'))
    .map(({ side, ply }) => candidateOf(side, ply, 'critical'));
  const calm = sides.flatMap((side) => {
    const ply = easyPlies(side).findLast((each) => CALM.includes(side.moves.situation(each)));
    return ply === undefined ? [] : candidateOf(side, ply, 'calm');
  });
  const placed = (some: Candidate[]) =>
    some.map((each, place) => ({ each, place: place + (each.position % 300) / 100 }));
  return [...placed(critical), ...placed(calm)].sort((a, b) => a.place - b.place).map(({ each }) => each);
}

export function clockCandidates({ own }: Played, drill: ClockDrill): Candidate[] {
  const newest = own.slice(-RECENT_GAMES).reverse();
  return (drill === 'pace' ? slowMoves(newest) : moments(newest)).slice(0, MOST);
}
