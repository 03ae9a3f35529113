import { html } from 'hono/html';
import { numbered } from '../chess/notation.ts';
import type { ClockUse } from '../patterns/costs/clock.ts';
import { type Cost, type Costs, LEAST_COST_GAMES, rankInWords, sentencesOn } from '../patterns/costs/costs.ts';
import { repeatCaveat } from '../patterns/evidence-text.ts';
import { betterInWords, type Habit } from '../patterns/habits/shown.ts';
import type { ShownMoment } from '../patterns/moments.ts';
import { VERDICT_WORDS } from '../patterns/progress/goals.ts';
import type { Period } from '../patterns/progress/periods.ts';
import { SHIFT_WORDS } from '../patterns/progress/progress.ts';
import { GOALS_PROPOSED } from '../patterns/progress/proposals.ts';
import type { PatternReport } from '../patterns/report.ts';
import { count, figure, listOf, wholePercent } from '../wording.ts';
import { lineChart } from './chart.ts';
import { diagram } from './diagram.ts';

const HABITS = 3;

const board = ({ fen, side, move, opponent, text }: ShownMoment) =>
  html`<figure>${diagram({ fen, color: side }, move)}<figcaption>
    <b>${move ? `${numbered(move, move.san)} against` : 'Against'} ${opponent}.</b> ${text}</figcaption></figure>`;

const family = (cost: Cost<ShownMoment>, costs: Costs<ShownMoment>) => html`<article>
  <h3>${rankInWords(cost, costs.families)} ${cost.title}: ${count(cost.points, 'point')}</h3>
  <p>${sentencesOn(cost, costs)
    .map(({ text }) => text)
    .join(' ')}</p>
  <div class="boards">${cost.examples.map(board)}</div>
  <p><b>What to do.</b> ${cost.advice} ${cost.drill}</p>
</article>`;

const costRow = ({ title, points, share, games, opponents }: Cost<unknown>) =>
  html`<tr><td>${title}</td><td class="bar"><i style="width: ${(share * 100).toFixed(1)}%"></i></td><td>${figure(points)}</td>
    <td>${wholePercent(share)}</td><td>${games.length}</td><td>${opponents.count}</td></tr>`;

export function costsPart({ costs }: PatternReport) {
  const top =
    costs.games < LEAST_COST_GAMES ? [] : costs.families.filter((cost) => cost.family).slice(0, GOALS_PROPOSED);
  return html`<h2>What costs games</h2><p>${costs.summary}</p>
    ${costs.dropped > 0 && html`<table><thead><tr><th colspan="2">Cause</th><th>Points</th><th>Share</th><th>Games</th><th>Opponents' games</th></tr></thead>${costs.families.map(costRow)}</table>`}
    ${top.length > 0 && html`<p class="quiet">In the diagrams, red is the move played and green the better one. A rank with "=" is too close to another to order.</p>`}
    ${top.map((cost) => family(cost, costs))}`;
}

const clockChart = ({ timeControl, byMove }: ClockUse, reader: string) =>
  lineChart(
    `Minutes left by move, in ${timeControl} games`,
    byMove.map(({ number, left }) => ({ name: String(number), own: left.own / 60, opponents: left.opponents / 60 })),
    '',
    reader,
  );

export const readerOf = ({ isReader, player }: PatternReport): string => (isReader ? 'you' : player);

export function surroundingsPart(report: PatternReport) {
  const { surroundings, clock } = report;
  return (
    surroundings.length > 0 &&
    html`<div class="whole"><h2>Beside the opponents</h2><ul>${[...surroundings, ...(clock ? [clock] : [])].map(({ summary }) => html`<li>${summary}</li>`)}</ul>
      <div class="charts">${clock && clockChart(clock, readerOf(report))}</div></div>`
  );
}

const habit = (shown: Habit) => html`<figure>${diagram(shown, shown)}<figcaption>${shown.summary}
  ${shown.state === 'current' && `${betterInWords(shown)} ${repeatCaveat(shown)}`}</figcaption></figure>`;

export function habitsPart({ habits }: PatternReport) {
  const part = (title: string, some: Habit[]) =>
    some.length > 0 &&
    html`<div class="whole"><h2>${title}</h2><div class="boards">${some.slice(0, HABITS).map(habit)}</div></div>`;
  return html`${part(
    'Habits to break',
    habits.filter(({ state }) => state === 'current'),
  )}${part(
    'Habits beaten',
    habits.filter(({ isBeaten }) => isBeaten),
  )}`;
}

export function progressPart(report: PatternReport) {
  const { goals, proposed, progress } = report;
  const { summary, shifts, periods, periodGames, families } = progress;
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
      readerOf(report),
    );
  const inPeriod = `in each ${count(periodGames, 'game')}`;
  return html`<div class="whole"><h2>Is it getting better?</h2>
    ${goals.map((goal) => html`<p><b>${goal.title}: ${VERDICT_WORDS[goal.verdict].toLowerCase()}.</b> ${goal.summary}</p>`)}
    ${proposed.length > 0 && html`<p><b>Proposed goals:</b> ${listOf(proposed.map(({ title }) => title.toLowerCase()))}.</p>`}
    <p>${summary}</p>
    ${
      shifts.length > 0 &&
      html`<table><thead><tr><th></th><th>The ${periodGames} before</th><th>Last ${periodGames} games</th><th></th></tr></thead>${shifts.map(
        ({ title, shown, verdict }) =>
          html`<tr><td>${title}</td><td>${shown.before}</td><td>${shown.now}</td><td>${verdict && SHIFT_WORDS[verdict]}</td></tr>`,
      )}</table>`
    }</div>
    <div class="charts">
      ${chart(`Rating (${progress.ratingSpeed})`, '', ({ rating }) => ({ own: rating }))}
      ${chart(`Score ${inPeriod}`, '%', ({ score }) => ({ own: score === null ? null : score * 100 }))}
      ${chart(`Accuracy ${inPeriod}`, '', ({ accuracy, opponentsAccuracy }) => ({ own: accuracy, opponents: opponentsAccuracy }))}
      ${families.slice(0, GOALS_PROPOSED).map(({ title, unit, cases }) =>
        chart(`${title}: ${unit === 'game' ? 'games' : 'mistakes and blunders'} ${inPeriod}`, '', (_, index) => ({
          own: cases[index]?.count ?? null,
        })),
      )}
    </div>`;
}
