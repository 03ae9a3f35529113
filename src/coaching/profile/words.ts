// A profile's figures and sentences. Each rests on a count that the player could make.

import type { Person } from '../../explain/person.ts';
import type { BoardSkill } from '../../human/situation.ts';
import { capitalise, count, figure, listOf } from '../../wording.ts';
import type { Slice } from './cuts.ts';
import { type Counts, type Lately, type Measured, type Rated, type Share, weakAndStrong } from './estimate.ts';
import { type Avoidance, type Gaps, gapsToClose, type RatedSkill } from './next-level.ts';
import { SKILLS, type SkillId } from './skills.ts';

/** "+34", "−8". */
export function signed(rating: number): string {
  const whole = Math.round(rating);
  return `${whole > 0 ? '+' : whole < 0 ? '−' : ''}${Math.abs(whole)}`;
}

/** As a picture of the profile labels a skill. */
export const figureOf = ({ rating, standsOut }: Rated): string => (standsOut ? signed(rating) : 'Level');

/** In rating points, either way. Small differences must look small. */
export const reachOf = (skills: readonly Rated[]): number =>
  Math.max(35, ...skills.map(({ rating }) => Math.abs(rating)));

export const aboutPoints = (rating: number): string => `about ${count(Math.round(Math.abs(rating)), 'rating point')}`;

export const per100 = ({ count, of }: Share): number => (100 * count) / (of || 1);

/** "37%", or "4.2%" where a whole number would hide a difference. */
export const rateOf = (share: Share): string =>
  `${per100(share).toFixed(share.count > 0 && per100(share) < 10 ? 1 : 0)}%`;

const worth = (rating: number): string => `${rating < 0 ? 'costs' : 'is worth'} ${aboutPoints(rating)}`;

/** With fewer moves, a count is easier to take in than a rate. */
const LEAST_FOR_RATE = 100;

const areFew = ({ own, opponents }: Counts): boolean => Math.min(own.of, opponents.of) < LEAST_FOR_RATE;
const outOf = ({ count, of }: Share): string => `${figure(count)} of ${figure(of)}`;

function errorsInWords(place: string, counts: Counts, { you, own: their }: Person): string {
  const { own, opponents } = counts;
  const both = areFew(counts)
    ? `on ${figure(own.count)} of ${count(own.of, 'move')} and ${their} opponents on ${outOf(opponents)}`
    : `on ${rateOf(own)} of moves and ${their} opponents on ${rateOf(opponents)}`;
  return `${capitalise(place)}, ${you} went wrong ${both}`;
}

/** "28% against 20%". */
const sideBySide = (counts: Counts): string =>
  [counts.own, counts.opponents].map(areFew(counts) ? outOf : rateOf).join(' against ');

/** Errors differ in size and positions in difficulty, so the plain count can point the other way. */
const countAgrees = ({ rating, own, opponents }: Measured): boolean =>
  rateOf(own) !== rateOf(opponents) && rating * (per100(opponents) - per100(own)) > 0;

function movesInWords(place: string, measured: Measured, person: Person): string {
  const { rating, standsOut, own } = measured;
  if (own.of === 0) return `${person.You} had no move to make ${place}.`;
  if (!standsOut) return `${errorsInWords(place, measured, person)}.`;
  if (countAgrees(measured)) return `${errorsInWords(place, measured, person)}, which ${worth(rating)}.`;
  return `${capitalise(place)}, ${person.you} gave away ${rating < 0 ? 'more' : 'less'} than ${person.own} opponents did in equally hard positions, which ${worth(rating)}.`;
}

function clockInWords({ rating, standsOut, own, opponents }: Measured, { you, isReader }: Person): string {
  if (own.count + opponents.count === 0) return 'The clock decided no game.';
  const games = `The clock helped ${you} in ${count(opponents.count, 'game')} and hurt ${isReader ? 'you' : 'them'} in ${figure(own.count)}`;
  return standsOut ? `${games}, which ${worth(rating)}.` : `${games}.`;
}

export const skillInWords = (id: SkillId, measured: Measured, person: Person): string =>
  id === 'clock' ? clockInWords(measured, person) : movesInWords(SKILLS[id].place, measured, person);

/** To follow the skill's sentence. */
export function latelyInWords(id: SkillId, lately: Omit<Lately, 'summary'>): string {
  const { games, own, opponents, change } = lately;
  const figures = sideBySide(lately);
  const last = `the last ${count(games, 'game')}`;
  if (id === 'clock') return `In ${last} it helped in ${figure(opponents.count)} and hurt in ${figure(own.count)}.`;
  if (!change) return `In ${last} it was ${figures}.`;
  const isStillAhead = change === 'worse' && per100(own) < per100(opponents);
  return `${isStillAhead ? 'The lead has shrunk' : `It has got ${change}`}: ${figures} in ${last}.`;
}

/** The sentence of a part that explains its skill is to follow that skill's. */
export function partInWords(slice: Slice, part: Measured, skill: (Rated & { id: BoardSkill }) | null, person: Person) {
  if (!skill) return movesInWords(`across all skills, ${slice.place}`, part, person);
  const share = part.rating / skill.rating;
  if (!(part.standsOut && skill.standsOut && share > 0))
    return movesInWords(slice.isOfOneSkill ? slice.place : `${SKILLS[skill.id].place}, ${slice.place}`, part, person);
  const howMuch = share > 0.85 ? 'Nearly all' : share > 0.5 ? 'Most' : share > 0.3 ? 'Much' : 'Some';
  const whole = skill.rating > 0 ? 'that lead' : 'that';
  return `${howMuch} of ${whole} came ${slice.place}${countAgrees(part) ? `: ${sideBySide(part)}` : ''}.`;
}

export const playersAt = ({ target, gap }: Omit<Gaps, 'skills'>): string =>
  target ? `players rated ${target}` : `players rated ${gap} higher`;

export function nextLevelInWords(level: Gaps, skills: readonly RatedSkill[], { you, have, your }: Person): string {
  const most = gapsToClose(level, skills).slice(0, 2);
  if (most.length === 0) return `These games do not show what ${playersAt(level)} do better.`;
  const names = listOf(most.map(({ id }) => SKILLS[id].name));
  const skipsStrength = most.some((gap, place) => gap !== level.skills[place]);
  return `To catch ${playersAt(level)}, ${you} ${have} most to gain from ${names}${skipsStrength ? `, leaving ${your} strengths aside` : ''}.`;
}

export function avoidedInWords({ next }: Avoidance): string {
  const tenths = Math.round(10 * next);
  return `${tenths === 10 ? 'Nearly all' : `About ${tenths} in 10`} of them find a good move here.`;
}

/** A gap is a rough estimate, and must not look exact. */
export const roughly = (rating: number): number => Math.max(1, 5 * Math.round(rating / 5));

/** Why a skill is worth working on, as a sentence and as a few words. Null for one with nothing to gain. */
export function stakeIn(skill: RatedSkill, level: Gaps): { sentence: string; note: string } | null {
  const gap = level.skills.find(({ id }) => id === skill.id);
  if (!gap) return null;
  const [points, isWeak] = [aboutPoints(roughly(gap.rating)), weakAndStrong([skill]).weak.length > 0];
  const bridge =
    isWeak && gap.rating > -skill.rating
      ? ` Matching the opponents would bring the first ${Math.round(-skill.rating)}.`
      : '';
  return {
    sentence: `Doing as well here as ${playersAt(level)} would gain ${points}.${bridge}`,
    note: isWeak ? `A weak spot: it costs ${aboutPoints(skill.rating)}` : `${capitalise(points)} to gain`,
  };
}
