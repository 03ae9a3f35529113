import { describeFailure, Problem } from '../problem.ts';
import { fetchChesscom } from '../sources/chesscom.ts';
import type { SyncOptions } from '../sources/http.ts';
import { fetchLichess } from '../sources/lichess.ts';
import { accountName, SITES, type Site } from '../sources/site.ts';
import type { Library } from '../store/library.ts';
import { loadCursor, loadRoster, updateAccount } from '../store/roster.ts';
import { VERSION } from '../version.ts';
import { type ImportResult, storeGame } from './import.ts';
import { Intake } from './intake.ts';
import { resolvePlayer } from './players.ts';
import { addPlayer } from './roster.ts';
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
  failed: { site: Site; user: string; kind: Problem['kind']; reason: string }[];
}

const CLIENTS = {
  lichess: { fetchGames: fetchLichess, variable: 'PAWNPRINT_LICHESS_URL', url: 'https://lichess.org' },
  chesscom: { fetchGames: fetchChesscom, variable: 'PAWNPRINT_CHESSCOM_URL', url: 'https://api.chess.com' },
};

/** Everybody's, or one player's. */
export function knownAccounts(library: Library, player?: string): SyncTarget[] {
  const only = player === undefined ? undefined : resolvePlayer(library, player).name;
  const accounts = loadRoster(library).flatMap((entry) => ((only ?? entry.name) === entry.name ? entry.accounts : []));
  if (accounts.length > 0) return accounts;
  throw new Problem(
    'input',
    `No account${only ? ` of ${only}` : ''} is known yet.`,
    'Name one: `pawnprint sync lichess NAME` or `pawnprint sync chesscom NAME`.',
  );
}

export async function syncAccounts(
  library: Library,
  targets: readonly SyncTarget[],
  request: SyncRequest = {},
): Promise<SyncResult> {
  const intake = new Intake();
  const failed: SyncResult['failed'] = [];
  const contact = process.env.PAWNPRINT_CONTACT || settingsOf(library).contact;
  let imported = 0;

  async function syncOne({ site, user, player }: SyncTarget): Promise<void> {
    const { fetchGames, variable, url } = CLIENTS[site];
    const token = process.env.PAWNPRINT_LICHESS_TOKEN?.trim();
    const options = { ...request, version: VERSION, contact, token, baseUrl: process.env[variable] || url };
    let [added, isListed] = [0, false];
    // Only once the site has answered, so that a misspelt name leaves no trace.
    const list = () => {
      if (!isListed) addPlayer(library, player ?? user, { [site]: [user] });
      isListed = true;
    };
    for await (const { entry, cursor } of fetchGames(user, loadCursor(library, site, user), options)) {
      const isNew = library.transaction(() => {
        list();
        updateAccount(library, site, user, { cursor: JSON.stringify(cursor) });
        return entry?.kind === 'game' && storeGame(library, entry.game);
      });
      if (entry) intake.record(entry);
      if (!isNew) continue;
      imported++;
      request.onProgress?.(imported);
      if (++added === request.max) break;
    }
    list();
    updateAccount(library, site, user, { synced_at: new Date().toISOString(), failure: null });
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
        failed.push({ site, user: target.user, kind: error.kind, reason: describeFailure(error) });
        updateAccount(library, site, target.user, { failure: describeFailure(error) });
      }
    }
  });
  await Promise.all(lanes);
  return { imported, duplicates: intake.games - imported, skipped: intake.skipped, notes: intake.notes, failed };
}
