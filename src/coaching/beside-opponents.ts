// Counts of the same thing for the player and for the opponents. They claim no difference between the two.

import { opposite } from 'chessops/util';
import { type Color, outcomeFor } from '../chess/game.ts';
import { WINNING_CP } from '../explain/standing.ts';
import { BLUNDER, FIRST_ERROR, MISTAKE } from '../history/digest-moves.ts';
import type { Counted, MomentRef, MoveRef } from '../history/lists.ts';
import { gameRef, ownPlies, type Played, type Side } from '../history/sides.ts';
import { count, figure, wholePercent } from '../wording.ts';
import {
  endingOnClock,
  isEasy,
  isHard,
  isShortOfTime,
  isTimed,
  paceOf,
  QUICK_SECONDS,
  secondsLeft,
  wasLongThink,
  wasQuick,
} from './clock.ts';

export interface CountedShare {
  count: Counted;
  of: Counted;
}

export interface CountBesideOpponents {
  id: string;
  title: string;
  isAboutClock: boolean;
  /** What is counted, and out of what. */
  meaning: string;
  own: CountedShare;
  opponents: CountedShare;
  summary: string;
}

interface Entry extends Pick<CountBesideOpponents, 'title' | 'meaning'> {
  isAboutClock?: true;
  /** The title of what it is counted out of. */
  among: string;
  /** What it is counted out of, in one side of one game; and those of them that count. */
  cases(side: Side): { all: MomentRef[]; counted: MomentRef[] };
  /** To follow the player's name. Takes "114" and the whole number. */
  deed(some: string, all: number): string;
}

const NONE = { all: [], counted: [] };
const ofGame = (moment: MomentRef, counts: boolean) => ({ all: [moment], counted: counts ? [moment] : [] });

/** For a game in which `leader` had a won position: the deciding move or last error made in one, or else its end. */
function winLetGo({ game, moves, outcome, decision }: Side, leader: Color): MomentRef | undefined {
  if (outcome === null || moves.bestScore(leader) < WINNING_CP) return undefined;
  const isWon = (ply: number) => moves.score(ply, leader) >= WINNING_CP;
  if (decision?.ply != null && isWon(decision.ply)) return decision;
  const wasKept = outcomeFor(leader, game.result) === 'win' || isWon(moves.length);
  for (let ply = moves.length - 1; ply >= 0 && !wasKept; ply--)
    if (moves.color(ply) === leader && moves.label(ply) >= FIRST_ERROR && isWon(ply)) return { gameId: game.id, ply };
  return { gameId: game.id, ply: null };
}

const hasClock = ({ clock, moves }: Side): boolean => clock !== null && !Number.isNaN(moves.clock(moves.length - 1));

const ofEnding = ({ game, moves, outcome }: Side, counts: boolean) =>
  outcome === 'loss' && moves.ending ? ofGame({ gameId: game.id, ply: null }, counts) : NONE;

type MoveTest = (side: Side, ply: number) => boolean;

function seriousErrors(side: Side, counts: MoveTest) {
  const all = side.errors.filter(({ ply }) => isTimed(side, ply));
  return { all, counted: all.filter(({ ply }) => counts(side, ply)) };
}

function timedMoves(side: Side, isAmong: MoveTest, counts: MoveTest) {
  if (!hasClock(side)) return NONE;
  const all = ownPlies(side, (ply) => isAmong(side, ply) && isTimed(side, ply)).map((ply) => ({
    gameId: side.game.id,
    ply,
  }));
  return { all, counted: all.filter(({ ply }) => counts(side, ply)) };
}

const ENTRIES = {
  hungPieces: {
    title: 'Losses with a hung piece',
    meaning: 'Losses in which a knight or more was left to be simply taken, whether or not that decided the game.',
    among: 'Losses',
    cases(side) {
      if (side.outcome !== 'loss') return NONE;
      const hung = side.errors.filter(({ ply }) => side.moves.hangsPiece(ply));
      return { all: [gameRef(side)], counted: hung.slice(-1) };
    },
    deed: (some, all) => `hung a piece in ${some} of ${count(all, 'loss')}`,
  },
  winsThrown: {
    title: 'Wins thrown away',
    meaning: 'Games not won, of those in which the engine at some point gave a lead of five pawns or more.',
    among: 'Games with a winning position',
    cases(side) {
      const moment = winLetGo(side, side.color);
      return moment ? ofGame(moment, side.outcome !== 'win') : NONE;
    },
    deed: (some, all) => `had a winning position in ${count(all, 'game')}, and let ${some} of them go`,
  },
  lossesSaved: {
    title: 'Lost positions saved',
    meaning: 'Games won or drawn, of those in which the engine at some point gave the other side five pawns or more.',
    among: 'Games with a lost position',
    cases(side) {
      const moment = winLetGo(side, opposite(side.color));
      return moment ? ofGame(moment, side.outcome !== 'loss') : NONE;
    },
    deed: (some, all) => `had a lost position in ${count(all, 'game')}, and saved ${some} of them`,
  },
  blundersPunished: {
    title: 'Blunders punished',
    meaning: "The other side's blunders that were answered without a mistake or a blunder.",
    among: "The other side's blunders",
    cases(side) {
      const { game, moves, color } = side;
      const blunders: MoveRef[] = [];
      for (let ply = moves.firstPlyOf(opposite(color)); ply + 1 < moves.length; ply += 2)
        if (moves.label(ply) === BLUNDER && !moves.isDecided(ply)) blunders.push({ gameId: game.id, ply });
      return { all: blunders, counted: blunders.filter(({ ply }) => moves.label(ply + 1) < MISTAKE) };
    },
    deed: (some, all) => `punished ${some} of ${count(all, 'blunder')} by the other side`,
  },
  lostOnTime: {
    title: 'Losses on time',
    isAboutClock: true,
    meaning: 'Losses on time, whatever the position.',
    among: 'Losses whose ending is known',
    cases: (side) => ofEnding(side, side.moves.ending === 'time'),
    deed: (some, all) => `ran out of time, in any position, in ${some} of ${count(all, 'loss')}`,
  },
  lostWithTime: {
    title: 'Losses with half the time unused',
    isAboutClock: true,
    meaning: 'Losses that ended with more than half of the starting time still on the clock.',
    among: 'Losses with clock times',
    cases: (side) =>
      side.outcome === 'loss' && hasClock(side)
        ? ofGame(gameRef(side), secondsLeft(side) > (side.clock?.initial ?? 0) / 2)
        : NONE,
    deed: (some, all) => `still had over half the clock at the end of ${some} of ${count(all, 'loss')}`,
  },
  quickErrors: {
    title: 'Errors made in seconds',
    isAboutClock: true,
    meaning: `Mistakes and blunders played in ${QUICK_SECONDS} seconds or less, with a fifth of the starting time or more left.`,
    among: 'Mistakes and blunders with clock times',
    cases: (side) => seriousErrors(side, wasQuick),
    deed: (some, all) =>
      `played ${some} of ${count(all, 'serious error')} within ${QUICK_SECONDS} seconds, with time to spare`,
  },
  timeTroubleErrors: {
    title: 'Errors in time trouble',
    isAboutClock: true,
    meaning: 'Of all mistakes and blunders, those played with under a fifth of the starting time left.',
    among: 'Mistakes and blunders with clock times',
    cases: (side) => seriousErrors(side, isShortOfTime),
    deed: (some, all) => `played ${some} of ${count(all, 'serious error')} with under a fifth of the clock left`,
  },
  longThinks: {
    title: 'Long thinks on easy moves',
    isAboutClock: true,
    meaning: 'Of the moves where players seldom go wrong, those that took a twentieth of the whole clock or more.',
    among: 'Moves in easy positions',
    cases: (side) => timedMoves(side, isEasy, wasLongThink),
    deed: (some, all) => `thought long over ${some} of ${count(all, 'easy move')}`,
  },
  hastyMoves: {
    title: 'Quick moves in hard positions',
    isAboutClock: true,
    meaning: 'Of the moves where players often go wrong, those played at once with time to spare.',
    among: 'Moves in hard positions',
    cases: (side) => timedMoves(side, isHard, (_, ply) => paceOf(side, ply) === 'fast'),
    deed: (some, all) => `moved at once in ${some} of ${count(all, 'hard position')}`,
  },
  gamesLeft: {
    title: 'Games simply left',
    isAboutClock: true,
    meaning: 'Losses by leaving, or by letting much of the clock run out on one move. They say nothing about speed.',
    among: 'Losses whose ending is known',
    cases: (side) => ofEnding(side, endingOnClock(side)?.how === 'gamesLeft'),
    deed: (some, all) => `left the game in ${some} of ${count(all, 'loss')}`,
  },
} satisfies Record<string, Entry>;

export const casesOf = (id: keyof typeof ENTRIES, side: Side): ReturnType<Entry['cases']> => ENTRIES[id].cases(side);

const shareOf = ({ count, of }: CountedShare): string => wholePercent(count.count / of.count);

/** One that has nothing to count in the player's games is left out. */
export function countsBesideOpponents({ own, opponents, person, lists }: Played): CountBesideOpponents[] {
  return Object.entries<Entry>(ENTRIES).flatMap(
    ([id, { title, meaning, among, isAboutClock = false, cases, deed }]) => {
      const partOf = (sides: readonly Side[], path: string, whose: string): CountedShare => {
        const [counted, all]: [MomentRef[], MomentRef[]] = [[], []];
        for (const side of sides) {
          const found = cases(side);
          for (const moment of found.counted) counted.push(moment);
          for (const moment of found.all) all.push(moment);
        }
        return { count: lists.count(path, title + whose, counted), of: lists.count(`${path}/all`, among + whose, all) };
      };
      const ours = partOf(own, `count/${id}`, '');
      const theirs = partOf(opponents, `count/${id}/opponents`, `, for ${person.your} opponents`);
      if (ours.of.count === 0) return [];
      const some = ours.count.count === 0 ? 'none' : figure(ours.count.count);
      const beside =
        theirs.of.count > 0
          ? ` For ${person.own} opponents it was ${figure(theirs.count.count)} of ${figure(theirs.of.count)} (${shareOf(theirs)}).`
          : '';
      const summary = `${person.You} ${deed(some, ours.of.count)} (${shareOf(ours)}).${beside}`;
      return [{ id, title, isAboutClock, meaning, own: ours, opponents: theirs, summary }];
    },
  );
}

const MARKED = { times: 1.25, leastCases: 20 };

/** A plain rule for what to point at first. It is no test against chance. */
export const isMarkedlyMore = ({ own, opponents }: CountBesideOpponents): boolean =>
  own.count.count >= MARKED.leastCases &&
  own.count.count * opponents.of.count >= MARKED.times * opponents.count.count * own.of.count;
