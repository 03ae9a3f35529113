import { analysisFromEvals } from '../src/analysis/file-evals.ts';
import { gamesIn } from './data.ts';
import { historyFile } from './measure.ts';

/** A PGN file of so many games, made of about 740 real ones with scores. */
export function scaleHistory(size: number): string {
  const scored = ['league-2018', 'master-2024-2026']
    .flatMap((name) => gamesIn(`analysed/${name}.pgn`))
    .filter(analysisFromEvals);
  return historyFile(`${size}.pgn`, scored, size);
}
