import type { CardOutcome } from '../../../src/practice/card.ts';
import { count, listOf } from '../../../src/wording.ts';

const OTHERS = [
  ['hinted', 'solved with a hint'],
  ['wrong', 'missed'],
  ['skipped', 'skipped'],
] as const;

/** How some positions went, in practice or in a review. What was skipped was not tried. */
export function outcomesInWords(outcomes: readonly CardOutcome[]): { heading: string; others?: string } {
  const those = (outcome: CardOutcome) => outcomes.filter((each) => each === outcome).length;
  const tried = outcomes.length - those('skipped');
  if (tried === 0) return { heading: `Nothing tried: ${count(outcomes.length, 'position')} skipped` };
  const others = OTHERS.flatMap(([outcome, words]) => (those(outcome) > 0 ? `${those(outcome)} ${words}` : []));
  return {
    heading: `${those('right')} of ${tried} solved at the first try`,
    others: others.length > 0 ? `${listOf(others)}.` : undefined,
  };
}
