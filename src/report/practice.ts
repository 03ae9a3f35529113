import { html } from 'hono/html';
import { numberedLine } from '../chess/notation.ts';
import type { Person } from '../explain/person.ts';
import type { ShownMove } from '../history/moments.ts';
import { capitalise } from '../wording.ts';
import { diagram } from './diagram.ts';

export interface Exercise extends ShownMove {
  line: string[];
  why: string;
}

const IN_A_ROW = 3;

/** The solutions begin a new page, so the last two rows stay together: one alone would leave a page nearly empty. */
export function practicePart(exercises: readonly Exercise[], { You }: Person) {
  const boards = exercises.map(
    (move, index) =>
      html`<figure>${diagram(move, null)}<figcaption><b>${index + 1}.</b> ${capitalise(move.color)} to play</figcaption></figure>`,
  );
  const cut = boards.length > 2 * IN_A_ROW ? IN_A_ROW : boards.length;
  return html`<div class="whole"><h2>Positions to practise</h2>
    <p>The game went wrong in each of these positions. Find a good move. The solutions follow the last diagram.</p>
    <div class="boards">${boards.slice(0, cut)}</div></div>
  ${cut < boards.length && html`<div class="boards whole">${boards.slice(cut)}</div>`}
  <div class="solutions"><h2>Solutions</h2><ol>${exercises.map(
    (move) => html`<li><b>${numberedLine(move, move.line).join(' ')}</b>. ${You} played ${move.san}. ${move.why}</li>`,
  )}</ol></div>`;
}
