import { covers, isSound, supersedes } from '../../analysis/keeping.ts';
import type { AnalysedGame, Analysis, Probe } from '../../chess/evaluation.ts';
import { digestOf, RULES_VERSION } from '../../history/digest.ts';
import type { Notice } from '../../notices/notice.ts';
import { breathe } from '../../pause.ts';
import { isBeingPlayed } from '../../pgn/live.ts';
import {
  deleteAnalysis,
  deleteDigests,
  idsDerivedByOtherRules,
  loadAnalyses,
  loadAnalysis,
  loadOwnAnalysis,
  type StoredDigest,
  saveAnalysis,
  saveDigest,
  saveFailure,
  summarise,
} from '../../store/analyses.ts';
import { findWholeGame, hasBrokenPages, type StoredGame } from '../../store/games.ts';
import type { Library } from '../../store/library.ts';
import { idsWithoutPath, savePath } from '../../store/paths.ts';
import { asSettled, dropAnswersOf } from '../../store/settlements.ts';

const GAMES_A_WRITE = 40;

function derive(library: Library, game: StoredGame, own: Analysis): StoredDigest {
  const settled = asSettled(library, game.n, own);
  try {
    return { rules: RULES_VERSION, ...digestOf(game, settled) };
  } catch (error) {
    if (settled === own || isSound(settled, game) || !isSound(own, game)) throw error;
    dropAnswersOf(library, game.n, own.evaluator);
    return derive(library, game, own);
  }
}

/** Without an evaluator, with its main analysis. Undefined if the game is gone, is damaged or has none. */
export function findAnalysed(library: Library, id: string, evaluator?: string): AnalysedGame | undefined {
  const game = findWholeGame(library, id);
  const analysis = game && loadAnalysis(library, game, evaluator);
  return game && analysis && { game, analysis };
}

function save(library: Library, game: StoredGame, analysis: Analysis): void {
  saveAnalysis(library, game, analysis);
  saveDigest(library, game, analysis, derive(library, game, analysis));
  summarise(library, game);
}

/** Inside a write. False if the analysis was not needed after all. */
export function keepAnalysis(library: Library, game: StoredGame, analysis: Analysis): boolean {
  const older = loadOwnAnalysis(library, game, analysis.evaluator);
  if (isBeingPlayed(game) || !covers(analysis, game) || (older && !supersedes(analysis, older))) return false;
  save(library, game, analysis);
  return true;
}

/** Inside a write. Nothing is kept if the game or its scores have changed since they were probed. */
export function keepProbes(library: Library, id: string, probed: Analysis, probes: Probe[]): void {
  const game = findWholeGame(library, id);
  const current = game && loadOwnAnalysis(library, game, probed.evaluator);
  if (game && JSON.stringify(current) === JSON.stringify(probed)) save(library, game, { ...probed, probes });
}

/** Damage can leave scores that unpack and still make no sense. */
function deriveIfWhole(library: Library, game: StoredGame, analysis: Analysis): StoredDigest | undefined {
  try {
    return derive(library, game, analysis);
  } catch (error) {
    // Then the fault is in our rules, and must not cost the engine's work.
    if (isSound(analysis, game)) throw error;
    return undefined;
  }
}

/** Inside a write, after a game or the rules have changed. False if an analysis was damaged, and is set aside. */
export function deriveAgain(library: Library, game: StoredGame): boolean {
  const analyses = loadAnalyses(library, game);
  deleteDigests(library, game);
  // Only an older release can have stored it. Without a digest its analyses stay, and nothing shows them.
  if (isBeingPlayed(game)) {
    summarise(library, game);
    saveFailure(library, game.id, { code: 'gameInProgress' });
    return true;
  }
  let isWhole = !analyses.includes('damaged');
  for (const analysis of analyses.filter((each) => each !== 'damaged')) {
    if (!covers(analysis, game)) {
      deleteAnalysis(library, game, analysis.evaluator);
      continue;
    }
    const digest = deriveIfWhole(library, game, analysis);
    if (digest) saveDigest(library, game, analysis, digest);
    else isWhole = false;
  }
  summarise(library, game);
  if (!isWhole && !loadOwnAnalysis(library, game)) saveFailure(library, game.id, { code: 'analysisDamaged' });
  return isWhole;
}

/** A few games to a write, so that no other program waits long. Those that have gone or are damaged are passed over. */
export async function changeEach(
  library: Library,
  ids: readonly string[],
  change: (game: StoredGame) => void,
  patienceMs?: number,
): Promise<void> {
  for (let start = 0; start < ids.length; start += GAMES_A_WRITE) {
    const some = ids.slice(start, start + GAMES_A_WRITE).filter((id) => !hasBrokenPages(library, id));
    const changeSome = () => {
      for (const id of some) {
        const game = findWholeGame(library, id);
        if (game) change(game);
      }
    };
    await library.write(changeSome, patienceMs);
    await breathe();
  }
}

/** Returns how many of the games had a damaged analysis. */
async function deriveEach(library: Library, ids: readonly string[]): Promise<number> {
  let damaged = 0;
  await changeEach(library, ids, (game) => {
    if (!deriveAgain(library, game)) damaged++;
  });
  return damaged;
}

/** So many take long enough to look like a hang. */
const [MANY_GAMES, MANY_PATHS] = [300, 5000];

/** New grading rules never need the engine again. Returns how many games had a damaged analysis. */
export async function deriveStale(library: Library, tell: (notice: Notice) => void): Promise<number> {
  const ids = idsDerivedByOtherRules(library, RULES_VERSION);
  const pathless = idsWithoutPath(library);
  if (ids.length + pathless.length === 0) return 0;
  if (ids.length >= MANY_GAMES || pathless.length >= MANY_PATHS)
    tell({ code: 'regrading', games: Math.max(ids.length, pathless.length) });
  return library.updating(async () => {
    await changeEach(library, pathless, (game) => savePath(library, game.n, game));
    return deriveEach(library, ids);
  });
}

/** Reading passes over a damaged analysis. This makes its game wait for a new one. */
export function setDamagedAside(library: Library, ids: readonly string[]): Promise<number> {
  const isDamaged = (id: string) => {
    const game = findWholeGame(library, id);
    return game !== undefined && loadAnalyses(library, game).includes('damaged');
  };
  return deriveEach(library, ids.filter(isDamaged));
}
