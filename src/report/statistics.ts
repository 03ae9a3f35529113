// The report's last part: every table, chart and interval.

import { html } from 'hono/html';
import { GOALS_PROPOSED } from '../coaching/aims.ts';
import type { ClockUse } from '../coaching/clock.ts';
import type { Cost } from '../coaching/costs.ts';
import type { PatternReport } from '../coaching/pattern-report.ts';
import type { Period } from '../coaching/periods.ts';
import { SHIFT_WORDS } from '../coaching/progress.ts';
import { personOf } from '../explain/person.ts';
import { comparisonsText, currentFirst, evidenceText } from '../patterns/findings/words.ts';
import type { Grades } from '../patterns/grades/counts.ts';
import { count, figure, oneDecimal, wholePercent } from '../wording.ts';
import { lineChart } from './chart.ts';
import { gradesPart } from './grades.ts';

const costRow = ({ title, points, share, games, opponents }: Cost<unknown>) =>
  html`<tr><td>${title}</td><td class="bar"><i style="width: ${(share * 100).toFixed(1)}%"></i></td><td>${figure(points)}</td>
    <td>${wholePercent(share)}</td><td>${games.length}</td><td>${opponents.count}</td></tr>`;

const costsTable = ({ costs }: PatternReport) =>
  costs.dropped > 0 &&
  html`<table class="whole"><thead><tr><th colspan="2">Cause</th><th>Points</th><th>Share</th><th>Games</th><th>Opponents' games</th></tr></thead>${costs.families.map(costRow)}</table>`;

const clockChart = ({ timeControl, byMove }: ClockUse, reader: string) =>
  lineChart(
    `Minutes left by move, in ${timeControl} games`,
    byMove.map(({ number, left }) => ({ name: String(number), own: left.own / 60, opponents: left.opponents / 60 })),
    '',
    reader,
  );

function besideOpponentsPart(report: PatternReport) {
  const { surroundings, clock } = report;
  return (
    surroundings.length > 0 &&
    html`<div class="whole"><h2>Beside the opponents</h2><ul>${[...surroundings, ...(clock ? [clock] : [])].map(({ summary }) => html`<li>${summary}</li>`)}</ul>
      <div class="charts">${clock && clockChart(clock, personOf(report).you)}</div></div>`
  );
}

function trendsPart(report: PatternReport) {
  const { progress } = report;
  const { shifts, periods, periodGames, families } = progress;
  const chart = (
    title: string,
    unit: string,
    read: (period: Period, index: number) => { own: number | null; opponents?: number | null },
  ) =>
    lineChart(
      title,
      periods.flatMap((period, index) => {
        const { own, opponents } = read(period, index);
        return own === null
          ? []
          : { name: period.to ?? String((index + 1) * periodGames), own, opponents: opponents ?? undefined };
      }),
      unit,
      personOf(report).you,
    );
  const inPeriod = `in each ${count(periodGames, 'game')}`;
  if (shifts.length === 0) return false;
  return html`<h2>Over time</h2>
    <table><thead><tr><th></th><th>The ${periodGames} before</th><th>Last ${periodGames} games</th><th></th></tr></thead>${shifts.map(
      ({ title, shown, verdict }) =>
        html`<tr><td>${title}</td><td>${shown.before}</td><td>${shown.now}</td><td>${verdict && SHIFT_WORDS[verdict]}</td></tr>`,
    )}</table>
    <div class="charts">
      ${chart(progress.ratingName, '', ({ rating }) => ({ own: rating }))}
      ${chart(`Score ${inPeriod}`, '%', ({ score }) => ({ own: score === null ? null : score * 100 }))}
      ${chart(`Accuracy ${inPeriod}`, '', ({ accuracy, opponentsAccuracy }) => ({ own: accuracy, opponents: opponentsAccuracy }))}
      ${families.slice(0, GOALS_PROPOSED).map(({ title, unit, cases }) =>
        chart(`${title}: ${unit === 'game' ? 'games' : 'mistakes and blunders'} ${inPeriod}`, '', (_, index) => ({
          own: cases[index]?.count ?? null,
        })),
      )}
    </div>`;
}

function evidencePart(report: PatternReport) {
  const found = [...currentFirst(report.findings), ...report.strengths];
  return (
    found.length > 0 &&
    html`<h2>The evidence for each finding</h2><ul>${found.map(
      (finding) => html`<li><b>${finding.title}.</b> ${evidenceText(finding).join('. ')}.</li>`,
    )}</ul>`
  );
}

export function statisticsPart(report: PatternReport, grades: Grades) {
  const { games, breakdown, evaluator, scale } = report;
  const facts = [
    count(games, 'game'),
    `accuracy ${oneDecimal(breakdown.overall.accuracy)}`,
    evaluator,
    `${scale} scale`,
  ];
  const notes = [...report.notes, ...(report.comparisons > 0 ? [comparisonsText(report)] : [])];
  return html`<div class="whole"><h2>Statistics</h2><p>${facts.filter(Boolean).join(' · ')}</p>
    ${notes.map((note) => html`<p class="quiet">${note}</p>`)}${costsTable(report)}</div>
    ${games > 0 && [besideOpponentsPart(report), trendsPart(report), evidencePart(report), gradesPart(grades, report)]}`;
}
