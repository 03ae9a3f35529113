import { useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import type { Status } from '../../src/api/replies.ts';
import { count } from '../../src/wording.ts';
import { MistypedStrip } from '../games/add/MistypedStrip.tsx';
import { api, useAction, useRead } from './api.ts';

type Sync = Status['syncs'][number];

/** Most syncs find nothing and are over at once. A strip for each would make the page jump. */
const QUIET_MS = 1500;

function RunningStrip({
  sync: { id, title, games, message, isResumed },
  onShow,
}: {
  sync: Sync;
  onShow(id: number): void;
}) {
  const stop = useAction(api.sync.stop);
  const [isSlow, setSlow] = useState(false);
  const isShown = isSlow || games > 0 || message !== null;
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), QUIET_MS);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => {
    if (isShown) onShow(id);
  }, [id, isShown, onShow]);
  if (!isShown) return null;
  return (
    <p className="strip syncing">
      <span>
        <b>
          {isResumed ? 'Still fetching' : 'Fetching'} {title}.
        </b>{' '}
        {games > 0 && `${count(games, isResumed ? 'more game' : 'new game')} so far. `}
        {message}
      </span>
      <button
        type="button"
        aria-label={`Stop fetching ${title}`}
        disabled={stop.isPending}
        onClick={() => stop.mutate({ json: { id } })}
      >
        Stop
      </button>
    </p>
  );
}

/** These tell how a sync ended by themselves. */
const TELLING_PAGES = ['/', '/start', '/players', '/prepare'];

/** A strip that just went away would look like a sync that got everything. */
function EndStrip({ id, onClose }: { id: number; onClose(): void }) {
  const [path] = useLocation();
  const arrival = useRead(api.arrivals, {}).data?.arrivals.find((each) => each.id === id);
  const isTold = TELLING_PAGES.includes(path);
  useEffect(() => {
    if (isTold) onClose();
  }, [isTold, onClose]);
  if (isTold || !arrival?.message || arrival.isRunning) return null;
  return (
    <p className={arrival.isStopped ? 'strip' : 'strip failed'} role="status">
      <span>
        <b>Sync of {arrival.title}.</b> {arrival.message}
      </span>
      <button type="button" onClick={onClose}>
        OK
      </button>
    </p>
  );
}

export function SyncStrips({ syncs }: Pick<Status, 'syncs'>) {
  const [lastShown, setLastShown] = useState<number>();
  return (
    <>
      <MistypedStrip />
      {syncs.map((sync) => (
        <RunningStrip key={sync.id} sync={sync} onShow={setLastShown} />
      ))}
      {lastShown !== undefined && !syncs.some(({ id }) => id === lastShown) && (
        <EndStrip id={lastShown} onClose={() => setLastShown(undefined)} />
      )}
    </>
  );
}
