import { opposite } from 'chessops/util';
import { html } from 'hono/html';
import type { MainLine } from '../openings/prepare/main-lines.ts';
import type { Meeting } from '../openings/prepare/meetings.ts';
import type { ColorPlan, Preparation } from '../openings/prepare/preparation.ts';
import type { Target } from '../openings/prepare/targets.ts';
import { lineInWords, scoreInWords, symbolOf } from '../openings/words.ts';
import { capitalise, count, dateInWords } from '../wording.ts';
import { diagram, type Pieces } from './diagram.ts';
import { documentOf } from './document.ts';

const lineRow = (row: MainLine) => html`<tr>
  <td style="padding-left: ${0.5 + Math.min(row.depth, 4)}em"><b>${lineInWords(row.line, row.from)}${symbolOf(row.label)}</b> <span class="quiet">${row.opening}</span></td>
  <td>${row.games} of ${row.of}</td><td>${scoreInWords(row)}</td><td>${row.lastPlayed && dateInWords(row.lastPlayed)}</td></tr>`;

const meeting = ({ color }: ColorPlan, { fen, line, opening, summary }: Meeting) => html`<article class="plan">
  ${diagram({ fen, color: opposite(color) }, null)}
  <div><p><b>${lineInWords(line) || 'From the first move'}</b></p><p class="quiet">${opening}</p><p>${summary}</p></div>
</article>`;

const target = ({ color }: ColorPlan, { fen, line, label, opening, replyUci, summary, why, answer }: Target) =>
  html`<article class="plan">
  ${diagram({ fen, color: opposite(color) }, { bestUci: answer ? replyUci : null })}
  <div><p><b>${lineInWords(line)}${symbolOf(label)}</b></p><p class="quiet">${opening}</p>
    <p>${summary}</p><p>${why}</p><p><b>${answer}</b></p></div>
</article>`;

function colorPart({ opponent, analysed }: Preparation, plan: ColorPlan) {
  const { color, games, summary, lines, meetings, targets } = plan;
  const heading = html`<h2>When ${opponent} has ${capitalise(color)}</h2><p>${summary}</p>`;
  if (games === 0) return heading;
  return html`${heading}
    ${lines.length > 0 && html`<table class="outline"><thead><tr><th>What they play</th><th>Games</th><th>Their score</th><th>Last played</th></tr></thead>${lines.map(lineRow)}</table>`}
    ${meetings.length > 0 && html`<h3>Where it meets what you play</h3>${meetings.map((each) => meeting(plan, each))}`}
    ${analysed > 0 && html`<h3>Wrong moves, and how to punish them</h3>`}
    ${analysed > 0 && targets.length === 0 && html`<p>They repeat none in these games, and no early mistake left them worse.</p>`}
    ${targets.map((each) => target(plan, each))}`;
}

export function preparationPage(preparation: Preparation, pieces: Pieces): string {
  const { opponent, player, games, between, colors, weaknesses, notes } = preparation;
  const facts = [`${count(games, 'game')} of theirs`, player && `for ${player}`];
  return documentOf(
    `Against ${opponent}: Pawnprint`,
    pieces,
    html`
  <h1>Against ${opponent}</h1><p class="quiet">Pawnprint preparation · ${facts.filter(Boolean).join(' · ')}</p>
  ${notes.map((note) => html`<p>${note}</p>`)}
  ${between && html`<p>${between.summary}</p>`}
  ${colors.map((plan) => colorPart(preparation, plan))}
  ${weaknesses.length > 0 && html`<h2>What costs them games</h2><ul>${weaknesses.map(({ text }) => html`<li>${text}</li>`)}</ul>`}
`,
  );
}
