// The whole report, and the detail behind its first page.

import { html } from 'hono/html';
import { isTied, rankInWords, sentencesOn } from '../coaching/costs.ts';
import { VERDICT_WORDS } from '../coaching/goals.ts';
import { type Leak, lostInWords } from '../coaching/leak-words.ts';
import type { PatternReport } from '../coaching/pattern-report.ts';
import { personOf } from '../explain/person.ts';
import { lineInWords } from '../openings/words.ts';
import { recencyText } from '../patterns/findings/words.ts';
import type { Grades } from '../patterns/grades/counts.ts';
import { count } from '../wording.ts';
import type { Detail, Illustrated } from './detail.ts';
import { besideBoard, figures, type Pieces, reasonOf } from './diagram.ts';
import { documentOf } from './document.ts';
import { type FirstPage, firstPage } from './first-page.ts';
import { type Exercise, practicePart } from './practice.ts';
import { statisticsPart } from './statistics.ts';

/** The opening stays on one page with the first item. */
const section = (opening: unknown, [first, ...others]: readonly unknown[]) =>
  html`<div class="whole">${opening}${first}</div>${others}`;

/** `advised` has the ids of what the first page gives advice on. */
function costsPart({ costs }: PatternReport, { families }: Detail, advised: readonly string[]) {
  const hasTies = families.some(({ subject }) => isTied(subject, costs.families));
  return section(
    html`<h2>What costs games</h2><p>${costs.summary}</p>
    ${hasTies && html`<p class="quiet">A rank with "=" is too close to another to order.</p>`}`,
    families.map(
      ({ subject: cost, boards }) => html`<article>
      <h3>${rankInWords(cost, costs.families)} ${cost.title}: ${count(cost.points, 'point')}</h3>
      <p>${sentencesOn(cost, costs)
        .map(({ text }) => text)
        .join(' ')}</p>
      ${figures(boards)}
      <p><b>What to do.</b> ${!advised.includes(cost.cause) && cost.advice} ${cost.drill}</p></article>`,
    ),
  );
}

function leak({ subject, boards: [board] }: Illustrated<Leak>) {
  const { title, summary, kind, line, move } = subject;
  const usual = kind === 'opening' && `It mostly begins ${lineInWords([...line, move.san])}.`;
  return besideBoard(
    board ?? null,
    html`<h3>${title}</h3><p><b>${lostInWords(subject)}.</b> ${usual} ${summary}</p>
    ${board && html`<p class="reason">${reasonOf(board)}</p>`}`,
  );
}

const leaksPart = ({ leaks }: Detail) => leaks.length > 0 && section(html`<h2>Opening leaks</h2>`, leaks.map(leak));

const findingsPart = ({ verdict, cautions, strengths }: PatternReport, { findings }: Detail) => [
  section(
    html`<h2>Where errors gather</h2><p>${verdict}</p>${cautions.map((caution) => html`<p><b>${caution}</b></p>`)}`,
    findings.map(
      ({ subject, boards }) =>
        html`<article><h3>${subject.title}</h3><p>${subject.summary} ${recencyText(subject)}.</p>${figures(boards)}</article>`,
    ),
  ),
  strengths.length > 0 &&
    html`<div class="whole"><h2>Strengths</h2>${strengths.map(({ summary }) => html`<p>${summary}</p>`)}</div>`,
];

const progressPart = ({ goals, progress }: PatternReport) =>
  section(
    html`<h2>Is it getting better?</h2><p>${progress.summary}</p>`,
    goals.map(
      ({ title, verdict, summary }) =>
        html`<p><b>${title}: ${VERDICT_WORDS[verdict].toLowerCase()}.</b> ${summary}</p>`,
    ),
  );

export interface Contents {
  first: FirstPage;
  report: PatternReport;
  detail: Detail;
  exercises: readonly Exercise[];
  grades: Grades;
}

export function reportPage({ first, report, detail, exercises, grades }: Contents, pieces: Pieces): string {
  const advised = first.priorities.map(({ id }) => id);
  return documentOf(
    `${first.player}: Pawnprint report`,
    pieces,
    html`${firstPage(first)}
  ${report.games > 0 && [costsPart(report, detail, advised), leaksPart(detail), findingsPart(report, detail), progressPart(report)]}
  ${exercises.length > 0 && practicePart(exercises, personOf(report))}
  ${statisticsPart(report, grades)}
`,
  );
}
