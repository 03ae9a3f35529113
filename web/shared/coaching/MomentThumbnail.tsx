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

/** Opens the review at that moment. A brief one leaves out the game and the reason. */
export function MomentThumbnail({ moment, isBrief = false }: { moment: ShownMoment; isBrief?: boolean }) {
  const { to } = useParams();
  const { gameId, plies, fen, side, outcome, opponent, playedAt, text } = moment;
  return (
    <Link className="thumbnail moment" href={to(`/games/${gameId}`, { ply: plies })}>
      <Board small fen={fen} orientation={side} shapes={shapesOf(moment)} />
      <span className="caption">
        <Caption moment={moment} />
        {!isBrief && (
          <>
            <span className="quiet">
              {capitalise(outcome ?? 'game')} against <Name>{opponent}</Name>
              {playedAt && ` on ${dateInWords(playedAt)}`}
            </span>
            {text && <span className="reason">{text}</span>}
          </>
        )}
      </span>
    </Link>
  );
}
