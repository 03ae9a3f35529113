// What happened in the games played after something was practised. These are counts, and claim nothing.

import { isAfter } from '../day.ts';
import { isFamily } from '../history/causes.ts';
import { FIRST_ERROR } from '../history/digest-moves.ts';
import type { Fact, MomentRef } from '../history/lists.ts';
import { ownPlies, type Played, type Side } from '../history/sides.ts';
import { count, times } from '../wording.ts';
import { casesOf } from './beside-opponents.ts';
import { BASELINE_GAMES } from './change.ts';
import { perGame } from './goals.ts';
import { measureOf } from './measures.ts';

export const LATER_LISTS = 'practice/';

/** A theme, or a position by its code. `since` is when it was first practised, as ISO text. */
export interface Practised {
  what: string | number;
  since: string;
}

interface Chance {
  /** To go before "met 3 times since". */
  name: string;
  inGame(side: Side): { met: MomentRef[]; right: MomentRef[] };
}

const metAt = ({ game }: Side, ply: number | undefined, isRight: boolean) => {
  const met = ply === undefined ? [] : [{ gameId: game.id, ply }];
  return { met, right: isRight ? met : [] };
};

const CHANCES: Partial<Record<string, Chance>> = {
  mates: {
    name: 'A short mate: met',
    inGame(side) {
      const [missed] = ownPlies(side, (ply) => side.moves.missesMate(ply));
      return metAt(side, missed ?? ownPlies(side, (ply) => side.moves.hasMate(ply))[0], missed === undefined);
    },
  },
  missedChances: {
    name: "An opponent's blunder to punish: met",
    inGame(side) {
      const { all, counted } = casesOf('blundersPunished', side);
      return { met: all, right: counted };
    },
  },
  wins: {
    name: 'A winning position: met',
    inGame(side) {
      const { all } = casesOf('winsThrown', side);
      return { met: all, right: side.outcome === 'win' ? all : [] };
    },
  },
};

const positionChance = (code: number): Chance => ({
  name: 'This position: met',
  inGame(side) {
    const [ply] = ownPlies(side, (each) => side.moves.position(each) === code);
    return metAt(side, ply, ply !== undefined && side.moves.label(ply) < FIRST_ERROR);
  },
});

/** In how many of the games a position came up, and in how many it was played well. */
export function timesMet({ own }: Played, position: number): { met: number; right: number } {
  const games = own.map(positionChance(position).inGame);
  return { met: games.flatMap(({ met }) => met).length, right: games.flatMap(({ right }) => right).length };
}

/** Empty where no later game has anything to say. */
export function laterFacts({ own, lists }: Played, { what, since }: Practised): Fact[] {
  const isLater = ({ game }: Side) => isAfter(game.playedAt ?? '', since);
  const later = own.filter(isLater);
  const counted = (part: string, title: string, moments: MomentRef[]) =>
    lists.count(`${LATER_LISTS}${what}/${since}/${part}`, title, moments);
  const chance = typeof what === 'number' ? positionChance(what) : CHANCES[what];
  if (chance) {
    const games = later.map(chance.inGame);
    const [met, right] = (['met', 'right'] as const).map((part) => games.flatMap((game) => game[part]));
    if (!met?.length || !right) return [];
    const title = `${chance.name} since it was practised`;
    return [
      { text: `${chance.name} ${times(met.length)} since,`, list: counted('met', title, met).list },
      right.length > 0
        ? { text: `right ${times(right.length)}.`, list: counted('right', `${title}, and played well`, right).list }
        : { text: 'not yet right.', list: null },
    ];
  }
  if (typeof what === 'number' || !isFamily(what) || later.length === 0) return [];
  const { casesIn } = measureOf(what);
  const told = (part: string, games: Side[], words: string): Fact => {
    const cases = counted(
      part,
      `What went wrong in the ${count(games.length, 'game')} ${part}`,
      games.flatMap(casesIn),
    );
    const rate = cases.count > 1 && games.length > 1 ? `, or ${perGame(cases.count, games.length)}` : '';
    const deed = cases.count > 0 ? `${words} ${times(cases.count)}` : 'It did not go wrong';
    const text = `${deed} in the ${count(games.length, 'game')} ${part}${rate}.`;
    return { text, list: cases.count > 0 ? cases.list : null };
  };
  const earlier = own.filter((side) => !isLater(side)).slice(-BASELINE_GAMES);
  return [told('since', later, 'It went wrong'), ...(earlier.length > 0 ? [told('before', earlier, 'It was')] : [])];
}

/** Counts again what one of these lists holds. */
export function countLaterList(played: Played, id: string): void {
  const [what = '', since = ''] = id.slice(LATER_LISTS.length).split('/');
  laterFacts(played, { what: /^\d+$/.test(what) ? Number(what) : what, since });
}
