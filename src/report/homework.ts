import { html } from 'hono/html';
import type { Color } from '../chess/game.ts';
import { count } from '../wording.ts';
import { diagram, type Pieces } from './diagram.ts';
import { documentOf } from './document.ts';

/** Six positions to a page, on A4 and on Letter. */
const HOMEWORK_STYLE = `
main { overflow-wrap: anywhere }
.sheet { display: flex; flex-wrap: wrap; align-items: end; justify-content: space-between; gap: 0 2em }
.sheet h1 { font-size: 1.5em; line-height: 1.2 }
.pupil { width: 16em; border-bottom: 1px solid #77716a; color: #5d584e }
.tasks { display: grid; grid-template-columns: 1fr 1fr; gap: 3mm 10mm; margin-top: 3mm }
.task { display: flex; flex-direction: column; min-width: 0 }
.task .board { width: 52mm; max-width: none }
.rules { margin-top: auto }
.rules i { display: block; height: 6.5mm; border-bottom: 1px solid #a9a397 }
.own-words { white-space: pre-line }
.solution { display: grid; grid-template-columns: 34mm minmax(0, 1fr); align-items: start; gap: 5mm; margin: 3mm 0 }
.solution .number { margin-right: .4em; padding: 0 .45em; border: 1px solid; border-radius: 1em }
.solution .note { padding-left: .7em; border-left: 2px solid #1f6f5c }
@media screen { .tasks { row-gap: 2em } .task .board { width: min(100%, 280px) } .solutions { margin-top: 5em } }
@media screen and (max-width: 560px) { .tasks { grid-template-columns: 1fr } .solution { grid-template-columns: 1fr; gap: 0 } }
`;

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
