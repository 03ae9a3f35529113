import { Link } from 'wouter';
import { numbered } from '../../../src/chess/notation.ts';
import { advisedMoment, exampleIn, type ShownMoment } from '../../../src/history/moments.ts';
import { capitalise, dateInWords } from '../../../src/wording.ts';
import { useParams } from '../../shell/params.ts';
import { Board } from '../board/Board.tsx';
import { betterInBrief, errorShapes } from '../board/Thumbnail.tsx';
import { Name } from '../widgets/Name.tsx';
import { Prose } from '../widgets/Prose.tsx';
import { Reason, useChecking } from './Checked.tsx';

function Caption({ moment }: { moment: ShownMoment }) {
  const { move, side } = moment;
  if (!move) return <b>The end of the game</b>;
  return (
    <span>
      {move.color !== side && "Opponent's "}
      <b className="unbroken">{numbered(move, move.san)}</b>
      {exampleIn(moment) && <Prose>{betterInBrief(move)}</Prose>}
    </span>
  );
}

export const ArrowsKey = ({ moments }: { moments: readonly ShownMoment[] }) =>
  moments.some(exampleIn) && <p className="quiet">Red is the move that was played, and green the better one.</p>;

/** Opens the review at that moment. */
export function MomentThumbnail({ moment: given, note }: { moment: ShownMoment; note?: string }) {
  const { to } = useParams();
  const example = exampleIn(given);
  const {
    ref,
    state,
    advice: [advice],
  } = useChecking(example ? [example] : [], given.isReader ? given.side : null);
  const moment = advice ? advisedMoment(given, advice) : given;
  const { gameId, plies, outcome, opponent, playedAt, text } = moment;
  const error = exampleIn(moment);
  return (
    <Link ref={ref} className="thumbnail moment" href={to(`/games/${gameId}`, { ply: plies })}>
      <Board small fen={moment.fen} orientation={moment.side} shapes={error ? errorShapes(error) : []} />
      <span className="caption">
        <Caption moment={moment} />
        <span className="quiet">
          {capitalise(outcome ?? 'game')} against <Name>{opponent}</Name>
          {playedAt && ` on ${dateInWords(playedAt)}`}
        </span>
        {note && <b className="quiet">{note}</b>}
      </span>
      {text && <Reason state={state}>{text}</Reason>}
    </Link>
  );
}
