import { rankOf } from '../../chess/score.ts';
import { EVERY_GAME } from '../../choices/view.ts';
import type { Notice, Say } from '../../notices/notice.ts';
import { noticeOf, Problem } from '../../problem.ts';
import { countGames } from '../../store/listing.ts';
import { setDamagedAside } from '../analysis/analyses.ts';
import { localAnalyst } from '../analysis/scheduler.ts';
import type { Host } from '../host.ts';
import { checkFile, damagedGames } from './damage.ts';
import { inSession } from './open.ts';

export interface Check {
  name: 'engine' | 'library';
  ok: boolean;
  detail: string;
}

async function checkEngine(host: Host): Promise<Notice[]> {
  const analyst = await localAnalyst(host, { workers: 1 })(1);
  const engine = analyst.evaluator;
  try {
    const { positions } = await analyst.analyse({ fen: null, moves: ['f2f3', 'e7e5', 'g2g4'], result: '*' }, 'quick');
    const last = positions.at(-1);
    if (last?.line[0] === 'd8h4' && rankOf(last.score) < 0) return [{ code: 'engineFindsMate', engine }];
    throw new Problem({ code: 'engineMissesMate', engine });
  } finally {
    await analyst.close();
  }
}

/** Damage is added to `faults` as it is found, since the file may then fail as a whole. */
function checkLibrary(host: Host, say: Say, faults: Notice[]): Promise<Notice[]> {
  const notes: Notice[] = [];
  return inSession(host, { say, tell: (notice) => notes.push(notice) }, async ({ library }) => {
    const found = await damagedGames(library);
    faults.push(...found.filter(({ code }) => code === 'gameDamaged'));
    checkFile(library);
    await library.write(() => library.markChanged());
    const ids = found.map(({ id }) => id);
    const damaged = await setDamagedAside(library, ids);
    if (damaged > 0) notes.push({ code: 'analysesSetAside', games: damaged });
    if (faults.length > 0) return notes;
    const { path, format } = library;
    return [{ code: 'libraryIsWhole', path, format, ...countGames(library, EVERY_GAME) }, ...notes];
  });
}

export function runChecks(host: Host, say: Say): Promise<Check[]> {
  async function outcome(name: Check['name'], check: (faults: Notice[]) => Promise<Notice[]>): Promise<Check> {
    const faults: Notice[] = [];
    const notes = await check(faults).catch((error: unknown) => {
      faults.unshift(noticeOf(error));
      return [];
    });
    return { name, ok: faults.length === 0, detail: [...faults, ...notes].map((notice) => say(notice)).join(' ') };
  }
  return Promise.all([
    outcome('engine', () => checkEngine(host)),
    outcome('library', (faults) => checkLibrary(host, say, faults)),
  ]);
}
