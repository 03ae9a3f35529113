import type { ProblemKind } from '../notices/words.ts';
import { Problem } from '../problem.ts';
import { fetchChesscom } from '../sources/chesscom.ts';
import type { SyncOptions } from '../sources/http.ts';
import { fetchLichess } from '../sources/lichess.ts';
import { accountName, SITES, type Site } from '../sources/site.ts';
import { loadCursor, loadRoster, saveCursor, saveSyncEnd } from '../store/roster.ts';
import { type ImportResult, storeGame } from './import.ts';
import { Intake } from './intake.ts';
import { resolvePlayer } from './players.ts';
import { enrol } from './roster.ts';
import type { Session } from './session.ts';
import { settingsOf } from './settings.ts';

export interface SyncTarget {
  site: Site;
  user: string;
  /** The player that a new account belongs to. By default a player of the account's name. */
  player?: string;
}

export interface SyncRequest extends Pick<SyncOptions, 'since' | 'signal' | 'onWait' | 'pauses'> {
  /** Stop each account after this many new games. */
  max?: number;
  onProgress?: (imported: number) => void;
}

export interface SyncResult extends ImportResult {
  /** Accounts whose sync stopped early. What had arrived is stored. */
  failed: { site: Site; user: string; kind: ProblemKind; reason: string }[];
}

const CLIENTS = { lichess: fetchLichess, chesscom: fetchChesscom };

/** Everybody's, or one player's. */
export function knownAccounts(session: Session, player: string | undefined): SyncTarget[] {
  const name = player === undefined ? null : resolvePlayer(session, player).name;
  const entries = loadRoster(session.library).filter((entry) => (name ?? entry.name) === entry.name);
  const accounts = entries.flatMap((entry) => entry.accounts);
  if (accounts.length > 0) return accounts;
  throw new Problem({ code: 'noAccounts', name });
}

export async function syncAccounts(
  session: Session,
  targets: readonly SyncTarget[],
  request: SyncRequest,
): Promise<SyncResult> {
  const { library, host, say } = session;
  const intake = new Intake(say);
  const failed: SyncResult['failed'] = [];
  const { addresses, lichessToken: token, isCrossOrigin, contact = settingsOf(session).contact } = host.sites;
  let imported = 0;

  async function syncOne({ site, user, player }: SyncTarget): Promise<void> {
    const options = { ...request, contact, token, isCrossOrigin, baseUrl: addresses[site], version: host.version };
    let [added, isListed] = [0, false];
    // Only once the site has answered, so that a misspelt name leaves no trace.
    const list = () => {
      if (!isListed) enrol(library, player ?? user, { [site]: [user] });
      isListed = true;
    };
    for await (const { entry, cursor } of CLIENTS[site](user, loadCursor(library, site, user), options)) {
      const isNew = await library.write(() => {
        list();
        saveCursor(library, site, user, cursor);
        return entry?.kind === 'game' && storeGame(library, entry.game);
      });
      if (entry) intake.record(entry);
      if (!isNew) continue;
      imported++;
      request.onProgress?.(imported);
      if (++added === request.max) break;
    }
    await library.write(() => {
      list();
      saveSyncEnd(library, site, user, { at: new Date() });
    });
  }

  // The two sites side by side, but one request at a time to each.
  const checked = targets.map((target) => ({ ...target, user: accountName(target.site, target.user) }));
  const lanes = SITES.map(async (site) => {
    for (const target of checked.filter((each) => each.site === site)) {
      try {
        await syncOne(target);
      } catch (error) {
        if (request.signal?.aborted) return;
        if (!(error instanceof Problem) || error.kind === 'library') throw error;
        failed.push({ site, user: target.user, kind: error.kind, reason: say(error.notice) });
        await library.write(() => saveSyncEnd(library, site, target.user, { failure: error.notice }));
      }
    }
  });
  await Promise.all(lanes);
  return { imported, duplicates: intake.games - imported, ...intake.remarks, failed };
}
