import { useEffect, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { host } from '#host';
import { count } from '../../../src/wording.ts';
import { Page } from '../../shared/widgets/Page.tsx';
import { StartLink } from '../../shared/widgets/StartLink.tsx';
import { Empty } from '../../shared/widgets/states.tsx';
import { RunningSync } from '../../shell/Activity.tsx';
import { api, isSample, useRead, useStatus } from '../../shell/api.ts';
import { AccountForm } from './AccountForm.tsx';
import { Arrivals } from './Arrivals.tsx';
import { Upload } from './Upload.tsx';
import { WaitingBoard } from './WaitingBoard.tsx';

/** Call what it returns once games are on their way. If they are the library's first, the newest opens as it comes. */
function useFirstReview(wasEmpty: boolean): () => void {
  const [isAwaited, setAwaited] = useState(false);
  const [, navigate] = useLocation();
  const { data, isFetchedAfterMount } = useRead(api.games, { query: { limit: '1' } }, isAwaited);
  const id = isAwaited && isFetchedAfterMount ? data?.games[0]?.id : undefined;
  useEffect(() => {
    if (id) navigate(`/games/${id}?first=true`);
  }, [id, navigate]);
  return () => setAwaited(wasEmpty);
}

export function StartPage() {
  const { counts, syncs = [] } = useStatus().data ?? {};
  const games = counts?.games ?? 0;
  const [wasEmpty] = useState(games === 0);
  const awaitFirst = useFirstReview(wasEmpty);
  if (isSample)
    return (
      <Page narrow title="Add games">
        <Empty title="The sample takes no games" action={<StartLink>Use your own games</StartLink>} />
      </Page>
    );
  const [awaited] = wasEmpty ? syncs : [];
  return (
    <Page narrow title={wasEmpty ? 'Pawnprint' : 'Add games'} under={wasEmpty ? undefined : '/games'}>
      {awaited && (
        <WaitingBoard>
          <RunningSync sync={awaited} />
        </WaitingBoard>
      )}
      {/* It stays on the page, so that a name that was wrong can be put right. */}
      <div className="stack" hidden={awaited !== undefined}>
        <AccountForm isFirst={wasEmpty} onBegun={awaitFirst} />
        <Arrivals />
        <Upload opensReview onFilesRead={awaitFirst} />
        <div className="row spread">
          <a className="button plain" href={host.hrefOf('/sample')}>
            Try the sample
          </a>
          {games === 0 ? (
            <Link className="button plain" href="/settings">
              Restore a backup
            </Link>
          ) : (
            <Link className="button plain" href="/games">
              See all {count(games, 'game')}
            </Link>
          )}
        </div>
      </div>
    </Page>
  );
}
