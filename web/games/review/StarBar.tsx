import { Link } from 'wouter';
import { numbered } from '../../../src/chess/notation.ts';
import type { Review } from '../../../src/explain/review.ts';
import { isError } from '../../../src/grading/labels.ts';
import { starsAt } from '../../../src/practice/lesson.ts';
import { useParams } from '../../shell/params.ts';
import { StarButton } from '../../train/lessons/StarButton.tsx';
import { StarWords } from '../../train/lessons/StarWords.tsx';
import { useShelf } from '../../train/lessons/use-shelf.ts';
import { stateAt } from './lines.ts';
import { isSolving } from './place.ts';
import type { Cursor } from './use-cursor.ts';

/** Stars the position on the board. Just after an error, the exercise is the position before it, so that comes first. */
export function StarBar({ gameId, review, cursor }: { gameId: string; review: Review; cursor: Cursor }) {
  const { to } = useParams();
  const { place, fen, history } = cursor;
  const stars = useShelf().data?.stars ?? [];
  const ply = place.line?.root ?? place.ply;
  const line = history.slice(ply);
  const last = review.moves[ply - 1];
  const isAfterError = last && isError(last.label) && line.length === 0 && ply === place.ply && !isSolving(place);
  const before = isAfterError ? { fen: stateAt(review, ply - 1).fen, move: numbered(last, last.san) } : undefined;
  const isStarred = [fen, before?.fen].some((each) => each && starsAt(stars, each, gameId).length > 0);
  const wordsAt = (position: string, lead: string) =>
    starsAt(stars, position, gameId).map((star) => <StarWords key={star.id} star={star} lead={lead} />);
  return (
    <section className="star-bar" aria-label="Stars">
      <div>
        {before && (
          <StarButton fen={before.fen} at={{ gameId, ply: ply - 1 }}>
            before {before.move}
          </StarButton>
        )}
        <StarButton fen={fen} at={{ gameId, ply, line }}>
          this position
        </StarButton>
        {isStarred && (
          <Link className="button" href={to('/lessons')}>
            Lessons
          </Link>
        )}
      </div>
      {before && wordsAt(before.fen, `Before ${before.move}`)}
      {/* A note may give the answer away. */}
      {!isSolving(place) && wordsAt(fen, 'This position')}
    </section>
  );
}
