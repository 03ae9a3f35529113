import { deflateRaw, inflateRaw } from 'pako';
import { type Check, groundOf } from '../chess/check.ts';
import { type Analysis, effortRank, type Probe } from '../chess/evaluation.ts';
import type { ByColor } from '../chess/game.ts';
import type { View } from '../choices/view.ts';
import { hashOf } from '../hash.ts';
import type { Notice } from '../notices/notice.ts';
import type { StoredGame } from './games.ts';
import { builtOnce, type Library, query } from './library.ts';
import type { Schema } from './schema.ts';
import { asSettled, saveSettlement } from './settlements.ts';

/** What was derived from an analysis, and by which rules. An analysis counts only while it has one. */
export interface StoredDigest {
  rules: number;
  accuracy: Record<View['scale'], ByColor<number | null>>;
  moves: Uint8Array;
}

/** Most analyses fit one chunk, and a larger one costs more to make than to fill. */
const PACKING = { chunkSize: 16_384 };
const UTF8 = new TextDecoder();

const byEffort = (a: Pick<Analysis, 'effort'>, b: Pick<Analysis, 'effort'>) =>
  effortRank(b.effort) - effortRank(a.effort);

const packed = (list: readonly unknown[]): Uint8Array => deflateRaw(JSON.stringify(list), PACKING);

function listIn<Item>(bytes: Uint8Array): Item[] | undefined {
  try {
    const list: unknown = JSON.parse(UTF8.decode(inflateRaw(bytes, PACKING)));
    return Array.isArray(list) ? list : undefined;
  } catch {
    return undefined;
  }
}

function unpacked({ evaluator, effort, recipe, ...row }: Schema['analyses']): Analysis | 'damaged' {
  const positions = listIn<Analysis['positions'][number]>(row.positions);
  // Damaged probes are as good as none: they are made again when they are needed.
  const probes = row.probes && listIn<Probe>(row.probes);
  return positions
    ? { evaluator, effort, ...(recipe !== null && { recipe }), positions, ...(probes && { probes }) }
    : 'damaged';
}

const analysesOfGame = builtOnce(
  query
    .selectFrom('analyses')
    .innerJoin('digests', (join) =>
      join.onRef('digests.game', '=', 'analyses.game').onRef('digests.evaluator', '=', 'analyses.evaluator'),
    )
    .selectAll('analyses')
    .where('analyses.game', '=', 0)
    .orderBy('analyses.evaluator'),
);

/** The highest effort first. */
export const loadAnalyses = (library: Library, game: StoredGame): (Analysis | 'damaged')[] =>
  library.all(analysesOfGame(game.n)).sort(byEffort).map(unpacked);

/** As the engine left it. Without an evaluator, the game's main analysis: the one with the highest effort. */
export const loadOwnAnalysis = (library: Library, game: StoredGame, evaluator?: string): Analysis | undefined =>
  loadAnalyses(library, game)
    .filter((analysis) => analysis !== 'damaged')
    .find((analysis) => evaluator === undefined || analysis.evaluator === evaluator);

const sealOf = (game: StoredGame, ply: number, check: unknown): string =>
  hashOf(groundOf(game, ply) + JSON.stringify(check));

const checksOfGame = builtOnce(query.selectFrom('checks').selectAll().where('game', '=', 0).orderBy('ply'));

/** One that is damaged, or was made for other moves, is as good as none. */
export const loadChecks = (library: Library, game: StoredGame): Check[] =>
  library.all(checksOfGame(game.n)).flatMap(({ ply, searches }) => {
    const [seal, check] = listIn<unknown>(searches) ?? [];
    return seal === sealOf(game, ply, check) ? (check as Check) : [];
  });

/** No label or count rests on a check, so the library's revision stays. */
export function saveCheck(library: Library, game: StoredGame, check: Check): void {
  const searches = packed([sealOf(game, check.ply, check), check]);
  library.run(query.replaceInto('checks').values({ game: game.n, ply: check.ply, searches }));
}

/** An analysis as everything shows it: with the game's checks, and the searches that it shares with other games. */
export function loadAnalysis(library: Library, game: StoredGame, evaluator?: string): Analysis | undefined {
  const own = loadOwnAnalysis(library, game, evaluator);
  if (!own) return undefined;
  const checks = loadChecks(library, game);
  return { ...asSettled(library, game.n, own), ...(checks.length > 0 && { checks }) };
}

export function saveAnalysis(library: Library, game: StoredGame, analysis: Analysis): void {
  const { evaluator, effort, recipe = null } = analysis;
  const [positions, probes] = [packed(analysis.positions), analysis.probes ? packed(analysis.probes) : null];
  library.run(query.replaceInto('analyses').values({ game: game.n, evaluator, effort, recipe, positions, probes }));
}

export function deleteAnalysis(library: Library, game: StoredGame, evaluator: string): void {
  library.run(query.deleteFrom('analyses').where('game', '=', game.n).where('evaluator', '=', evaluator));
  saveSettlement(library, game.n, evaluator, null);
}

export function saveDigest(library: Library, game: StoredGame, analysis: Analysis, digest: StoredDigest): void {
  library.run(
    query.replaceInto('digests').values({
      game: game.n,
      evaluator: analysis.evaluator,
      effort: analysis.effort,
      rules_version: digest.rules,
      accuracy: JSON.stringify(digest.accuracy),
      moves: digest.moves,
    }),
  );
}

export function loadDigest(library: Library, game: StoredGame, evaluator: string): StoredDigest | undefined {
  const row = library.first(
    query.selectFrom('digests').selectAll().where('game', '=', game.n).where('evaluator', '=', evaluator),
  );
  return row && { rules: row.rules_version, accuracy: JSON.parse(row.accuracy), moves: row.moves };
}

export function deleteDigest(library: Library, game: StoredGame, evaluator: string): void {
  library.run(query.deleteFrom('digests').where('game', '=', game.n).where('evaluator', '=', evaluator));
}

export function deleteDigests(library: Library, game: StoredGame): void {
  library.run(query.deleteFrom('digests').where('game', '=', game.n));
}

/** Copies the main analysis's figures into the game's row, where lists can sort by them. It clears any failure. */
export function summarise(library: Library, game: StoredGame): void {
  const digests = query.selectFrom('digests').select(['evaluator', 'effort', 'accuracy']).where('game', '=', game.n);
  const [main] = library.all(digests.orderBy('evaluator')).sort(byEffort);
  const accuracy = main && (JSON.parse(main.accuracy) as StoredDigest['accuracy']);
  const summary = {
    evaluator: main?.evaluator ?? null,
    effort: main?.effort ?? null,
    white_centipawn: accuracy?.centipawn.white ?? null,
    black_centipawn: accuracy?.centipawn.black ?? null,
    white_lichess: accuracy?.lichess.white ?? null,
    black_lichess: accuracy?.lichess.black ?? null,
    failure: null,
  };
  library.run(query.updateTable('games').set(summary).where('n', '=', game.n));
  library.markChanged();
}

export function saveFailure(library: Library, id: string, failure: Notice): void {
  const update = query.updateTable('games').set({ failure: JSON.stringify(failure) });
  library.run(update.where('id', '=', id));
  library.markChanged();
}

export const idsDerivedByOtherRules = (library: Library, rules: number): string[] =>
  library
    .all(
      query
        .selectFrom('digests')
        .innerJoin('games', 'n', 'game')
        .select('id')
        .distinct()
        // Unlike `!=`, this uses the index.
        .where((eb) => eb('rules_version', '<', rules).or('rules_version', '>', rules)),
    )
    .map(({ id }) => id);
