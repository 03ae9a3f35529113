import type { Whose } from '../../choices/view.ts';
import { dayAt } from '../../day.ts';
import type { Bounds, Handle } from '../../store/accounts.ts';
import { countDeleted } from '../../store/deleted-games.ts';
import type { RosterEntry } from '../../store/roster.ts';
import { count, dateInWords } from '../../wording.ts';
import { entryFor } from '../players/roster.ts';
import type { Session } from '../session.ts';

/** An account, with everything that its syncs remember. */
export interface ShownAccount extends Handle {
  syncedAt: string | null;
  failure: string | null;
  /** Nothing older is fetched. */
  since: string | null;
  /** Of the games that there were, only so many of the newest are fetched. */
  max: number | null;
  /** The two as a sentence, or null if the whole history is fetched. */
  bounds: string | null;
  /** How many of its games were deleted here, and are not fetched again. */
  deleted: number;
  isStopped: boolean;
}

export function boundsInWords({ since, newest }: Bounds): string | null {
  const day = newest?.oldest ? dayAt(newest.oldest) : since;
  if (!day && !newest) return null;
  const why = newest ? `: you asked for at most ${count(newest.most, 'game')}` : '';
  return `${day ? `Games before ${dateInWords(day)}` : 'Older games'} are not fetched${why}.`;
}

export const accountsOf = (session: Session, { name }: Whose): ShownAccount[] =>
  accountsIn(session, entryFor(session.library, name));

export const accountsIn = ({ library, say }: Session, entry: RosterEntry | undefined): ShownAccount[] =>
  entry?.accounts.map(({ site, user, syncedAt, failure, bounds, isStopped }) => ({
    site,
    user,
    syncedAt,
    failure: failure && say(failure),
    since: bounds.since,
    max: bounds.newest?.most ?? null,
    bounds: boundsInWords(bounds),
    deleted: countDeleted(library, { site, user }),
    isStopped,
  })) ?? [];
