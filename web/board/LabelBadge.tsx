import type { Square } from 'chessops/types';
import { makeSquare } from 'chessops/util';
import type { Color } from '../../src/chess/game.ts';
import { LABEL_RULES, type Label } from '../../src/grading/labels.ts';

/** On the top right corner of a square, and inside the board at its edges. The words are beside the board. */
export function LabelBadge({ label, square, orientation }: { label: Label; square: Square; orientation: Color }) {
  const seen = orientation === 'white' ? square : 63 - square;
  const [left, top] = [Math.min(97, (seen % 8) * 12.5 + 11.5), Math.max(3, (7 - (seen >> 3)) * 12.5 + 1)];
  return (
    <div className="badges" aria-hidden="true">
      <span
        className={`badge fill-${label}`}
        data-square={makeSquare(square)}
        style={{ left: `${left}%`, top: `${top}%` }}
      >
        {LABEL_RULES[label].symbol}
      </span>
    </div>
  );
}
