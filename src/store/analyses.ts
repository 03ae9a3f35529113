import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { endingsOf } from '../chess/ending.ts';
import { type Analysis, effortRank } from '../chess/evaluation.ts';
import { positionsOf } from '../chess/position.ts';
import { type Digest, digestOf, RULES_VERSION } from '../patterns/digest.ts';
import { findGame, loadGame, type StoredGame } from './games.ts';
import { type Library, query } from './library.ts';

function analysesOf(library: Library, game: StoredGame): Analysis[] {
  return library
    .all(query.selectFrom('analyses').selectAll().where('game', '=', game.n).orderBy('evaluator'))
    .map(({ evaluator, effort, positions }) => ({
      evaluator,
      effort,
      positions: JSON.parse(library.guarded(() => inflateRawSync(positions)).toString()) as Analysis['positions'],
    }))
    .sort((a, b) => effortRank(b.effort) - effortRank(a.effort));
}

/** By default the game's main analysis: the one with the highest effort. */
export const loadAnalysis = (library: Library, game: StoredGame, evaluator?: string): Analysis | undefined =>
  analysesOf(library, game).find((analysis) => evaluator === undefined || analysis.evaluator === evaluator);

function saveDigest(library: Library, game: StoredGame, analysis: Analysis): void {
  const { evaluator, effort } = analysis;
  const { accuracy, moves } = digestOf(game, analysis);
  library.run(
    query.replaceInto('digests').values({
      game: game.n,
      evaluator,
      effort,
      rules_version: RULES_VERSION,
      accuracy: JSON.stringify(accuracy),
      moves,
    }),
  );
}

/** Copies the main analysis's figures into the game's row, where lists can sort by them. */
function summarise(library: Library, n: number): void {
  const [main] = library
    .all(
      query
        .selectFrom('digests')
        .select(['evaluator', 'effort', 'accuracy'])
        .where('game', '=', n)
        .orderBy('evaluator'),
    )
    .sort((a, b) => effortRank(b.effort) - effortRank(a.effort));
  const accuracy = main && (JSON.parse(main.accuracy) as Digest['accuracy']);
  const summary = {
    evaluator: main?.evaluator ?? null,
    effort: main?.effort ?? null,
    white_centipawn: accuracy?.centipawn.white ?? null,
    black_centipawn: accuracy?.centipawn.black ?? null,
    white_lichess: accuracy?.lichess.white ?? null,
    black_lichess: accuracy?.lichess.black ?? null,
    failure: null,
  };
  library.run(query.updateTable('games').set(summary).where('n', '=', n));
  library.markChanged();
}

/** A game that went on after it was analysed, or turned out not to end in a draw, has positions without a score. */
function covers({ positions }: Analysis, game: StoredGame): boolean {
  if (positions.length !== game.moves.length + 1) return false;
  return positions.at(-1) !== null || endingsOf(positionsOf(game), game.result).at(-1) !== null;
}

/** Keeps the higher effort of one evaluator. False if the analysis was not needed after all. */
export function saveAnalysis(library: Library, id: string, analysis: Analysis): boolean {
  return library.transaction(() => {
    const game = findGame(library, id);
    if (!game || !covers(analysis, game)) return false;
    const { evaluator, effort } = analysis;
    const stored = library.first(
      query
        .selectFrom('analyses')
        .select(['effort', 'positions'])
        .where('game', '=', game.n)
        .where('evaluator', '=', evaluator),
    );
    const positions = deflateRawSync(JSON.stringify(analysis.positions));
    // A file's scores can change, and the newest are taken. An engine's at one effort cannot.
    const isKept =
      stored &&
      (effort === 'file' ? positions.equals(stored.positions) : effortRank(stored.effort) >= effortRank(effort));
    if (isKept) return false;
    library.run(query.replaceInto('analyses').values({ game: game.n, evaluator, effort, positions }));
    saveDigest(library, game, analysis);
    summarise(library, game.n);
    return true;
  });
}

export function saveFailure(library: Library, id: string, failure: string): void {
  library.run(query.updateTable('games').set({ failure }).where('id', '=', id));
}

/** After a game or the rules have changed. */
export function deriveAgain(library: Library, game: StoredGame): void {
  library.transaction(() => {
    library.run(query.deleteFrom('digests').where('game', '=', game.n));
    for (const analysis of analysesOf(library, game)) {
      if (covers(analysis, game)) saveDigest(library, game, analysis);
      else
        library.run(
          query.deleteFrom('analyses').where('game', '=', game.n).where('evaluator', '=', analysis.evaluator),
        );
    }
    summarise(library, game.n);
  });
}

/** New grading rules never need the engine again. */
export function refreshStaleDigests(library: Library): void {
  const stale = library.all(
    query
      .selectFrom('digests')
      .innerJoin('games', 'n', 'game')
      .select('id')
      .where((eb) => eb('rules_version', '<', RULES_VERSION).or('rules_version', '>', RULES_VERSION)),
  );
  for (const { id } of stale) deriveAgain(library, loadGame(library, id));
}
