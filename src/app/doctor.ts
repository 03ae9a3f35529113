import { rankOf } from '../chess/score.ts';
import { EVERY_GAME } from '../choices/view.ts';
import type { Notice, Say } from '../notices/notice.ts';
import { noticeOf, Problem } from '../problem.ts';
import { countGames, gameIds } from '../store/listing.ts';
import { setDamagedAside } from './analyses.ts';
import { localAnalyst } from './analyst.ts';
import type { Host } from './host.ts';
import { inSession } from './session.ts';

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

function checkLibrary(host: Host, say: Say): Promise<Notice[]> {
  const notes: Notice[] = [];
  return inSession(host, { say, tell: (notice) => notes.push(notice) }, async ({ library }) => {
    library.checkIntegrity();
    await library.write(() => library.markChanged());
    const damaged = await setDamagedAside(library, gameIds(library, EVERY_GAME));
    if (damaged > 0) notes.push({ code: 'analysesSetAside', games: damaged });
    const { path, format } = library;
    return [{ code: 'libraryIsWhole', path, format, ...countGames(library, EVERY_GAME) }, ...notes];
  });
}

export function runChecks(host: Host, say: Say): Promise<Check[]> {
  const outcome = (name: Check['name'], check: Promise<Notice[]>): Promise<Check> =>
    check.then(
      (notes) => ({ name, ok: true, detail: notes.map((note) => say(note)).join(' ') }),
      (error: unknown) => ({ name, ok: false, detail: say(noticeOf(error)) }),
    );
  return Promise.all([outcome('engine', checkEngine(host)), outcome('library', checkLibrary(host, say))]);
}
