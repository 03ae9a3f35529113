import { useEffect, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { host } from '#host';
import { count } from '../../../src/wording.ts';
import { StartLink } from '../../shared/widgets/StartLink.tsx';
import { Empty, Page } from '../../shared/widgets/states.tsx';
import { api, isSample, useRead, useStatus } from '../../shell/api.ts';
import { AccountForm } from './AccountForm.tsx';
import { Arrivals } from './Arrivals.tsx';
import { Upload } from './Upload.tsx';

/** Call what it returns once games are on their way. If they are the library's first, the newest opens as it comes. */
function useFirstReview(gamesHeld: number): () => void {
  const [wasEmpty] = useState(gamesHeld === 0);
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
  const games = useStatus().data?.counts.games ?? 0;
  const awaitFirst = useFirstReview(games);
  if (isSample)
    return (
      <Page narrow title="Add games">
        <Empty title="The sample takes no games">
          <StartLink>Use your own games</StartLink>
        </Empty>
      </Page>
    );
  return (
    <Page
      narrow
      title={games === 0 ? 'Find out what costs you games' : 'Add games'}
      lead="Stockfish grades every move on this device, and Pawnprint tells you what loses your games, what to do about it and whether it is working. Your games stay here."
    >
      {games > 0 && (
        <p className="card row spread">
          <span>Your library has {count(games, 'game')}. The newest are analysed first, and results fill in.</span>
          <Link className="button primary" href="/">
            See what to work on
          </Link>
        </p>
      )}
      <Arrivals />
      <AccountForm onBegun={awaitFirst} />
      <Upload opensReview onFilesRead={awaitFirst} />
      <p className="card row spread">
        <span>No games at hand? Look around with a generated history.</span>
        <a className="button" href={host.hrefOf('/sample')}>
          Try the sample
        </a>
      </p>
      {games === 0 && (
        <p className="quiet">
          Used Pawnprint elsewhere? <Link href="/settings">Restore a backup in Settings</Link>.
        </p>
      )}
    </Page>
  );
}
