// A profile's sentences. Each rests on a count that the player could make, and rating points are called "about".

import { does, type Person } from '../../explain/person.ts';
import type { Fact } from '../../history/lists.ts';
import type { BoardSkill } from '../../human/situation.ts';
import { capitalise, count, figure, listOf } from '../../wording.ts';
import type { Slice } from './cuts.ts';
import type { Estimate, Share } from './estimate.ts';
import type { Avoidance, Gap } from './next-level.ts';
import { SKILLS, type SkillId } from './skills.ts';

export interface Measured extends Estimate {
  /** Whether it is more than chance. If not, it is called level. */
  standsOut: boolean;
  own: Share;
  opponents: Share;
  /** The id of the list of what `own` counts. */
  list: string;
}

export type Rated = Pick<Measured, 'rating' | 'standsOut'>;

/** "+34", "−8". */
export function signed(rating: number): string {
  const whole = Math.round(rating);
  return `${whole > 0 ? '+' : whole < 0 ? '−' : ''}${Math.abs(whole)}`;
}

/** As a picture of the profile labels a skill. */
export const figureOf = ({ rating, standsOut }: Rated): string => (standsOut ? signed(rating) : 'Level');

/** In rating points, either way. Small differences must look small. */
export const reachOf = (skills: readonly Pick<Estimate, 'rating'>[]): number =>
  Math.max(50, ...skills.map(({ rating }) => Math.abs(rating)));

export const aboutPoints = (rating: number): string => `about ${count(Math.round(Math.abs(rating)), 'rating point')}`;

export const per100 = ({ count, of }: Share): number => (100 * count) / (of || 1);

const worth = (rating: number): string => `${rating < 0 ? 'costs' : 'is worth'} ${aboutPoints(rating)}`;

/** "37%", or "4.2%" where a whole number would hide a difference. */
export const rateOf = (share: Share): string => `${per100(share).toFixed(per100(share) < 10 ? 1 : 0)}%`;

/** With fewer moves, a count is easier to take in than a rate. */
const LEAST_FOR_RATE = 100;

function errorsInWords(place: string, { own, opponents }: Measured, { you, own: their }: Person): string {
  const counts =
    Math.min(own.of, opponents.of) < LEAST_FOR_RATE
      ? `on ${figure(own.count)} of ${count(own.of, 'move')} and ${their} opponents on ${figure(opponents.count)} of ${figure(opponents.of)}`
      : `on ${rateOf(own)} of moves and ${their} opponents on ${rateOf(opponents)}`;
  return `${capitalise(place)}, ${you} went wrong ${counts}`;
}

/** Errors differ in size and positions in difficulty, so the plain count can point the other way. */
const countAgrees = ({ rating, own, opponents }: Measured): boolean =>
  rateOf(own) !== rateOf(opponents) && rating * (per100(opponents) - per100(own)) > 0;

const COULD_BE_CHANCE = 'That is level, allowing for luck.';

function movesInWords(place: string, measured: Measured, person: Person, price = worth(measured.rating)): string {
  const { rating, standsOut, own } = measured;
  if (own.of === 0) return `${person.You} had no move to make ${place}.`;
  if (!standsOut) return `${errorsInWords(place, measured, person)}. ${COULD_BE_CHANCE}`;
  if (countAgrees(measured)) return `${errorsInWords(place, measured, person)}, which ${price}.`;
  return `${capitalise(place)}, ${person.you} gave away ${rating < 0 ? 'more' : 'less'} than ${person.own} opponents did in positions as hard, which ${price}.`;
}

const flagsInWords = ({ own, opponents }: Measured, { You }: Person): string =>
  `${You} won ${count(opponents.count, 'game')} on the clock and lost ${figure(own.count)}`;

function clockInWords(measured: Measured, person: Person): string {
  const { rating, standsOut, own, opponents } = measured;
  if (own.count + opponents.count === 0) return 'The clock decided no game.';
  return `${flagsInWords(measured, person)}${standsOut ? `, which ${worth(rating)}.` : `. ${COULD_BE_CHANCE}`}`;
}

export const skillInWords = (id: SkillId, measured: Measured, person: Person): string =>
  id === 'clock' ? clockInWords(measured, person) : movesInWords(SKILLS[id].place, measured, person);

/** `whole` is the skill that it is a part of. Its points are among that skill's, and must not seem to come on top. */
export function partInWords(
  slice: Slice,
  part: Measured,
  whole: (Rated & { id: BoardSkill }) | null,
  person: Person,
): string {
  if (!whole) return movesInWords(`across all skills, ${slice.place}`, part, person);
  const place = slice.isOfOneSkill ? slice.place : `${SKILLS[whole.id].place}, ${slice.place}`;
  const [some, all] = [part, whole].map(({ rating }) => Math.round(Math.abs(rating)));
  if (!whole.standsOut || part.rating * whole.rating < 0) return movesInWords(place, part, person);
  const share = Math.abs(part.rating) < Math.abs(whole.rating) ? `about ${some}` : 'all';
  return movesInWords(place, part, person, `accounts for ${share} of the ${all} points`);
}

interface NextLevelFigures {
  target: number | null;
  gap: number;
  skills: readonly Gap[];
}

export const playersAt = ({ target, gap }: Pick<NextLevelFigures, 'target' | 'gap'>): string =>
  target ? `players rated ${target}` : `players rated ${gap} higher`;

export function nextLevelInWords(
  level: NextLevelFigures,
  skills: readonly (Rated & { id: SkillId })[],
  { you, have }: Person,
): string {
  const { strong } = weakAndStrong(skills);
  const most = level.skills
    .filter((gap) => !strong.some(({ id }) => id === gap.id))
    .slice(0, 2)
    .map(({ id }) => SKILLS[id].name);
  if (most.length === 0) return `These games do not show what ${playersAt(level)} do better.`;
  return `To catch ${playersAt(level)}, ${you} ${have} most to gain from ${listOf(most)}.`;
}

export function avoidedInWords({ next }: Avoidance): string {
  const tenths = Math.round(10 * next);
  return tenths === 10
    ? 'Nearly all of them find a good move here.'
    : `About ${tenths} in 10 of them find a good move here.`;
}

/** Why a skill is worth working on, in a few words. */
export function stakeIn(skill: Rated & { id: SkillId }, level: NextLevelFigures): string {
  const gap = level.skills.find(({ id }) => id === skill.id);
  if (skill.standsOut || !gap)
    return skill.standsOut ? `It ${worth(skill.rating)}.` : 'It is level with the opponents.';
  const goal = level.target ? `to ${level.target}` : 'to the next level';
  return `It makes up about ${Math.round(gap.rating)} of the ${count(level.gap, 'rating point')} ${goal}.`;
}

type Told = Measured & { summary: string };
type ToldSkill = Told & { id: SkillId; parts: readonly Told[] };

/** With fewer games, finding nothing says more about the games than about the player. */
const TELLING_GAMES = 200;

/** Of those that stand out. The largest comes first in each. */
export function weakAndStrong<Each extends Rated>(all: readonly Each[]): { weak: Each[]; strong: Each[] } {
  const standing = all.filter(({ standsOut }) => standsOut).sort((a, b) => Math.abs(b.rating) - Math.abs(a.rating));
  return { weak: standing.filter(({ rating }) => rating < 0), strong: standing.filter(({ rating }) => rating > 0) };
}

export function headlineOf(
  { games, skills }: { games: number; skills: readonly (Rated & { id: SkillId })[] },
  person: Person,
): string {
  const { weak, strong } = weakAndStrong(skills);
  const [worst, second] = weak.map(({ id }) => does(person, SKILLS[id].weak));
  const [best, next] = strong.map(({ id }) => does(person, SKILLS[id].strong));
  const { You, Your } = person;
  if (worst && best) return `${You} ${best}, but ${worst}`;
  if (worst || best) return `${You} ${listOf([worst, second, best, next].filter((deed) => deed !== undefined))}`;
  if (games >= TELLING_GAMES) return `${Your} skills are level with ${person.own} opponents'`;
  return `None of ${person.your} skills stands out yet`;
}

const MOST_FACTS = 3;
/** Of the games. A clock that decides so many is part of the picture, whoever it favours. */
const OFTEN_ON_TIME = 0.1;

const factOf = ({ summary, list }: Told): Fact => ({ text: summary, list });

/** Speed and soundness are one trade, so a player who wins on the clock hears both halves of it. */
const priceOfSpeed = (weak: readonly ToldSkill[], { you }: Person): Fact => ({
  text: `Playing fast has a price: on the board ${you} gave back ${aboutPoints(weak.reduce((sum, { rating }) => sum + rating, 0))}, ${listOf(weak.map(({ id }) => SKILLS[id].place))}.`,
  list: null,
});

interface Figures {
  games: number;
  skills: readonly ToldSkill[];
  parts: readonly Told[];
  nextLevel: { summary: string };
}

function factsOn({ games, skills, parts, nextLevel }: Figures, person: Person): Fact[] {
  const { weak, strong } = weakAndStrong(skills);
  const [[worst, second], [best, next]] = [weak, strong];
  if (best?.id === 'clock' && worst) return [factOf(best), priceOfSpeed(weak, person), factOf(worst)];
  const inHeadline = worst && best ? [best, worst] : [worst, second, best, next];
  const [weakPart] = weakAndStrong([...parts, ...skills.flatMap((skill) => skill.parts)]).weak;
  const facts = [...inHeadline, weakPart].filter((each) => each !== undefined).map(factOf);
  const clock = skills.find(({ id, standsOut }) => id === 'clock' && !standsOut);
  if (clock && clock.own.count + clock.opponents.count >= Math.max(2, OFTEN_ON_TIME * games))
    facts.push({ text: `${flagsInWords(clock, person)}.`, list: clock.list });
  if (!worst && games > 0) facts.push({ text: nextLevel.summary, list: null });
  return facts.slice(0, MOST_FACTS);
}

export function summaryOf(figures: Figures, person: Person): { headline: string; facts: Fact[]; summary: string } {
  const [headline, facts] = [headlineOf(figures, person), factsOn(figures, person)];
  return { headline, facts, summary: [`${headline}.`, ...facts.map(({ text }) => text)].join(' ') };
}
