import type { Square } from 'chessops/types';
import { html } from 'hono/html';
import { arrowOf, numbered } from '../chess/notation.ts';
import { startPosition } from '../chess/position.ts';
import type { ShownMoment, ShownMove } from '../history/moments.ts';
import { clipped } from '../wording.ts';

/** Pictures as data addresses, under names such as `white-king`. */
export type Pieces = Record<string, string>;

/** Each piece once, for all the diagrams of a page. */
export function pieceDefinitions(pictures: Pieces) {
  return html`<svg width="0" height="0" style="position:absolute" aria-hidden="true"><defs>
    ${Object.entries(pictures).map(([id, href]) => html`<image id="${id}" href="${href}" width="10" height="10"/>`)}
    ${['played', 'better'].map(
      (kind) =>
        html`<marker id="${kind}" viewBox="0 0 4 4" refX="2.4" refY="2" markerWidth="2.8" markerHeight="2.8" orient="auto"><path d="M0 0 4 2 0 4z" class="${kind}"/></marker>`,
    )}
  </defs></svg>`;
}

const LIGHT_SQUARES = Array.from({ length: 32 }, (_, index) => {
  const row = index >> 2;
  return `M${((index % 4) * 2 + (row % 2)) * 10} ${row * 10}h10v10h-10z`;
}).join('');

/** A position from one side, with the arrows of a move made in it. */
export function diagram(
  { fen, color: side }: Pick<ShownMove, 'fen' | 'color'>,
  move: Partial<Pick<ShownMove, 'uci' | 'bestUci'>> | null,
) {
  const corner = (square: Square) => {
    const seen = side === 'white' ? square : 63 - square;
    return { x: (seen % 8) * 10, y: (7 - (seen >> 3)) * 10 };
  };
  const position = startPosition(fen);
  const pieces = [...position.board].map(([square, { color, role }]) => {
    const { x, y } = corner(square);
    return html`<use href="#${color}-${role}" x="${x}" y="${y}"/>`;
  });
  const arrow = (kind: string, uci: string | null | undefined) => {
    const squares = uci && arrowOf(position, uci);
    if (!squares) return '';
    const [from, to] = [corner(squares.from), corner(squares.to)];
    return html`<line class="${kind}" x1="${from.x + 5}" y1="${from.y + 5}" x2="${to.x + 5}" y2="${to.y + 5}" marker-end="url(#${kind})"/>`;
  };
  const labels = [...'abcdefgh'].map((file, index) => {
    const { x, y } = corner(index * 9);
    return html`<text x="${x + 5}" y="84">${file}</text><text x="-2.5" y="${y + 6}">${index + 1}</text>`;
  });
  return html`<svg class="board" viewBox="-5 0 85 85" role="img" aria-label="${fen}">
    <rect width="80" height="80" fill="#b9a27f"/><path d="${LIGHT_SQUARES}" fill="#efe4cf"/>
    ${labels}${pieces}${arrow('played', move?.uci)}${arrow('better', move?.bestUci)}
  </svg>`;
}

/** In characters. A longer name, told in every sentence, would push the first page on to a second. */
export const LONGEST_NAME = 30;

export const ARROWS_KEY = 'In the diagrams, red is the move played and green a better one.';

const boardOf = ({ fen, side, move }: ShownMoment) =>
  diagram({ fen, color: side }, move && { uci: move.uci, bestUci: move.isChecked ? move.bestUci : null });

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
