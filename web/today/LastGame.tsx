import { opposite } from 'chessops/util';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { LastGame as Game } from '../../src/api/replies.ts';
import { outcomeFor } from '../../src/chess/game.ts';
import { KEY_MOMENT } from '../games/review/place.ts';
import { Board } from '../shared/board/Board.tsx';
import { Name } from '../shared/widgets/Name.tsx';
import { shortDay } from '../shared/widgets/short-day.ts';
import { useParams } from '../shell/params.ts';

const VERBS = { win: 'Won against', loss: 'Lost to', draw: 'Drew with' };

/** `children` are the way to newer games. */
export function LastGame({ game: { summary, shown }, children }: { game: Game; children: ReactNode }) {
  const { to } = useParams();
  const { id, result, playedAt, failure, clockText, hasComputer } = summary;
  const color = summary.color ?? 'white';
  const outcome = outcomeFor(color, result);
  const whole = to(`/games/${id}`);
  const keyMoment = shown?.isQuestion ? to(`/games/${id}`, { moment: KEY_MOMENT }) : undefined;
  const waiting = failure ? `It could not be analysed. ${failure}` : 'Not analysed yet. Open it, and it goes first.';
  return (
    <section className="stack last-game">
      <div className="row spread section-head">
        <h2>Last game</h2>
        {children}
      </div>
      <div className="card by-board">
        {shown && (
          // The same link follows in words.
          <Link className="thumbnail" href={keyMoment ?? whole} tabIndex={-1} aria-hidden="true">
            <Board small fen={shown.fen} orientation={color} />
          </Link>
        )}
        <div>
          <h3>
            {outcome ? VERBS[outcome] : 'Unfinished against'} <Name>{summary[opposite(color)]}</Name>
          </h3>
          <p className="quiet">
            {[hasComputer && 'Computer', clockText, playedAt && shortDay(playedAt)].filter(Boolean).join(' · ')}
          </p>
          <p>{shown?.text ?? waiting}</p>
        </div>
        <div className="row">
          {keyMoment && (
            <Link className="button" href={keyMoment}>
              Find the move
            </Link>
          )}
          <Link className="button" href={whole}>
            Review the game
          </Link>
        </div>
      </div>
    </section>
  );
}
