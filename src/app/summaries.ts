// What has been worked out from one player's games is kept from one start to the next, until those games change.

import type { Whose } from '../choices/view.ts';
import { timeZone } from '../day.ts';
import { hashOf } from '../hash.ts';
import { loadGoals } from '../store/goals.ts';
import { stateOfGames } from '../store/history.ts';
import type { Library } from '../store/library.ts';
import { stateOfRepertoire } from '../store/repertoire.ts';
import type { Host, LibraryName } from './host.ts';
import { type Memo, notedIn } from './memo.ts';
import { plainSession, type Session } from './session.ts';

/** Names a summary. It may depend on these, and on the player's games, goals, repertoire and time zone, and nothing else. */
export interface Topic {
  kind: 'today' | 'student';
  player: Whose;
  choices: object;
}

interface Kept<Value> {
  player: Whose;
  /** Which games it is of. */
  games: string;
  /** Of all that it depends on. Null if that changed during the work. */
  state: string | null;
  value: Value;
}

export const summariesOf = (host: Host, name: LibraryName): Memo => host.memo(`${name}-summaries`);

const keyOf = ({ kind, player: { name, keys }, choices }: Topic): string =>
  hashOf(JSON.stringify([kind, name, keys, choices]));

/** However much has changed since. */
export const lastSummary = <Value>({ summaries }: Session, topic: Topic): Value | undefined =>
  notedIn<Kept<Value>>(summaries, keyOf(topic))?.value;

function stateOf(library: Library, player: Whose): Pick<Kept<unknown>, 'games' | 'state'> {
  const { games, stamps } = stateOfGames(library, player);
  const rest = [stamps, loadGoals(library, player), stateOfRepertoire(library, player.keys), timeZone()];
  return { games, state: hashOf(JSON.stringify([games, rest])) };
}

export async function summaryOf<Value>(
  session: Session,
  topic: Topic,
  work: (uncached: Session) => Promise<Value>,
): Promise<Value> {
  const [{ library, summaries }, { name, keys }, key] = [session, topic.player, keyOf(topic)];
  const player = { name, keys };
  const [{ games, state }, last] = [stateOf(library, player), notedIn<Kept<Value>>(summaries, key)];
  if (last?.state === state) return last.value;
  const value = await work(plainSession(session));
  const after = stateOf(library, player);
  const kept: Kept<Value> = { player, games, state: after.state === state ? state : null, value };
  // Or it might tell of a game that was deleted meanwhile.
  if (after.games === games) summaries.write(key, JSON.stringify(kept));
  return value;
}

/** After games have gone, so that they leave no trace. */
export function dropOldSummaries({ library, summaries }: Pick<Session, 'library' | 'summaries'>): void {
  for (const key of summaries.keys()) {
    const kept = notedIn<Kept<unknown>>(summaries, key);
    if (!kept || kept.games !== stateOfGames(library, kept.player).games) summaries.write(key, null);
  }
}
