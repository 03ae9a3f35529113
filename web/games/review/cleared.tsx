// An error that its check has cleared keeps its label, in a quiet form.

import type { Color } from '../../../src/chess/game.ts';
import { rankOf, type Score, seenBy } from '../../../src/chess/score.ts';
import { isCleared } from '../../../src/explain/checking.ts';
import { MARKS } from '../../../src/explain/marks.ts';
import type { Review } from '../../../src/explain/review.ts';
import type { ReviewedMove } from '../../../src/explain/reviewed-move.ts';
import { LABEL_RULES } from '../../../src/grading/labels.ts';
import { capitalise } from '../../../src/wording.ts';
import { LabelTag } from '../../shared/widgets/LabelTag.tsx';
import { scoreAt } from './lines.ts';

const LOST_CP = -300;

export const wasLost = (color: Color, score: Score | null): boolean =>
  score !== null && rankOf(seenBy(color, score)) <= LOST_CP;

export function MoveLabel({ move, short }: { move: ReviewedMove; short?: boolean }) {
  const { label } = move;
  if (label === 'none' || !isCleared(move)) return <LabelTag label={label} short={short} />;
  return (
    <span className="label cleared" title={MARKS.cleared}>
      <b aria-hidden="true">{LABEL_RULES[label].symbol}</b>{' '}
      <span className={short ? 'unseen' : undefined}>
        {capitalise(label)}
        {short && ', cleared'}
      </span>
    </span>
  );
}

/** For the last of `ply` moves, if it is cleared. */
export function ClearedChip({ review, ply }: { review: Review; ply: number }) {
  const move = review.moves[ply - 1];
  if (!move || !isCleared(move)) return null;
  const before = scoreAt(review, ply - 1, true);
  return <span className="chip">{wasLost(move.color, before) ? 'Already lost' : 'No real error'}</span>;
}
