import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { numbered } from '../../../src/chess/notation.ts';
import type { ShownMove } from '../../../src/history/moments.ts';
import { useParams } from '../../shell/params.ts';
import { Board } from './Board.tsx';
import { arrow } from './shapes.ts';

/** A wrong move in red and the better one in green. By default it opens the game at that move. */
export function Thumbnail({ move, href, children }: { move: ShownMove; href?: string; children?: ReactNode }) {
  const { to } = useParams();
  const shapes = [...arrow('played', move.uci), ...arrow('better', move.bestUci)];
  return (
    <Link className="thumbnail" href={href ?? to(`/games/${move.gameId}`, { ply: move.ply + 1 })}>
      <Board small fen={move.fen} orientation={move.color} shapes={shapes} />
      <span>
        <b>{numbered(move, move.san)}</b>
        {move.best && `, better ${move.best}`}
      </span>
      {children && <span className="quiet">{children}</span>}
    </Link>
  );
}
