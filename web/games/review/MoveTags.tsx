import { causeTitle } from '../../../src/explain/causes.ts';
import { MARKS, type Mark } from '../../../src/explain/marks.ts';
import type { ReviewedMove } from '../../../src/explain/reviewed-move.ts';
import { capitalise } from '../../../src/wording.ts';
import { timeSpent } from './time-words.ts';

/** Each idea once. A close call is a remark on the figures, and stands with them. */
function marksToShow({ marks, cause }: ReviewedMove): Mark[] {
  const isSaid: Partial<Record<Mark, boolean>> = {
    'close call': true,
    'missed mate': cause === 'missedMate',
    'allowed mate': cause === 'allowedMate',
    'missed win': cause?.startsWith('missed') || marks.includes('missed mate') || marks.includes('allowed mate'),
  };
  return marks.includes('cleared') ? [] : marks.filter((mark) => !isSaid[mark]);
}

/** `isNamed` is for under a heading that is another move. */
export function MoveTags({ move, isNamed }: { move: ReviewedMove; isNamed: boolean }) {
  const marks = marksToShow(move);
  return (
    <>
      {isNamed && (move.cause || marks.length > 0 || move.seconds !== null) && (
        <span className="quiet">{move.san}:</span>
      )}
      {move.cause && <span className="chip cause">{causeTitle(move.cause)}</span>}
      {marks.map((mark) => (
        <span key={mark} className="chip" title={MARKS[mark]}>
          {capitalise(mark)}
        </span>
      ))}
      {move.seconds !== null && <span className="quiet">played in {timeSpent(move.seconds)}</span>}
    </>
  );
}
