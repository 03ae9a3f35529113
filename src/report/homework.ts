import { html } from 'hono/html';
import type { Color } from '../chess/game.ts';
import { count } from '../wording.ts';
import { diagram, type Pieces } from './diagram.ts';
import { documentOf } from './document.ts';
import { HOMEWORK_STYLE } from './homework-style.ts';

export interface HomeworkTask {
  fen: string;
  color: Color;
  question: string;
  /** The answer, and its line as people write it. A finished position has neither. */
  uci: string | null;
  line: string[];
  /** What happened there in the game. */
  inGame: string;
  note: string;
  origin: string | null;
}

const exercise = (task: HomeworkTask, index: number) => html`<article class="task">
  ${diagram(task, null)}
  <p class="own-words"><b>${index + 1}.</b> ${task.question}</p>
  <div class="rules"><i></i><i></i></div>
</article>`;

function answer(task: HomeworkTask, index: number) {
  const {
    uci,
    line: [move, ...rest],
    inGame,
    note,
    origin,
  } = task;
  return html`<article class="solution">
  ${diagram(task, { bestUci: uci })}
  <div><p><b class="number">${index + 1}</b> <b>${move ?? 'There is no move to find.'}</b> ${rest.join(' ')}</p>
    ${note && html`<p class="own-words note">${note}</p>`}
    ${inGame && html`<p>${inGame}</p>`}
    ${origin && html`<p class="quiet">${origin}</p>`}</div>
</article>`;
}

/** Nothing before the answers' page gives one away, or says whose game it was. */
export const homeworkPage = (name: string, tasks: readonly HomeworkTask[], pieces: Pieces): string =>
  documentOf(
    `${name}: Pawnprint`,
    pieces,
    html`
  <header class="sheet"><div><h1>${name}</h1>
    <p class="quiet">${count(tasks.length, 'position')}. The side to move is at the bottom.</p></div>
    <p class="pupil">Name</p></header>
  <div class="tasks">${tasks.map(exercise)}</div>
  <section class="solutions"><h2>Answers: ${name}</h2>${tasks.map(answer)}</section>
`,
    HOMEWORK_STYLE,
  );
