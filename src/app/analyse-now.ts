import type { Effort } from '../chess/evaluation.ts';
import { isBeingPlayed } from '../pgn/live.ts';
import { Problem } from '../problem.ts';
import { loadGame } from '../store/games.ts';
import { analyseWaiting } from './analyse-stored.ts';
import { setDamagedAside } from './analyses.ts';
import { localAnalyst } from './analyst.ts';
import type { Workspace } from './workspace.ts';

/** One game that somebody is waiting for, ahead of the background work. */
export async function analyseNow(workspace: Workspace, id: string, effort: Effort): Promise<void> {
  const game = loadGame(workspace.library, id);
  if (isBeingPlayed(game)) throw new Problem({ code: 'gameInProgress' });
  const ids = [game.id];
  const options = { effort, redo: true, startAnalyst: localAnalyst(workspace.host, { workers: 1 }) };
  const request = { id, effort };
  workspace.requested.add(request);
  try {
    await setDamagedAside(workspace.library, ids);
    const { failed } = await workspace.inTurn(effort, () =>
      analyseWaiting(workspace, { player: null, filter: { ids } }, options),
    );
    if (failed[0]) throw new Problem(failed[0].failure);
  } finally {
    workspace.requested.delete(request);
  }
}
