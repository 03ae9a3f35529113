import type { Analysis } from '../chess/evaluation.ts';
import type { Answer, Settlement } from '../chess/settlement.ts';
import { EVERY_GAME } from '../choices/view.ts';
import { inputOf } from '../sources/input.ts';
import { loadOwnAnalysis } from '../store/analyses.ts';
import { loadGame } from '../store/games.ts';
import { gameIds } from '../store/listing.ts';
import { loadAllAnswers, loadSettlement, saveAnswer, saveSettlement } from '../store/settlements.ts';
import { waitingGames } from '../store/waiting.ts';
import { changeEach, keepAnalysis } from './analyses.ts';
import { importGames } from './import.ts';
import type { Session } from './session.ts';
import { settleSharedMoves } from './settle.ts';

/** What the engine said of the sample when that was made. */
interface StoredSample {
  evaluator: string;
  /** By the game's id. */
  analyses: Record<string, Analysis | undefined>;
  /** Which of the answers stand in for each game's own searches. With these, no game is graded twice. */
  settlements: Record<string, Settlement | undefined>;
  answers: [question: string, answer: Answer][];
}

export const SAMPLE_EFFORT = 'quick';

export async function importSample(session: Session): Promise<void> {
  await importGames(session, [inputOf('The sample', await session.host.readAsset('sample'))]);
}

/** Leaves the engine nothing to do. */
export async function takeStoredAnalyses(session: Session): Promise<void> {
  const { host, library } = session;
  const waiting = waitingGames(library, { effort: SAMPLE_EFFORT }, EVERY_GAME).map(({ id }) => id);
  if (waiting.length === 0) return;
  const { evaluator, analyses, settlements, answers }: StoredSample = JSON.parse(
    await host.readAsset('sampleAnalyses'),
  );
  await library.write(() => {
    for (const [question, answer] of answers) saveAnswer(library, evaluator, question, answer);
  });
  await changeEach(library, waiting, (game) => {
    const [analysis, settlement] = [analyses[game.id], settlements[game.id]];
    if (settlement) saveSettlement(library, game.n, evaluator, JSON.stringify(settlement));
    if (analysis) keepAnalysis(library, game, analysis);
  });
  await settleSharedMoves(session, { workers: 1 });
}

/** Of a library that holds the sample, analysed by one engine. */
export function storedSampleOf({ library }: Session, evaluator: string): StoredSample {
  const games = gameIds(library, EVERY_GAME)
    .toSorted()
    .map((id) => loadGame(library, id));
  return {
    evaluator,
    analyses: Object.fromEntries(games.map((game) => [game.id, loadOwnAnalysis(library, game, evaluator)])),
    settlements: Object.fromEntries(games.map(({ id, n }) => [id, loadSettlement(library, n, evaluator)])),
    answers: [...loadAllAnswers(library, evaluator)].sort(([a], [b]) => (a < b ? -1 : 1)),
  };
}
