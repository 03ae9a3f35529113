// What a card puts on the board.

import { at } from '../../src/at.ts';
import { epdOf, fenOf, startPosition } from '../../src/chess/position.ts';
import { after, positionOf } from '../../src/practice/search.ts';
import type { ShownCard } from '../../src/practice/words/cards.ts';
import { arrow, hintRing, type Shape } from '../shared/board/shapes.ts';
import { type LastMove, standingAfter } from '../shared/board/standing.ts';
import { type CardState, isOver } from './card-state.ts';

/** A line that can be stepped through. */
export interface ShownLine {
  name: string;
  fen: string;
  moves: string[];
  isError: boolean;
}

/** The line on the board, and how many of its moves. */
export interface Browsing {
  line: number;
  step: number;
}

export function cardLines(card: ShownCard, state: CardState): ShownLine[] {
  const { fen, best, played } = card;
  const { move, said, phase } = state;
  const hasNoLines =
    card.kind === 'recall' || (card.kind === 'endgame' && phase === 'solved') || (card.pace?.fine.length ?? 0) > 0;
  if (isOver(state) && !hasNoLines) {
    const lines = [
      { name: 'Best', fen, moves: best, isError: false },
      { name: 'Game move', fen, moves: played, isError: true },
    ];
    return lines.filter(({ moves }) => moves.length > 0);
  }
  if (phase !== 'wrong' || !move || !said?.refutation.length) return [];
  const before = fenOf(positionOf(at(state.steps, 0)));
  return [{ name: 'Then', fen: before, moves: [move, ...said.refutation], isError: true }];
}

/** Where the board stands in those lines before any is picked. Undefined if it is in none of them. */
export function firstBrowsing(lines: readonly ShownLine[], { phase, steps, move }: CardState): Browsing | undefined {
  if (lines.length === 0) return undefined;
  if (phase === 'shown' || !move) return steps[0]?.ask === 'punish' ? { line: 1, step: 1 } : { line: 0, step: 0 };
  const here = epdOf(positionOf(after(at(steps, 0), move)));
  const stepIn = ({ fen, moves }: ShownLine) =>
    moves.findIndex((_, index) => epdOf(startPosition(standingAfter(fen, moves.slice(0, index + 1)).fen)) === here) + 1;
  return lines.map((each, line) => ({ line, step: stepIn(each) })).find(({ step }) => step > 0);
}

export interface CardScene {
  fen: string;
  lastMove?: LastMove;
  shapes: Shape[];
}

export function sceneInLine(lines: readonly ShownLine[], { line, step }: Browsing): CardScene {
  const { fen, moves, isError } = at(lines, line);
  const first = lines.flatMap((each) => arrow(each.isError ? 'played' : 'better', each.moves[0]));
  const reply = isError && step === 1 ? arrow('reply', moves[1]) : [];
  return { ...standingAfter(fen, moves.slice(0, step)), shapes: step === 0 ? first : reply };
}

/** A good move that leaves an opening's line is answered by showing the way. */
export const isGuided = ({ kind }: ShownCard, { steps: [step] }: CardState): boolean =>
  kind === 'line' && step?.ask === 'set';

/** Whether the board and the words give the move away. */
export const showsWay = (card: ShownCard, state: CardState): boolean =>
  state.said?.verdict === 'aside'
    ? isGuided(card, state) || card.kind === 'recall'
    : isGuided(card, state) && state.isHintShown;

export function sceneOf(card: ShownCard, state: CardState): CardScene {
  const { move, isHintShown } = state;
  const step = at(state.steps, 0);
  const reply = state.phase === 'solved' ? (state.said?.refutation ?? []) : [];
  if (move) return { ...standingAfter(step.fen, [...step.moves, move, ...reply]), shapes: [] };
  const standing = standingAfter(step.fen, step.moves);
  if (step.ask === 'safe') return { ...standing, shapes: arrow('usual', step.uci) };
  if (isOver(state) && card.pace) return { ...standing, shapes: card.pace.fine.flatMap((uci) => arrow('better', uci)) };
  if (step.ask === 'think') return { ...standing, shapes: [] };
  const [answer] = step.answers;
  const error = card.kind === 'better' ? arrow('played', step.error?.uci) : [];
  const shapes = showsWay(card, state)
    ? arrow('usual', answer)
    : [...error, ...hintRing(isHintShown ? answer : undefined)];
  return { lastMove: step.marked, ...standing, shapes };
}
