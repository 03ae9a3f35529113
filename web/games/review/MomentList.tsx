import { useState } from 'react';
import { causeTitle } from '../../../src/explain/causes.ts';
import type { Moment } from '../../../src/explain/moments.ts';
import type { Review } from '../../../src/explain/review.ts';
import { capitalise } from '../../../src/wording.ts';
import { ClearedChip, MoveLabel } from './cleared.tsx';
import { DecidingChip } from './deciding.tsx';
import { firstTryAt, placeOfQuestion } from './place.ts';
import type { Cursor } from './use-cursor.ts';

const FIRST_TRY_WORDS = { right: 'solved', hinted: 'with a hint', wrong: 'missed' };

/** An error may be named, since the task is to find another move. A good move is its own answer. */
function MomentTitle({ review, moment, isTold }: { review: Review; moment: Moment; isTold: boolean }) {
  const move = review.moves[moment.ply];
  if (!move || moment.kind === 'ending') return 'How it ended';
  if (moment.kind === 'praise' && !isTold) return 'A strong move';
  const whose = move.color === review.story.side ? '' : `${capitalise(move.color)}'s `;
  return (
    <>
      {whose}
      {move.san} <MoveLabel move={move} short /> <ClearedChip review={review} ply={moment.ply + 1} />
    </>
  );
}

const keyOf = ({ ply, kind }: Moment): string => `${ply}${kind}`;

interface Props {
  review: Review;
  cursor: Cursor;
  isTold: boolean;
  isChecking?: boolean;
}

/** Until they are told, the moments are named without a hint of their answers. */
export function MomentList({ review, cursor, isTold, isChecking }: Props) {
  const keys = review.story.moments.map(keyOf);
  const [firstKeys] = useState(keys);
  const hasChanged = keys.join() !== firstKeys.join();
  return (
    <div className="moment-list">
      {review.story.moments.map((moment, index) => {
        const move = review.moves[moment.ply];
        const cause = isTold && moment.kind === 'error' && move?.cause;
        const firstTry = firstTryAt(cursor.place.walk, moment);
        return (
          <button type="button" key={keyOf(moment)} onClick={() => cursor.go(placeOfQuestion(review, index))}>
            <span className="quiet when">Move {move?.number}</span>
            <span>
              <MomentTitle review={review} moment={moment} isTold={isTold} />
            </span>
            {!firstKeys.includes(keyOf(moment)) && <span className="chip">New</span>}
            {firstTry && <span className={firstTry === 'right' ? 'best' : 'quiet'}>{FIRST_TRY_WORDS[firstTry]}</span>}
            {moment.deciding && <DecidingChip />}
            {cause && <span className="quiet lesson">{causeTitle(cause)}</span>}
          </button>
        );
      })}
      {(isChecking || hasChanged) && (
        <p className="quiet">
          {isChecking ? 'This list may change while it is checked.' : 'A deeper search has changed this list.'}
        </p>
      )}
    </div>
  );
}
