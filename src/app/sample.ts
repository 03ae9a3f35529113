import type { Analysis } from '../chess/evaluation.ts';
import type { Answer } from '../chess/settlement.ts';
import { EVERY_GAME } from '../choices/view.ts';
import { inputOf } from '../sources/input.ts';
import { loadOwnAnalysis } from '../store/analyses.ts';
import { loadGame } from '../store/games.ts';
import { gameIds } from '../store/listing.ts';
import { loadAllAnswers, saveAnswer } from '../store/settlements.ts';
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
  const { evaluator, analyses, answers }: StoredSample = JSON.parse(await host.readAsset('sampleAnalyses'));
  await library.write(() => {
    for (const [question, answer] of answers) saveAnswer(library, evaluator, question, answer);
  });
  await changeEach(library, waiting, (game) => {
    const analysis = analyses[game.id];
    if (analysis) keepAnalysis(library, game, analysis);
  });
  await settleSharedMoves(session, { workers: 1 });
}

/** Of a library that holds the sample, analysed by one engine. */
export function storedSampleOf({ library }: Session, evaluator: string): StoredSample {
  const ids = gameIds(library, EVERY_GAME).toSorted();
  return {
    evaluator,
    analyses: Object.fromEntries(ids.map((id) => [id, loadOwnAnalysis(library, loadGame(library, id), evaluator)])),
    answers: [...loadAllAnswers(library, evaluator)].sort(([a], [b]) => (a < b ? -1 : 1)),
  };
}
