import { COLORS } from 'chessops/types';
import { numbered } from '../../../chess/notation.ts';
import { leaksToTell } from '../../../coaching/leak-words.ts';
import type { PatternReport } from '../../../coaching/pattern-report.ts';
import { labelsOn } from '../../../grading/labels.ts';
import type { Finding } from '../../../patterns/findings/findings.ts';
import { comparisonsText, currentFirst, evidenceText, TABLES_NOTICE } from '../../../patterns/findings/words.ts';
import type { GamesRow, Row } from '../../../patterns/grades/breakdown.ts';
import { capitalise, count, oneDecimal, percent } from '../../../wording.ts';
import { heading, table, wrap } from '../layout.ts';
import { paint } from '../terminal.ts';
import { besideOpponentsText, coachingExamples, costsText, leaksText, progressText } from './coaching.ts';
import { glanceText } from './profile.ts';

const SHORT_LIST = 8;

function findingText(finding: Finding, index: number): string {
  const examples = finding.examples.map(
    (move) =>
      `${numbered(move, move.san)} against ${move.opponent}${move.best && move.isChecked ? ` (better ${move.best})` : ''}`,
  );
  return [
    paint.bold(wrap(finding.summary, '   ', `${index + 1}. `)),
    paint.dim(wrap(`${evidenceText(finding).join('. ')}.`, '   ')),
    ...(finding.cost > 0 && examples.length > 0 ? [wrap(`For example: ${examples.join('; ')}.`, '   ')] : []),
    ...(finding.cost > 0 && finding.recent !== 'faded' ? [paint.dim(`   As a goal: "${finding.goalId}"`)] : []),
  ].join('\n');
}

function tables({ breakdown, scale }: PatternReport, showAll: boolean): string[] {
  const labels = labelsOn(scale);
  const rates = (title: string, rows: readonly (Row | GamesRow)[]) => {
    const hasAccuracy = rows.some((row) => 'accuracy' in row);
    const cells = rows.map((row) => [
      capitalise(row.name),
      row.games,
      ...labels.map((label) => percent(row.rates[label] ?? 0)),
      percent(row.opponentsBlunderRate),
      ...('accuracy' in row ? [oneDecimal(row.accuracy)] : []),
    ]);
    const head = [title, 'Games', ...labels.map(capitalise), 'Opp. blunder', ...(hasAccuracy ? ['Accuracy'] : [])];
    return rows.length > 0 ? [table(head, cells)] : [];
  };
  const openings = COLORS.flatMap((color) => {
    const rows = breakdown.openings.filter((row) => row.color === color);
    return rates(`Opening as ${capitalise(color)}`, showAll ? rows : rows.slice(0, SHORT_LIST));
  });
  const more = [
    rates('Phase', breakdown.phases),
    rates('Speed', breakdown.timeControls),
    rates('Period', breakdown.trend),
  ];
  return [
    ...openings,
    ...rates('Colour', breakdown.colors),
    ...rates('Move number', breakdown.moveNumbers),
    ...(showAll ? more.flat() : []),
  ];
}

/** Those that are to be checked before the text is made. */
export const examplesPrinted = (report: PatternReport) => [
  ...coachingExamples(report),
  ...report.findings.filter(({ cost }) => cost > 0).flatMap(({ examples }) => examples),
];

/** All but the tables of rates. */
export function reportText(report: PatternReport, showAll = false): string {
  const { player, games, breakdown, findings, strengths, leaks } = report;
  const accuracy = `accuracy ${oneDecimal(breakdown.overall.accuracy)} (opponents ${oneDecimal(breakdown.overall.opponentsAccuracy)})`;
  const coaching = [
    ...(report.profile.isChosenByResult ? [] : [glanceText(report.profile)]),
    ...costsText(report, showAll),
    ...besideOpponentsText(report),
    ...leaksText(leaksToTell(leaks, showAll)),
    ...progressText(report),
  ];
  return [
    `${paint.bold(player)}: ${count(games, 'game')}${games > 0 ? `, ${accuracy} · ${report.evaluator}` : ''}`,
    ...(games > 0 ? coaching : []),
    `${heading('Where errors gather')}\n${wrap(report.verdict)}`,
    ...report.cautions.map((caution) => wrap(caution)),
    ...currentFirst(findings).map(findingText),
    ...(strengths.length > 0 ? [heading('Strengths'), ...strengths.map(findingText)] : []),
  ].join('\n\n');
}

export function patternsText(report: PatternReport, showAll = false): string {
  const notes = [
    ...(report.comparisons > 0 ? [comparisonsText(report)] : []),
    ...report.notes,
    ...(showAll || report.games === 0
      ? []
      : ['--all adds every cause, leak and opening, and phases, speeds and the trend.']),
  ];
  return [
    reportText(report, showAll),
    ...(report.games > 0
      ? [`${heading('Rates per move')}\n${paint.dim(TABLES_NOTICE)}`, ...tables(report, showAll)]
      : []),
    ...(notes.length > 0 ? [paint.dim(notes.map((note) => wrap(note)).join('\n'))] : []),
  ].join('\n\n');
}
