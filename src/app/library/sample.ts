import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import type { Analysis } from '../../chess/evaluation.ts';
import type { Answer, Settlement } from '../../chess/settlement.ts';
import { EVERY_GAME } from '../../choices/view.ts';
import { inputOf } from '../../sources/input.ts';
import {
  loadDigest,
  loadOwnAnalysis,
  type StoredDigest,
  saveAnalysis,
  saveDigest,
  summarise,
} from '../../store/analyses.ts';
import { loadGame, type StoredGame } from '../../store/games.ts';
import type { Library } from '../../store/library.ts';
import { gameIds } from '../../store/listing.ts';
import { loadAllAnswers, loadSettlement, saveAnswer, saveSettlement } from '../../store/settlements.ts';
import { waitingGames } from '../../store/waiting.ts';
import { changeEach, deriveStale } from '../analysis/analyses.ts';
import { settleSharedMoves } from '../analysis/settle.ts';
import { importGames } from '../intake/import.ts';
import type { Session } from '../session.ts';

/** Its grades are there too, since working them out would take most of the time that the sample needs to open. */
interface StoredWork {
  analysis: Analysis;
  settlement?: Settlement;
  digest: Omit<StoredDigest, 'moves'> & { moves: string };
}

/** What the engine said of the sample when that was made. */
interface StoredSample {
  evaluator: string;
  /** By the game's id. */
  games: Record<string, StoredWork | undefined>;
  answers: [question: string, answer: Answer][];
}

/** Of the analyses that ship. */
export const SAMPLE_EFFORT = 'standard';

export async function importSample(session: Session): Promise<void> {
  await importGames(session, [inputOf('The sample', await session.host.readAsset('sample'))]);
}

function saveWork(library: Library, game: StoredGame, { analysis, settlement, digest }: StoredWork): void {
  saveAnalysis(library, game, analysis);
  saveSettlement(library, game.n, analysis.evaluator, settlement ? JSON.stringify(settlement) : null);
  saveDigest(library, game, analysis, { ...digest, moves: hexToBytes(digest.moves) });
  summarise(library, game);
}

/** Leaves the engine nothing to do. */
export async function takeStoredAnalyses(session: Session): Promise<void> {
  const { host, library, tell } = session;
  const waiting = waitingGames(library, { effort: SAMPLE_EFFORT }, EVERY_GAME).map(({ id }) => id);
  if (waiting.length === 0) return;
  const { evaluator, games, answers }: StoredSample = JSON.parse(await host.readAsset('sampleAnalyses'));
  await library.write(() => {
    for (const [question, answer] of answers) saveAnswer(library, evaluator, question, answer);
  });
  await changeEach(library, waiting, (game) => {
    const work = games[game.id];
    if (work) saveWork(library, game, work);
  });
  // The rules may have changed since the grades were stored.
  await deriveStale(library, tell);
  await settleSharedMoves(session, { workers: 1 });
}

function workOn(library: Library, id: string, evaluator: string): StoredWork | undefined {
  const game = loadGame(library, id);
  const [analysis, digest] = [loadOwnAnalysis(library, game, evaluator), loadDigest(library, game, evaluator)];
  const settlement = loadSettlement(library, game.n, evaluator);
  return analysis && digest && { analysis, settlement, digest: { ...digest, moves: bytesToHex(digest.moves) } };
}

/** Of a library that holds the sample, analysed by one engine. */
export function storedSampleOf({ library }: Session, evaluator: string): StoredSample {
  const ids = gameIds(library, EVERY_GAME).toSorted();
  return {
    evaluator,
    games: Object.fromEntries(ids.map((id) => [id, workOn(library, id, evaluator)])),
    answers: [...loadAllAnswers(library, evaluator)].sort(([a], [b]) => (a < b ? -1 : 1)),
  };
}
