import { readFileSync } from 'node:fs';
import { analysisFromEvals } from '../src/analysis/file-evals.ts';
import { at } from '../src/at.ts';
import type { Analysis, Evaluation } from '../src/chess/evaluation.ts';
import type { Game } from '../src/chess/game.ts';
import type { Score } from '../src/chess/score.ts';
import { lichessPgn } from '../src/sources/lichess-game.ts';
import { dataPath, gamesIn, gamesOf, lichessGamesIn } from './data.ts';
import { type ReferenceGame, referenceGames } from './reference-games.ts';

export type ReferenceScore = (Score & { best: string }) | { checkmate: true } | null;

/** One line for each game. */
export const REFERENCE_FILE = new URL('references/histories.ndjson', import.meta.url);

export function storedReferences(): Map<string, ReferenceScore[]> {
  const lines = readFileSync(REFERENCE_FILE, 'utf8').split('\n').filter(Boolean);
  return new Map(lines.map((line) => JSON.parse(line)).map(({ name, scores }) => [name, scores]));
}

/** A game, and the scores that a recipe's are judged by. */
export interface Judged {
  name: string;
  history: string;
  game: Game;
  reference: Analysis;
}

function evaluationOf(entry: ReferenceScore): Evaluation | null {
  if (!entry || 'checkmate' in entry) return null;
  const { best, ...score } = entry;
  return { score, line: [best], depth: 0, nodes: 0 };
}

const analysisOf = (scores: readonly ReferenceScore[]): Analysis => ({
  evaluator: 'reference',
  effort: 'deep',
  positions: scores.map(evaluationOf),
});

function halfOf(half: ReferenceGame['half']): Judged[] {
  const stored = storedReferences();
  return referenceGames()
    .filter((each) => each.half === half)
    .map(({ name, history, game }) => {
      const scores = stored.get(name);
      if (!scores) throw new Error(`${name} has no reference. Run bench/make-reference.ts.`);
      return { name, history, game, reference: analysisOf(scores) };
    });
}

function judged(
  history: string,
  games: Game[],
  referenceOf: (game: Game, place: number) => Analysis | undefined = analysisFromEvals,
): Judged[] {
  return games.flatMap((game, place) => {
    const reference = referenceOf(game, place);
    return reference ? { name: `${history} ${place}`, history, game, reference } : [];
  });
}

function amateurs(): Judged[] {
  const scores: ReferenceScore[][] = JSON.parse(readFileSync(dataPath('analysed/amateur-2025.reference.json'), 'utf8'));
  return judged('amateur-2025', gamesIn('analysed/amateur-2025.pgn'), (_, place) => analysisOf(at(scores, place)));
}

const everyOneIn = <T>(step: number, all: T[]): T[] => all.filter((_, place) => place % step === 0);

const SETS: Record<string, () => Judged[]> = {
  tuning: () => [...amateurs(), ...halfOf('tuning')],
  report: () => halfOf('report'),
  // These two are judged by Lichess's scores.
  'lichess-tuning': () => judged('amateur-2025', gamesIn('analysed/amateur-2025.pgn')),
  lichess: () => [
    ...judged('master', everyOneIn(3, gamesIn('analysed/master-2024-2026.pgn'))),
    ...judged('club', everyOneIn(2, lichessGamesIn('analysed-100').map(lichessPgn).flatMap(gamesOf))),
  ],
};

export function referenceSet(name: string): Judged[] {
  const make = SETS[name];
  if (!make) throw new Error(`There is no set called ${name}. The sets are ${Object.keys(SETS).join(', ')}.`);
  return make();
}
