import { useIsMutating } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import type { Star } from '../../src/practice/lesson.ts';
import { SENDING_FILES } from '../games/add/unfinished.ts';
import { BackupButton } from '../menu/settings/Backup.tsx';
import { api, isSample, useRead, useStatus } from '../shell/api.ts';
import { draftKey, keptDrafts, StarDialog } from '../train/lessons/StarDialog.tsx';
import { IS_HANDHELD, tab } from './tab.ts';
import { useLibraryState, useSilence } from './use-library-state.ts';
import { useKeepingOffline, useOffline, useUpdate } from './use-offline.ts';
import { usePersistence, useRoom } from './use-storage.ts';

const SAYS_FREEZE = 'onfreeze' in document;

/**
 * Hands the library on when this tab is put to sleep, and asks before the tab is closed on something unsaved. iOS never
 * asks, so each such loss is also told afterwards: by `UnfinishedStrip`, `LostStrip` and `DraftStrip`.
 */
function useLeaving({ isKept, hasUnsaved }: { isKept: boolean; hasUnsaved: boolean }): void {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('beforeunload', (event) => hasUnsaved && tab.isLeading && event.preventDefault(), { signal });
    // A library in memory would be gone.
    if (isKept) {
      document.addEventListener('freeze', () => tab.leave(), { signal });
      document.addEventListener('resume', () => tab.queue(), { signal });
      addEventListener('pagehide', () => tab.leave(), { signal });
      addEventListener('pageshow', ({ persisted }) => persisted && tab.queue(), { signal });
    }
    // Other browsers put a phone's hidden tab to sleep without a word.
    if (isKept && IS_HANDHELD && !SAYS_FREEZE) {
      const follow = () => (document.hidden ? hasUnsaved || tab.leave() : tab.queue());
      document.addEventListener('visibilitychange', follow, { signal });
    }
    return () => listening.abort();
  }, [isKept, hasUnsaved]);
}

/** By then the first review has been on the screen for a while. */
const WELL_BEGUN_GAMES = 10;
const WARNED = 'pawnprint-storage-warned';

const Strip = ({ isFault, actions, children }: { isFault?: boolean; actions?: ReactNode; children: ReactNode }) => (
  <div className={isFault ? 'strip failed' : 'strip'} role="status">
    <span>{children}</span>
    {actions}
  </div>
);

const button = (name: string, onClick: () => void, isDisabled = false) => (
  <button type="button" onClick={onClick} disabled={isDisabled}>
    {name}
  </button>
);

function SilenceStrip() {
  const silence = useSilence();
  if (silence === 'failed')
    return (
      <Strip isFault actions={button('Reload', () => location.reload())}>
        Pawnprint could not start. Check your connection, and that this browser is up to date.
      </Strip>
    );
  return (
    silence && (
      <Strip>
        Another tab has your library, and it is busy, asleep or of another version. Close it, and this page will carry
        on.
      </Strip>
    )
  );
}

function UpdateStrip({ isBusy }: { isBusy: boolean }) {
  const { mutate, error, isPending } = useUpdate();
  const [isPutOff, setPutOff] = useState(false);
  if (!useOffline()?.hasUpdate || isPutOff) return null;
  const actions = (
    <>
      {button('Update now', () => mutate(), isBusy || isPending)}
      {button('Later', () => setPutOff(true))}
    </>
  );
  return (
    <Strip actions={actions}>
      {error?.message ?? 'A new version is ready. It starts by itself when you next open Pawnprint.'}
    </Strip>
  );
}

/** Once, and on Today, so that it does not come between a newcomer and their first review. */
function RefusedStrip() {
  const [[path], [isWarned, setWarned]] = [useLocation(), useState(() => localStorage.getItem(WARNED) !== null)];
  if (isWarned || path !== '/') return null;
  const dismiss = () => {
    localStorage.setItem(WARNED, 'yes');
    setWarned(true);
  };
  return (
    <div className="strip over" role="status">
      <span>Your games are only in this browser, which may clear them. Save a backup now and then.</span>
      <BackupButton />
      {button('OK', dismiss)}
    </div>
  );
}

const HAD_GAMES = 'pawnprint-games-in-memory';

/** For a library in memory, which ends with the tab that holds it. A new one has nothing unsaved. */
function LostStrip({ games, hasUnsaved }: { games: number; hasUnsaved: boolean }) {
  const [isLost, setLost] = useState(false);
  useEffect(() => {
    if (games > 0) {
      localStorage.setItem(HAD_GAMES, 'yes');
      setLost(false);
    } else if (!hasUnsaved && localStorage.getItem(HAD_GAMES) !== null) {
      localStorage.removeItem(HAD_GAMES);
      setLost(true);
    }
  }, [games, hasUnsaved]);
  return (
    isLost && (
      <Strip isFault actions={button('OK', () => setLost(false))}>
        The games that were here went when a tab was closed or reloaded. Add them again, or restore a backup in
        Settings.
      </Strip>
    )
  );
}

/** Changes to a star that an earlier page was closed on. */
function DraftStrip() {
  const [left] = useState(keptDrafts);
  const [editing, setEditing] = useState<Star>();
  const stars = useRead(api.lessons, {}, left.length > 0).data?.stars;
  const star = stars?.find((each) => [left, keptDrafts()].every((keys) => keys.includes(draftKey(each))));
  if (editing) return <StarDialog star={editing} onClosed={() => setEditing(undefined)} />;
  return (
    star && (
      <Strip actions={button('See the changes', () => setEditing(star))}>
        Your changes to a starred position are not saved yet.
      </Strip>
    )
  );
}

function Notes({ notes }: { notes: readonly string[] }) {
  const [read, setRead] = useState(0);
  return (
    notes.length > read && (
      <Strip actions={button('OK', () => setRead(notes.length))}>{notes.slice(read).join(' ')}</Strip>
    )
  );
}

/** What there is to say where a browser holds the library. */
export function SiteStrips() {
  const { data: status, isError } = useStatus();
  const library = useLibraryState().data;
  const { isKept = true, doing, notes = [] } = library ?? {};
  const hasGames = !isSample && (status?.counts.games ?? 0) > 0;
  const isSending = useIsMutating({ mutationKey: SENDING_FILES }) > 0;
  const hasUnsaved = isSending || Boolean(library?.hasUnsaved);
  const isRefused = usePersistence(hasGames && isKept).data === false;
  const room = useRoom();
  useLeaving({ isKept, hasUnsaved });
  useKeepingOffline(isError || (status?.counts.analysed ?? 0) >= WELL_BEGUN_GAMES);
  return (
    <>
      <SilenceStrip />
      {doing && <Strip>{doing}</Strip>}
      <Notes notes={notes} />
      <DraftStrip />
      {!isKept && !isSample && status && <LostStrip games={status.counts.games} hasUnsaved={hasUnsaved} />}
      {!isKept && (
        <Strip isFault actions={hasGames && <BackupButton />}>
          This window gives Pawnprint no storage, perhaps because it is private. Your library lasts only until the tab
          is closed or reloaded.
        </Strip>
      )}
      {isKept && room?.isNearlyFull && (
        <Strip isFault actions={<BackupButton />}>
          This browser's room for Pawnprint is nearly full. Save a backup, and free some space on the device.
        </Strip>
      )}
      {isRefused && <RefusedStrip />}
      <UpdateStrip isBusy={hasUnsaved} />
    </>
  );
}
