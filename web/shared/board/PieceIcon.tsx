import type { Piece } from 'chessops/types';
import { createElement } from 'react';

/** One em square. The board's style sheet has the pictures, for a `piece` inside `.cg-wrap`. */
export const PieceIcon = ({ color, role }: Piece) => (
  <span className="piece-icon cg-wrap">{createElement('piece', { className: `${color} ${role}` })}</span>
);
