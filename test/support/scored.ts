import { findAnalysed } from '../../src/app/analysis/analyses.ts';
import { gamesListed, libraryIn, sessionWith } from './session.ts';

/** A library as `import --use-evals` leaves it, without the cost of starting the program. */
export async function folderWithScores(pgn) {
  const { library, folder } = await sessionWith(pgn, { useEvals: true });
  library.close();
  return folder;
}

export function analysesIn(folder) {
  const library = libraryIn(folder);
  const analyses = gamesListed(library).map(({ id }) => findAnalysed(library, id).analysis);
  library.close();
  return analyses;
}
