import { opposite } from 'chessops/util';
import type { OpenedGame } from '../../../src/api/replies.ts';
import type { GameSummary } from '../../../src/chess/game-summary.ts';
import type { Review } from '../../../src/explain/review.ts';
import type { ReviewedMove } from '../../../src/explain/reviewed-move.ts';
import { capitalise } from '../../../src/wording.ts';
import { useParams } from '../../shell/params.ts';

export type Sides = ReturnType<typeof useSides>;

/** Training drops an error that a deeper search does not confirm, and any in a game that was already decided. */
const isSureError = ({ label, decided, marks }: ReviewedMove): boolean =>
  (label === 'mistake' || label === 'blunder') && !decided && !marks.includes('close call');

/** Whose game this is, and the links that depend on it. */
export function useSides(
  summary: GameSummary,
  { story: { side, isReader: isMine }, moves }: Review,
  players: OpenedGame['players'],
) {
  const { to } = useParams();
  const other = opposite(side);
  // A side is asked for by its player's name.
  const hasNames = players.white !== players.black && players.white !== null && players.black !== null;
  const canRetry =
    (summary.color !== null || hasNames) && moves.some((move) => move.color === side && isSureError(move));
  return {
    isMine,
    retry: canRetry
      ? {
          name: `Retry ${isMine ? 'my' : `${capitalise(side)}'s`} mistakes`,
          href: to('/train/session', {
            game: summary.id,
            ...(summary.color ? {} : { player: players[side] ?? undefined }),
          }),
        }
      : undefined,
    turnRound:
      !isMine && hasNames
        ? {
            name: `Tell it from ${capitalise(other)}'s side`,
            href: to(`/games/${summary.id}`, { player: players[other] ?? undefined }),
          }
        : undefined,
  };
}
