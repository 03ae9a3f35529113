import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { numbered } from '../../src/chess/notation.ts';
import type { ShownMove } from '../../src/patterns/positions.ts';
import { useParams } from '../shell/params.ts';
import { Board, type BoardArrow } from './Board.tsx';

/** A wrong move in red and the better one in green. By default it opens the game at that move. */
export function Thumbnail({ move, href, children }: { move: ShownMove; href?: string; children?: ReactNode }) {
  const { to } = useParams();
  const better: BoardArrow[] = move.bestUci ? [{ uci: move.bestUci, brush: 'green' }] : [];
  return (
    <Link className="thumbnail" href={href ?? to(`/games/${move.gameId}`, { ply: move.ply + 1 })}>
      <Board small fen={move.fen} orientation={move.color} arrows={[{ uci: move.uci, brush: 'red' }, ...better]} />
      <span>
        <b>{numbered(move, move.san)}</b>
        {move.best && `, better ${move.best}`}
      </span>
      <span className="quiet">{children ?? `against ${move.opponent}`}</span>
    </Link>
  );
}
