// What needs a word or an answer, whatever the page. They are rare, and stand above it.

import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useLocation } from 'wouter';
import type { Status } from '../../src/api/replies.ts';
import { SAMPLE_NOTICE } from '../../src/patterns/findings/words.ts';
import { FirstReviewStrip, UnfinishedStrip } from '../games/add/ArrivalStrips.tsx';
import { MistypedStrip } from '../games/add/MistypedStrip.tsx';
import { useIsRestoring } from '../games/add/unfinished.ts';
import { CheckFailureStrip } from '../shared/coaching/Checked.tsx';
import { StartLink } from '../shared/widgets/StartLink.tsx';
import { api, isSample, useRead, useStatus } from './api.ts';
import { useParams } from './params.ts';
import { useNames } from './use-names.ts';

/** An address may name a player who has since been removed. The page goes on with the usual one, and says so. */
function GonePlayerStrip() {
  const { player, change } = useParams();
  const { data: names, isFetching } = useNames();
  const revision = useStatus().data?.revision;
  const [gone, setGone] = useState<string>();
  const unknown = names?.chosen === null && names.revision === revision && !isFetching ? player : undefined;
  const leave = useEffectEvent(() => change({ player: undefined }));
  useEffect(() => {
    if (unknown === undefined) return;
    setGone(unknown);
    leave();
  }, [unknown]);
  if (gone === undefined || player !== undefined) return null;
  return (
    <p className="strip" role="status">
      <span>
        No player is called "{gone}" here{names?.usual && !names.isGuess && `, so the pages show ${names.usual}`}.
      </span>
      <button type="button" onClick={() => setGone(undefined)}>
        OK
      </button>
    </p>
  );
}

/** These tell how a sync ended by themselves. */
const TELLING_PAGES = ['/', '/start', '/players', '/prepare'];

/** A sync whose sign just went away would look like one that got everything. */
function SyncEndStrip({ syncs: [running] }: Pick<Status, 'syncs'>) {
  const [path] = useLocation();
  const [id, setId] = useState<number>();
  const watched = running?.id ?? (TELLING_PAGES.includes(path) ? undefined : id);
  if (watched !== id) setId(watched);
  const isOver = id !== undefined && !running;
  const arrival = useRead(api.arrivals, {}, isOver).data?.arrivals.find((each) => each.id === id);
  if (!isOver || !arrival?.message || arrival.isRunning) return null;
  return (
    <p className={arrival.isStopped ? 'strip' : 'strip failed'} role="status">
      <span>
        <b>Sync of {arrival.title}.</b> {arrival.message}
      </span>
      <button type="button" onClick={() => setId(undefined)}>
        OK
      </button>
    </p>
  );
}

/** `children` are the host's own. */
export function Notices({ children }: { children: ReactNode }) {
  const status = useStatus().data;
  const isRestoring = useIsRestoring();
  return (
    <aside aria-label="Notices">
      {isSample && (
        <p className="strip">
          <span className="wide-only">{SAMPLE_NOTICE}</span>
          <span className="narrow-only">These games are generated.</span>
          <StartLink className="button plain">Use your own games</StartLink>
        </p>
      )}
      {children}
      {isRestoring && (
        <p className="strip" role="status">
          Restoring your library. Its games appear when that is done.
        </p>
      )}
      <GonePlayerStrip />
      <CheckFailureStrip />
      <MistypedStrip />
      {status && !isSample && <UnfinishedStrip status={status} />}
      {status && <FirstReviewStrip status={status} />}
      {status && <SyncEndStrip syncs={status.syncs} />}
    </aside>
  );
}
