// What makes a player different from their peers, in rating points.

import { ratingInWords } from '../../chess/rating.ts';
import type { Speed } from '../../chess/time/speed.ts';
import { groupedBy } from '../../grouped.ts';
import type { HistoryGame } from '../../history/history.ts';
import type { Fact, MomentRef } from '../../history/lists.ts';
import type { Played, Side } from '../../history/sides.ts';
import type { BoardSkill } from '../../human/situation.ts';
import { mainRatingOf } from '../periods.ts';
import { type Cut, cutsFor, isTriedIn } from './cuts.ts';
import { chanceOf, type Estimate, estimateOf, RATING_A_POINT, type Share, type Tally, trustIn } from './estimate.ts';
import { Standard } from './gains.ts';
import { costliestErrors, decidedOnClock, skillList } from './lists.ts';
import { type Gap, gapsIn, targetAbove, USUAL_STEP } from './next-level.ts';
import { adviceOn, type Circumstances, REST, type RestId, SKILL_IDS, SKILLS, type SkillId } from './skills.ts';
import { type Tallied, tally } from './tallies.ts';
import { type Measured, nextLevelInWords, partInWords, type Rated, skillInWords, summaryOf } from './words.ts';

/** A slice of one skill, or of all of them. */
export interface Part extends Measured {
  id: string;
  /** The title of its cut. The parts of one cut have no move in common. */
  cut: string;
  title: string;
  summary: string;
}

export interface Skill<Example = MomentRef> extends Measured {
  id: SkillId;
  title: string;
  summary: string;
  advice: string;
  parts: Part[];
  /** For each period of `Progress`. */
  periods: { own: Share; opponents: Share }[];
  /** Where most was lost of late. */
  examples: Example[];
}

export interface NextLevel {
  /** The one that the player has played for most of late, at their last game. Null where the games have none. */
  rating: { name: string; value: number } | null;
  target: number | null;
  gap: number;
  skills: Gap[];
  summary: string;
}

export interface Profile<Example = MomentRef> {
  player: string;
  /** The finished ones. */
  games: number;
  /** The most played first. */
  speeds: { speed: Speed; games: number }[];
  headline: string;
  /** What bears the headline out. */
  facts: Fact[];
  /** The headline and the facts. */
  summary: string;
  skills: Skill<Example>[];
  /** Slices of all the skills together. */
  parts: Part[];
  rest: { id: RestId; title: string; rating: number }[];
  /** The player's results in rating points. The skills and the rest add up to it. */
  total: number;
  nextLevel: NextLevel;
}

/** The chance of a false alarm: among the skills, among the parts, and among those of a skill that stands out. */
const FALSE_ALARMS = { skills: 0.035, parts: 0.01, within: 0.05 };
/** How far players truly differ, in rating points. */
const SPREAD = { board: 25, clock: 40 };
/** A smaller figure is not worth a player's attention, however sure it is. */
const LEAST_RATING = { skill: 8, part: 5 };
/** A part must have this many times its share of its skill's gain or loss, or it only repeats that. */
const LEAST_CONCENTRATION = 1.5;

const EXAMPLES = { shown: 3, fromGames: 50 };
/** Advice fits the speed of so many of the newest games. */
const RECENT_GAMES = 100;

/** Of the games. */
const OFTEN_LOST_ON_TIME = 0.03;

const isClearOfZero = ({ low, high }: Estimate): boolean => low > 0 || high < 0;

const countsOf = ({ own, opponents }: Tally) => ({ own, opponents });

function standingOn({ rating, standsOut, own, opponents }: Measured): Circumstances['clock'] {
  if (standsOut) return rating > 0 ? 'wins' : 'loses';
  return own.count > opponents.count && own.count >= OFTEN_LOST_ON_TIME * own.of ? 'loses' : 'even';
}

const speedsIn = (games: readonly Side[]): Profile['speeds'] =>
  [...groupedBy(games, ({ game, outcome }) => (outcome ? game.speed : undefined))]
    .map(([speed, its]) => ({ speed, games: its.length }))
    .sort((a, b) => b.games - a.games);

function slicesIn(skill: BoardSkill | 'all', cuts: readonly Cut[], { slices }: Tallied) {
  return cuts.flatMap((cut) => {
    const met = cut.slices.flatMap((slice) => {
      const tally = slices.get(slice)?.[skill];
      return isTriedIn(cut, skill) && tally && tally.own.of > 0 ? { cut, slice, tally } : [];
    });
    // One slice alone would be the whole skill again.
    return met.length > 1 ? met : [];
  });
}

/** `wanted` is a rating above the player's own. */
export function aimOf(games: readonly HistoryGame[], wanted?: number): Pick<NextLevel, 'rating' | 'target' | 'gap'> {
  const main = mainRatingOf(games);
  const value = [...(main?.games ?? [])].at(-1)?.rating;
  if (!main || !value) return { rating: null, target: null, gap: USUAL_STEP };
  const target = wanted ?? targetAbove(value);
  return { rating: { name: ratingInWords(main), value }, target, gap: target - value };
}

export function profileOf(played: Played, target?: number): Profile {
  const { own, person, history } = played;
  const [standard, cuts, aim] = [new Standard(played), cutsFor(own), aimOf(history.games, target)];
  const tallied = tally(played, standard, cuts);
  const { games, whole } = tallied;
  const [{ speed } = { speed: 'unknown' as const }] = speedsIn(own.slice(-RECENT_GAMES));
  const recent = own.slice(-EXAMPLES.fromGames);
  const partsTried = (['all', ...SKILL_IDS] as const).flatMap((id) =>
    id === 'clock' ? [] : slicesIn(id, cuts, tallied),
  );

  /** Of one skill, or of all. */
  function partsOf(parent: (Rated & { id: BoardSkill }) | null, trust: number): Part[] {
    const skill = parent?.id ?? 'all';
    const [all, tried] = [whole[skill], slicesIn(skill, cuts, tallied)];
    return tried.map(({ cut, slice, tally }) => {
      const estimate = estimateOf(tally, games, trust);
      const itsShare = (all.gained * tally.weight) / all.weight;
      const isOfSkill = itsShare * tally.gained > 0;
      const bar =
        parent?.standsOut && isOfSkill ? FALSE_ALARMS.within / tried.length : FALSE_ALARMS.parts / partsTried.length;
      const measured = {
        ...estimate,
        standsOut:
          chanceOf(tally) <= bar &&
          isClearOfZero(estimate) &&
          Math.abs(estimate.rating) >= LEAST_RATING.part &&
          (!isOfSkill || tally.gained / itsShare >= LEAST_CONCENTRATION),
        ...countsOf(tally),
        list: skillList(skill, slice),
      };
      const summary = partInWords(slice, measured, parent, person);
      return { id: slice.id, cut: cut.title, title: slice.title, ...measured, summary };
    });
  }

  function measure(id: SkillId): Measured & { trust: number } {
    const trust = trustIn(whole[id], games, id === 'clock' ? SPREAD.clock : SPREAD.board);
    const estimate = estimateOf(whole[id], games, trust);
    const standsOut =
      chanceOf(whole[id]) <= FALSE_ALARMS.skills / SKILL_IDS.length &&
      isClearOfZero(estimate) &&
      Math.abs(estimate.rating) >= LEAST_RATING.skill;
    return { ...estimate, standsOut, ...countsOf(whole[id]), list: skillList(id), trust };
  }

  const circumstances = { speed, rating: aim.rating?.value ?? null, clock: standingOn(measure('clock')) };

  function skillOf(id: SkillId): Skill {
    const { trust, ...measured } = measure(id);
    const examples =
      id === 'clock'
        ? decidedOnClock(own, true)
        : costliestErrors(recent, standard, ({ moves }, ply) => moves.skill(ply) === id);
    return {
      id,
      title: SKILLS[id].title,
      ...measured,
      summary: skillInWords(id, measured, person),
      advice: adviceOn(id, circumstances),
      parts: id === 'clock' ? [] : partsOf({ id, ...measured }, trust),
      periods: tallied.periods.map((period) => countsOf(period[id])),
      examples: examples.slice(0, EXAMPLES.shown),
    };
  }

  const skills = SKILL_IDS.map(skillOf);
  const parts = partsOf(null, trustIn(whole.all, games, 2 * SPREAD.board));
  const inRating = (points: number) => (RATING_A_POINT * points) / Math.max(1, games);
  // What the estimates leave out of the skills, by drawing them toward the average, is put down to luck.
  const luck = skills.reduce((sum, skill) => sum + inRating(whole[skill.id].gained) - skill.rating, 0);
  const level = { ...aim, skills: gapsIn(skills, tallied.usual, aim.gap) };
  const nextLevel = { ...level, summary: nextLevelInWords(level, skills, person) };
  return {
    player: history.player,
    games,
    speeds: speedsIn(own),
    ...summaryOf({ games, skills, parts, nextLevel }, person),
    skills,
    parts,
    rest: (Object.keys(REST) as RestId[]).map((id) => ({
      id,
      title: REST[id],
      rating: id === 'luck' ? luck : inRating(tallied.rest[id]),
    })),
    total: inRating(tallied.result),
    nextLevel,
  };
}

/** What a picture of a profile and its sentences need. */
export interface Glance extends Pick<Profile, 'games' | 'headline' | 'facts' | 'summary' | 'nextLevel'> {
  skills: Pick<Skill, 'id' | 'title' | 'rating' | 'low' | 'high' | 'standsOut'>[];
}

export const glanceAt = ({ games, headline, facts, summary, nextLevel, skills }: Profile<unknown>): Glance => ({
  games,
  headline,
  facts,
  summary,
  nextLevel,
  skills: skills.map(({ id, title, rating, low, high, standsOut }) => ({ id, title, rating, low, high, standsOut })),
});

/** With fewer, a speed has no profile to speak of. */
const LEAST_GAMES_OF_SPEED = 30;

/** None where the player has only one. */
export function speedsWorthChoosing({ speeds }: Pick<Profile, 'speeds'>): Speed[] {
  const played = speeds.filter(({ speed, games }) => speed !== 'unknown' && games >= LEAST_GAMES_OF_SPEED);
  return played.length > 1 ? played.map(({ speed }) => speed) : [];
}
