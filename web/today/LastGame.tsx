import { opposite } from 'chessops/util';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { LastGame as Game } from '../../src/api/replies.ts';
import { outcomeFor } from '../../src/chess/game.ts';
import { teaserOf } from '../../src/history/teaser.ts';
import { KEY_MOMENT } from '../games/review/place.ts';
import { Board } from '../shared/board/Board.tsx';
import { CheckSign, useChecking } from '../shared/coaching/Checked.tsx';
import { Name } from '../shared/widgets/Name.tsx';
import { Prose } from '../shared/widgets/Prose.tsx';
import { shortDay } from '../shared/widgets/short-day.ts';
import { api, useRead } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';

const VERBS = { win: 'Won against', loss: 'Lost to', draw: 'Drew with' };

/** Today is cached, so what the check has changed is read from the game itself. */
function useTeaser({ summary: { id }, shown }: Game) {
  const { player } = useParams();
  const { ref, state, advice } = useChecking(shown?.example ? [shown.example] : []);
  const isNew = advice.some(Boolean);
  const { data, error, isPlaceholderData, isFetchedAfterMount } = useRead(api.game, { query: { id, player } }, isNew);
  const review = isNew && isFetchedAfterMount && !isPlaceholderData ? data?.review : undefined;
  return { ref, state: isNew && !review && !error ? 'checking' : state, shown: review ? teaserOf(id, review) : shown };
}

/** `children` are the way to newer games. */
export function LastGame({ game, children }: { game: Game; children: ReactNode }) {
  const [{ summary }, { ref, state, shown }] = [game, useTeaser(game)];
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
      <div ref={ref} className="card by-board">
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
          <p>
            <Prose>{shown?.text ?? waiting}</Prose>
            <CheckSign key={id} state={state} />
          </p>
          {game.repertoire && (
            <p className="quiet">
              <Prose>{game.repertoire}</Prose>
            </p>
          )}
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
