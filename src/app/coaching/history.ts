import { opposite } from 'chessops/util';
import { FIRST_CALIBRATED_RECIPE, isCalibrated } from '../../chess/calibration.ts';
import type { AnalysedGame } from '../../chess/evaluation.ts';
import { partsOfKey, whoOf } from '../../chess/who.ts';
import { counted, type PlayerView, type Selection, unfiltered, type Whose } from '../../choices/view.ts';
import { DigestMoves } from '../../history/digest-moves.ts';
import { type Choices, gamesAfterLoss, type History, NO_CHOICES } from '../../history/history.ts';
import type { GameToShow, OpenGame } from '../../history/moments.ts';
import type { Notice } from '../../notices/notice.ts';
import { inReads } from '../../pause.ts';
import { playedAt } from '../../pgn/dates.ts';
import { damageOf, findGameOrDamage } from '../../store/games.ts';
import { countEvaluators, gameNumbers, loadDigests, loadResults } from '../../store/history.ts';
import type { Library } from '../../store/library.ts';
import { countComputerGames, countGames } from '../../store/listing.ts';
import { findAnalysed } from '../analysis/analyses.ts';
import { loadChoices } from '../openings/repertoire.ts';
import { subjectFor } from '../players/players.ts';
import { colorOf, type Subject } from '../players/subject.ts';
import type { Session } from '../session.ts';

/** A player's games, oldest first, from a library or from a caller. */
export interface Records {
  evaluator: string | null;
  /** All of them: a loss is followed by the next game played, whether or not the filters keep both. */
  results: ReturnType<typeof loadResults>;
  /** Those in view that the evaluator has scored. */
  digests: ReturnType<typeof loadDigests>;
  choices?: Choices;
}

/** Scores of two evaluators are never mixed, so the one that has scored the most games is used. */
export const mainEvaluator = (counts: readonly { evaluator: string; games: number }[]): string | null =>
  counts.toSorted((a, b) => b.games - a.games || (a.evaluator < b.evaluator ? 1 : -1))[0]?.evaluator ?? null;

export function historyOf(
  { player, scale, filter, step }: Omit<PlayerView, 'filter'> & Partial<PlayerView>,
  { isReader, slope }: Pick<Subject, 'isReader' | 'slope'>,
  records: Records,
): History {
  const afterLoss = gamesAfterLoss(records.results.map((game) => ({ ...game, color: colorOf(player, game.whiteKey) })));
  const games = records.digests.map((row) => {
    const color = colorOf(player, row.whiteKey);
    const key = row[`${color}Key`];
    return {
      id: row.id,
      color,
      result: row.result,
      playedAt: row.playedAt,
      rating: row.rating[color],
      ratedAs: { pool: row.ratingPool, account: partsOfKey(key).site ? key : null },
      opponentRating: row.rating[opposite(color)],
      speed: row.speed,
      clock: row.clock,
      opening: row.opening,
      effort: row.effort,
      isUncalibrated: row.quickRecipe !== null && row.quickRecipe < FIRST_CALIBRATED_RECIPE,
      accuracy: row.accuracy[scale][color],
      opponentAccuracy: row.accuracy[scale][opposite(color)],
      followsLoss: afterLoss.has(row.id),
      moves: row.moves,
    };
  });
  const waiting = records.results.filter(({ isWaiting }) => isWaiting).map(({ playedAt }) => playedAt);
  const [{ evaluator, choices = NO_CHOICES }, isChosenByResult] = [records, filter?.result !== undefined];
  return { player: player.name, isReader, slope, scale, evaluator, games, waiting, isChosenByResult, step, choices };
}

/** How many of a view's games do not count, although nobody asked for them to be left out. */
export const computerGamesLeftOut = (library: Library, view: Selection): number =>
  view.filter.computers === undefined ? countComputerGames(library, view) : 0;

export const noteOnComputers = (games: number): Notice[] => (games > 0 ? [{ code: 'computersLeftOut', games }] : []);

/** What a history lacks of the games in view. */
export function leftOutOf(
  { games, analysed, computerGames }: { games: number; analysed: number; computerGames: number },
  history: History,
): Notice[] {
  const { evaluator, scale } = history;
  const used = history.games.length;
  const bare = history.games.filter(({ moves }) => !new DigestMoves(moves, scale).hasReasons).length;
  const notes = noteOnComputers(computerGames);
  if (games > analysed) notes.push({ code: 'notAnalysedYet', games: games - analysed });
  if (evaluator !== null && analysed > used) notes.push({ code: 'otherEvaluator', games: analysed - used, evaluator });
  if (bare > 0) notes.push({ code: 'withoutReasons', games: bare });
  const uncalibrated = history.games.filter(({ isUncalibrated }) => isUncalibrated).length;
  if (isCalibrated(evaluator) && uncalibrated > 0 && uncalibrated < used)
    notes.push({ code: 'beforeCalibration', games: uncalibrated });
  return notes;
}

export interface LoadedHistory {
  history: History;
  leftOut: Notice[];
}

export async function loadHistory(
  library: Library,
  asked: PlayerView,
  subject = subjectFor(library, asked.player),
): Promise<LoadedHistory> {
  const view = counted(asked);
  const { counts, computerGames, evaluators, all, inView } = library.snapshot(() => ({
    counts: countGames(library, view),
    computerGames: computerGamesLeftOut(library, asked),
    evaluators: countEvaluators(library, view),
    all: gameNumbers(library, unfiltered(view)),
    inView: gameNumbers(library, view),
  }));
  const evaluator = mainEvaluator(evaluators);
  const results = await inReads(all, (some) => loadResults(library, some));
  const digests = await inReads(inView, (some) => loadDigests(library, some, evaluator ?? ''));
  const used = evaluators.find((each) => each.evaluator === evaluator)?.games ?? 0;
  // Games are analysed between the reads, and those have not been left out.
  const analysed = counts.analysed + Math.max(0, digests.length - used);
  const history = historyOf(view, subject, { evaluator, results, digests, choices: loadChoices(library, view.player) });
  return { history, leftOut: leftOutOf({ games: counts.games, analysed, computerGames }, history) };
}

export const seenByPlayer = (player: Whose, { game, analysis }: AnalysedGame): GameToShow => ({
  game,
  analysis,
  side: colorOf(player, whoOf(game, 'white')),
  playedAt: playedAt(game.tags),
});

/** Opens the games that a history's survey refers to. */
export const gameOpener =
  ({ library, tell }: Session, player: Whose, evaluator: string | null): OpenGame =>
  (id) => {
    const analysed = findAnalysed(library, id, evaluator ?? undefined);
    const game = analysed ? undefined : findGameOrDamage(library, id);
    if (game && 'isDamaged' in game) tell(damageOf(game));
    else if (game) tell({ code: 'analysisUnreadable', id });
    return analysed && seenByPlayer(player, analysed);
  };
