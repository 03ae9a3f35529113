import { LAST_EARLY_MOVE } from '../chess/phase.ts';
import { count, finePercent } from '../wording.ts';
import type { Finding } from './findings.ts';
import type { Repeat } from './habits/shown.ts';

export const SAMPLE_NOTICE =
  'These games are generated: a strength-limited Stockfish played them, with a few bad habits planted on purpose.';

export const TABLES_NOTICE = 'These tables describe; they are not tested. Differences in them may be chance.';

const RECENTLY: Record<Finding['recent'], string> = {
  holds: 'It still holds in recent games',
  faded: 'It has faded in recent games',
  unknown: 'Too few recent games to say if it still holds',
};

/** A finding's evidence in short sentences, the same in the terminal, the web app and the report. */
export function evidenceText(finding: Finding): string[] {
  const { grade, games, moves, interval, opponentsRate, split, cost, early, recent } = finding;
  const points = `${Math.abs(cost).toFixed(Math.abs(cost) < 0.1 ? 2 : 1)} accuracy points`;
  return [
    `${count(finding.count, grade)} in ${count(moves, 'move')} over ${count(games, 'game')}`,
    `95% interval ${finePercent(interval[0])} to ${finePercent(interval[1])}; opponents there ${finePercent(opponentsRate)}`,
    ...(split && !early
      ? [`${finePercent(split.early)} up to move ${LAST_EARLY_MOVE}, ${finePercent(split.later)} after`]
      : []),
    cost > 0 ? `Costs ${points}` : `Saves ${points}`,
    RECENTLY[recent],
  ];
}

export const repeatCaveat = ({ gambit, provisional }: Pick<Repeat, 'gambit' | 'provisional'>): string =>
  gambit ? `A book gambit: ${gambit}.` : provisional ? 'A deeper analysis may clear it.' : '';

/** As they are told: those that have faded last. */
export const currentFirst = <Item extends Pick<Finding, 'recent'>>(findings: readonly Item[]): Item[] =>
  findings.toSorted((a, b) => Number(a.recent === 'faded') - Number(b.recent === 'faded'));
