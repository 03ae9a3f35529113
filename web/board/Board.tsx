import './board.css';
import { Chessground } from '@lichess-org/chessground';
import type { Api } from '@lichess-org/chessground/api';
import type { Key } from '@lichess-org/chessground/types';
import { chessgroundDests } from 'chessops/compat';
import { makeUci } from 'chessops/util';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Color } from '../../src/chess/game.ts';
import { legalMove, needsChess960, startPosition } from '../../src/chess/position.ts';

export interface BoardArrow {
  uci: string;
  brush: 'green' | 'red' | 'blue';
}

interface Props {
  fen: string;
  orientation: Color;
  lastMove?: string;
  arrows?: readonly BoardArrow[];
  small?: boolean;
  /** Gets UCI, with castling as king takes rook. Without it the board is only a picture. */
  onMove?: (uci: string) => void;
}

const PROMOTIONS = { q: 'Queen', r: 'Rook', b: 'Bishop', n: 'Knight' };

const squaresOf = (uci: string) => [uci.slice(0, 2), uci.slice(2, 4)] as [Key, Key];

export function Board({ fen, orientation, lastMove, arrows = [], small = false, onMove }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const ground = useRef<Api>(null);
  const [promoting, setPromoting] = useState<{ fen: string; uci: string } | null>(null);
  const pending = promoting?.fen === fen ? promoting.uci : undefined;
  const isMovable = onMove !== undefined;
  // As text, so that a new list of the same arrows does not redraw the board in mid-drag.
  const drawn = JSON.stringify(arrows);

  const moved = useEffectEvent((from: Key, to: Key) => {
    const move = legalMove(startPosition(fen), from + to);
    if (move) onMove?.(makeUci(move));
    else setPromoting({ fen, uci: from + to });
  });

  useEffect(() => {
    if (!element.current) return;
    const api = Chessground(element.current, {
      viewOnly: small,
      coordinates: !small,
      animation: { enabled: !small && !matchMedia('(prefers-reduced-motion)').matches, duration: 160 },
      premovable: { enabled: false },
      movable: { free: false, events: { after: (from, to) => moved(from, to) } },
    });
    ground.current = api;
    // The board remembers where it is on the screen, and banners above it come and go.
    const forgetPlace = () => api.state.dom.bounds.clear();
    addEventListener('pointerdown', forgetPlace, true);
    return () => {
      removeEventListener('pointerdown', forgetPlace, true);
      api.destroy();
    };
  }, [small]);

  useEffect(() => {
    if (pending) return;
    const position = startPosition(fen);
    ground.current?.set({
      fen,
      orientation,
      turnColor: position.turn,
      check: position.isCheck(),
      lastMove: lastMove ? squaresOf(lastMove) : undefined,
      movable: {
        color: isMovable ? position.turn : undefined,
        dests: isMovable ? chessgroundDests(position, { chess960: needsChess960(position) }) : new Map(),
      },
    });
  }, [fen, orientation, lastMove, isMovable, pending]);

  useEffect(() => {
    const shapes = (JSON.parse(drawn) as BoardArrow[]).map(({ uci, brush }) => {
      const [orig, dest] = squaresOf(uci);
      return orig === dest ? { orig, brush } : { orig, dest, brush };
    });
    ground.current?.setAutoShapes(shapes);
  }, [drawn]);

  const promote = (letter?: string) => {
    setPromoting(null);
    if (letter) onMove?.(`${pending}${letter}`);
  };
  return (
    <div className="board" data-fen={fen}>
      <div ref={element} role="img" aria-label={`Chess position ${fen}`} />
      {pending && (
        <fieldset
          className="promotion"
          aria-label="Promote to"
          ref={(choices) => choices?.querySelector('button')?.focus()}
        >
          {Object.entries(PROMOTIONS).map(([letter, name]) => (
            <button type="button" key={letter} onClick={() => promote(letter)}>
              {name}
            </button>
          ))}
          <button type="button" onClick={() => promote()}>
            Cancel
          </button>
        </fieldset>
      )}
    </div>
  );
}
