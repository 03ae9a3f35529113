import { LAST_EARLY_MOVE } from '../../chess/phase.ts';
import { capitalise, count, finePercent } from '../../wording.ts';
import type { Finding } from './findings.ts';

export const SAMPLE_NOTICE =
  'These games are generated: a strength-limited Stockfish played them, with a few bad habits planted on purpose.';

export const TABLES_NOTICE = 'These tables describe; they are not tested. Differences in them may be chance.';

const RECENTLY: Record<Finding['recent'], string> = {
  holds: 'It still holds in recent games',
  faded: 'It has faded in recent games',
  unknown: 'Too few recent games to say if it still holds',
};

export function recencyText({ recent, absence }: Pick<Finding, 'recent' | 'absence'>): string {
  if (!absence) return RECENTLY[recent];
  const as = absence.color ? ` as ${capitalise(absence.color)}` : '';
  return `It has not come up in the last ${count(absence.games, 'game')}${as}`;
}

/** What stands behind the counts, for a reader who asks. */
export function statisticsText(finding: Finding): string[] {
  const { interval, opponentsRate, split, cost, early } = finding;
  const points = `${Math.abs(cost).toFixed(Math.abs(cost) < 0.1 ? 2 : 1)} accuracy points`;
  return [
    `95% interval ${finePercent(interval[0])} to ${finePercent(interval[1])}; opponents there ${finePercent(opponentsRate)}`,
    ...(split && !early
      ? [`${finePercent(split.early)} up to move ${LAST_EARLY_MOVE}, ${finePercent(split.later)} after`]
      : []),
    `${cost > 0 ? 'Costs' : 'Saves'} an estimated ${points}`,
  ];
}

/** A finding's evidence in short sentences, the same in the terminal and the report. */
export const evidenceText = (finding: Finding): string[] => [
  `${count(finding.count, finding.grade)} in ${count(finding.moves, 'move')} over ${count(finding.games, 'game')}`,
  ...statisticsText(finding),
  recencyText(finding),
];

export const comparisonsText = ({ comparisons }: { comparisons: number }): string =>
  `Among ${count(comparisons, 'comparison')}, some look bad by luck. A finding is one that luck explains poorly, allowing for them all.`;

/** Whether it has faded, or no longer comes up. */
export const isPast = ({ recent, absence }: Pick<Finding, 'recent' | 'absence'>): boolean =>
  recent === 'faded' || absence !== null;

/** As they are told: those that are past last. */
export const currentFirst = <Item extends Pick<Finding, 'recent' | 'absence'>>(findings: readonly Item[]): Item[] =>
  findings.toSorted((a, b) => Number(isPast(a)) - Number(isPast(b)));
