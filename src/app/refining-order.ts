import type { Whose } from '../choices/view.ts';
import type { Scale } from '../grading/labels.ts';
import { loadGoals } from '../store/goals.ts';
import { loadHistory } from './history.ts';
import type { Session } from './session.ts';

/** The ids of the games that these players will see first. */
export async function firstToRefine(
  { library, host }: Session,
  players: readonly Whose[],
  scale: Scale,
  stop: AbortSignal,
): Promise<string[]> {
  const ids: string[] = [];
  for (const player of players) {
    if (stop.aborted) break;
    const { history } = await loadHistory(library, { player, scale, filter: {} });
    ids.push(...(await host.runJob('firstSeen', { history, goals: loadGoals(library, player) })));
  }
  return ids;
}
