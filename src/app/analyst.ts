import type { Analyst } from '../analysis/analyst.ts';
import { startLocalAnalyst } from '../engine/local-analyst.ts';
import type { EngineHost } from './host.ts';

/** Called only if there is work to do, with the number of games expected. */
export type StartAnalyst = (games: number) => Promise<Analyst>;

/** The host's own engines, by default one for each core. */
export const localAnalyst =
  ({ startEngine, cores }: EngineHost, options: { workers?: number; background?: boolean }): StartAnalyst =>
  (games) =>
    startLocalAnalyst({ startEngine, workers: options.workers ?? cores, background: options.background }, games);
