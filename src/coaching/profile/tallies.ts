// One pass through a history, which adds each move's gain to its skill and to every slice that it is in.

import { at } from '../../at.ts';
import { MISTAKE } from '../../history/digest-moves.ts';
import { periodsIn } from '../../history/periods.ts';
import type { Played } from '../../history/sides.ts';
import { BOARD_SKILLS, type BoardSkill } from '../../human/situation.ts';
import { endingOnClock } from '../clock.ts';
import type { Cut, Slice } from './cuts.ts';
import { Tally } from './estimate.ts';
import { type BySkill, bySkill, type Standard } from './gains.ts';
import { REST, type RestId, type SkillId } from './skills.ts';

export type Tallies = Record<SkillId | 'all', Tally>;

const newTallies = (): Tallies => ({ ...bySkill(() => new Tally()), clock: new Tally(), all: new Tally() });

export interface Tallied {
  /** The finished ones. */
  games: number;
  whole: Tallies;
  slices: Map<Slice, Tallies>;
  /** Those of `periodsIn`. */
  periods: Tallies[];
  /** These three are in points of the result, over all the games. */
  usual: BySkill<number>;
  /** The opponents' moves count in the skills' tallies, so there is no luck here. */
  rest: Record<Exclude<RestId, 'luck'>, number>;
  result: number;
}

interface Move {
  game: number;
  skill: BoardSkill;
  whose: 'own' | 'opponents';
  /** For the player. */
  gained: number;
  weight: number;
  /** 1 or 0. */
  counts: number;
  isError: number;
}

function addTo(tally: Tally, { game, whose, gained, weight, counts, isError }: Move): void {
  const share = whose === 'own' ? tally.own : tally.opponents;
  tally.add(game, gained, weight);
  share.of += counts;
  share.count += isError;
}

function addMove(tallies: Tallies | undefined, move: Move): void {
  if (!tallies) return;
  addTo(tallies[move.skill], move);
  addTo(tallies.all, move);
}

export function tally({ own, opponents }: Played, standard: Standard, cuts: readonly Cut[]): Tallied {
  const slices = new Map(cuts.flatMap((cut) => cut.slices.map((slice) => [slice, newTallies()])));
  const periods = periodsIn(own.length).map((games) => ({ games, tallies: newTallies() }));
  const periodOf = new Map(periods.flatMap(({ games, tallies }) => games.map((game) => [game, tallies])));
  const tallied: Tallied = {
    games: 0,
    whole: newTallies(),
    slices,
    periods: periods.map(({ tallies }) => tallies),
    usual: bySkill(() => 0),
    rest: { problemsSet: 0, ratingGap: 0, gamesLeft: 0, otherEndings: 0 },
    result: 0,
  };
  const talliesOf = (slice: Slice | undefined) => slice && slices.get(slice);
  const byMove = cuts.filter((cut) => 'ofMove' in cut);

  for (const [game, side] of own.entries()) {
    const gains = standard.gainsIn(side);
    if (!gains) continue;
    const { moves, color } = side;
    const ofGame = [
      tallied.whole,
      periodOf.get(game),
      ...cuts.map((cut) => ('ofGame' in cut ? talliesOf(cut.ofGame(side)) : undefined)),
    ].filter((tallies) => tallies !== undefined);
    for (let ply = 0; ply < moves.length; ply++) {
      const isOwn = moves.color(ply) === color;
      const isError = moves.label(ply) >= MISTAKE && !moves.isDecided(ply);
      const move: Move = {
        game,
        skill: moves.skill(ply),
        whose: isOwn ? 'own' : 'opponents',
        gained: (isOwn ? 1 : -1) * at(gains.gained, ply),
        weight: moves.usualLoss(ply),
        counts: Number(isError || moves.isAlive(ply)),
        isError: Number(isError),
      };
      for (const tallies of ofGame) addMove(tallies, move);
      for (const cut of byMove) addMove(talliesOf(cut.ofMove(isOwn ? side : at(opponents, game), ply)), move);
    }
    const ending = endingOnClock(side);
    for (const { clock } of ofGame) {
      clock.add(game, gains.parts.clock, 1);
      clock.own.of++;
      clock.opponents.of++;
      if (ending?.how === 'clock') clock[ending.by === color ? 'own' : 'opponents'].count++;
    }
    for (const skill of BOARD_SKILLS) tallied.usual[skill] += gains.usual[skill];
    for (const id of Object.keys(REST) as RestId[]) if (id !== 'luck') tallied.rest[id] += gains.parts[id];
    tallied.result += standard.resultOf(side) ?? 0;
    tallied.games++;
  }
  return tallied;
}
