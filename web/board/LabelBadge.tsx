import type { Square } from 'chessops/types';
import { makeSquare } from 'chessops/util';
import type { Color } from '../../src/chess/game.ts';
import type { Mark } from '../../src/explain/marks.ts';
import { isError, LABEL_RULES, type MoveLabel } from '../../src/grading/labels.ts';
import { Icon } from '../widgets/Icon.tsx';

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

interface Props {
  label: MoveLabel;
  marks: readonly Mark[];
  square: Square;
  orientation: Color;
}

/** On the top right corner of a square, and inside the board at its edges. The words are beside the board. */
export function LabelBadge({ label, marks, square, orientation }: Props) {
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
