// The moves behind a profile's counts.

import { at } from '../../at.ts';
import { groupedBy } from '../../grouped.ts';
import { isAbout } from '../../history/causes.ts';
import { type List, type MomentRef, type MoveRef, refOf } from '../../history/lists.ts';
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

interface RankedError extends MoveRef {
  gained: number;
  showsSkill: boolean;
}

/** The mistakes and blunders that lost most beyond what is usual come first. */
export function costliestErrors(
  games: readonly Side[],
  standard: Standard,
  counts: (side: Side, ply: number) => boolean,
): RankedError[] {
  return games
    .flatMap((side) => {
      const errors = side.errors.filter(({ ply }) => counts(side, ply));
      const gained = errors.length > 0 && standard.gainsIn(side)?.gained;
      if (!gained) return [];
      return errors.map(({ gameId, ply, cause }) => ({
        gameId,
        ply,
        gained: at(gained, ply),
        showsSkill: SKILLS[side.moves.skill(ply)].shownBy.some((topic) => isAbout(topic, cause)),
      }));
    })
    .sort((a, b) => a.gained - b.gained);
}

/** Those that plainly show their skill go first. Among them, each game's costliest goes before any game's second. */
export function clearestFirst(costliest: readonly RankedError[]): MoveRef[] {
  const plain = costliest.filter(({ showsSkill }) => showsSkill);
  const firsts = [...groupedBy(plain, ({ gameId }) => gameId).values()].map((errors) => at(errors, 0));
  return [...new Set([...firsts, ...plain, ...costliest])].map(refOf);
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
  if (id === skillList('clock')) return { title: 'Losses and draws on the clock', moments: decidedOnClock(own, true) };
  if (id === WON_ON_CLOCK) return { title: 'Wins and saves on the clock', moments: decidedOnClock(own, false) };
  const [, skill = '', sliceId] = /^skill\/(\w+)(?:\/(.+))?$/.exec(id) ?? [];
  const cut = cutsFor(own).find(({ slices }) => slices.some((each) => each.id === sliceId));
  const slice = cut?.slices.find((each) => each.id === sliceId);
  if ((skill !== 'all' && !isBoardSkill(skill)) || (sliceId && !slice)) return undefined;
  const counts = (side: Side, ply: number) =>
    (skill === 'all' || side.moves.skill(ply) === skill) && (!cut || sliceOf(cut, side, ply) === slice);
  return {
    title: `${skill === 'all' ? 'Errors' : `${SKILLS[skill].title}: errors`}${slice ? ` ${slice.place}` : ''}`,
    isRanked: true,
    moments: clearestFirst(costliestErrors(own, new Standard(played), counts)),
  };
}
