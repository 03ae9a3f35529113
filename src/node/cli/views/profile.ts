import { numbered } from '../../../chess/notation.ts';
import { toWorkOn } from '../../../coaching/profile/next-level.ts';
import type { Part } from '../../../coaching/profile/parts.ts';
import { type Glance, speedsWorthChoosing } from '../../../coaching/profile/profile.ts';
import type { OutgrownError, WholeProfile } from '../../../coaching/profile/shown.ts';
import {
  avoidedInWords,
  figureOf,
  playersAt,
  rateOf,
  reachOf,
  roughly,
  signed,
} from '../../../coaching/profile/words.ts';
import { count } from '../../../wording.ts';
import { bullet, heading, table, wrap } from '../layout.ts';
import { paint } from '../terminal.ts';

type Skill = WholeProfile['skills'][number];

/** In characters, either side of the middle. */
const REACH = 12;
const MOST_ERRORS = 3;

function barOf({ rating, standsOut }: Glance['skills'][number], reach: number): string {
  const bar = (standsOut ? '█' : '░').repeat(Math.round((REACH * Math.abs(rating)) / reach));
  return `${(rating < 0 ? bar : '').padStart(REACH)}│${(rating > 0 ? bar : '').padEnd(REACH)}`;
}

export function glanceText({ headline, facts, skills }: Glance): string {
  const rows = skills.map((skill) => [skill.title, barOf(skill, reachOf(skills)), figureOf(skill)]);
  return [
    heading(wrap(headline)),
    table(['', 'Against the opponents', 'Rating points'], rows, 2),
    ...(facts.length > 0 ? [wrap(facts.map(({ text }) => text).join(' '))] : []),
  ].join('\n\n');
}

const partsTable = (title: string, parts: readonly Part[]): string =>
  table(
    [title, 'Errors', "Opponents'", 'Rating points', '95% interval'],
    parts.map((part) => [
      part.title,
      rateOf(part.own),
      rateOf(part.opponents),
      `${signed(part.rating)} ${part.standsOut ? '*' : ' '}`,
      `${signed(part.low)} to ${signed(part.high)}`,
    ]),
  );

function insideText({ skills, parts, facts }: WholeProfile, showAll: boolean): string[] {
  const all = [...skills, { title: 'All skills', parts }];
  if (showAll) return all.flatMap((each) => (each.parts.length > 0 ? partsTable(each.title, each.parts) : []));
  const isUntold = ({ standsOut, summary }: Skill | Part) =>
    standsOut && !facts.some(({ text }) => text.startsWith(summary));
  const sentences = [
    ...skills.flatMap((skill) => {
      const its = skill.parts.filter(({ standsOut }) => standsOut);
      if (![skill, ...its].some(isUntold)) return [];
      return [...(skill.standsOut ? [skill] : []), ...its].map(({ summary }) => summary).join(' ');
    }),
    ...parts.filter(isUntold).map(({ summary }) => summary),
  ];
  return sentences.length > 0 ? [[heading('A closer look'), ...sentences.map(bullet)].join('\n')] : [];
}

const errorText = ({ move, opponent, text, avoided }: OutgrownError): string =>
  bullet(`${move ? numbered(move, move.san) : ''} against ${opponent}: ${text} ${avoidedInWords(avoided)}`);

export const errorsPrinted = ({ errors }: WholeProfile['nextLevel'], showAll = false): OutgrownError[] =>
  showAll ? errors : errors.slice(0, MOST_ERRORS);

function nextLevelText({ nextLevel, skills, facts }: WholeProfile, showAll: boolean): string[] {
  const { rating, target, summary, skills: gaps } = nextLevel;
  const advice = toWorkOn({ skills, nextLevel })[0]?.advice;
  const shown = errorsPrinted(nextLevel, showAll);
  return [
    heading(rating ? `The next level: from ${rating.value} to ${target}` : 'The next level'),
    ...(facts.some(({ text }) => text === summary) ? [] : [wrap(summary)]),
    ...(gaps.length > 0
      ? [
          table(
            ['', 'Rating points to gain'],
            gaps.map((gap) => [gap.title, roughly(gap.rating)]),
          ),
        ]
      : []),
    ...(advice ? [wrap(advice)] : []),
    ...(shown.length > 0
      ? [[`Errors that ${playersAt(nextLevel)} rarely make:`, ...shown.map(errorText)].join('\n')]
      : []),
  ];
}

function sumText({ skills, rest, total }: WholeProfile): string {
  const rows = [...skills, ...rest].map(({ title, rating }) => [title, signed(rating)]);
  return table(['How the results add up', 'Rating points'], [...rows, ['The results', signed(total)]]);
}

export function profileText(profile: WholeProfile, showAll = false): string {
  const { player, games, notes } = profile;
  const hints = [
    ...notes,
    ...(speedsWorthChoosing(profile).length > 0 ? ['--speed gives the profile of one speed.'] : []),
    ...(showAll ? ['A star marks a part that stands out from chance, and from the rest of its skill.'] : []),
    ...(showAll || games === 0 ? [] : ['--all adds every part of each skill, and how the results add up.']),
  ];
  const body = [
    glanceText(profile),
    ...insideText(profile, showAll),
    ...nextLevelText(profile, showAll),
    ...(showAll ? [sumText(profile)] : []),
  ];
  return [
    `${paint.bold(player)}: ${count(games, 'game')}`,
    ...(games === 0 ? [] : profile.isChosenByResult ? [wrap(profile.summary)] : body),
    ...(hints.length > 0 ? [paint.dim(hints.map((hint) => wrap(hint)).join('\n'))] : []),
  ].join('\n\n');
}
