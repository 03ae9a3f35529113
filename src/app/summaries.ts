// What has been worked out from one player's games is kept from one start to the next, until those games change.

import type { Whose } from '../choices/view.ts';
import { timeZone } from '../day.ts';
import { hashOf } from '../hash.ts';
import { loadGoals } from '../store/goals.ts';
import { stateOfGames } from '../store/history.ts';
import { stateOfRepertoire } from '../store/repertoire.ts';
import type { Host, LibraryName } from './host.ts';
import { type Memo, notedIn } from './memo.ts';
import type { Session } from './session.ts';

/** Names a summary. It may depend on these, and on the player's games, goals, repertoire and time zone, and nothing else. */
export interface Topic {
  kind: 'today' | 'student';
  player: Whose;
  choices: object;
}

interface Kept<Value> {
  player: Whose;
  /** Which games it is of, and the state of all that it depends on. */
  games: string;
  state: string;
  value: Value;
}

export const summariesOf = (host: Host, name: LibraryName): Memo => host.memo(`${name}-summaries`);

const keyOf = ({ kind, player: { name, keys }, choices }: Topic): string =>
  hashOf(JSON.stringify([kind, name, keys, choices]));

/** However much has changed since. */
export const lastSummary = <Value>({ summaries }: Session, topic: Topic): Value | undefined =>
  notedIn<Kept<Value>>(summaries, keyOf(topic))?.value;

export async function summaryOf<Value>(session: Session, topic: Topic, work: () => Promise<Value>): Promise<Value> {
  const [{ library, summaries }, { name, keys }, key] = [session, topic.player, keyOf(topic)];
  const player = { name, keys };
  const { games, changes } = stateOfGames(library, player);
  const state = hashOf(
    JSON.stringify([games, changes, loadGoals(library, player), stateOfRepertoire(library, keys), timeZone()]),
  );
  const last = notedIn<Kept<Value>>(summaries, key);
  if (last?.state === state) return last.value;
  const kept: Kept<Value> = { player, games, state, value: await work() };
  // Or it might tell of a game that was deleted meanwhile.
  if (stateOfGames(library, player).games === games) summaries.write(key, JSON.stringify(kept));
  return kept.value;
}

/** After games have gone, so that they leave no trace. */
export function dropOldSummaries({ library, summaries }: Pick<Session, 'library' | 'summaries'>): void {
  for (const key of summaries.keys()) {
    const kept = notedIn<Kept<unknown>>(summaries, key);
    if (!kept || kept.games !== stateOfGames(library, kept.player).games) summaries.write(key, null);
  }
}
