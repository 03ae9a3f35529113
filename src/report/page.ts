import { html } from 'hono/html';
import { numbered, numberedLine } from '../chess/notation.ts';
import { comparisonsText, currentFirst, evidenceText, otherNotes } from '../patterns/evidence-text.ts';
import type { Finding } from '../patterns/findings.ts';
import type { Grades } from '../patterns/grades/grades.ts';
import { type Person, personOf } from '../patterns/person.ts';
import type { ShownMove } from '../patterns/positions.ts';
import type { PatternReport } from '../patterns/report.ts';
import { capitalise, count, oneDecimal } from '../wording.ts';
import { costsPart, habitsPart, progressPart, surroundingsPart } from './coaching.ts';
import { diagram, type Pieces } from './diagram.ts';
import { documentOf } from './document.ts';
import { gradesPart } from './grades.ts';

export interface Exercise extends ShownMove {
  line: string[];
  why: string;
}

const instead = (move: ShownMove) => `${numbered(move, move.san)}${move.best ? `; better is ${move.best}` : ''}`;

const finding = (found: Finding, withBoards: boolean) => html`<article>
  <h3>${found.summary}</h3><p class="quiet">${evidenceText(found).join('. ')}.</p>
  <div class="boards">${(withBoards ? found.examples : []).map(
    (move) =>
      html`<figure>${diagram(move, move)}<figcaption>${instead(move)}. Against ${move.opponent}.</figcaption></figure>`,
  )}</div>
</article>`;

const practice = (
  exercises: readonly Exercise[],
  { You }: Person,
) => html`<div class="whole"><h2>Positions to practise</h2>
  <div class="boards">${exercises.map(
    (move, index) =>
      html`<figure>${diagram(move, null)}<figcaption><b>${index + 1}.</b> ${capitalise(move.color)} to play</figcaption></figure>`,
  )}</div></div>
  <div class="whole"><h3>Solutions</h3><ol class="quiet">${exercises.map(
    (move) => html`<li><b>${numberedLine(move, move.line).join(' ')}</b>. ${You} played ${move.san}. ${move.why}</li>`,
  )}</ol></div>`;

export function reportPage(
  report: PatternReport,
  grades: Grades,
  exercises: readonly Exercise[],
  period: string | null,
  pieces: Pieces,
): string {
  const { player, findings, strengths, breakdown } = report;
  const facts = [
    count(report.games, 'game'),
    period,
    `accuracy ${oneDecimal(breakdown.overall.accuracy)}`,
    report.evaluator,
    `${report.scale} scale`,
  ];
  return documentOf(
    `${player}: Pawnprint report`,
    pieces,
    html`
  <h1>${player}</h1><p class="quiet">Pawnprint report · ${facts.filter(Boolean).join(' · ')}</p>
  ${report.games > 0 && [costsPart, surroundingsPart, habitsPart, progressPart].map((part) => part(report))}
  <h2>Where errors gather</h2><p>${report.verdict}</p>
  ${report.cautions.map((caution) => html`<p><b>${caution}</b></p>`)}
  ${report.comparisons > 0 && html`<p class="quiet">${comparisonsText(report)}</p>`}
  ${currentFirst(findings).map((found) => finding(found, true))}
  ${strengths.length > 0 && html`<h2>Strengths</h2>${strengths.map((found) => finding(found, false))}`}
  ${report.games > 0 && gradesPart(grades, report)}
  ${exercises.length > 0 && practice(exercises, personOf(report))}
  ${otherNotes(report).map((note) => html`<p class="quiet">${note}</p>`)}
`,
  );
}
