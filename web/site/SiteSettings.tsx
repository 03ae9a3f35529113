import { useState } from 'react';
import { figure } from '../../src/wording.ts';
import { isSample, useStatus } from '../shell/api.ts';
import { VERSION } from './tab.ts';
import { useLibraryState } from './use-library-state.ts';
import { install, useKeepingOffline, useOffline } from './use-offline.ts';
import { usePersistence, useRoom } from './use-storage.ts';

function Keeping() {
  const isKept = useLibraryState().data?.isKept ?? true;
  const hasGames = !isSample && (useStatus().data?.counts.games ?? 0) > 0;
  const { data: isPromised, refetch } = usePersistence(hasGames && isKept);
  const room = useRoom();
  const [isAsked, setAsked] = useState(false);
  if (!isKept) return <p>This window keeps nothing once it is closed.</p>;
  return (
    <>
      <p>
        Your library is in this browser, on this device only.{' '}
        {room && `With the app it takes about ${figure(room.megabytes)} MB. `}
        Clearing this site's data deletes it, and so does closing a private window.
      </p>
      {isPromised === true && <p>The browser has promised not to clear it by itself.</p>}
      {isPromised === false && (
        <p className="row spread">
          <span>The browser has not promised to keep it, and may clear it when space is short or after time away.</span>
          <button type="button" onClick={() => refetch().then(() => setAsked(true))}>
            Ask again
          </button>
          <span role="status">
            {isAsked && 'It still says no. Browsers are readier to agree once Pawnprint is installed.'}
          </span>
        </p>
      )}
    </>
  );
}

export function SiteSettings() {
  useKeepingOffline(true);
  const offline = useOffline();
  return (
    <section className="card stack">
      <h2>This browser</h2>
      <Keeping />
      <p className="row spread">
        <span>
          {offline?.isReady ? 'Pawnprint works offline here.' : 'Pawnprint is not stored for use offline here yet.'}{' '}
          {!offline?.canInstall && 'To have it as an app, choose Install or Add to Home Screen in the browser’s menu.'}
        </span>
        {offline?.canInstall && (
          <button type="button" onClick={install}>
            Install
          </button>
        )}
      </p>
      <p className="quiet">
        Pawnprint {VERSION} is free software, under the GPL.{' '}
        <a href="licences.html" target="_blank" rel="noopener">
          Licences and source
        </a>
      </p>
    </section>
  );
}
