import { html } from 'hono/html';
import { numbered } from '../chess/notation.ts';
import type { ShownMoment } from '../patterns/moments.ts';
import { clipped } from '../wording.ts';
import { diagram } from './diagram.ts';

/** In characters. A longer name, told in every sentence, would push the first page on to a second. */
export const LONGEST_NAME = 30;

export const ARROWS_KEY = 'In the diagrams, red is the move played and green a better one.';

const boardOf = ({ fen, side, move }: ShownMoment) => diagram({ fen, color: side }, move);

export const reasonOf = ({ move, opponent, text }: ShownMoment) =>
  html`<b>${move ? `${numbered(move, move.san)} against` : 'Against'} ${clipped(opponent, LONGEST_NAME)}.</b> ${text}`;

export const figures = (moments: readonly ShownMoment[]) =>
  moments.length > 0 &&
  html`<div class="boards">${moments.map(
    (moment) => html`<figure>${boardOf(moment)}<figcaption>${reasonOf(moment)}</figcaption></figure>`,
  )}</div>`;

/** A board, with its words beside it. */
export const besideBoard = (moment: ShownMoment | null, words: unknown) =>
  html`<article class="${moment ? 'lesson' : ''}">${moment && boardOf(moment)}<div>${words}</div></article>`;
