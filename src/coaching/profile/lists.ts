// The moves behind a profile's counts.

import { at } from '../../at.ts';
import type { List, MomentRef, MoveRef } from '../../history/lists.ts';
import type { Played, Side } from '../../history/sides.ts';
import { endingOnClock } from '../clock.ts';
import { type Cut, cutsFor, type Slice } from './cuts.ts';
import { Standard } from './gains.ts';
import { isBoardSkill, SKILLS, type SkillId } from './skills.ts';

export const SKILL_LISTS = 'skill/';

/** Of the player's errors. For the clock, of the games that they lost on it. */
export const skillList = (skill: SkillId | 'all', slice?: Slice): string =>
  `${SKILL_LISTS}${skill}${slice ? `/${slice.id}` : ''}`;

export const WON_ON_CLOCK = `${SKILL_LISTS}clock/won`;

/** The mistakes and blunders that lost most beyond what is usual come first. */
export function costliestErrors(
  games: readonly Side[],
  standard: Standard,
  counts: (side: Side, ply: number) => boolean,
): MoveRef[] {
  return games
    .flatMap((side) => {
      const errors = side.errors.filter(({ ply }) => counts(side, ply));
      const gained = errors.length > 0 && standard.gainsIn(side)?.gained;
      return gained ? errors.map(({ gameId, ply }) => ({ gameId, ply, gained: at(gained, ply) })) : [];
    })
    .sort((a, b) => a.gained - b.gained)
    .map(({ gameId, ply }) => ({ gameId, ply }));
}

/** Newest first. */
export const decidedOnClock = (games: readonly Side[], isLost: boolean): MomentRef[] =>
  games
    .filter((side) => {
      const ending = endingOnClock(side);
      return ending?.how === 'clock' && (ending.by === side.color) === isLost;
    })
    .map(({ game }) => ({ gameId: game.id, ply: null }))
    .reverse();

const sliceOf = (cut: Cut, side: Side, ply: number) => ('ofMove' in cut ? cut.ofMove(side, ply) : cut.ofGame(side));

export function listOfSkill(played: Played, id: string): List | undefined {
  const { own } = played;
  if (id === skillList('clock')) return { title: 'Games lost on the clock', moments: decidedOnClock(own, true) };
  if (id === WON_ON_CLOCK) return { title: 'Games won on the clock', moments: decidedOnClock(own, false) };
  const [, skill = '', sliceId] = /^skill\/(\w+)(?:\/(.+))?$/.exec(id) ?? [];
  const cut = cutsFor(own).find(({ slices }) => slices.some((each) => each.id === sliceId));
  const slice = cut?.slices.find((each) => each.id === sliceId);
  if ((skill !== 'all' && !isBoardSkill(skill)) || (sliceId && !slice)) return undefined;
  const counts = (side: Side, ply: number) =>
    (skill === 'all' || side.moves.skill(ply) === skill) && (!cut || sliceOf(cut, side, ply) === slice);
  return {
    title: `${skill === 'all' ? 'Errors' : `${SKILLS[skill].title}: errors`}${slice ? ` ${slice.place}` : ''}`,
    isRanked: true,
    moments: costliestErrors(own, new Standard(played), counts),
  };
}
