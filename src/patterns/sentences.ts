import { finePercent } from '../wording.ts';
import type { Facts, Sentence } from './kind.ts';
import type { Grade } from './tally.ts';

const VERBS: Record<Grade, string> = {
  inaccuracy: 'play an inaccuracy',
  mistake: 'make a mistake',
  blunder: 'blunder',
  error: 'go wrong',
};

const claim = (where: string, { grade, ratio, evidence }: Facts): string =>
  `${where} you ${VERBS[grade]} on ${ratio < 1 ? 'only ' : ''}${finePercent(evidence.own.value)} of your moves`;

/** Takes such words as "As Black" and "as White". */
export const besideOwnGames =
  (where: string, elsewhere: string): Sentence =>
  (facts) =>
    `${claim(where, facts)}, against ${finePercent(facts.comparisonRate)} ${elsewhere}.`;

/** Takes such words as "Past move 25" and "Before that". */
export const besideOpponents =
  (where: string, elsewhere: string): Sentence =>
  (facts) => {
    const { own, opponents, ownElsewhere, opponentsElsewhere } = facts.evidence;
    const there = `${claim(where, facts)}, and your opponents on ${finePercent(opponents.value)} of theirs`;
    const rest = `${elsewhere} it is ${finePercent(ownElsewhere)} for you and ${finePercent(opponentsElsewhere)} for them`;
    const isAhead = own.value < opponents.value;
    // Without this, a weakness of a player who still errs less than the opponents would read as praise.
    const turn = isAhead ? ', so your edge shrinks there' : ', so you lag less there';
    return `${there}. ${rest}${isAhead === facts.ratio > 1 ? turn : ''}.`;
  };

/** Takes such words as "hang pieces". */
export const asHabit =
  (habit: string): Sentence =>
  ({ ratio, evidence: { own, opponents } }) => {
    const often = ratio > 1 ? `${ratio.toFixed(1)} times as often as` : 'less often than';
    return `You ${habit} ${often} your opponents: on ${finePercent(own.value)} of your moves, against their ${finePercent(opponents.value)}.`;
  };
