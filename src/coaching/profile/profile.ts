// What makes a player different from their peers, in rating points.

import { ratingInWords, USUAL_STEP } from '../../chess/rating.ts';
import type { Speed } from '../../chess/time/speed.ts';
import { groupedBy } from '../../grouped.ts';
import type { History } from '../../history/history.ts';
import type { Fact, MomentRef } from '../../history/lists.ts';
import { daysOf } from '../../history/periods.ts';
import type { Played, Side } from '../../history/sides.ts';
import { mainRatingOf } from '../periods.ts';
import { cutsFor, TIME_TROUBLE } from './cuts.ts';
import {
  type Counts,
  changeIn,
  countsOf,
  estimateOf,
  isClearOfZero,
  type Lately,
  type Measured,
  RATING_A_POINT,
  trustIn,
  weakAndStrong,
} from './estimate.ts';
import { Standard } from './gains.ts';
import { clearestFirst, costliestErrors, decidedOnClock, skillList } from './lists.ts';
import { type Gaps, gapsIn, targetAbove } from './next-level.ts';
import { type Looking, type Part, partsOf } from './parts.ts';
import { adviceOn, type Circumstances, REST, type RestId, SKILL_IDS, SKILLS, type SkillId } from './skills.ts';
import { summaryOf } from './summary.ts';
import { tally } from './tallies.ts';
import { latelyInWords, nextLevelInWords, skillInWords } from './words.ts';

export interface Skill<Example = MomentRef> extends Measured {
  id: SkillId;
  title: string;
  summary: string;
  advice: string;
  lately: Lately | null;
  parts: Part[];
  /** For each period of `Progress`. */
  periods: Counts[];
  /** Where most was lost of late. */
  examples: Example[];
}

export interface NextLevel extends Gaps {
  /** The one that the player has played for most of late, at their last game. Null where the games have none. */
  rating: { name: string; value: number } | null;
  summary: string;
}

export interface Profile<Example = MomentRef> {
  player: string;
  /** The finished ones. */
  games: number;
  /** The first and last day played. */
  from: string | null;
  to: string | null;
  /** The most played first. */
  speeds: { speed: Speed; games: number }[];
  /** Whether a filter kept only wins, draws or losses. Then nothing stands out, since no test is fair. */
  isChosenByResult: boolean;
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

/**
 * In standard errors. Chance passes one of the six in 4.4% of histories at most. The skills that vary most from game to
 * game have the lowest bars, so that a weakness of one size shows about as soon in each.
 */
const BARS: Record<SkillId, number> = {
  opening: 3.4,
  chances: 2.3,
  threats: 2.6,
  quiet: 3.1,
  endgame: 2.8,
  clock: 2.8,
};
/** How far players truly differ, in rating points. */
const SPREAD = { skill: 25, clock: 40, all: 50 };

const EXAMPLES = { shown: 3, fromGames: 50 };
/** Advice fits the speed of so many of the newest games. */
const ADVISED_GAMES = 100;
/** Of the games, and of the moves. */
const OFTEN = { lost: 0.03, shortOfTime: 0.05 };
const MUCH_MORE = 1.25;

function measure(id: SkillId, { tallied: { whole, games, recent }, isFair }: Looking) {
  const trust = trustIn(whole[id], games, id === 'clock' ? SPREAD.clock : SPREAD.skill);
  const estimate = estimateOf(whole[id], games, trust, BARS[id]);
  const standsOut = isFair && isClearOfZero(estimate);
  const change = recent && isFair ? changeIn(whole[id], games, recent.tallies[id], recent.games) : null;
  const lately = recent && { games: recent.games, ...countsOf(recent.tallies[id]), change };
  return {
    ...estimate,
    standsOut,
    isPast: standsOut && change !== null && (recent?.tallies[id].gained ?? 0) * estimate.rating <= 0,
    ...countsOf(whole[id]),
    list: skillList(id),
    lately: lately && { ...lately, summary: latelyInWords(id, lately) },
    trust,
  };
}

function standingOnClock(looking: Looking): Circumstances['clock'] {
  const clock = measure('clock', looking);
  if (clock.standsOut && !clock.isPast) return clock.rating > 0 ? 'wins' : 'loses';
  const { own, opponents } = clock.lately ?? clock;
  const { whole, slices } = looking.tallied;
  const short = slices.get(TIME_TROUBLE)?.all;
  const isOftenShort =
    short && short.own.of >= OFTEN.shortOfTime * whole.all.own.of && short.own.of > MUCH_MORE * short.opponents.of;
  if (own.count < opponents.count) return 'even';
  return isOftenShort || (own.count > opponents.count && own.count >= OFTEN.lost * own.of) ? 'loses' : 'even';
}

const speedsIn = (games: readonly Side[]): Profile['speeds'] =>
  [...groupedBy(games, ({ game, outcome }) => (outcome ? game.speed : undefined))]
    .map(([speed, its]) => ({ speed, games: its.length }))
    .sort((a, b) => b.games - a.games);

/** `wanted` is a rating above the player's own. */
export function targetOf(
  { games, step = USUAL_STEP }: History,
  wanted?: number,
): Omit<NextLevel, 'skills' | 'summary'> {
  const main = mainRatingOf(games);
  const value = [...(main?.games ?? [])].at(-1)?.rating;
  if (!main || !value) return { rating: null, target: null, gap: step };
  const target = wanted ?? targetAbove(value, step);
  return { rating: { name: ratingInWords(main), value }, target, gap: target - value };
}

export function profileOf(played: Played, target?: number): Profile {
  const { own, person, history } = played;
  const [standard, cuts, aim] = [new Standard(played), cutsFor(own), targetOf(history, target)];
  const { isChosenByResult = false } = history;
  const tallied = tally(played, standard, cuts);
  const [{ games, whole }, looking] = [tallied, { tallied, cuts, person, isFair: !isChosenByResult }];
  const circumstances = {
    speed: speedsIn(own.slice(-ADVISED_GAMES))[0]?.speed ?? 'unknown',
    rating: aim.rating?.value ?? null,
    clock: standingOnClock(looking),
  };

  function skillOf(id: SkillId): Skill {
    const { trust, ...measured } = measure(id, looking);
    const parts = id === 'clock' ? [] : partsOf(looking, { id, ...measured }, trust);
    const isItsMove = ({ moves }: Side, ply: number) => moves.skill(ply) === id;
    const examples =
      id === 'clock'
        ? decidedOnClock(own, true)
        : clearestFirst(costliestErrors(own.slice(-EXAMPLES.fromGames), standard, isItsMove));
    return {
      id,
      title: SKILLS[id].title,
      ...measured,
      summary: skillInWords(id, measured, person),
      advice: adviceOn(id, circumstances, weakAndStrong(parts).weak.find(({ advice }) => advice)?.advice),
      parts,
      periods: tallied.periods.map((period) => countsOf(period[id])),
      examples: examples.slice(0, EXAMPLES.shown),
    };
  }

  const skills = SKILL_IDS.map(skillOf);
  const parts = partsOf(looking, null, trustIn(whole.all, games, SPREAD.all));
  const inRating = (points: number) => (RATING_A_POINT * points) / Math.max(1, games);
  // What the estimates leave out of the skills, by drawing them toward the average, is put down to luck.
  const luck = skills.reduce((sum, skill) => sum + inRating(whole[skill.id].gained) - skill.rating, 0);
  const level = { ...aim, skills: isChosenByResult ? [] : gapsIn(skills, tallied.usual, aim.gap) };
  const nextLevel = { ...level, summary: nextLevelInWords(level, skills, person) };
  return {
    player: history.player,
    games,
    ...daysOf(history.games),
    speeds: speedsIn(own),
    isChosenByResult,
    ...summaryOf({ games, skills, parts, nextLevel, isChosenByResult }, person),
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
  skills: Pick<Skill, 'id' | 'title' | 'rating' | 'standsOut' | 'isPast'>[];
}

export const glanceAt = ({ games, headline, facts, summary, nextLevel, skills }: Profile<unknown>): Glance => ({
  games,
  headline,
  facts,
  summary,
  nextLevel,
  skills: skills.map(({ id, title, rating, standsOut, isPast }) => ({ id, title, rating, standsOut, isPast })),
});

/** With fewer, a speed has no profile to speak of. */
const LEAST_GAMES_OF_SPEED = 30;

/** None where the player has only one. */
export function speedsWorthChoosing({ speeds }: Pick<Profile, 'speeds'>): Speed[] {
  const played = speeds.filter(({ speed, games }) => speed !== 'unknown' && games >= LEAST_GAMES_OF_SPEED);
  return played.length > 1 ? played.map(({ speed }) => speed) : [];
}
