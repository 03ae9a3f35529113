import { useEffect, useEffectEvent, useState } from 'react';
import { legalLine } from '../../src/chess/notation.ts';
import { fenOf, positionAt, startPosition } from '../../src/chess/position.ts';
import type { Review } from '../../src/explain/review.ts';
import { useParams } from '../shell/params.ts';

/** A ply of the game, and how far along a side line from there. */
interface Place {
  ply: number;
  line: string[];
  step: number;
}

/** Browsers refuse an address that changes on every repeat of a held key. */
const ADDRESS_DELAY_MS = 200;

function placeFrom(params: Record<string, string | undefined>, { moves, start }: Review): Place {
  const ply = Math.max(0, Math.min(moves.length, Math.floor(Number(params.ply)) || 0));
  const line = legalLine(startPosition((moves[ply - 1] ?? start).fen), params.line?.split('-') ?? []);
  return { ply, line, step: line.length };
}

export type Cursor = ReturnType<typeof useCursor>;

export function useCursor(review: Review) {
  const { params, change } = useParams();
  const [{ ply, line, step }, setPlace] = useState(() => placeFrom(params, review));
  const played = line.slice(0, step);
  const address = played.join('-');
  const remember = useEffectEvent(change);
  useEffect(() => {
    const timer = setTimeout(() => remember({ ply: ply || undefined, line: address }), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [ply, address]);

  const { moves, start } = review;
  const rootFen = (moves[ply - 1] ?? start).fen;
  const goTo = (target: number) => setPlace({ ply: Math.max(0, Math.min(moves.length, target)), line: [], step: 0 });
  return {
    ply,
    line,
    step,
    rootFen,
    isInGame: step === 0,
    fen: step === 0 ? rootFen : fenOf(positionAt({ fen: rootFen, moves: played }, step)),
    lastMove: played.at(-1) ?? moves[ply - 1]?.uci,
    /** Every move from the start, so that the engine sees repetitions. */
    history: [...moves.slice(0, ply).map((move) => move.uci), ...played],
    goTo,
    enter: setPlace,
    back: () => (step > 1 ? setPlace({ ply, line, step: step - 1 }) : goTo(ply - 1 + step)),
    forward: () => (step > 0 ? setPlace({ ply, line, step: Math.min(line.length, step + 1) }) : goTo(ply + 1)),
    play(uci: string) {
      if (step === 0 && uci === moves[ply]?.uci) goTo(ply + 1);
      else setPlace({ ply, line: line[step] === uci ? line : [...played, uci], step: step + 1 });
    },
  };
}
