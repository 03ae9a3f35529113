import { rankOf } from '../chess/score.ts';
import { startLocalAnalyst } from '../engine/local-analyst.ts';
import type { PoolSettings } from '../engine/pool.ts';
import { describeFailure, Problem } from '../problem.ts';
import { countGames } from '../store/listing.ts';
import { count } from '../wording.ts';
import { openLibrary } from './library.ts';

export interface Check {
  name: 'engine' | 'library';
  ok: boolean;
  detail: string;
}

async function checkEngine(settings: PoolSettings): Promise<string> {
  const analyst = await startLocalAnalyst(settings);
  try {
    const { positions } = await analyst.analyse({ fen: null, moves: ['f2f3', 'e7e5', 'g2g4'], result: '*' }, 'quick');
    const last = positions.at(-1);
    if (last?.line[0] === 'd8h4' && rankOf(last.score) < 0)
      return `${analyst.evaluator} starts and finds a mate in one.`;
    throw new Problem('engine', `${analyst.evaluator} misses a mate in one.`, 'Use another engine.');
  } finally {
    await analyst.close();
  }
}

async function checkLibrary(folder: string): Promise<string> {
  const library = openLibrary(folder);
  try {
    library.checkIntegrity();
    library.transaction(() => library.markChanged());
    const { games, analysed, failed } = countGames(library);
    const state = `${count(games, 'game')}, ${analysed} analysed${failed > 0 ? `, ${failed} failed` : ''}`;
    return `${library.path} is whole and writable: format ${library.format}, ${state}.`;
  } finally {
    library.close();
  }
}

const outcome = (name: Check['name'], check: Promise<string>): Promise<Check> =>
  check.then(
    (detail) => ({ name, ok: true, detail }),
    (error: unknown) => ({ name, ok: false, detail: describeFailure(error) }),
  );

export const runChecks = (folder: string, engine: PoolSettings): Promise<Check[]> =>
  Promise.all([outcome('engine', checkEngine(engine)), outcome('library', checkLibrary(folder))]);
