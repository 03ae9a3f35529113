import { Link } from 'wouter';
import { numbered } from '../../../src/chess/notation.ts';
import { isError } from '../../../src/grading/labels.ts';
import type { ShownMoment } from '../../../src/history/moments.ts';
import { capitalise, dateInWords } from '../../../src/wording.ts';
import { useParams } from '../../shell/params.ts';
import { Board } from '../board/Board.tsx';
import { arrow, type Shape } from '../board/shapes.ts';
import { Name } from '../widgets/Name.tsx';

const isWrong = ({ label }: ShownMoment): boolean => label !== null && isError(label);

function shapesOf(moment: ShownMoment): Shape[] {
  const { move } = moment;
  return move && isWrong(moment) ? [...arrow('played', move.uci), ...arrow('better', move.bestUci)] : [];
}

function Caption({ moment }: { moment: ShownMoment }) {
  const { move, side } = moment;
  if (!move) return <b>The end of the game</b>;
  return (
    <span>
      {move.color !== side && "Opponent's "}
      <b>{numbered(move, move.san)}</b>
      {isWrong(moment) && move.best && `, better ${move.best}`}
    </span>
  );
}

const MomentBoard = ({ moment }: { moment: ShownMoment }) => (
  <Board small fen={moment.fen} orientation={moment.side} shapes={shapesOf(moment)} />
);

export const ArrowsKey = ({ moments }: { moments: readonly ShownMoment[] }) =>
  moments.some(isWrong) && <p className="quiet">Red is the move that was played, and green the better one.</p>;

/** Opens the review at that moment. */
export function MomentThumbnail({ moment, note }: { moment: ShownMoment; note?: string }) {
  const { to } = useParams();
  const { gameId, plies, outcome, opponent, playedAt, text } = moment;
  return (
    <Link className="thumbnail moment" href={to(`/games/${gameId}`, { ply: plies })}>
      <MomentBoard moment={moment} />
      <span className="caption">
        <Caption moment={moment} />
        <span className="quiet">
          {capitalise(outcome ?? 'game')} against <Name>{opponent}</Name>
          {playedAt && ` on ${dateInWords(playedAt)}`}
        </span>
        {text && <span className="reason">{text}</span>}
        {note && <b className="quiet">{note}</b>}
      </span>
    </Link>
  );
}
