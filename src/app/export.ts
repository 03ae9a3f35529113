import { reviewGame } from '../explain/review.ts';
import { annotatedPgn } from '../export/annotated-pgn.ts';
import { CSV_TABLES } from '../export/csv.ts';
import type { Scale } from '../grading/labels.ts';
import { loadAnalysis } from '../store/analyses.ts';
import type { Selection } from '../store/filter.ts';
import { loadGame } from '../store/games.ts';
import type { Library } from '../store/library.ts';
import { gameIds, listGames } from '../store/listing.ts';
import type { GameFormat } from './formats.ts';

const GAMES_AT_ONCE = 20;

function* storedGames(library: Library, selection: Selection, scale: Scale) {
  const all = gameIds(library, selection);
  for (let start = 0; start < all.length; start += GAMES_AT_ONCE) {
    const ids = all.slice(start, start + GAMES_AT_ONCE);
    yield* library.snapshot(() =>
      listGames(library, { ids }, { ascending: true, scale }).map((summary) => {
        const game = loadGame(library, summary.id);
        return { summary, game, analysis: loadAnalysis(library, game) };
      }),
    );
  }
}

/** The selected games, oldest first, a piece at a time so that a library of any size fits in memory. */
export function* exportGames(
  library: Library,
  selection: Selection,
  format: GameFormat,
  scale: Scale,
): Generator<string> {
  const table = CSV_TABLES[format === 'moves-csv' ? 'moves' : 'games'];
  if (format !== 'pgn') yield format === 'json' ? '{"games":[' : table.header;
  let separator = '\n';
  for (const { summary, game, analysis } of storedGames(library, selection, scale)) {
    if (format === 'pgn') {
      yield annotatedPgn(game, analysis, scale);
      continue;
    }
    const review = analysis && reviewGame(game, analysis, scale);
    const { color: _color, ...facts } = summary;
    if (format !== 'json') yield table.rows(summary, review);
    else
      yield separator +
        JSON.stringify({ ...facts, tags: game.tags, fen: game.fen, uci: game.moves, moves: [], ...review });
    separator = ',\n';
  }
  if (format === 'json') yield '\n]}\n';
}
