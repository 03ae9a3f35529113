import { figure } from '../../src/wording.ts';
import { IS_SAMPLE, useStatus } from '../shell/api.ts';
import { VERSION } from './tab.ts';
import { useLibraryState } from './use-library-state.ts';
import { useInstallOffer, useOffline } from './use-offline.ts';
import { usePersistence, useRoom } from './use-storage.ts';

function Keeping() {
  const isKept = useLibraryState().data?.isKept ?? true;
  const hasGames = !IS_SAMPLE && (useStatus().data?.counts.games ?? 0) > 0;
  const { data: isPromised, refetch } = usePersistence(hasGames && isKept);
  const room = useRoom();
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
          <button type="button" onClick={() => refetch()}>
            Ask again
          </button>
        </p>
      )}
    </>
  );
}

export function SiteSettings() {
  const [offline, install] = [useOffline(), useInstallOffer()];
  return (
    <section className="card stack">
      <h2>This browser</h2>
      <Keeping />
      <p className="row spread">
        <span>
          {offline?.isReady ? 'Pawnprint works offline here.' : 'Pawnprint is not stored for use offline here yet.'}{' '}
          {!install && 'To have it as an app, choose Install or Add to Home Screen in the browser’s menu.'}
        </span>
        {install && (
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
