// One pass through a history, which adds each move's gain to its skill and to every slice that it is in.

import { opposite } from 'chessops/util';
import { at } from '../../at.ts';
import { MISTAKE } from '../../history/digest-moves.ts';
import { periodsIn } from '../../history/periods.ts';
import type { Played, Side } from '../../history/sides.ts';
import { BOARD_SKILLS, type BoardSkill } from '../../human/situation.ts';
import { endingOnClock } from '../clock.ts';
import type { Cut, Slice } from './cuts.ts';
import { type Share, Tally } from './estimate.ts';
import { type BySkill, bySkill, type GameGains, type Standard } from './gains.ts';
import type { SkillId } from './skills.ts';

type Tallies = Record<SkillId | 'all', Tally>;

const newTallies = (): Tallies => ({ ...bySkill(() => new Tally()), clock: new Tally(), all: new Tally() });

const REST_BUT_LUCK = ['problemsSet', 'ratingGap', 'gamesLeft', 'otherEndings'] as const;

export interface Tallied {
  /** The finished ones. */
  games: number;
  whole: Tallies;
  /** Null where the history is too short to have a newest part worth telling apart. */
  recent: { games: number; tallies: Tallies } | null;
  slices: Map<Slice, Tallies>;
  /** Those of `periodsIn`. */
  periods: Tallies[];
  /** These three are in points of the result, over all the games. */
  usual: BySkill<number>;
  /** The opponents' moves count in the skills' tallies, so there is no luck here. */
  rest: Record<(typeof REST_BUT_LUCK)[number], number>;
  result: number;
}

/** One move, or all of one side's moves of one skill in a game. */
interface Moves extends Share {
  game: number;
  skill: BoardSkill;
  isOwn: boolean;
  /** For the player. */
  gained: number;
  weight: number;
}

function addTo(tally: Tally, { game, isOwn, gained, weight, count, of }: Moves): void {
  const share = isOwn ? tally.own : tally.opponents;
  tally.add(game, gained, weight);
  share.of += of;
  share.count += count;
}

function addMoves(tallies: Tallies | undefined, moves: Moves): void {
  if (!tallies) return;
  addTo(tallies[moves.skill], moves);
  addTo(tallies.all, moves);
}

/** A quarter of the games or so. */
const recentGamesIn = (games: number): number => (games < 250 ? 0 : games < 600 ? 100 : games < 800 ? 150 : 200);

export function tally({ own }: Played, standard: Standard, cuts: readonly Cut[]): Tallied {
  const slices = new Map(cuts.flatMap((cut) => cut.slices.map((slice) => [slice, newTallies()])));
  const periods = periodsIn(own.length).map((games) => ({ games, tallies: newTallies() }));
  const periodOf = new Map(periods.flatMap(({ games, tallies }) => games.map((game) => [game, tallies])));
  const finished = own.filter(({ outcome }) => outcome !== null).length;
  const recent = { games: recentGamesIn(finished), tallies: newTallies() };
  const tallied: Tallied = {
    games: 0,
    whole: newTallies(),
    recent: recent.games > 0 ? recent : null,
    slices,
    periods: periods.map(({ tallies }) => tallies),
    usual: bySkill(() => 0),
    rest: { problemsSet: 0, ratingGap: 0, gamesLeft: 0, otherEndings: 0 },
    result: 0,
  };
  const talliesOf = (slice: Slice | undefined) => slice && slices.get(slice);
  const byMove = cuts.filter((cut) => 'ofMove' in cut);

  /** Adds each move to its slices, and returns the sums that count for the game as a whole. */
  function addGame(game: number, side: Side, gains: GameGains): Moves[] {
    const { moves, color } = side;
    const opponent = { moves, clock: side.game.clock[opposite(color)] };
    const sumsOf = (isOwn: boolean) =>
      bySkill((skill) => ({ game, skill, isOwn, gained: 0, weight: 0, count: 0, of: 0 }));
    const [ours, theirs] = [sumsOf(true), sumsOf(false)];
    for (let ply = 0; ply < moves.length; ply++) {
      const isOwn = moves.color(ply) === color;
      const isError = moves.label(ply) >= MISTAKE && !moves.isDecided(ply);
      const move: Moves = {
        game,
        skill: moves.skill(ply),
        isOwn,
        gained: (isOwn ? 1 : -1) * at(gains.gained, ply),
        weight: moves.usualLoss(ply),
        count: Number(isError),
        of: Number(isError || moves.isAlive(ply)),
      };
      for (const cut of byMove) addMoves(talliesOf(cut.ofMove(isOwn ? side : opponent, ply)), move);
      const sum = (isOwn ? ours : theirs)[move.skill];
      sum.gained += move.gained;
      sum.weight += move.weight;
      sum.count += move.count;
      sum.of += move.of;
    }
    return [...Object.values(ours), ...Object.values(theirs)];
  }

  for (const [game, side] of own.entries()) {
    const gains = standard.gainsIn(side);
    if (!gains) continue;
    const [sums, ending] = [addGame(game, side, gains), endingOnClock(side)];
    const ofGame = [
      tallied.whole,
      periodOf.get(game),
      finished - tallied.games <= recent.games ? recent.tallies : undefined,
      ...cuts.map((cut) => ('ofGame' in cut ? talliesOf(cut.ofGame(side)) : undefined)),
    ].filter((tallies) => tallies !== undefined);
    for (const tallies of ofGame) {
      for (const moves of sums) addMoves(tallies, moves);
      const { clock } = tallies;
      clock.add(game, gains.parts.clock, 1);
      clock.own.of++;
      clock.opponents.of++;
      if (ending?.how === 'clock') clock[ending.by === side.color ? 'own' : 'opponents'].count++;
    }
    for (const skill of BOARD_SKILLS) tallied.usual[skill] += gains.usual[skill];
    for (const id of REST_BUT_LUCK) tallied.rest[id] += gains.parts[id];
    tallied.result += standard.resultOf(side) ?? 0;
    tallied.games++;
  }
  return tallied;
}
