// The headline of a profile, and the two or three sentences that bear it out.

import { does, type Person } from '../../explain/person.ts';
import type { Fact } from '../../history/lists.ts';
import { listOf } from '../../wording.ts';
import { LEAST_COST_GAMES } from '../costs.ts';
import { type Lately, type Measured, weakAndStrong } from './estimate.ts';
import { SKILLS, type SkillId } from './skills.ts';
import { aboutPoints, per100 } from './words.ts';

type Told = Measured & { summary: string };
type ToldSkill = Told & { id: SkillId; parts: readonly Told[]; lately: Lately | null };

interface Figures {
  games: number;
  skills: readonly ToldSkill[];
  parts: readonly Told[];
  nextLevel: { summary: string };
  isChosenByResult: boolean;
}

/** With fewer games, finding nothing says more about the games than about the player. */
const TELLING_GAMES = 200;

function headlineOf({ games, skills }: Figures, person: Person): string {
  const { weak, strong } = weakAndStrong(skills);
  const [worst, second] = weak.map(({ id }) => does(person, SKILLS[id].weak));
  const [best, next] = strong.map(({ id }) => does(person, SKILLS[id].strong));
  const { You, your } = person;
  if (worst && best) return `${You} ${best}, but ${worst}`;
  if (worst || best) return `${You} ${listOf([worst, second, best, next].filter((deed) => deed !== undefined))}`;
  if (skills.some(({ isPast }) => isPast)) return `None of ${your} skills stands out any more`;
  return `None of ${your} skills ${games < TELLING_GAMES ? 'stands out yet' : 'clearly stands out'}`;
}

const MOST_FACTS = 3;
/** Of the games. A clock that decides so many is part of the picture, whoever it favours. */
const OFTEN_ON_TIME = 0.1;

type WithLately = Told & { lately?: Lately | null };

/** The newest games are told too where they no longer show what the whole history does. */
function newsOf({ lately, rating, isPast }: WithLately): string | undefined {
  const hasGone = lately && Math.round(per100(lately.own)) <= Math.round(per100(lately.opponents));
  return lately && (isPast || (rating < 0 && (hasGone || lately.change))) ? lately.summary : undefined;
}

const factOf = (told: WithLately): Fact => ({
  text: [told.summary, newsOf(told)].filter(Boolean).join(' '),
  list: told.own.count > 0 ? told.list : null,
});

/** Speed and soundness are one trade, so a player who wins on the clock hears both halves of it. */
function priceOfSpeed(weak: readonly ToldSkill[], { you }: Person): Fact {
  const points = aboutPoints(weak.reduce((sum, { rating }) => sum + rating, 0));
  const places = listOf(weak.map(({ id }) => SKILLS[id].place));
  return { text: `Playing fast has a price: on the board ${you} gave back ${points}, ${places}.`, list: null };
}

function factsOn({ games, skills, parts, nextLevel }: Figures, person: Person): Fact[] {
  const { weak, strong } = weakAndStrong(skills);
  const [[worst, second], [best, next]] = [weak, strong];
  if (best?.id === 'clock' && worst) return [factOf(best), priceOfSpeed(weak, person), factOf(worst)];
  const inHeadline = (worst && best ? [best, worst] : [worst, second, best, next]).filter((each) => each !== undefined);
  // A part may only follow its own skill, whose sentence it goes on from. News would come between the two.
  const inside = [
    ...skills.filter(({ standsOut }) => !standsOut),
    ...inHeadline.slice(-1).filter((skill) => !newsOf(skill)),
  ];
  const weakParts = weakAndStrong([...parts, ...inside.flatMap((skill) => skill.parts)]).weak;
  const alsoTold = skills.filter(
    ({ id, standsOut, isPast, own, opponents }) =>
      isPast || (id === 'clock' && !standsOut && own.count + opponents.count >= Math.max(2, OFTEN_ON_TIME * games)),
  );
  const told: Told[] = [...inHeadline, ...alsoTold];
  const [part] = weakParts;
  // One that cuts across the skills can be the largest weakness of all.
  const isLargest = part && parts.includes(part) && worst && second && part.rating < worst.rating && !best;
  if (part) told.splice(isLargest ? 1 : inHeadline.length, 0, part);
  const facts = told.map(factOf);
  if (!worst && games >= LEAST_COST_GAMES) facts.push({ text: nextLevel.summary, list: null });
  return facts.slice(0, MOST_FACTS);
}

const BY_RESULT = {
  headline: 'Games chosen by their result give no fair profile',
  facts: [{ text: 'Everybody plays badly in their losses and well in their wins. Leave that filter off.', list: null }],
};

export function summaryOf(figures: Figures, person: Person): { headline: string; facts: Fact[]; summary: string } {
  const { headline, facts } = figures.isChosenByResult
    ? BY_RESULT
    : { headline: headlineOf(figures, person), facts: factsOn(figures, person) };
  return { headline, facts, summary: [`${headline}.`, ...facts.map(({ text }) => text)].join(' ') };
}
