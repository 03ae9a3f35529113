// Every rate in a sentence is a plain count, which the reader can open and check.

import { type Deed, does } from '../../explain/person.ts';
import { capitalise, finePercent } from '../../wording.ts';
import type { Grade } from '../grade.ts';
import type { Sentence, SentenceFacts } from './kind.ts';

const DEEDS: Record<Grade, Deed> = {
  inaccuracy: { you: 'play an inaccuracy', other: 'plays an inaccuracy' },
  mistake: { you: 'make a mistake', other: 'makes a mistake' },
  blunder: { you: 'blunder', other: 'blunders' },
  error: { you: 'go wrong', other: 'goes wrong' },
};

function claim({ there, person, grade, ratio, evidence }: SentenceFacts): string {
  // Without a comma, a name would run on from the name of an opening.
  const opener = `${capitalise(there)}${person.isReader ? '' : ','} ${person.you}`;
  const rate = `${ratio < 1 ? 'only ' : ''}${finePercent(evidence.own.value)}`;
  return `${opener} ${does(person, DEEDS[grade])} on ${rate} of ${person.own} moves`;
}

export const besideOwnGames: Sentence = (facts) =>
  `${claim(facts)}, against ${finePercent(facts.evidence.ownElsewhere)} ${facts.elsewhere}.`;

export const besideOpponents: Sentence = (facts) => {
  const { person, elsewhere, ratio, evidence } = facts;
  const { own, opponents, ownElsewhere, opponentsElsewhere } = evidence;
  const there = `${claim(facts)}, and ${person.own} opponents on ${finePercent(opponents.value)} of theirs`;
  const them = person.isReader ? 'them' : 'the opponents';
  const rest = `${capitalise(elsewhere)}, it is ${finePercent(ownElsewhere)} for ${person.you} and ${finePercent(opponentsElsewhere)} for ${them}`;
  const isAhead = own.value < opponents.value;
  // Without this, a weakness of a player who still errs less than the opponents would read as praise.
  const turn = isAhead
    ? `, so ${person.your} edge shrinks there`
    : `, so ${person.you} ${does(person, { you: 'lag', other: 'lags' })} less there`;
  return `${there}. ${rest}${isAhead === ratio > 1 ? turn : ''}.`;
};

function howOften({ ratio, evidence }: SentenceFacts): { often: string; as: string } {
  const isMultiple = ratio > 1 && evidence.opponents.count > 0;
  return isMultiple
    ? { often: `${ratio.toFixed(1)} times as often`, as: 'as' }
    : { often: `${ratio > 1 ? 'more' : 'less'} often`, as: 'than' };
}

const bothRates = ({ person, evidence: { own, opponents } }: SentenceFacts): string =>
  `on ${finePercent(own.value)} of ${person.own} moves, against ${person.isReader ? 'their' : "the opponents'"} ${finePercent(opponents.value)}`;

export const asHabit =
  (habit: Deed): Sentence =>
  (facts) => {
    const [{ person }, { often, as }] = [facts, howOften(facts)];
    return `${person.You} ${does(person, habit)} ${often} ${as} ${person.own} opponents: ${bothRates(facts)}.`;
  };

/** Takes such words as "Walking into a tactic". */
export const asCause =
  (habit: string): Sentence =>
  (facts) => {
    const [{ person }, { often, as }] = [facts, howOften(facts)];
    return `${habit} trips ${person.you} up ${often} ${as} ${person.own} opponents: ${bothRates(facts)}.`;
  };
