import { INITIAL_FEN } from 'chessops/fen';
import { Link } from 'wouter';
import type { GameInRepertoire } from '../../../src/api/replies.ts';
import type { Color } from '../../../src/chess/game.ts';
import { LAST_EARLY_MOVE } from '../../../src/chess/phase.ts';
import type { Review } from '../../../src/explain/review.ts';
import { editPath } from '../../openings/links.tsx';
import { MyMove } from '../../openings/repertoire/MyMove.tsx';
import { Prose } from '../../shared/widgets/Prose.tsx';
import { api, useRead } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';
import { isSolving } from './place.ts';
import type { Cursor } from './use-cursor.ts';

interface Props {
  review: Review;
  repertoire: GameInRepertoire;
  /** The player's. */
  color: Color;
  cursor: Cursor;
}

/** Who left the repertoire, and on each of the player's opening moves, the way to make it theirs. */
export function InRepertoire({ review, repertoire: { summary, departure }, color, cursor }: Props) {
  const [{ whose }, { place }] = [useParams(), cursor];
  const move = place.line ? undefined : review.moves[place.ply - 1];
  const isOwn = move?.color === color && move.number <= LAST_EARLY_MOVE && review.start.fen === INITIAL_FEN;
  const moves = review.moves
    .slice(0, place.ply)
    .map(({ san }) => san)
    .join(' ');
  const read = useRead(api.openings, { query: { ...whose, color, moves } }, isOwn);
  const step = isOwn && !read.isPlaceholderData ? read.data : undefined;
  // Either would give away the move that is asked for.
  if (isSolving(place) || (!summary && !step)) return null;
  return (
    <section className="card stack review-repertoire" aria-label="Repertoire">
      {summary && (
        <p>
          <Prose>{summary}</Prose>
        </p>
      )}
      {departure && (
        <div className="row">
          {place.ply !== departure.ply + 1 && (
            <button type="button" onClick={() => cursor.goTo(departure.ply + 1)}>
              Go to that move
            </button>
          )}
          <Link
            className="button"
            href={editPath(departure.by === 'player' ? departure.line : [...departure.line, departure.san], {
              ...whose,
              color,
            })}
          >
            {departure.by === 'player' ? 'Open the line' : 'Add an answer'}
          </Link>
        </div>
      )}
      {step && <MyMove step={step} color={color} />}
    </section>
  );
}
