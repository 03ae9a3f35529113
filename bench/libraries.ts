import { cpSync } from 'node:fs';
import { basename } from 'node:path';
import { loadHistory } from '../src/app/coaching/history.ts';
import { inSession } from '../src/app/library/open.ts';
import { resolvePlayer } from '../src/app/players/players.ts';
import type { History } from '../src/history/history.ts';
import { nodeHost } from '../src/node/host.ts';
import { sayWith } from '../src/notices/notice.ts';
import { scratchPath } from './measure.ts';

/** One player's games in an analysed library: by default the usual one's. */
export const historyIn = (data: string, name?: string): Promise<History> =>
  inSession(nodeHost({ data }), { say: sayWith({}), tell: () => {} }, async (session) => {
    const view = { player: resolvePlayer(session, name), filter: {}, scale: 'centipawn' } as const;
    return (await loadHistory(session.library, view)).history;
  });

/** For a benchmark that writes to it. */
export function copyOfLibrary(data: string): string {
  const copy = scratchPath(basename(data));
  cpSync(data, copy, { recursive: true });
  return copy;
}
