import { INITIAL_FEN } from 'chessops/fen';
import { useEffect, useState } from 'react';
import { Link } from 'wouter';
import type { OpenedGame } from '../../../src/api/replies.ts';
import type { GameSummary } from '../../../src/chess/game-summary.ts';
import type { Review } from '../../../src/explain/review.ts';
import { Board } from '../../shared/board/Board.tsx';
import { Page } from '../../shared/widgets/Page.tsx';
import { Empty, ErrorNote, Loading } from '../../shared/widgets/states.tsx';
import { api, isRefusal, Unreachable, useAction, useRead, useStatus } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';
import { useIsUnchosen } from '../../shell/use-names.ts';
import { GameReview } from './GameReview.tsx';
import { steadied } from './steady.ts';

/** A game that is still waiting jumps the queue. */
function Unanalysed({ game: { id, white, black, color } }: { game: GameSummary }) {
  const { mutate, error, isIdle, isPending, isSuccess, submittedAt } = useAction(api.game.analyse);
  const settings = useAction(api.settings);
  const { data: status, dataUpdatedAt } = useStatus();
  // Each sign of life from a server that had gone is a reason to ask again.
  const isDue = isIdle || (error instanceof Unreachable && dataUpdatedAt > submittedAt);
  useEffect(() => {
    if (isDue) mutate({ json: { id, effort: 'quick' } });
  }, [id, isDue, mutate]);

  const stopped = status?.analysis.problem;
  // The request can end well and leave no review, if the game changed meanwhile.
  const failure = error?.message ?? stopped ?? (isSuccess ? 'The game changed while it was analysed.' : null);
  if (failure === null)
    return (
      <div className="stack waiting-board">
        <div role="status">
          <p className="headline">Analysing this game…</p>
          <p className="quiet">
            {white} – {black}. It takes a few seconds.
          </p>
        </div>
        <Board fen={INITIAL_FEN} orientation={color ?? 'white'} />
      </div>
    );
  const tryAgain = () => {
    if (stopped) settings.mutate({ json: { paused: false } });
    if (!isPending) mutate({ json: { id, effort: 'quick' } });
  };
  const action = (
    <button type="button" className="primary" onClick={tryAgain}>
      Try again
    </button>
  );
  return (
    <Empty title="This game could not be analysed" action={action}>
      <span role="alert">{failure}</span>
    </Empty>
  );
}

function SteadyReview({ review, ...game }: OpenedGame & { review: Review }) {
  const isWalking = useParams().params.moment !== undefined;
  const [seen, setSeen] = useState(() => ({ review, steady: steadied(undefined, review, false) }));
  const steady = seen.review === review ? seen.steady : steadied(seen.steady, review, isWalking);
  if (seen.review !== review) setSeen({ review, steady });
  return <GameReview {...game} review={steady} />;
}

export function ReviewPage({ id }: { id: string }) {
  const { player } = useParams();
  const everyone = useIsUnchosen() ? 'true' : undefined;
  const { data: answer, error, isPlaceholderData } = useRead(api.game, { query: { id, player, everyone } });
  // Another player sees the game from another side.
  const data = isPlaceholderData ? undefined : answer;
  if (isRefusal(error, 'badRequest'))
    return (
      <Page title="Review" under="/games">
        <Empty title="This is not a game's whole address">
          The link may have been cut short. <Link href="/games">See all games</Link>
        </Empty>
      </Page>
    );
  if (data?.review) return <SteadyReview key={`${player} ${data.summary.color}`} {...data} review={data.review} />;
  return (
    <Page title="Review" under="/games">
      {error ? <ErrorNote error={error} /> : data ? <Unanalysed game={data.summary} /> : <Loading />}
    </Page>
  );
}
