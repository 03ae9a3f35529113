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
import type { Cursor } from './use-cursor.ts';

interface Props {
  /** The player's. */
  color: Color;
  cursor: Cursor;
}

export function WhoLeft({
  repertoire: { summary, departure },
  color,
  cursor,
}: Props & { repertoire: GameInRepertoire }) {
  const { whose } = useParams();
  if (!summary) return null;
  const isOwn = departure?.by === 'player';
  return (
    <section className="card stack who-left" aria-label="Repertoire">
      <p>
        <Prose>{summary}</Prose>
      </p>
      {departure && (
        <div className="row">
          <button type="button" onClick={() => cursor.goTo(departure.ply + 1)}>
            Go to that move
          </button>
          <Link
            className="button"
            href={editPath(isOwn ? departure.line : [...departure.line, departure.san], { ...whose, color })}
          >
            {isOwn ? 'Open the line' : 'Add an answer'}
          </Link>
        </div>
      )}
    </section>
  );
}

/** On each of the player's opening moves, the way to make it theirs. */
export function OwnMove({ review, color, cursor: { place } }: Props & { review: Review }) {
  const { whose } = useParams();
  const move = place.line ? undefined : review.moves[place.ply - 1];
  const isOwn = move?.color === color && move.number <= LAST_EARLY_MOVE && review.start.fen === INITIAL_FEN;
  const moves = review.moves
    .slice(0, place.ply)
    .map(({ san }) => san)
    .join(' ');
  const { data: step, isPlaceholderData } = useRead(api.openings, { query: { ...whose, color, moves } }, isOwn);
  if (!isOwn || !step || isPlaceholderData) return null;
  return (
    <section className="card stack own-move" aria-label="This opening move">
      <MyMove step={step} color={color} />
    </section>
  );
}
