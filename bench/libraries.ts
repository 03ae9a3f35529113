// The four real histories as a user's library has them after a quick pass.

import { cpSync } from 'node:fs';
import { RECIPE_VERSION } from '../src/analysis/recipes.ts';
import { keepAnalysis } from '../src/app/analysis/analyses.ts';
import { settleSharedMoves } from '../src/app/analysis/settle.ts';
import { loadHistory } from '../src/app/coaching/history.ts';
import { storeGame } from '../src/app/intake/import.ts';
import { inSession } from '../src/app/library/open.ts';
import { resolvePlayer } from '../src/app/players/players.ts';
import type { Session } from '../src/app/session.ts';
import type { History } from '../src/history/history.ts';
import { nodeHost } from '../src/node/host.ts';
import { sayWith } from '../src/notices/notice.ts';
import { loadGame } from '../src/store/games.ts';
import { gamesIn, type HistoryName } from './data.ts';
import { kept } from './kept.ts';
import { scratchPath } from './measure.ts';
import { quickAnalyses } from './quick-analyses.ts';

export const inLibrary = <T>(data: string, work: (session: Session) => Promise<T>): Promise<T> =>
  inSession(nodeHost({ data }), { say: sayWith({}), tell: console.error }, work);

/** The folder of a copy, which a benchmark may change. */
export async function libraryOf(name: HistoryName): Promise<string> {
  const folder = await kept(`${name}-${RECIPE_VERSION}`, async (data) => {
    const analysed = await quickAnalyses(gamesIn(`histories/${name}.pgn`));
    await inLibrary(data, ({ library }) =>
      library.write(() => {
        for (const { game, analysis } of analysed)
          storeGame(library, game, { onGame: (id) => keepAnalysis(library, loadGame(library, id), analysis) });
      }),
    );
  });
  await inLibrary(folder, (session) => settleSharedMoves(session, {}));
  cpSync(folder, scratchPath(name), { recursive: true });
  return scratchPath(name);
}

export const historyOf = async (name: HistoryName): Promise<History> =>
  inLibrary(await libraryOf(name), async (session) => {
    const view = { player: resolvePlayer(session, undefined), filter: {}, scale: 'centipawn' } as const;
    return (await loadHistory(session.library, view)).history;
  });
