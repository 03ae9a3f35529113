import type { Review } from '../../../src/explain/review.ts';
import { LineButtons } from '../../shared/board/LineButtons.tsx';
import { firstSanOf, stateAt } from './lines.ts';
import { Action } from './Panel.tsx';
import { isInstead, linesShown } from './place.ts';
import type { Cursor } from './use-cursor.ts';

interface Props {
  review: Review;
  cursor: Cursor;
  /** The move's check is on its way, and may change its lines. */
  isAwaited?: boolean;
}

/** A button for each line, named after the move that it shows. The main one is the line that the words are about. */
export function LineActions({ review, cursor, isAwaited, isMain = false }: Props & { isMain?: boolean }) {
  const move = review.moves[cursor.place.ply - 1];
  return linesShown(review, cursor.place).map((line) => (
    <Action
      key={line.kind}
      isMain={isMain && line.kind === move?.explanation?.about}
      isWaiting={isAwaited}
      act={() => cursor.enter(line, true)}
    >
      {line.kind === 'refutation'
        ? `Why not ${move?.san}?`
        : isAwaited
          ? 'Show the move'
          : `Show ${firstSanOf(review, line)}`}
    </Action>
  ));
}

/** Says that the board has left the game, where the heading does not and a phone has no room for the moves. */
export function LineCaption({ cursor: { place } }: Pick<Props, 'cursor'>) {
  if (!place.line || isInstead(place)) return null;
  return <span className="chip line-caption">{place.line.kind === 'refutation' ? 'Why it was bad' : 'Side line'}</span>;
}

/** The line on the board, move by move. */
export function LineMoves({ review, cursor, isAwaited }: Props) {
  const { line } = cursor.place;
  if (!line || (isAwaited && line.kind !== 'own')) return null;
  return (
    <p>
      <span className="quiet">On the board</span>{' '}
      <LineButtons
        fen={stateAt(review, line.root).fen}
        line={line.moves}
        step={line.step}
        onPick={(step) => cursor.enter({ ...line, step })}
      />
    </p>
  );
}
