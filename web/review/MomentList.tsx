import { causeTitle } from '../../src/explain/causes.ts';
import type { Review } from '../../src/explain/review.ts';
import { DecidingChip } from './deciding.tsx';
import type { Moment } from './lines.ts';
import { openingOf } from './place.ts';
import type { Cursor } from './use-cursor.ts';

function titleOf({ moves }: Review, { kind, ply, task }: Moment, isTold: boolean): string {
  if (kind === 'ending') return 'How it ended';
  if (task && task.ply > ply) return 'A chance to punish';
  if (kind === 'praise') return 'A good move';
  const cause = moves[ply]?.cause;
  return isTold && cause ? causeTitle(cause) : 'There was better';
}

/** Until they are told, the moments are named without a hint of their answers. */
export function MomentList({ review, cursor, isTold }: { review: Review; cursor: Cursor; isTold: boolean }) {
  return (
    <div className="moment-list">
      {review.story.moments.map((moment, index) => (
        <button type="button" key={`${moment.ply}${moment.kind}`} onClick={() => cursor.go(openingOf(review, index))}>
          <span className="quiet">Move {review.moves[moment.ply]?.number}</span>
          <span>{titleOf(review, moment, isTold)}</span>
          {moment.deciding && <DecidingChip />}
        </button>
      ))}
    </div>
  );
}
