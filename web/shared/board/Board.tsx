import { Chessground } from '@lichess-org/chessground';
import type { Api } from '@lichess-org/chessground/api';
import type { DrawShape } from '@lichess-org/chessground/draw';
import type { Key } from '@lichess-org/chessground/types';
import { chessgroundDests } from 'chessops/compat';
import type { Square } from 'chessops/types';
import { makeSquare } from 'chessops/util';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import type { Color } from '../../../src/chess/game.ts';
import { travelOf } from '../../../src/chess/notation.ts';
import { needsChess960, startPosition } from '../../../src/chess/position.ts';
import type { Mark } from '../../../src/explain/marks.ts';
import { isError, LABEL_RULES, type MoveLabel } from '../../../src/grading/labels.ts';
import { Icon } from '../widgets/Icon.tsx';
import { PromotionChoice } from './PromotionChoice.tsx';
import { BRUSHES, drawingsOn, type Shape } from './shapes.ts';
import { soundMove } from './sound.ts';
import type { LastMove } from './standing.ts';
import type { MoveEntry } from './use-move-entry.ts';

/** The first that a move has is shown. */
const MARK_BADGES = [
  { mark: 'book', fill: 'book', symbol: <Icon name="book" /> },
  { mark: 'sacrifice', fill: 'sacrifice', symbol: '!!' },
  { mark: 'only move', fill: 'only-move', symbol: '!' },
] as const;

/** A mark says more of a good move than its label does, and never hides an error. */
function badgeOf(label: MoveLabel, marks: readonly Mark[]) {
  const marked = isError(label) ? undefined : MARK_BADGES.find(({ mark }) => marks.includes(mark));
  return marked ?? (label === 'none' ? undefined : { fill: label, symbol: LABEL_RULES[label].symbol });
}

interface LabelBadgeProps {
  label: MoveLabel;
  marks: readonly Mark[];
  square: Square;
  orientation: Color;
}

/** On the top right corner of a square, and inside the board at its edges. The words are beside the board. */
function LabelBadge({ label, marks, square, orientation }: LabelBadgeProps) {
  const badge = badgeOf(label, marks);
  if (!badge) return null;
  const seen = orientation === 'white' ? square : 63 - square;
  const [left, top] = [Math.min(97, (seen % 8) * 12.5 + 11.5), Math.max(3, (7 - (seen >> 3)) * 12.5 + 1)];
  return (
    <div className="badges" aria-hidden="true">
      <span
        className={`badge fill-${badge.fill}`}
        data-square={makeSquare(square)}
        style={{ left: `${left}%`, top: `${top}%` }}
      >
        {badge.symbol}
      </span>
    </div>
  );
}

interface Props {
  fen: string;
  orientation: Color;
  lastMove?: LastMove;
  /** Of the last move. */
  label?: MoveLabel;
  marks?: readonly Mark[];
  shapes?: readonly Shape[];
  small?: boolean;
  /** Without it the board is only a picture. */
  entry?: MoveEntry;
}

const SLIDE_MS = 220;

/** Only a move played forward is heard: not a jump, a step back or a page that opens. */
function useMoveSound(fen: string, fenBefore: string | undefined) {
  const shown = useRef(fen);
  useEffect(() => {
    if (shown.current === fenBefore) soundMove(fenBefore, fen);
    shown.current = fen;
  }, [fen, fenBefore]);
}

export function Board({
  fen,
  orientation,
  lastMove,
  label = 'none',
  marks = [],
  shapes = [],
  small = false,
  entry,
}: Props) {
  const element = useRef<HTMLDivElement>(null);
  const ground = useRef<Api>(null);
  const position = startPosition(fen);
  const { promoting, isOpen: isMovable = false } = entry ?? {};
  const travel = lastMove && travelOf(startPosition(lastMove.fen), lastMove.uci);
  const { from, to } = travel ?? {};
  // As text, so that a new list of the same shapes does not redraw the board in mid-drag.
  const drawings = JSON.stringify(drawingsOn(position, shapes));
  // A move that is refused leaves `fen` as it was, and its piece has still to go back.
  const [tries, setTries] = useState(0);
  const moved = useEffectEvent((orig: Key, dest: Key) => {
    entry?.play(orig + dest);
    setTries(tries + 1);
  });
  useMoveSound(fen, lastMove?.fen);

  useEffect(() => {
    if (!element.current) return;
    const api = Chessground(element.current, {
      viewOnly: small,
      coordinates: !small,
      animation: { enabled: false, duration: SLIDE_MS },
      premovable: { enabled: false },
      movable: { free: false, events: { after: (orig, dest) => moved(orig, dest) } },
    });
    Object.assign(api.state.drawable.brushes, BRUSHES);
    ground.current = api;
    // The board remembers where it is on the screen, and banners above it come and go.
    const forgetPlace = () => api.state.dom.bounds.clear();
    addEventListener('pointerdown', forgetPlace, true);
    return () => {
      removeEventListener('pointerdown', forgetPlace, true);
      api.destroy();
    };
  }, [small]);

  // A redraw may be waiting for the next frame, and arrows on a board that has left the page have no coordinates.
  useLayoutEffect(() => () => ground.current?.setAutoShapes([]), []);

  useEffect(() => {
    if (promoting) return;
    const shown = startPosition(fen);
    ground.current?.set({
      fen,
      orientation,
      turnColor: shown.turn,
      check: shown.isCheck(),
      lastMove: from === undefined || to === undefined ? undefined : [makeSquare(from), makeSquare(to)],
      movable: {
        color: isMovable ? shown.turn : undefined,
        dests: isMovable ? chessgroundDests(shown, { chess960: needsChess960(shown) }) : new Map(),
      },
    });
    ground.current?.cancelMove();
    // Only now, or the first position would slide in from the standard start.
    ground.current?.set({ animation: { enabled: !small && !matchMedia('(prefers-reduced-motion)').matches } });
  }, [fen, orientation, from, to, isMovable, promoting, small, tries]);

  useEffect(() => ground.current?.setAutoShapes(JSON.parse(drawings) as DrawShape[]), [drawings]);

  return (
    <div className={isError(label) ? 'board after-error' : 'board'} data-fen={fen}>
      <div ref={element} role="img" aria-label={`Chess position ${fen}`} />
      {travel && <LabelBadge key={fen} label={label} marks={marks} square={travel.to} orientation={orientation} />}
      {entry?.promoting && <PromotionChoice color={position.turn} entry={entry} />}
    </div>
  );
}
